//! The chosen packet, taken apart.

use std::ops::Range;

use packetdef::Span;

use super::block::Packet;
use crate::commands::Context;
use crate::dialect::Form;

pub(super) struct Detail {
    pub(super) raw: Vec<u8>,
    pub(super) in_hex: bool,
    /// The name and the summary of its definition, which are empty if it has none.
    pub(super) name: &'static str,
    pub(super) summary: &'static str,
    pub(super) spans: Vec<Span>,
    /// The message of its failure, and the bytes at fault. They count as the last field.
    pub(super) fault: Option<(String, Range<usize>)>,
    pub(super) tree: Vec<Vec<u8>>,
    /// The chosen field.
    pub(super) field: usize,
    /// The chosen line of the tree.
    pub(super) branch: usize,
}

impl Detail {
    pub(super) fn of(packet: &Packet<'_>, context: &Context) -> Self {
        let (record, raw) = (packet.record, packet.raw);
        let label = |_| context.dialect.label(raw, record.sender, &context.limits);
        let spans = record.schema.map(label).unwrap_or_default();
        let fault = record.fault.as_ref().map(|fault| {
            let end = fault.span.end.min(raw.len());
            (fault.message.clone(), fault.span.start.min(end)..end)
        });
        Self {
            raw: raw.to_vec(),
            in_hex: record.form == Form::Bytes,
            name: record.schema.map_or("", |schema| schema.name),
            summary: record.schema.and_then(|schema| schema.doc.lines().next()).unwrap_or(""),
            tree: packet.lines().skip(1).map(|line| line.trim_ascii_start().to_vec()).collect(),
            field: if fault.is_some() { spans.len() } else { 0 },
            branch: 0,
            spans,
            fault,
        }
    }

    pub(super) fn fields(&self) -> usize {
        self.spans.len() + usize::from(self.fault.is_some())
    }

    /// The bytes of one field.
    pub(super) fn range(&self, field: usize) -> Range<usize> {
        let span = self.spans.get(field).map(|span| &span.range);
        span.or(self.fault.as_ref().map(|(_, range)| range)).cloned().unwrap_or_default()
    }
}
