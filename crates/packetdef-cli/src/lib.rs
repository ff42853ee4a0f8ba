//! The `packetdef` command as a library, so that a protocol of your own gets it too.
//!
//! ```no_run
//! # use packetdef::prelude::*;
//! # #[derive(Packet)]
//! # #[packet(header = "ping")]
//! # struct Ping { number: u32 }
//! # #[derive(Protocol)]
//! # enum Client { Ping(Ping) }
//! # #[derive(Protocol)]
//! # enum Server { Ping(Ping) }
//! struct Chess;
//! impl packetdef::game::Game for Chess { type Client = Client; type Server = Server; }
//! fn main() -> std::process::ExitCode {
//!     packetdef_cli::Cli::new().text::<Chess>("chess").run()
//! }
//! ```

mod arguments;
mod commands;
mod console;
mod dialect;
mod input;
mod pipeline;
mod show;

use std::process::ExitCode;
use std::sync::Arc;

use packetdef::Limits;
use packetdef::game::TextGame;

use crate::console::Console;
use crate::dialect::{Dialect, Text};

#[cfg(doctest)]
#[doc = include_str!("../../../docs/command.md")]
struct Manual;

/// The command, and the games that it knows.
#[derive(Default)]
#[must_use]
pub struct Cli {
    games: Vec<(&'static str, Arc<dyn Dialect>)>,
    limits: Limits,
}

impl Cli {
    /// A command that knows no game yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a game of text packets as `--protocol NAME`. The first game added is the default.
    pub fn text<G: TextGame>(mut self, name: &'static str) -> Self {
        self.games.push((name, Arc::new(Text::<G>::default())));
        self
    }

    /// Sets other limits than the default ones.
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Does what the process's arguments ask. Return the status from `main`: 0 if all went well,
    /// 1 if some packet failed, 2 if the command could not run.
    pub fn run(self) -> ExitCode {
        let mut console = Console::open();
        let names: Vec<_> = self.games.iter().map(|(name, _)| *name).collect();
        let result = arguments::parse(&names).and_then(|(position, command)| {
            let (name, dialect) = self.games[position].clone();
            command.run(&commands::Context { name, dialect, limits: self.limits }, &mut console)
        });
        console.finish(result)
    }
}

#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
struct Readme;
