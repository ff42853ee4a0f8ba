//! `valid` rules on the text wire, where a layout that breaks one does not fit.

use super::place::Place;
use super::reader::{Failed, Reader};
use super::writer::Writer;
use crate::error::{Result, quoted};
use crate::rules::Ruled;
use crate::trace::Trace;

/// Where the first token of the layout that is about to be read starts.
#[inline(always)]
pub fn start_of_ruled<T>(reader: &Reader<'_, T>) -> usize {
    let mut cursor = reader.cursor;
    cursor.skip_spaces();
    cursor.at
}

/// Holds a value that has been read from `start` on to its rules.
#[inline]
pub fn judge_text<V: Ruled, T: Trace>(
    value: V,
    reader: &mut Reader<'_, T>,
    start: usize,
) -> Result<V, Failed> {
    let Err(broken) = value.keeps_rules() else { return Ok(value) };
    let end = reader.cursor.at;
    let failed = reader.fail(start.min(end)..end, |tokens| broken.error(quoted(tokens)));
    // Of several layouts that fail, this one got as far as its end.
    reader.failed_at = end;
    Err(failed)
}

/// Holds a value that is about to be written at `place` to its rules.
#[inline]
pub fn judge_before_text(value: &impl Ruled, writer: &Writer, place: Place) -> Result<()> {
    value.keeps_rules().map_err(|it| writer.locate_next(place, it.error("others".to_owned())))
}
