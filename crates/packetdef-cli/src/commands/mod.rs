//! The commands, one to a file.

mod check;
mod completions;
mod decode;
mod encode;
mod explain;
mod infer;
mod schema;
mod stats;
#[cfg(feature = "view")]
mod view;

use anyhow::Result;
use clap::Subcommand;

use crate::console::Console;
use crate::session::Session;

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Show each packet of a log with named fields
    Decode(decode::Decode),
    /// Turn the lines of `decode --json`, edited or not, back into packets
    Encode(encode::Encode),
    /// Count the packets of a log, and show each kind of failure once
    Check(check::Check),
    /// Label each token or run of bytes of one packet with its field
    Explain(explain::Explain),
    /// Draft Rust definitions for the unknown packets of a text log
    Infer(infer::Infer),
    /// Show the layout of a packet, or list them all
    Schema(schema::Schema),
    /// Count traffic by sender and header; with --header, sum up the values of each field too
    Stats(stats::Stats),
    /// Browse a log in the terminal
    #[cfg(feature = "view")]
    View(view::View),
    /// Write a script with which a shell completes this command
    Completions(completions::Completions),
}

impl Command {
    pub(crate) fn run(
        self,
        session: &Session,
        parser: clap::Command,
        console: &mut Console,
    ) -> Result<()> {
        match self {
            Self::Decode(command) => command.run(session, console),
            Self::Encode(command) => command.run(session, console),
            Self::Check(command) => command.run(session, console),
            Self::Explain(command) => command.run(session, console),
            Self::Infer(command) => command.run(session, console),
            Self::Stats(command) => command.run(session, console),
            Self::Completions(command) => command.run(parser, console),
            Self::Schema(command) => command.run(session, console),
            #[cfg(feature = "view")]
            Self::View(command) => command.run(session, console),
        }
    }
}
