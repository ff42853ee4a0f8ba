//! The chosen packet, taken apart. It may have millions of fields, so only some are kept.

use std::ops::Range;

use packetdef::Span;
use packetdef::game::Outcome;
use packetdef_tools::RawKind;

use super::block::{Packet, Record};
use super::presenter::Presenter;

/// How far above and below the chosen line there must be lines to show. Twice as many are fetched.
const MARGIN: usize = 256;

/// Some of a long run of lines.
pub(super) struct Window<T> {
    first: usize,
    lines: Vec<T>,
    pub(super) total: usize,
}

impl<T> Window<T> {
    const UNFETCHED: Self = Self { first: 0, lines: Vec::new(), total: usize::MAX };

    pub(super) fn get(&self, at: usize) -> Option<&T> {
        self.lines.get(at.checked_sub(self.first)?)
    }

    /// Makes it hold the lines around `chosen`. `fetch` gives those of a range, and their total.
    fn surround(&mut self, chosen: usize, fetch: impl FnOnce(Range<usize>) -> (Vec<T>, usize)) {
        let needed = chosen.saturating_sub(MARGIN)..self.total.min(chosen + MARGIN);
        if needed.start < self.first || needed.end > self.first + self.lines.len() {
            self.first = chosen.saturating_sub(2 * MARGIN);
            (self.lines, self.total) = fetch(self.first..chosen + 2 * MARGIN);
        }
    }
}

pub(super) struct Detail {
    record: Record,
    bytes: Vec<u8>,
    /// Its raw bytes, if some of them are hidden.
    masked: Option<Vec<u8>>,
    pub(super) in_hex: bool,
    /// The name and the summary of its definition, which are empty if it has none.
    pub(super) name: &'static str,
    pub(super) summary: &'static str,
    pub(super) spans: Window<Span>,
    /// The message of its failure, and the bytes at fault. They count as the last field.
    pub(super) fault: Option<(String, Range<usize>)>,
    pub(super) tree: Window<Vec<u8>>,
    /// The chosen field.
    pub(super) field: usize,
    /// The chosen line of the tree.
    pub(super) branch: usize,
}

impl Detail {
    pub(super) fn of(packet: Packet<'_>, presenter: &Presenter) -> Self {
        let (mut masked, mut in_hex, mut schema, mut fault) = (None, false, None, None);
        presenter.with_row(packet, |row| {
            let raw = row.origin.raw;
            (masked, schema) = (row.has_hidden().then(|| raw.to_vec()), row.origin.schema);
            in_hex = row.kind == RawKind::Bytes;
            if let Outcome::Failed(error) = row.outcome {
                let end = error.span().end.min(raw.len());
                fault = Some((error.to_string(), error.offset().min(end)..end));
            }
        });
        let mut detail = Self {
            record: packet.record.clone(),
            bytes: packet.bytes.to_vec(),
            masked,
            in_hex,
            name: schema.map_or("", |schema| schema.name),
            summary: schema.and_then(|schema| schema.doc.lines().next()).unwrap_or(""),
            spans: Window::UNFETCHED,
            fault,
            tree: Window::UNFETCHED,
            field: 0,
            branch: 0,
        };
        detail.fetch(presenter);
        detail.field = if detail.fault.is_some() { detail.spans.total } else { 0 };
        detail
    }

    /// Makes sure of the fields and the lines of the tree around the chosen ones.
    pub(super) fn fetch(&mut self, presenter: &Presenter) {
        let packet = Packet { record: &self.record, bytes: &self.bytes };
        self.spans.surround(self.field, |wanted| {
            let (mut spans, mut count) = (Vec::new(), 0);
            if !self.name.is_empty() {
                presenter.label(packet, self.masked.is_some(), &mut |span| {
                    spans.extend(wanted.contains(&count).then(|| span.clone()));
                    count += 1;
                });
            }
            (spans, count)
        });
        self.tree.surround(self.branch, |wanted| {
            let (lines, count) = presenter.lines(packet, wanted.start + 1..wanted.end + 1);
            (lines.iter().map(|line| line.trim_ascii_start().to_vec()).collect(), count - 1)
        });
    }

    /// Its raw bytes, as the user may see them.
    pub(super) fn raw(&self) -> &[u8] {
        self.masked
            .as_deref()
            .unwrap_or(Packet { record: &self.record, bytes: &self.bytes }.origin().raw)
    }

    pub(super) fn fields(&self) -> usize {
        self.spans.total + usize::from(self.fault.is_some())
    }

    /// The bytes of one field.
    pub(super) fn range(&self, field: usize) -> Range<usize> {
        let span = self.spans.get(field).map(|span| &span.range);
        span.or(self.fault.as_ref().map(|(_, range)| range)).cloned().unwrap_or_default()
    }
}
