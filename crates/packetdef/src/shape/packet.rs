//! The schemas of a packet and of a protocol.

use super::{HeaderSlot, ShapeFn, Shaped, headers, shape_of};

/// One of the two ways in which packets travel.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Wire {
    /// Lines of tokens, which start with a header.
    Text,
    /// Messages of bytes, which start with an id.
    Binary,
}

impl Wire {
    /// `text` or `binary`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Text => "text",
            Self::Binary => "binary",
        }
    }
}

/// What a packet is called and what it holds.
#[derive(Debug)]
pub struct PacketSchema {
    /// Its header or, if it has none, the name of its type in snake case.
    pub name: &'static str,
    /// Its doc comment.
    pub doc: &'static str,
    /// The Rust module that defines it.
    pub module: &'static str,
    /// Its header, then its aliases. Empty if it has no text wire.
    pub headers: &'static [&'static str],
    /// Whether the first field follows the header with no space.
    pub prefix: bool,
    /// Whether its line ends with a space.
    pub trailing_space: bool,
    /// Its id on the binary wire.
    pub id: Option<u8>,
    /// The least authority that a session needs to send it.
    pub authority: u8,
    /// Lines that show it.
    pub examples: &'static [&'static str],
    /// Its fields: a record or a choice.
    pub shape: ShapeFn,
}

/// The packets of a protocol.
#[derive(Debug)]
pub struct ProtocolSchema {
    /// The name of the Rust type.
    pub name: &'static str,
    /// Its doc comment.
    pub doc: &'static str,
    /// The Rust module that defines it.
    pub module: &'static str,
    /// Its own packets, in the order of declaration.
    pub packets: &'static [&'static PacketSchema],
    /// The protocol that it extends.
    pub fallback: Option<&'static ProtocolSchema>,
    /// A hash table of its own packets' headers.
    #[doc(hidden)]
    pub slots: &'static [HeaderSlot],
    /// The length of the longest `prefix` header among those.
    #[doc(hidden)]
    pub longest_prefix: usize,
}

impl ProtocolSchema {
    /// Every packet: its own, then the fallback's, even those that its own hide.
    pub fn iter(&self) -> impl Iterator<Item = &'static PacketSchema> {
        std::iter::successors(Some(self), |protocol| protocol.fallback)
            .flat_map(|protocol| protocol.packets.iter().copied())
    }

    /// The packet that `name`, a header or an alias picks, with its position in [`iter`](Self::iter).
    pub fn find(&self, name: &str) -> Option<(usize, &'static PacketSchema)> {
        self.pick(|protocol| headers::find(protocol.slots, name.as_bytes()))
    }

    /// The packets that can be read on `wire` and named in JSON, each with its position.
    pub fn visible(&self, wire: Wire) -> impl Iterator<Item = (usize, &'static PacketSchema)> {
        self.iter().enumerate().filter(move |&(position, packet)| {
            !self.replaces(position, wire)
                && self.find(packet.name).is_some_and(|(found, _)| found == position)
        })
    }

    /// Whether the packet at `position` is a fallback's, and would be read as another on `wire`:
    /// one that has its id, or its header as a header, an alias or a prefix.
    pub const fn replaces(&self, position: usize, wire: Wire) -> bool {
        let Some(inherited) = position.checked_sub(self.packets.len()) else { return false };
        let Some(fallback) = self.fallback else { return false };
        let Some(packet) = fallback.at(inherited) else { return false };
        let mut own = 0;
        while own < self.packets.len() {
            if self.packets[own].takes_place_of(packet, wire) {
                return true;
            }
            own += 1;
        }
        fallback.replaces(inherited, wire)
    }

    /// The packet at `position` in [`iter`](Self::iter).
    #[inline]
    pub const fn at(&self, mut position: usize) -> Option<&'static PacketSchema> {
        let mut protocol = self;
        while position >= protocol.packets.len() {
            let Some(fallback) = protocol.fallback else { return None };
            (position, protocol) = (position - protocol.packets.len(), fallback);
        }
        Some(protocol.packets[position])
    }

    /// The first packet that `among_own` finds in it or, failing that, in a fallback.
    #[inline]
    pub(crate) fn pick(
        &self,
        among_own: impl Fn(&Self) -> Option<usize>,
    ) -> Option<(usize, &'static PacketSchema)> {
        let (mut protocol, mut before) = (self, 0);
        loop {
            if let Some(position) = among_own(protocol) {
                return Some((before + position, protocol.packets[position]));
            }
            (protocol, before) = (protocol.fallback?, before + protocol.packets.len());
        }
    }

    /// Which of its own packets `line` starts with, and the length of that header.
    /// `space` is what ends a header.
    #[inline]
    pub(crate) fn dispatch(&self, line: &[u8], space: u8) -> Option<(usize, usize)> {
        headers::find_leading(self.slots, line, space).or_else(|| self.dispatch_prefix(line))
    }

    #[cold]
    fn dispatch_prefix(&self, line: &[u8]) -> Option<(usize, usize)> {
        (1..=self.longest_prefix.min(line.len())).find_map(|length| {
            let position = headers::find(self.slots, &line[..length])?;
            self.packets[position].prefix.then_some((position, length))
        })
    }
}

impl PacketSchema {
    /// A stand-in for messages that are each one `T`, with no header and no id.
    pub const fn of_value<T: Shaped>(name: &'static str) -> Self {
        Self {
            name,
            doc: "",
            module: "",
            headers: &[],
            prefix: false,
            trailing_space: false,
            id: None,
            authority: 0,
            examples: &[],
            shape: shape_of::<T>,
        }
    }

    const fn takes_place_of(&self, other: &Self, wire: Wire) -> bool {
        if let Wire::Binary = wire {
            return matches!((self.id, other.id), (Some(ours), Some(theirs)) if ours == theirs);
        }
        let (name, mut index) = (other.name.as_bytes(), 0);
        while index < self.headers.len() {
            let header = self.headers[index].as_bytes();
            if headers::starts_with(name, header) && (self.prefix || name.len() == header.len()) {
                return true;
            }
            index += 1;
        }
        false
    }

    /// The length of the header or alias that `line` starts with. `space` is what ends a header.
    #[inline]
    pub(crate) fn header_length(&self, line: &[u8], space: u8) -> Option<usize> {
        self.headers.iter().map(|header| header.as_bytes()).find_map(|header| {
            let next = line.strip_prefix(header)?.first();
            (self.prefix || next.is_none_or(|&byte| byte == space || byte == b' '))
                .then_some(header.len())
        })
    }
}
