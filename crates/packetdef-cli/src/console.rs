//! Standard output, standard error and the exit status.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, Result};
use packetdef::ErrorKind;
use packetdef_tools::show::{Escaped, Palette, Reporter};
use packetdef_tools::sink::Page;

use crate::progress;

/// Whom the data on standard output is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Audience {
    /// It is escaped already, and may be in colour.
    People,
    /// It must arrive unchanged, unless on a terminal, which would act on its control characters.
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

    /// What writes failures for standard error.
    pub(crate) fn reporter(&self) -> Reporter {
        let mut reporter = Reporter::default();
        reporter.palette = self.message_palette;
        reporter.advice = Some(|error| {
            (error.kind() == ErrorKind::Encoding).then_some("name another encoding with --encoding")
        });
        reporter
    }

    /// Prints `page` and leaves it empty.
    pub(crate) fn print(&mut self, page: &mut Page, audience: Audience) -> Result<()> {
        self.failed |= page.has_failures();
        let on_terminal = self.on_terminal;
        let print =
            |data: &[u8], messages: &[u8]| self.write(data, audience).map(|()| self.tell(messages));
        // Only a terminal shows both streams together, and needs each message beside its packet.
        if on_terminal { page.drain_in_turns(print) } else { page.drain(print) }
    }

    /// Writes to standard output.
    pub(crate) fn write(&mut self, data: &[u8], audience: Audience) -> Result<()> {
        if self.data_may_be_seen && !data.is_empty() {
            progress::dismiss();
        }
        let written = if self.on_terminal && audience == Audience::Programs {
            data.split_inclusive(|&byte| byte == b'\n').try_for_each(|line| match line {
                [line @ .., b'\n'] => writeln!(self.data, "{}", Escaped(line)),
                start => write!(self.data, "{}", Escaped(start)),
            })
        } else {
            self.data.write_all(data)
        };
        written.and_then(|()| self.data.flush()).context("cannot write the output")
    }

    /// Writes each warning to standard error.
    pub(crate) fn warn(&mut self, warnings: Vec<String>) {
        let style = self.message_palette.warning;
        for warning in warnings {
            self.tell(
                format!("{style}warning{style:#}: {}\n", Escaped(warning.as_bytes())).as_bytes(),
            );
        }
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
                let (style, cause) = (self.message_palette.error, format!("{error:#}"));
                self.tell(
                    format!("{style}error{style:#}: {}\n", Escaped(cause.as_bytes())).as_bytes(),
                );
                ExitCode::from(2)
            }
            _ => ExitCode::from(u8::from(self.failed)),
        }
    }
}

/// Without colour no style is written at all, so the stream need not look for any to strip.
fn with_palette<S: anstream::stream::RawStream>(stream: S) -> (AutoStream<S>, Palette) {
    match AutoStream::choice(&stream) {
        ColorChoice::Never => (AutoStream::always_ansi(stream), Palette::default()),
        choice => (AutoStream::new(stream, choice), Palette::COLOURED),
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
