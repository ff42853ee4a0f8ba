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

use std::sync::Arc;

use anyhow::Result;
use clap::Subcommand;
use packetdef::{Limits, log};

use crate::console::Console;
use crate::dialect::Dialect;
use crate::hex_line;
use crate::input::Framing;
use crate::show::Spelling;

/// How packets stand in a file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wire {
    /// Each is a line of text.
    Text,
    /// The file is one binary message.
    Binary,
    /// Each is a binary message, spelled as a line of hexadecimal digits.
    Hex,
}

/// The game that a command works on.
#[derive(Clone)]
pub(crate) struct Context {
    pub(crate) name: &'static str,
    /// The names of all games, this one too.
    pub(crate) protocols: Vec<&'static str>,
    pub(crate) dialect: Arc<dyn Dialect>,
    pub(crate) wire: Wire,
    pub(crate) spellings: Vec<Spelling>,
    pub(crate) limits: Limits,
}

impl Context {
    fn framing(&self) -> Framing {
        let breaks = self.dialect.breaks();
        match self.wire {
            Wire::Text => Framing::Lines(log::longest_line(&self.limits), breaks),
            Wire::Hex => Framing::Lines(hex_line::longest(&self.limits), breaks),
            Wire::Binary => Framing::Whole,
        }
    }
}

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
    pub(crate) fn run(self, context: &Context, console: &mut Console) -> Result<()> {
        match self {
            Self::Decode(command) => command.run(context, console),
            Self::Encode(command) => command.run(context, console),
            Self::Check(command) => command.run(context, console),
            Self::Explain(command) => command.run(context, console),
            Self::Infer(command) => command.run(context, console),
            Self::Stats(command) => command.run(context, console),
            Self::Completions(command) => command.run(context, console),
            Self::Schema(command) => command.run(context, console),
            #[cfg(feature = "view")]
            Self::View(command) => command.run(context, console),
        }
    }
}
