//! `explain`: one packet, each token or run of bytes labelled with its field.

use std::ffi::{OsStr, OsString};
use std::io::Cursor;
use std::path::Path;

use anyhow::{Result, bail, ensure};
use clap::Args;
use packetdef::game::Sender;
use packetdef::quoted;
use packetdef_tools::Format;
use packetdef_tools::sink::{self, Page};

use crate::console::{Audience, Console};
use crate::files::{Files, STANDARD_INPUT};
use crate::flags;
use crate::session::Session;

#[derive(Args)]
#[command(after_help = "Example:\n  packetdef explain 'walk 40 52 0 11'")]
pub(crate) struct Explain {
    /// The packet or its whole log line, in quotes. A binary one is hexadecimal digits or a file; `-` is standard input
    #[arg(default_value = STANDARD_INPUT)]
    packet: OsString,
    /// Who sent it, if its line does not say
    #[arg(long, value_parser = flags::sender())]
    sender: Option<Sender>,
}

impl Explain {
    pub(super) fn run(self, session: &Session, console: &mut Console) -> Result<()> {
        let (mut input, mut sink) = (session.input(), sink::Explain::default());
        input.sender = self.sender;
        (sink.palette, sink.reporter.palette) = (console.data_palette, console.message_palette);
        let mut found = false;
        let print = |page: &mut Page| {
            found |= page.rows() > 0;
            console.print(page, Audience::People)
        };
        let is_binary = input.format != Format::Log;
        if self.packet == STANDARD_INPUT || is_binary && names_file(&self.packet)? {
            Files { paths: vec![self.packet.into()] }.read(input, &sink, print)?;
        } else {
            input.name = "<argument>".to_owned();
            input.format = if is_binary { Format::HexLines } else { Format::Log };
            input.read(Cursor::new(self.packet.into_encoded_bytes()), &sink, print)?;
        }
        ensure!(found, "expected a packet, found a blank or a label");
        Ok(())
    }
}

/// Whether the argument for a binary protocol is a file, and not the message's digits.
fn names_file(argument: &OsStr) -> Result<bool> {
    let text = argument.to_string_lossy();
    let other = text.matches(|c: char| !c.is_ascii_hexdigit() && !c.is_ascii_whitespace()).next();
    match (other, Path::new(argument).exists()) {
        (None, true) => {
            bail!("{text} is both a file and hexadecimal digits: write ./{text} for the file")
        }
        (Some(_), false) if text.trim_end().ends_with([']', ')']) => Ok(false),
        (Some(other), false) => {
            bail!("{} is no file, and {} is no hexadecimal digit", quoted(&text), quoted(other))
        }
        (_, is_file) => Ok(is_file),
    }
}
