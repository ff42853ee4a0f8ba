//! `completions`: a script with which a shell completes commands, options and protocols.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use clap_complete::Shell;

use crate::console::{Audience, Console};

#[derive(Args)]
#[command(after_help = "Example:\n  source <(packetdef completions bash)")]
pub(crate) struct Completions {
    /// The shell to write the script for
    shell: Shell,
}

impl Completions {
    pub(super) fn run(self, mut parser: clap::Command, console: &mut Console) -> Result<()> {
        // A program for a protocol of one's own has a name of its own.
        let program = PathBuf::from(std::env::args_os().next().unwrap_or_default());
        let name = program.file_stem().and_then(|stem| stem.to_str());
        let name = name.unwrap_or(parser.get_name()).to_owned();
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut parser, name, &mut script);
        console.write(&script, Audience::People)
    }
}
