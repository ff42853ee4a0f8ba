//! The result, as JSON and as tables.

use packetdef::game::Sender;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::fields::{Field, Fields};
use super::summary::Common;
use super::traffic::{Counts, Traffic};
use crate::show::{Escaped, Palette, put};

const LONGEST_BAR: u64 = 24;

/// The statistics of an input, which serialize as one object.
#[derive(Serialize)]
pub struct Report<'a> {
    #[serde(flatten)]
    total: Counts,
    headers: Vec<Header>,
    fields: Vec<Field<'a>>,
    values_left_out: u64,
}

#[derive(Serialize)]
struct Header {
    from: Option<&'static str>,
    header: Option<String>,
    #[serde(flatten)]
    counts: Counts,
}

impl<'a> Report<'a> {
    pub(super) fn new(traffic: &Traffic, fields: &'a Fields) -> Self {
        let (mut total, mut headers) = (Counts::default(), Vec::new());
        for (key, counts) in traffic.ranked() {
            total.add(counts);
            let (from, header) =
                (key.sender.map(Sender::name), key.header.as_deref().map(Into::into));
            headers.push(Header { from, header, counts });
        }
        Self { total, headers, fields: fields.list(), values_left_out: fields.left_out }
    }

    /// Whether some packet failed.
    pub fn has_failures(&self) -> bool {
        self.total.failed > 0
    }

    /// It as tables for people, with a bar for each header if `with_bars`.
    pub fn describe(&self, palette: &Palette, with_bars: bool) -> Vec<u8> {
        let mut out = Vec::new();
        self.describe_traffic(palette, with_bars, &mut out);
        if !self.fields.is_empty() {
            let titles = ["from", "field", "count", "distinct", "range", "commonest"];
            out.push(b'\n');
            write_table(titles, 2..4, self.fields.iter().map(field_row), palette, &mut out);
        }
        if self.fields.iter().any(|field| !field.findings.exact) {
            put!(
                out,
                "\n~ marks an estimate. Such a field's commonest values may be incomplete.\n"
            );
        }
        if self.values_left_out > 0 {
            put!(out, "\n{} values of further fields are left out.\n", self.values_left_out);
        }
        out
    }

    fn describe_traffic(&self, palette: &Palette, with_bars: bool, out: &mut Vec<u8>) {
        let row = |from: &str, header: String, counts: Counts, bar: String| {
            let [packets, bytes, unknown, failed] =
                [counts.packets, counts.bytes, counts.unknown, counts.failed]
                    .map(|n| n.to_string());
            [from.to_owned(), header, packets, bytes, unknown, failed, bar]
        };
        let most = self.headers.first().map_or(1, |first| first.counts.packets);
        let rows = self.headers.iter().map(|Header { from, header, counts }| {
            let header = Escaped(header.as_deref().unwrap_or("(all others)").as_bytes());
            let length = if with_bars { (counts.packets * LONGEST_BAR).div_ceil(most) } else { 0 };
            row(from.unwrap_or("-"), header.to_string(), *counts, "■".repeat(length as usize))
        });
        let total = row("total", String::new(), self.total, String::new());
        let titles = ["from", "header", "packets", "bytes", "unknown", "failed", ""];
        write_table(titles, 2..6, rows.chain([total]), palette, out);
    }
}

fn field_row(Field { from, path, findings }: &Field<'_>) -> [String; 6] {
    let common = |Common { value, count, at_most }: &Common<'_>| match at_most {
        Some(at_most) => format!("{value} ×{count} to {at_most}"),
        None => format!("{value} ×{count}"),
    };
    let range = findings.min.zip(findings.max).map(|(min, max)| format!("{min} to {max}"));
    [
        from.unwrap_or("-").to_owned(),
        path.clone(),
        findings.count.to_string(),
        format!("{}{}", if findings.exact { "" } else { "~" }, findings.distinct),
        range.unwrap_or_default(),
        findings.commonest.iter().map(common).collect::<Vec<_>>().join(", "),
    ]
}

/// The columns of `numbers` are aligned to the right.
fn write_table<const N: usize>(
    titles: [&str; N],
    numbers: std::ops::Range<usize>,
    rows: impl Iterator<Item = [String; N]>,
    palette: &Palette,
    out: &mut Vec<u8>,
) {
    let rows: Vec<_> = [titles.map(String::from)].into_iter().chain(rows).collect();
    let widths: [usize; N] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0));
    for (index, row) in rows.iter().enumerate() {
        let mut line = String::new();
        for (column, cell) in row.iter().enumerate() {
            let padding = &" ".repeat(widths[column] - cell.width());
            let parts = if numbers.contains(&column) { [padding, cell] } else { [cell, padding] };
            line.extend([parts[0], parts[1], "  "]);
        }
        let style = if index == 0 { palette.header } else { anstyle::Style::new() };
        put!(out, "{style}{}{style:#}\n", line.trim_end());
    }
}
