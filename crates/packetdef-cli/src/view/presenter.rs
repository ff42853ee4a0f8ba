//! A kept packet, read again and spelled as `decode` spells it.

use std::io::Write;
use std::ops::Range;

use packetdef::Span;
use packetdef_tools::show::{Palette, Printer, TreeStyle, write_row};
use packetdef_tools::{Input, Row};

use super::block::Packet;

/// More bytes than any terminal shows on a line.
pub(super) const REACH: usize = 4096;

pub(crate) struct Presenter {
    pub(crate) input: Input,
    pub(crate) palette: Palette,
    pub(crate) tree: TreeStyle,
}

impl Presenter {
    /// Lends `visit` the row of `packet`, as the user may see it.
    pub(super) fn with_row(&self, packet: Packet<'_>, mut visit: impl FnMut(Row<'_>)) {
        let (Input { game, show_secrets, .. }, origin) = (&self.input, packet.origin());
        let mut show = |row: Row<'_>| {
            if *show_secrets { visit(row) } else { game.hide_secrets(row, &mut visit) }
        };
        if origin.schema.is_some() && packet.record.fault.is_none() {
            game.read(&origin, &mut show);
        } else {
            show(packet.untyped(&origin));
        }
    }

    /// Labels its bytes. Unless it `has_hidden` ones, that needs no row, whose value may be large.
    pub(super) fn label(
        &self,
        packet: Packet<'_>,
        has_hidden: bool,
        receive: &mut dyn FnMut(&Span),
    ) {
        if has_hidden {
            self.with_row(packet, |row| self.input.game.label(row, receive));
        } else {
            self.input.game.label(packet.untyped(&packet.origin()), receive);
        }
    }

    /// The start of each of its lines that is `wanted`, and how many it has. The first is its line in
    /// the list, and the rest are its tree.
    pub(super) fn lines(&self, packet: Packet<'_>, wanted: Range<usize>) -> (Vec<Vec<u8>>, usize) {
        let (mut lines, mut count) = (Vec::<Vec<u8>>::new(), 0);
        self.with_row(packet, |row| {
            self.spell(row, &self.palette, &mut |text| {
                for piece in text.split_inclusive(|&byte| byte == b'\n') {
                    let content = piece.strip_suffix(b"\n");
                    if wanted.contains(&count) {
                        lines.resize_with(count - wanted.start + 1, Vec::new);
                        let (line, content) =
                            (&mut lines[count - wanted.start], content.unwrap_or(piece));
                        line.extend_from_slice(&content[..content.len().min(REACH - line.len())]);
                    }
                    count += usize::from(content.is_some());
                }
                text.clear();
            });
        });
        (lines, count)
    }

    /// Whether `words` stand in `packet` as it was sent, or as it is shown.
    pub(super) fn mentions(&self, packet: Packet<'_>, words: &str) -> bool {
        let mut found = false;
        let mut search =
            |bytes: &[u8]| found |= memchr::memmem::find(bytes, words.as_bytes()).is_some();
        self.with_row(packet, |row| {
            search(row.origin.raw);
            self.spell(row, &Palette::default(), &mut |text| {
                search(text);
                // The words may start here and end in the next part.
                text.drain(..text.len().saturating_sub(words.len()));
            });
        });
        found
    }

    /// Gives `take` the text of `row`, part by part.
    fn spell(&self, row: Row<'_>, palette: &Palette, take: &mut dyn FnMut(&mut Vec<u8>)) {
        let mut text = Vec::new();
        let mut printer = Printer::new(&mut text, take);
        // A printer cannot fail.
        let _ = write!(printer, "{}", palette.aside);
        write_row(row, palette, &self.tree, &mut printer);
        take(&mut text);
    }
}
