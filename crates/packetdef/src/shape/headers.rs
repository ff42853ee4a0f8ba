//! A hash table from header to packet, built at compile time.
//!
//! The key is a header's first eight bytes as one word, and the table is at most a quarter full,
//! so a look-up costs the same however many headers a protocol has.

use super::{Mistake, PacketSchema};

/// One place in the table. It is free while its header is empty.
#[derive(Debug, Clone, Copy)]
pub struct HeaderSlot {
    key: u64,
    header: &'static [u8],
    position: usize,
}

/// The table of a protocol, and the first clash between its packets.
pub struct HeaderTable<const N: usize> {
    /// Open addressing, with linear probing.
    pub slots: [HeaderSlot; N],
    /// The length of the longest `prefix` header.
    pub longest_prefix: usize,
    /// Its variant is the position of the packet at fault.
    pub mistake: Mistake,
}

/// The size of the table for `packets`.
pub const fn slot_count(packets: &[&PacketSchema]) -> usize {
    let (mut headers, mut position) = (1, 0);
    while position < packets.len() {
        headers += names(packets[position]).len();
        position += 1;
    }
    (headers * 4).next_power_of_two()
}

/// A packet with no text wire is listed under its name, by which JSON knows it.
const fn names(packet: &PacketSchema) -> &[&'static str] {
    if packet.headers.is_empty() { std::slice::from_ref(&packet.name) } else { packet.headers }
}

impl<const N: usize> HeaderTable<N> {
    /// `N` must be the [`slot_count`] of `packets`.
    pub const fn new(packets: &[&PacketSchema]) -> Self {
        let free = HeaderSlot { key: 0, header: &[], position: 0 };
        let mut table = Self { slots: [free; N], longest_prefix: 0, mistake: Mistake::NONE };
        let mut ids = [false; 256];
        let (mut all_text, mut all_binary) = (true, true);
        let mut position = 0;
        while position < packets.len() {
            let packet = packets[position];
            let mut name = 0;
            while name < names(packet).len() {
                let header = names(packet)[name].as_bytes();
                table.insert(header, position);
                if packet.prefix && header.len() > table.longest_prefix {
                    table.longest_prefix = header.len();
                }
                name += 1;
            }
            if let Some(id) = packet.id
                && std::mem::replace(&mut ids[id as usize], true)
            {
                table.clash(position, "an earlier variant has this id: give one of them another");
            }
            all_text &= !packet.headers.is_empty();
            all_binary &= packet.id.is_some();
            if !all_text && !all_binary {
                table.clash(
                    position,
                    "this packet shares no wire with those before it: give each a `header`, or each an `id`",
                );
            }
            position += 1;
        }
        table.refuse_hidden_headers(packets);
        table
    }

    const fn insert(&mut self, header: &'static [u8], position: usize) {
        let key = key_of(header);
        let mut index = home(key, N);
        while !self.slots[index].header.is_empty() {
            let other = self.slots[index].header;
            if other.len() == header.len() && starts_with(other, header) {
                self.clash(
                    position,
                    "an earlier variant has this header: give one of them another",
                );
            }
            index = (index + 1) % N;
        }
        self.slots[index] = HeaderSlot { key, header, position };
    }

    /// With the prefix `/` and the header `/w`, a whisper to `w` would read back as the other.
    const fn refuse_hidden_headers(&mut self, packets: &[&PacketSchema]) {
        let mut position = 0;
        while position < packets.len() {
            let packet = packets[position];
            let mut index = 0;
            while packet.prefix && index < N * packet.headers.len() {
                let (slot, prefix) = (self.slots[index % N], packet.headers[index / N].as_bytes());
                if slot.header.len() > prefix.len() && starts_with(slot.header, prefix) {
                    self.clash(
                        slot.position,
                        "this header starts with a `prefix` header of the protocol: change one of them",
                    );
                }
                index += 1;
            }
            position += 1;
        }
    }

    const fn clash(&mut self, position: usize, message: &'static str) {
        if self.mistake.message.is_none() {
            self.mistake = Mistake { variant: position, ..Mistake::new(message) };
        }
    }
}

pub(super) const fn starts_with(text: &[u8], prefix: &[u8]) -> bool {
    let mut index = 0;
    while index < prefix.len() && index < text.len() && text[index] == prefix[index] {
        index += 1;
    }
    index == prefix.len()
}

#[inline]
const fn key_of(header: &[u8]) -> u64 {
    if let Some(word) = header.first_chunk() {
        return u64::from_le_bytes(*word);
    }
    let (mut key, mut index) = (0, 0);
    while index < header.len() {
        key |= (header[index] as u64) << (8 * index);
        index += 1;
    }
    key
}

#[inline]
const fn home(key: u64, slots: usize) -> usize {
    (key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 40) as usize & (slots - 1)
}

#[inline(always)]
fn probe(slots: &[HeaderSlot], key: u64, header: &[u8]) -> Option<usize> {
    let mut index = home(key, slots.len());
    loop {
        let slot = &slots[index];
        if slot.header.is_empty() {
            return None;
        }
        let same_start = slot.key == key && slot.header.len() == header.len();
        if same_start && (header.len() <= 8 || slot.header == header) {
            return Some(slot.position);
        }
        index = (index + 1) & (slots.len() - 1);
    }
}

/// The position of the packet with this header.
pub(super) fn find(slots: &[HeaderSlot], header: &[u8]) -> Option<usize> {
    probe(slots, key_of(header), header)
}

/// The position of the packet whose header starts `line`, and that header's length.
/// A header ends at a space or at `space`.
#[inline(always)]
pub(super) fn find_leading(slots: &[HeaderSlot], line: &[u8], space: u8) -> Option<(usize, usize)> {
    const ONES: u64 = u64::MAX / 0xFF;
    let word = key_of(line);
    // The lowest set bit of the result marks the first byte equal to `byte`.
    let equal = |byte: u8| {
        let difference = word ^ (ONES * u64::from(byte));
        difference.wrapping_sub(ONES) & !difference & (ONES << 7)
    };
    let (key, length) = match equal(b' ') | equal(space) {
        0 => (word, line.iter().take_while(|&&byte| byte != b' ' && byte != space).count()),
        ends => {
            let length = ends.trailing_zeros() / 8;
            (word & ((1 << (8 * length)) - 1), length as usize)
        }
    };
    Some((probe(slots, key, line.get(..length)?)?, length))
}
