//! The commands, one to a file.

mod check;
mod decode;
mod encode;
mod explain;
mod schema;

use std::sync::Arc;

use anyhow::Result;
use clap::Subcommand;
use packetdef::Limits;

use crate::console::Console;
use crate::dialect::Dialect;

/// The game that a command works on.
#[derive(Clone)]
pub(crate) struct Context {
    pub(crate) name: &'static str,
    pub(crate) dialect: Arc<dyn Dialect>,
    pub(crate) limits: Limits,
}

impl Context {
    fn longest_line(&self) -> usize {
        self.dialect.longest_line(&self.limits)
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
    /// Label each token of one packet with its field
    Explain(explain::Explain),
    /// Show the layout of a packet, or list them all
    Schema(schema::Schema),
}

impl Command {
    pub(crate) fn run(self, context: &Context, console: &mut Console) -> Result<()> {
        match self {
            Self::Decode(command) => command.run(context, console),
            Self::Encode(command) => command.run(context, console),
            Self::Check(command) => command.run(context, console),
            Self::Explain(command) => command.run(context, console),
            Self::Schema(command) => command.run(context, console),
        }
    }
}
