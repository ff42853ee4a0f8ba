//! The command line.

use anyhow::{Context, Result};
use clap::builder::PossibleValuesParser;
use clap::{CommandFactory, Parser};

use crate::commands::Command;

/// Decode, encode, check and explain game packets.
#[derive(Parser)]
#[command(name = "packetdef", version)]
#[command(
    after_help = "Exit status: 0 fine (unknown packets too), 1 some packet failed, 2 could not run."
)]
pub(crate) struct Arguments {
    /// The game whose packets these are
    #[arg(long, global = true, required = false, value_name = "NAME")]
    pub(crate) protocol: String,
    /// Read and write binary messages as lines of hexadecimal digits
    #[arg(long, global = true)]
    pub(crate) hex: bool,
    /// Show passwords and tokens, which only `decode --json` and `encode` write otherwise
    #[arg(long, global = true)]
    pub(crate) show_secrets: bool,
    #[command(subcommand)]
    pub(crate) command: Command,
}

/// The parser of a command that knows `games`.
pub(crate) fn parser(games: &[&'static str]) -> Result<clap::Command> {
    let default = *games.first().context("this build has no protocol")?;
    Ok(Arguments::command().mut_arg("protocol", |protocol| {
        protocol.value_parser(PossibleValuesParser::new(games)).default_value(default)
    }))
}
