//! `check`: counts, and each kind of failure once.

use anyhow::Result;
use clap::Args;
use packetdef_tools::sink::check::{self, Tally};

use crate::console::{Audience, Console};
use crate::flags::InputFlags;
use crate::session::Session;

#[derive(Args)]
#[command(after_help = "Example:\n  packetdef check session.plog")]
pub(crate) struct Check {
    #[command(flatten)]
    input: InputFlags,
    /// Write the counts as one JSON object, and count the packets that write back exactly
    #[arg(long)]
    json: bool,
}

impl Check {
    pub(super) fn run(self, session: &Session, console: &mut Console) -> Result<()> {
        let (mut sink, mut total) = (check::Check::default(), Tally::default());
        (sink.writes_back, sink.reporter) = (self.json, console.reporter());
        if !self.json {
            sink.reporter.palette = console.data_palette;
        }
        let warnings = self.input.files.read(self.input.input(session), &sink, |tally| {
            total.absorb(tally);
            Ok(())
        })?;
        console.failed = total.counts.failed > 0;
        let mut report = total.describe_failures(&sink.reporter.palette);
        if self.json {
            console.tell(&report);
            let object = serde_json::to_string(&total.counts)? + "\n";
            console.write(object.as_bytes(), Audience::Programs)?;
        } else {
            total.counts.describe(&mut report);
            console.write(&report, Audience::People)?;
        }
        console.warn(warnings);
        Ok(())
    }
}
