//! Standard output, standard error and the exit status.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, Result};

use crate::progress;
use crate::show::{Escaped, Palette, put};

/// What a command has to print for a part of its input.
#[derive(Default)]
pub(crate) struct Page {
    /// Whole lines, or a whole binary message, for standard output.
    pub(crate) data: Vec<u8>,
    messages: Vec<u8>,
    /// The lengths of `data` and `messages` after each failure.
    failures: Vec<(usize, usize)>,
}

impl Page {
    /// Adds the message of a failure, which belongs after the data so far.
    pub(crate) fn fail(&mut self, write: impl FnOnce(&mut Vec<u8>)) {
        write(&mut self.messages);
        self.failures.push((self.data.len(), self.messages.len()));
    }
}

/// Whom the data on standard output is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Audience {
    /// It is escaped already, and may be in colour.
    People,
    /// It must arrive unchanged, unless on a terminal, which would obey its control characters.
    Programs,
}

pub(crate) struct Console {
    pub(crate) data_palette: Palette,
    pub(crate) message_palette: Palette,
    data: AutoStream<io::Stdout>,
    messages: AutoStream<io::Stderr>,
    pub(crate) on_terminal: bool,
    /// Whether data may reach the terminal, where it takes the place of the progress bar.
    data_may_be_seen: bool,
    /// Whether some packet failed.
    pub(crate) failed: bool,
}

impl Console {
    pub(crate) fn open() -> Self {
        let (data, data_palette) = with_palette(io::stdout());
        let (messages, message_palette) = with_palette(io::stderr());
        let on_terminal = io::stdout().is_terminal();
        Self {
            data_palette,
            message_palette,
            data,
            messages,
            on_terminal,
            data_may_be_seen: progress::output_may_be_seen(),
            failed: false,
        }
    }

    /// Prints `page` and leaves it empty.
    pub(crate) fn print(&mut self, page: &mut Page, audience: Audience) -> Result<()> {
        self.failed |= !page.failures.is_empty();
        // Only a terminal shows both streams together, and needs each message beside its packet.
        if !self.on_terminal {
            page.failures.clear();
        }
        page.failures.push((page.data.len(), page.messages.len()));
        let mut done = (0, 0);
        for end in page.failures.drain(..) {
            self.write(&page.data[done.0..end.0], audience)?;
            self.tell(&page.messages[done.1..end.1]);
            done = end;
        }
        page.data.clear();
        page.messages.clear();
        Ok(())
    }

    /// Writes whole lines to standard output.
    pub(crate) fn write(&mut self, data: &[u8], audience: Audience) -> Result<()> {
        if self.data_may_be_seen && !data.is_empty() {
            progress::dismiss();
        }
        let written = if self.on_terminal && audience == Audience::Programs {
            data.split_inclusive(|&byte| byte == b'\n').try_for_each(|line| {
                writeln!(self.data, "{}", Escaped(line.strip_suffix(b"\n").unwrap_or(line)))
            })
        } else {
            self.data.write_all(data)
        };
        written.and_then(|()| self.data.flush()).context("cannot write the output")
    }

    /// Writes to standard error. If that fails, the exit status still tells.
    pub(crate) fn tell(&mut self, message: &[u8]) {
        if !message.is_empty() {
            let _ = progress::above(|| self.messages.write_all(message));
        }
    }

    pub(crate) fn finish(mut self, result: Result<()>) -> ExitCode {
        match result {
            Err(error) if !is_closed_pipe(&error) => {
                let (mut message, style) = (Vec::new(), self.message_palette.error);
                let cause = format!("{error:#}");
                put!(message, "{style}error{style:#}: {}\n", Escaped(cause.as_bytes()));
                self.tell(&message);
                ExitCode::from(2)
            }
            _ => ExitCode::from(u8::from(self.failed)),
        }
    }
}

/// Without colour no style is written at all, so the stream need not look for any to strip.
fn with_palette<S: anstream::stream::RawStream>(stream: S) -> (AutoStream<S>, Palette) {
    match AutoStream::choice(&stream) {
        ColorChoice::Never => (AutoStream::always_ansi(stream), Palette::PLAIN),
        choice => (AutoStream::new(stream, choice), Palette::COLOURED),
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
