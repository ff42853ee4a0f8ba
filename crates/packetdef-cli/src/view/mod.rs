//! The terminal browser.
//!
//! Other threads read the input into [`block`]s, which keep just the raw bytes. The [`browser`]
//! filters and searches them one at a time, between keys, so that no key waits for the whole log.
//! A packet is read again when it is shown.

mod block;
mod browser;
mod detail;
mod keys;
mod presenter;
mod screen;
mod terminal;
#[cfg(test)]
mod tests;

use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use packetdef_tools::{Filter, deep_thread};
use ratatui::DefaultTerminal;
use ratatui::crossterm::event::{self, Event};

use self::block::{Block, Packer};
use self::browser::Browser;
pub(crate) use self::presenter::Presenter;
use crate::files::Files;
use crate::progress;

/// How long work may go on before the keys and the screen get their turn.
const SLICE: Duration = Duration::from_millis(25);

/// What the reading thread sends.
enum Arrival {
    Block(Block),
    /// The warnings about the input, or why it could not be read.
    End(Result<Vec<String>>),
}

/// Browses `files` until the user quits. Gives the number of failures so far, and any warnings.
pub(crate) fn run(
    files: Files,
    presenter: Presenter,
    filter: Filter,
) -> Result<(usize, Vec<String>)> {
    let ((deliver, arrivals), input) = (mpsc::channel(), presenter.input.clone());
    deep_thread(input.game.limits()).spawn(move || {
        let ended = files.read(input, &Packer::default(), |block| {
            // The screen is the browser's alone.
            progress::dismiss();
            let sent = block.take().map_or(Ok(()), |block| deliver.send(Arrival::Block(block)));
            sent.or_else(|_| bail!("the browser has ended"))
        });
        deliver.send(Arrival::End(ended)).ok()
    })?;
    let mut browser = Browser::new(presenter, filter);
    let warnings = terminal::borrow(|terminal| browse(terminal, &mut browser, &arrivals))?;
    Ok((browser.failures, warnings))
}

fn browse(
    terminal: &mut DefaultTerminal,
    browser: &mut Browser,
    arrivals: &Receiver<Arrival>,
) -> Result<Vec<String>> {
    let mut warnings = Vec::new();
    loop {
        while !browser.has_all {
            match arrivals.try_recv() {
                Ok(Arrival::Block(block)) => browser.receive(Some(block)),
                Ok(Arrival::End(ended)) => {
                    warnings = ended?;
                    browser.receive(None);
                }
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => bail!("the reading thread panicked"),
            }
        }
        let (started, mut busy) = (Instant::now(), true);
        while busy && started.elapsed() < SLICE {
            busy = browser.work();
        }
        terminal.draw(|frame| screen::draw(browser, frame))?;
        let mut wait = match (busy, browser.has_all) {
            (true, _) => Duration::ZERO,
            (false, false) => 2 * SLICE,
            (false, true) => Duration::from_secs(60),
        };
        while event::poll(wait)? {
            if let Event::Key(key) = event::read()?
                && key.is_press()
                && keys::press(browser, key).is_break()
            {
                return Ok(warnings);
            }
            wait = Duration::ZERO;
        }
    }
}
