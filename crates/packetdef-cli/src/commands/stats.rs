//! `stats`: traffic by sender and header, and the values of a packet's fields.

use anyhow::Result;
use clap::Args;
use packetdef_tools::sink::stats::{self, Statistics};

use crate::console::{Audience, Console};
use crate::flags::{FilterFlags, InputFlags};
use crate::session::Session;

#[derive(Args)]
#[command(after_help = "Examples:\n  packetdef stats session.plog\n  \
    packetdef stats --header mv session.plog    # with the values of each field")]
pub(crate) struct Stats {
    #[command(flatten)]
    input: InputFlags,
    /// Write one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    filter: FilterFlags,
}

impl Stats {
    pub(super) fn run(self, session: &Session, console: &mut Console) -> Result<()> {
        let (mut input, mut sink) = (self.input.input(session), stats::Stats::default());
        input.filter = self.filter.filter();
        sink.with_fields = !input.filter.headers.is_empty();
        let mut statistics = Statistics::default();
        let warnings = self.input.files.read(input, &sink, |seen| {
            statistics.absorb(seen);
            Ok(())
        })?;
        let report = statistics.report();
        console.failed = report.has_failures();
        if self.json {
            let object = serde_json::to_string(&report)? + "\n";
            console.write(object.as_bytes(), Audience::Programs)?;
        } else {
            let tables = report.describe(&console.data_palette, console.on_terminal);
            console.write(&tables, Audience::People)?;
        }
        console.warn(warnings);
        Ok(())
    }
}
