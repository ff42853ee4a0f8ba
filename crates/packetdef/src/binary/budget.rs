//! What is left of the limits on nesting and memory.
//!
//! The writer spends it exactly as the reader does, so what is written is never refused on reading.

use crate::error::{Error, ErrorKind, Result};
use crate::limits::Limits;

#[derive(Clone, Copy)]
pub(super) struct Budget {
    levels: usize,
    memory: usize,
}

impl Budget {
    #[inline]
    pub fn new(limits: &Limits) -> Self {
        Self { levels: limits.nesting, memory: limits.decoded }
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
            _ => Error::new(
                ErrorKind::Limit,
                "no more values than fit the limit on memory",
                format!("{count} more"),
            ),
        }
    }
}

#[cold]
pub(super) fn too_long(length: usize, limits: &Limits) -> Error {
    let expected = format!("a message of at most {} bytes", limits.binary_message);
    Error::new(ErrorKind::Limit, expected, format!("{length} bytes")).at(0..0)
}
