//! Each row with named fields, for people.

use super::output::{Output, RowSink};
use super::page::Page;
use crate::row::Row;
use crate::show::{Escaped, Palette, Reporter, TreeStyle, put, write_row};

/// A line for each row, with a tree below it if it is a binary message.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Listing {
    /// The styles of the lines.
    pub palette: Palette,
    /// How trees are drawn.
    pub tree: TreeStyle,
    /// Whether each line starts with the name of its input.
    pub names_input: bool,
    /// What writes the failures.
    pub reporter: Reporter,
}

impl RowSink for Listing {
    type Part = Page;

    fn add(&mut self, row: Row<'_>, output: &mut Output<'_, Page>) {
        let name = &output.input.name;
        output.print(row, &self.reporter, |out| {
            if !self.palette.aside.is_plain() {
                put!(out, "{}", self.palette.aside);
            }
            if self.names_input {
                put!(out, "{}:", Escaped(name.as_bytes()));
            }
            write_row(row, &self.palette, &self.tree, out);
        });
    }
}
