//! Where the line feeds of a run of bytes are.
//!
//! A log's lines are short, so one search for each would mostly pay for starting. Here 64 bytes
//! give one word, with a bit for each line feed.

use wide::u8x16;

const BLOCK: usize = u64::BITS as usize;

#[derive(Clone)]
pub(super) struct LineEnds<'a> {
    bytes: &'a [u8],
    /// The end of the block that `found` stands for.
    searched: usize,
    found: u64,
}

impl<'a> LineEnds<'a> {
    pub(super) fn of(bytes: &'a [u8]) -> Self {
        Self { bytes, searched: 0, found: 0 }
    }
}

impl Iterator for LineEnds<'_> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        while self.found == 0 {
            let rest = self.bytes.get(self.searched..)?;
            self.found = rest.first_chunk().map_or_else(|| in_last_block(rest), in_block);
            self.searched += BLOCK;
        }
        let end = self.searched - BLOCK + self.found.trailing_zeros() as usize;
        self.found &= self.found - 1;
        Some(end)
    }
}

#[inline(always)]
fn in_block(block: &[u8; BLOCK]) -> u64 {
    block.as_chunks().0.iter().rev().fold(0, |found, &lanes| {
        found << 16 | u64::from(u8x16::from_array(lanes).simd_eq(u8x16::splat(b'\n')).to_bitmask())
    })
}

#[cold]
fn in_last_block(rest: &[u8]) -> u64 {
    let mut block = [0; BLOCK];
    block[..rest.len()].copy_from_slice(rest);
    in_block(&block)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_memchr() {
        let mut rng = fastrand::Rng::with_seed(1);
        for length in 0..5 * BLOCK {
            let rarity = rng.u8(1..100);
            let bytes: Vec<_> = (0..length).map(|_| b'\n' + rng.u8(..rarity)).collect();
            assert!(LineEnds::of(&bytes).eq(memchr::memchr_iter(b'\n', &bytes)), "{bytes:?}");
        }
    }
}
