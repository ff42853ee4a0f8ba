//! The files that a command reads.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Args;
use packetdef::game::Sender;
use packetdef::log::{Chunks, Encoding};

use crate::arguments;
use crate::pipeline::{self, Job};

const STANDARD_INPUT: &str = "-";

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
    pub(crate) fn has_several_files(&self) -> bool {
        self.files.len() > 1
    }

    /// Does `job` on each file in turn, and gives its outputs to `consume` in order.
    pub(crate) fn process<J: Job>(
        &self,
        longest_line: usize,
        job: &J,
        mut consume: impl FnMut(&mut J::Output) -> Result<()>,
    ) -> Result<()> {
        self.files.iter().try_for_each(|path| {
            let name =
                if path == STANDARD_INPUT { "<stdin>".into() } else { path.to_string_lossy() };
            let chunks = open(path)
                .and_then(|file| Chunks::new(file, self.encoding, longest_line))
                .with_context(|| format!("cannot read {name}"))?;
            pipeline::run(&name, chunks, job, &mut consume)
        })
    }
}

fn open(path: &Path) -> io::Result<Box<dyn Read + Send>> {
    Ok(if path == STANDARD_INPUT { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
}
