//! The schemas of a packet and of a protocol.

use super::{HeaderSlot, ShapeFn, headers};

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

    /// The packet at `position` in [`iter`](Self::iter).
    #[inline]
    pub(crate) fn at(&self, position: usize) -> Option<&'static PacketSchema> {
        self.packets.get(position).copied().or_else(|| self.iter().nth(position))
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
