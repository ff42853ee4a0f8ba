//! `view`: a log in a terminal browser.
//!
//! Other threads read the input into [`block`]s. The [`browser`] filters and searches them one at
//! a time, between keys, so that no key waits for the whole log.

mod block;
mod browser;
mod detail;
mod keys;
mod screen;
mod terminal;
#[cfg(test)]
mod tests;

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use clap::Args;
use ratatui::DefaultTerminal;
use ratatui::crossterm::event::{self, Event};

use self::block::{Block, Packer};
use self::browser::Browser;
use super::Context;
use super::decode::Filter;
use crate::console::Console;
use crate::input::Input;
use crate::pipeline;

/// How long work may go on before the keys and the screen get their turn.
const SLICE: Duration = Duration::from_millis(25);

#[derive(Args)]
#[command(after_help = "Example:\n  packetdef view --header walk,mv samples/session.plog")]
pub(crate) struct View {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    filter: Filter,
}

/// The blocks of the input in order, and then `None`.
type Arrivals = Receiver<Result<Option<Block>>>;

impl View {
    pub(super) fn run(self, context: &Context, console: &mut Console) -> Result<()> {
        ensure!(
            console.on_terminal,
            "view needs a terminal, and the output is not one: use decode for a pipe or a file"
        );
        ensure!(
            !(self.input.has_standard_input() && io::stdin().is_terminal()),
            "expected a log to view: name a file, or pipe one in"
        );
        let palette = console.data_palette;
        let packer = Packer { context: context.clone(), sender: self.input.sender, palette };
        let arrivals = load(self.input, packer)?;
        let mut browser = Browser::new(context.clone(), palette, self.filter);
        terminal::borrow(|terminal| browse(terminal, &mut browser, &arrivals))?;
        console.failed = browser.failures > 0;
        Ok(())
    }
}

fn load(input: Input, packer: Packer) -> io::Result<Arrivals> {
    let (deliver, arrivals) = mpsc::channel();
    pipeline::deep_thread(&packer.context.limits).spawn(move || {
        let context = &packer.context;
        let read = input.process(context.framing(), &context.limits, &packer, |blocks| {
            // The screen is the browser's alone.
            crate::progress::dismiss();
            Ok(blocks.drain(..).try_for_each(|block| deliver.send(Ok(Some(block))))?)
        });
        deliver.send(read.map(|()| None)).ok()
    })?;
    Ok(arrivals)
}

fn browse(
    terminal: &mut DefaultTerminal,
    browser: &mut Browser,
    arrivals: &Arrivals,
) -> Result<()> {
    loop {
        while !browser.has_all {
            match arrivals.try_recv() {
                Ok(arrival) => browser.receive(arrival?),
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => bail!("the reading thread panicked"),
            }
        }
        let (started, mut busy) = (Instant::now(), true);
        while busy && started.elapsed() < SLICE {
            busy = browser.work();
        }
        terminal.draw(|frame| screen::draw(browser, frame))?;
        let mut patience = match (busy, browser.has_all) {
            (true, _) => Duration::ZERO,
            (false, false) => 2 * SLICE,
            (false, true) => Duration::from_secs(60),
        };
        while event::poll(patience)? {
            if let Event::Key(key) = event::read()?
                && key.is_press()
                && keys::press(browser, key).is_break()
            {
                return Ok(());
            }
            patience = Duration::ZERO;
        }
    }
}
