//! `schema`: the layouts of packets, for people, as JSON or as Markdown.

use anyhow::{Result, ensure};
use clap::Args;
use packetdef::game::Sender;
use packetdef::{json, quoted};
use packetdef_tools::reference;

use crate::console::{Audience, Console};
use crate::flags;
use crate::session::Session;

#[derive(Args)]
#[command(after_help = "Example:\n  packetdef schema walk")]
pub(crate) struct Schema {
    /// The packet to show; with none, all of them
    header: Option<String>,
    /// Show only the packets of this sender
    #[arg(long, visible_alias = "sender", value_name = "SENDER", value_parser = flags::sender())]
    from: Option<Sender>,
    /// Write the whole schema as one JSON object
    #[arg(long, conflicts_with = "markdown")]
    json: bool,
    /// Write the layouts as a Markdown reference
    #[arg(long)]
    markdown: bool,
}

impl Schema {
    pub(super) fn run(self, Session { game, .. }: &Session, console: &mut Console) -> Result<()> {
        let schema = game.schema(self.from, self.header.as_deref());
        if let Some(header) = &self.header {
            let whose = self.from.map_or(game.name(), Sender::name);
            ensure!(
                !schema.packets().is_empty(),
                "no {whose} packet has the header {}; `schema` alone lists them",
                quoted(header)
            );
        }
        let mut out = Vec::new();
        if self.json {
            out = (json::to_string(&schema) + "\n").into_bytes();
        } else if self.markdown {
            reference::write_markdown(&schema, &mut out);
        } else if self.header.is_some() || !game.has_senders() {
            reference::write_layouts(&schema, &console.data_palette, &mut out);
        } else {
            reference::write_index(&schema, &console.data_palette, &mut out);
        }
        console.write(&out, Audience::People)
    }
}
