//! `encode`: the rows of `decode --json` back to packets.

use anyhow::{Context, Result, ensure};
use clap::Args;
use packetdef::game::Sender;
use packetdef::log::Encoding;
use packetdef_tools::Format;
use packetdef_tools::sink::{Packets, Page};

use crate::console::{Audience, Console};
use crate::files::Files;
use crate::flags;
use crate::session::Session;

#[derive(Args)]
#[command(
    after_help = "Example:\n  packetdef decode --json session.plog | packetdef encode --tags"
)]
pub(crate) struct Encode {
    #[command(flatten)]
    files: Files,
    /// Write each packet's time and direction before it
    #[arg(long)]
    tags: bool,
    /// The encoding of the output, such as windows-1252 [default: utf-8]
    #[arg(long, value_name = "LABEL", value_parser = flags::encoding)]
    encoding: Option<&'static Encoding>,
    /// Who sent the packets whose rows do not say
    #[arg(long, value_parser = flags::sender())]
    sender: Option<Sender>,
}

impl Encode {
    pub(super) fn run(self, session: &Session, console: &mut Console) -> Result<()> {
        let (mut input, mut sink) = (session.input(), Packets::new(session.format()));
        (input.format, input.sender) = (Format::JsonLines, self.sender);
        sink.reporter.palette = console.message_palette;
        if self.tags {
            sink = sink.with_tags(&session.game).context("--tags")?;
        }
        if let Some(encoding) = self.encoding {
            ensure!(session.format() == Format::Log, "--encoding is for text protocols");
            sink = sink.with_encoding(encoding).context("--encoding")?;
        }
        // Raw rows are not looked up, so there is no telling whether any packet is known.
        if session.format() != Format::Message {
            return self
                .files
                .read(input, &sink, |page| console.print(page, Audience::Programs))
                .map(drop);
        }
        ensure!(
            !console.on_terminal,
            "a binary message is not for a terminal: redirect it to a file, or use --hex"
        );
        // The message is held back until it is known to be the only one.
        let mut only = Page::default();
        self.files.read(input, &sink, |page| {
            ensure!(
                only.rows() + page.rows() <= 1,
                "several rows would run together as bytes: use --hex for one message on each line, or encode one row at a time"
            );
            if page.rows() == 1 {
                std::mem::swap(&mut only, page);
            }
            Ok(())
        })?;
        console.print(&mut only, Audience::Programs)
    }
}
