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
//!
//! Start at [`Cli`]. The subcommands are described by `--help`, and in the repository's
//! `docs/command.md`.
//!
//! # Features
//!
//! All are on by default. For a protocol of your own, turn them off and keep `view`.
//!
//! | Feature | Gives |
//! |---|---|
//! | `view` | The terminal browser. |
//! | `nostale` | That protocol, in the `packetdef` program. |
//! | `godot` | The protocols `godot`, `godot-unnamed`, `variant` and `store-var`, in the same. |

mod arguments;
mod commands;
mod console;
mod files;
mod flags;
mod progress;
mod session;
#[cfg(feature = "view")]
mod view;

use std::fmt::Display;
use std::process::ExitCode;
use std::thread;

use anyhow::{Context, Result, ensure};
use clap::FromArgMatches;
use packetdef::Limits;
use packetdef::game::{BinaryGame, TextGame};
use packetdef::schema::Wire;
pub use packetdef_tools::BinaryValue;
use packetdef_tools::show::TreeStyle;
use packetdef_tools::{AnyGame, deep_thread};

use crate::arguments::Arguments;
use crate::console::Console;
use crate::session::Session;

/// The command, and the games that it knows.
#[derive(Default)]
#[must_use]
pub struct Cli {
    games: Vec<AnyGame>,
    tree: TreeStyle,
    limits: Limits,
}

impl Cli {
    /// A command that knows no game yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a game of text packets as `--protocol NAME`. The first game added is the default.
    pub fn text<G: TextGame>(mut self, name: &'static str) -> Self {
        self.games.push(AnyGame::text::<G>(name));
        self
    }

    /// Adds a game whose packets have ids as `--protocol NAME`.
    pub fn binary<G: BinaryGame>(mut self, name: &'static str) -> Self {
        self.games.push(AnyGame::binary::<G>(name));
        self
    }

    /// Adds binary messages that are each one `V`, with no sender, as `--protocol NAME`.
    pub fn value<V: BinaryValue>(mut self, name: &'static str) -> Self {
        self.games.push(AnyGame::value::<V>(name));
        self
    }

    /// Has `decode` show a `V` by its `Display`, where it is a `Lazy` value or a whole message.
    pub fn display<V: BinaryValue + Display>(mut self) -> Self {
        self.tree.display::<V>();
        self
    }

    /// In `decode`'s tree, lets a first field named `title` lead its record's line, and hangs the
    /// items of a list named `children` directly below their record.
    pub fn outline(mut self, title: &'static str, children: &'static str) -> Self {
        self.tree.outline(title, children);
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
        let result = thread::scope(|scope| {
            let thread = deep_thread(&self.limits);
            let running = thread.spawn_scoped(scope, || self.execute(&mut console))?;
            running.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        });
        console.finish(result)
    }

    fn execute(self, console: &mut Console) -> Result<()> {
        let names: Vec<_> = self.games.iter().map(AnyGame::name).collect();
        let mut parser = arguments::parser(&names)?;
        // It exits after help or a mistake in the arguments.
        let Arguments { protocol, hex, show_secrets, command } =
            Arguments::from_arg_matches(&parser.get_matches_mut())?;
        let game = self.games.into_iter().find(|game| game.name() == protocol);
        let game = game.context("no such protocol")?.with_limits(self.limits);
        ensure!(
            !hex || game.wire() == Wire::Binary,
            "--hex is for binary protocols, and {protocol} is text: name one with --protocol"
        );
        command.run(&Session { game, tree: self.tree, hex, show_secrets }, parser, console)
    }
}
