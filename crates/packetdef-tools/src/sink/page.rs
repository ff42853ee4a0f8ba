//! Data and messages, ready to print.

use packetdef::game::Outcome;

use super::output::Output;
use crate::row::Row;
use crate::show::{Printer, Reporter};

/// What a sink has to print for some rows.
#[derive(Default)]
pub struct Page {
    pub(super) data: Vec<u8>,
    messages: Vec<u8>,
    /// The lengths of `data` and `messages` after each failure.
    failures: Vec<(usize, usize)>,
    /// How many rows end in it.
    pub(super) rows: usize,
}

impl Page {
    /// Whether some row of it failed.
    pub fn has_failures(&self) -> bool {
        !self.failures.is_empty()
    }

    /// How many rows end in it.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// Gives `print` all its data and all its messages, and leaves it empty.
    pub fn drain<E>(&mut self, print: impl FnMut(&[u8], &[u8]) -> Result<(), E>) -> Result<(), E> {
        self.failures.clear();
        self.drain_in_turns(print)
    }

    /// The same in several turns, so that each message follows the data of its row.
    pub fn drain_in_turns<E>(
        &mut self,
        mut print: impl FnMut(&[u8], &[u8]) -> Result<(), E>,
    ) -> Result<(), E> {
        self.failures.push((self.data.len(), self.messages.len()));
        let mut done = (0, 0);
        for end in self.failures.drain(..) {
            print(&self.data[done.0..end.0], &self.messages[done.1..end.1])?;
            done = end;
        }
        self.data.clear();
        self.messages.clear();
        self.rows = 0;
        Ok(())
    }

    /// Adds the message of a failure, which belongs after the data so far.
    pub(super) fn fail(&mut self, write: impl FnOnce(&mut Vec<u8>)) {
        write(&mut self.messages);
        self.failures.push((self.data.len(), self.messages.len()));
    }
}

impl Output<'_, Page> {
    /// Adds the data that `write` makes of `row`, and its message if it failed.
    #[inline(always)]
    pub fn print(
        &mut self,
        row: Row<'_>,
        reporter: &Reporter,
        write: impl FnOnce(&mut Printer<'_>),
    ) {
        let Page { data, messages, failures, rows } = &mut self.part;
        let hand_on = &mut |data: &mut Vec<u8>| {
            use std::mem::take;
            let mut page = Page {
                data: take(data),
                messages: take(messages),
                failures: take(failures),
                rows: take(rows),
            };
            (self.hand_on)(&mut page);
            *data = page.data;
        };
        write(&mut Printer::new(data, hand_on));
        self.part.rows += 1;
        if let Outcome::Failed(_) = row.outcome {
            self.part.fail(|out| reporter.write(self.input, row, out));
        }
    }
}
