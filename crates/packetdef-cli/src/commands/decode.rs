//! `decode`: each packet with named fields, for people or as JSON Lines.

use anyhow::Result;
use clap::Args;
use packetdef_tools::sink::{JsonLines, Listing};

use crate::console::{Audience, Console};
use crate::flags::{FilterFlags, InputFlags};
use crate::session::Session;

#[derive(Args)]
#[command(after_help = "Example:\n  packetdef decode --json --header walk,mv session.plog")]
pub(crate) struct Decode {
    #[command(flatten)]
    input: InputFlags,
    /// Write one JSON object for each packet, secrets and all
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    filter: FilterFlags,
}

impl Decode {
    pub(super) fn run(self, session: &Session, console: &mut Console) -> Result<()> {
        let (files, mut input) = (&self.input.files, self.input.input(session));
        input.filter = self.filter.filter();
        let names_input = files.paths.len() > 1;
        let warnings = if self.json {
            let mut sink = JsonLines::default();
            (sink.names_input, sink.reporter) = (names_input, console.reporter());
            files.read(input, &sink, |page| console.print(page, Audience::Programs))?
        } else {
            let mut sink = Listing::default();
            (sink.names_input, sink.reporter) = (names_input, console.reporter());
            (sink.palette, sink.tree) = (console.data_palette, session.tree.clone());
            files.read(input, &sink, |page| console.print(page, Audience::People))?
        };
        console.warn(warnings);
        Ok(())
    }
}
