//! The files that a command reads.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Args;
use packetdef_tools::sink::RowSink;
use packetdef_tools::{Format, Input};

use crate::progress::{self, Progress};

pub(crate) const STANDARD_INPUT: &str = "-";

#[derive(Args)]
pub(crate) struct Files {
    /// Files to read; none or `-` is standard input
    #[arg(value_name = "FILE", default_value = STANDARD_INPUT, hide_default_value = true)]
    pub(crate) paths: Vec<PathBuf>,
}

impl Files {
    pub(crate) fn waits_for_typing(&self) -> bool {
        self.paths.iter().any(|path| path == STANDARD_INPUT) && io::stdin().is_terminal()
    }

    /// Reads each in turn like `input`, and gives what `sink` makes to `consume` in order. It tells
    /// why the packets of some may all be unknown.
    pub(crate) fn read<S: RowSink>(
        &self,
        mut input: Input,
        sink: &S,
        mut consume: impl FnMut(&mut S::Part) -> Result<()>,
    ) -> Result<Vec<String>> {
        let progress = Progress::start(self.paths.iter().map(|path| size(path)).sum());
        if self.waits_for_typing() {
            progress::dismiss();
        }
        let mut warnings = Vec::new();
        for path in &self.paths {
            input.name = if path == STANDARD_INPUT {
                "<stdin>".into()
            } else {
                path.to_string_lossy().into()
            };
            let file = open(path).with_context(|| format!("cannot read {}", input.name))?;
            let totals = input.read(progress.watch(file), sink, |part| {
                consume(part).map(|()| progress.reveal())
            })?;
            warnings.extend((totals.rows > 0 && totals.known == 0).then(|| nothing_known(&input)));
        }
        Ok(warnings)
    }
}

fn nothing_known(input: &Input) -> String {
    let causes = match input.format {
        Format::Log => {
            "a log format that is not known, another encoding such as UTF-16 with no byte-order mark (see --encoding)"
        }
        Format::Message => "hexadecimal digits (see --hex)",
        _ => "bytes before each message's id",
    };
    let (name, game) = (&input.name, input.game.name());
    let sender = if input.sender.is_some() { ", the wrong --sender" } else { "" };
    format!(
        "no packet of {name} is known to {game}. Likely causes: {causes}{sender}, or another game (see --protocol)"
    )
}

/// The bytes of a regular file.
fn size(path: &Path) -> Option<u64> {
    let facts = path.metadata().ok().filter(|facts| path != STANDARD_INPUT && facts.is_file())?;
    Some(facts.len())
}

fn open(path: &Path) -> io::Result<Box<dyn Read + Send>> {
    Ok(if path == STANDARD_INPUT { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
}
