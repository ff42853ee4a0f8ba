//! What it is to be a sink.

use crate::input::Input;
use crate::row::Row;

/// Makes something of rows. Each worker has a clone, and sees some of the batches.
pub trait RowSink: Clone + Send + 'static {
    /// What it makes of a run of rows. The parts are consumed in order, and then used again.
    type Part: Default + Send + 'static;

    /// Whether it gets secrets, as it makes a copy for programs or shows no value at all.
    const FAITHFUL: bool = false;

    /// Adds what `row` yields to the current part.
    fn add(&mut self, row: Row<'_>, output: &mut Output<'_, Self::Part>);

    /// Finishes the current part, which is the last of its batch.
    fn end_batch(&mut self, _output: &mut Output<'_, Self::Part>) {}
}

/// Where a sink puts what it makes of one batch.
pub struct Output<'o, P> {
    /// What the rows come from.
    pub input: &'o Input,
    /// The current part.
    pub part: P,
    pub(crate) hand_on: &'o mut dyn FnMut(&mut P),
}

impl<P> Output<'_, P> {
    /// Sends the current part to be consumed, and starts an empty one. It waits for its turn, so a
    /// sink that makes much of one row stays in bounded memory.
    pub fn hand_on(&mut self) {
        (self.hand_on)(&mut self.part);
    }
}
