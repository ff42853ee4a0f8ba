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
//! | `godot` | The protocols `godot`, `godot-unnamed` and `variant`, in the same. |

mod arguments;
mod commands;
mod console;
mod dialect;
mod hex_line;
mod input;
mod pipeline;
mod progress;
mod show;

use std::fmt::Display;
use std::marker::PhantomData;
use std::process::ExitCode;
use std::sync::Arc;
use std::thread;

use anyhow::{Result, bail};
use packetdef::game::{BinaryGame, TextGame};
use packetdef::reflect::{Build, Reflect};
use packetdef::schema::Shaped;
use packetdef::{FromBinary, Limits, ToBinary};

use crate::commands::{Context, Wire};
use crate::console::Console;
use crate::dialect::{Binary, Dialect, Single, Text};
use crate::show::Spelling;

/// A type that can be a whole binary message and borrows nothing. Every such type has this trait.
pub trait BinaryValue:
    for<'a> FromBinary<'a> + for<'a> Build<'a> + ToBinary + Reflect + Shaped + 'static
{
}

impl<V> BinaryValue for V where
    V: for<'a> FromBinary<'a> + for<'a> Build<'a> + ToBinary + Reflect + Shaped + 'static
{
}

/// The command, and the games that it knows.
#[derive(Default)]
#[must_use]
pub struct Cli {
    games: Vec<(&'static str, Wire, Arc<dyn Dialect>)>,
    spellings: Vec<Spelling>,
    limits: Limits,
}

impl Cli {
    /// A command that knows no game yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a game of text packets as `--protocol NAME`. The first game added is the default.
    pub fn text<G: TextGame>(mut self, name: &'static str) -> Self {
        self.games.push((name, Wire::Text, Arc::new(Text::<G>(PhantomData))));
        self
    }

    /// Adds a game whose packets have ids as `--protocol NAME`.
    pub fn binary<G: BinaryGame>(mut self, name: &'static str) -> Self {
        self.games.push((name, Wire::Binary, Arc::new(Binary::<G>(PhantomData))));
        self
    }

    /// Adds binary messages that are each one `V`, with no sender, as `--protocol NAME`.
    pub fn value<V: BinaryValue>(mut self, name: &'static str) -> Self {
        self.games.push((name, Wire::Binary, Arc::new(Single::<V>::new(name))));
        self
    }

    /// Has `decode` show a `V` by its `Display`, where it is a `Lazy` value or a whole message.
    pub fn display<V: BinaryValue + Display>(mut self) -> Self {
        self.spellings.push(Spelling::of::<V>());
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
            let thread = pipeline::deep_thread(&self.limits);
            let running = thread.spawn_scoped(scope, || self.obey(&mut console))?;
            running.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        });
        console.finish(result)
    }

    fn obey(self, console: &mut Console) -> Result<()> {
        let names: Vec<_> = self.games.iter().map(|(name, ..)| *name).collect();
        let (position, arguments) = arguments::parse(&names)?;
        let (name, wire, dialect) = self.games[position].clone();
        let wire = match wire {
            _ if !arguments.hex => wire,
            Wire::Text => {
                bail!("--hex is for binary protocols, and {name} is text: name one with --protocol")
            }
            Wire::Binary | Wire::Hex => Wire::Hex,
        };
        let context = Context {
            name,
            protocols: names,
            wire,
            dialect,
            spellings: self.spellings,
            limits: self.limits,
        };
        arguments.command.run(&context, console)
    }
}
