//! What is left of the limits on nesting and memory.
//!
//! The writer spends it exactly as the reader does, so what is written is never refused on reading.

use crate::error::{Error, ErrorKind, Result};
use crate::limits::Limits;

/// The memory that each byte of a message may take, once it is read.
const MEMORY_PER_BYTE: usize = 7;
/// What a message may take besides, however short it is.
const LEAST_MEMORY: usize = 16 << 20;

const WITHIN_MEMORY: &str = "no more values than fit the limit on memory";

#[derive(Clone, Copy)]
pub(super) struct Budget {
    pub levels: usize,
    memory: usize,
}

impl Budget {
    #[inline]
    pub fn new(limits: &Limits) -> Self {
        Self { levels: limits.nesting, memory: limits.decoded }
    }

    /// The share of a whole budget that a message of `length` bytes gets, so that a short message
    /// cannot take much memory.
    #[inline]
    pub fn for_length(self, length: usize) -> Self {
        let least = LEAST_MEMORY.max(self.memory / 4);
        let earned = least.saturating_add(length.saturating_mul(MEMORY_PER_BYTE));
        Self { memory: self.memory.min(earned), ..self }
    }

    /// A writer learns its message's length last. This checks that it kept to that length's share.
    #[inline]
    pub fn check_spent(self, length: usize, limits: &Limits) -> Result<()> {
        #[cold]
        fn overspent(spent: usize) -> Error {
            Error::new(ErrorKind::Limit, WITHIN_MEMORY, format!("{spent} bytes of them")).at(0..0)
        }
        let spent = limits.decoded - self.memory;
        if spent > LEAST_MEMORY && spent > Self::new(limits).for_length(length).memory {
            return Err(overspent(spent));
        }
        Ok(())
    }

    /// Steps into a list or a box, at `offset`, of `count` values of type `V`.
    #[inline]
    pub fn enter<V>(&mut self, count: usize, offset: usize) -> Result<()> {
        let memory = count.saturating_mul(size_of::<V>());
        if self.levels == 0 || memory > self.memory {
            return Err(self.exhausted(count).at(offset..offset));
        }
        self.levels -= 1;
        self.memory -= memory;
        Ok(())
    }

    #[inline]
    pub fn leave(&mut self) {
        self.levels += 1;
    }

    #[cold]
    fn exhausted(self, count: usize) -> Error {
        match self.levels {
            0 => Error::new(ErrorKind::Limit, "no deeper nesting than the limit", "one more level"),
            _ => Error::new(ErrorKind::Limit, WITHIN_MEMORY, format!("{count} more")),
        }
    }
}

#[cold]
pub(super) fn too_long(length: usize, limits: &Limits) -> Error {
    let expected = format!("a message of at most {} bytes", limits.binary_message);
    Error::new(ErrorKind::Limit, expected, format!("{length} bytes")).at(0..0)
}
