//! Input that arrives a little at a time.

use std::io::{self, Read};

use fastrand::Rng;

/// Some bytes, cut at places that a seed decides.
pub struct Pieces<'a> {
    rest: &'a [u8],
    longest: usize,
    rng: Rng,
}

impl<'a> Pieces<'a> {
    pub fn new(bytes: &'a [u8], seed: u8) -> Self {
        Self { rest: bytes, longest: 1 << (seed % 8), rng: Rng::with_seed(seed.into()) }
    }

    fn cut(&mut self, room: usize) -> &'a [u8] {
        let length = self.rng.usize(1..=self.longest).min(room).min(self.rest.len());
        self.rest.split_off(..length).unwrap_or_default()
    }
}

impl<'a> Iterator for Pieces<'a> {
    type Item = &'a [u8];

    fn next(&mut self) -> Option<&'a [u8]> {
        Some(self.cut(usize::MAX)).filter(|piece| !piece.is_empty())
    }
}

impl Read for Pieces<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.cut(buffer.len()).read(buffer)
    }
}
