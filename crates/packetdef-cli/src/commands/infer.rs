//! `infer`: Rust definitions drafted from a log.

use std::io::Write;

use anyhow::{Result, ensure};
use clap::Args;
use packetdef::schema::Wire;
use packetdef_tools::sink::infer::{self, Findings, Wanted};

use crate::console::{Audience, Console};
use crate::flags::InputFlags;
use crate::session::Session;

#[derive(Args)]
#[command(after_help = "Example:\n  packetdef infer --header lev session.plog > src/drafts.rs")]
pub(crate) struct Infer {
    #[command(flatten)]
    input: InputFlags,
    /// Draft only these headers, whether they are known or not
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    header: Vec<String>,
    /// Draft every header, as if none were known
    #[arg(long, conflicts_with = "header")]
    all: bool,
}

impl Infer {
    pub(super) fn run(self, session: &Session, console: &mut Console) -> Result<()> {
        let name = session.game.name();
        ensure!(
            session.game.wire() == Wire::Text,
            "infer is for text protocols, and {name} is binary"
        );
        let sink = infer::Infer::new(match self.header {
            _ if self.all => Wanted::All,
            headers if headers.is_empty() => Wanted::Unknown,
            headers => Wanted::Headers(headers),
        });
        let mut total = Findings::default();
        let warnings = self.input.files.read(self.input.input(session), &sink, |findings| {
            total.absorb(findings);
            ensure!(
                !total.is_full,
                "the log has too many headers and shapes: pick some with --header"
            );
            Ok(())
        })?;
        let (draft, mut messages) = (sink.draft(), Vec::new());
        total.describe_changes(&mut messages);
        if total.skipped > 0 {
            let what = "lines left out as damaged or with no usable header (see `check`)";
            writeln!(messages, "{what}: {}", total.skipped)?;
        }
        for header in &draft.missing {
            writeln!(messages, "no line has the header {header:?}")?;
        }
        console.failed = total.failed;
        console.tell(&messages);
        if !self.all {
            console.warn(warnings);
        }
        console.write(draft.source.as_bytes(), Audience::Programs)
    }
}
