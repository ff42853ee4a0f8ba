//! The command line.

use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{CommandFactory, FromArgMatches, Parser};
use packetdef::game::Sender;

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
    protocol: String,
    /// Read and write binary messages as lines of hexadecimal digits
    #[arg(long, global = true)]
    pub(crate) hex: bool,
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

/// Which of `games` was chosen, and the rest. It exits after help or a mistake in the arguments.
pub(crate) fn parse(games: &[&'static str]) -> Result<(usize, Arguments)> {
    let arguments = Arguments::from_arg_matches(&parser(games)?.get_matches())?;
    let position =
        games.iter().position(|&name| name == arguments.protocol).context("no such protocol")?;
    Ok((position, arguments))
}

/// The parser of a flag that names a sender.
pub(crate) fn sender() -> impl TypedValueParser<Value = Sender> {
    PossibleValuesParser::new(Sender::BOTH.map(Sender::name))
        .try_map(|name| Sender::from_name(&name).ok_or("no such sender"))
}
