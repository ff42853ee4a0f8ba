//! The files that a command reads.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Args;
use packetdef::Limits;
use packetdef::game::Sender;
use packetdef::log::{Breaks, Chunk, Chunks, Encoding};

use crate::arguments;
use crate::pipeline::{self, Job};
use crate::progress::{self, Progress};

pub(crate) const STANDARD_INPUT: &str = "-";

/// How an input is cut up.
#[derive(Clone, Copy)]
pub(crate) enum Framing {
    /// Into lines of at most this many bytes.
    Lines(usize, Breaks),
    /// Not at all: it is one message.
    Whole,
}

/// What is worked on at once.
#[derive(Clone, Copy)]
pub(crate) enum Portion<'a> {
    Lines(&'a Chunk),
    /// A whole input. Of one that is past the limit, only one byte too many is read.
    Whole(&'a [u8]),
}

#[derive(Args)]
pub(crate) struct Input {
    /// Files to read; none or `-` is standard input
    #[arg(value_name = "FILE", default_value = STANDARD_INPUT, hide_default_value = true)]
    files: Vec<PathBuf>,
    /// The encoding of input with no byte-order mark, such as windows-1252 [default: utf-8]
    #[arg(long, value_name = "LABEL", value_parser = encoding)]
    encoding: Option<&'static Encoding>,
    /// Who sent the packets whose lines do not say
    #[arg(long, value_parser = arguments::sender())]
    pub(crate) sender: Option<Sender>,
}

fn encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or("expected a label such as utf-8, utf-16le, windows-1250 or windows-1252")
}

impl Input {
    pub(crate) fn of_file(file: PathBuf, sender: Option<Sender>) -> Self {
        Self { files: vec![file], encoding: None, sender }
    }

    #[cfg(feature = "view")]
    pub(crate) fn has_standard_input(&self) -> bool {
        self.files.iter().any(|path| path == STANDARD_INPUT)
    }

    pub(crate) fn has_several_files(&self) -> bool {
        self.files.len() > 1
    }

    /// Does `job` on each file in turn, and gives its outputs to `consume` in order.
    pub(crate) fn process<J: Job>(
        &self,
        framing: Framing,
        limits: &Limits,
        job: &J,
        mut consume: impl FnMut(&mut J::Output) -> Result<()>,
    ) -> Result<()> {
        let progress = Progress::start(self.files.iter().map(|path| size(path)).sum());
        if self.files.iter().any(|path| path == STANDARD_INPUT) && io::stdin().is_terminal() {
            // Somebody is typing there.
            progress::dismiss();
        }
        let mut consume = |output: &mut J::Output| consume(output).map(|()| progress.reveal());
        self.files.iter().try_for_each(|path| {
            let name =
                if path == STANDARD_INPUT { "<stdin>".into() } else { path.to_string_lossy() };
            let unreadable = || format!("cannot read {name}");
            let file = progress.watch(open(path).with_context(unreadable)?);
            match framing {
                Framing::Lines(longest, breaks) => {
                    let chunks =
                        Chunks::new(file, self.encoding, longest).with_context(unreadable)?;
                    pipeline::run(&name, chunks.with_breaks(breaks), limits, job, &mut consume)
                }
                Framing::Whole => {
                    let (mut message, mut output) = (Vec::new(), J::Output::default());
                    let most = (limits.binary_message as u64).saturating_add(1);
                    file.take(most).read_to_end(&mut message).with_context(unreadable)?;
                    job.clone().work(&name, Portion::Whole(&message), &mut output);
                    consume(&mut output)
                }
            }
        })
    }
}

/// The bytes of a regular file.
fn size(path: &Path) -> Option<u64> {
    let facts = path.metadata().ok().filter(|facts| path != STANDARD_INPUT && facts.is_file())?;
    Some(facts.len())
}

fn open(path: &Path) -> io::Result<Box<dyn Read + Send>> {
    Ok(if path == STANDARD_INPUT { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
}
