//! `schema`: the layouts of packets, for people, as JSON or as Markdown.

mod describe;
mod joins;
mod layout;
mod markdown;
mod named;
mod plain;
mod shared;

use anyhow::{Result, ensure};
use clap::Args;
use packetdef::game::Sender;
use packetdef::quoted;
use serde::Serialize;

use self::layout::Layout;
use super::Context;
use crate::arguments;
use crate::console::{Audience, Console};
use crate::dialect::Catalogue;

#[derive(Args)]
#[command(after_help = "Example:\n  packetdef schema walk")]
pub(crate) struct Schema {
    /// The packet to show; with none, all of them
    header: Option<String>,
    /// Show only the packets of this sender
    #[arg(long, visible_alias = "sender", value_name = "SENDER", value_parser = arguments::sender())]
    from: Option<Sender>,
    /// Write the layouts as one JSON object
    #[arg(long, conflicts_with = "markdown")]
    json: bool,
    /// Write the layouts as a Markdown reference
    #[arg(long)]
    markdown: bool,
}

#[derive(Serialize)]
struct Reference {
    protocol: &'static str,
    packets: Vec<Layout>,
}

impl Schema {
    pub(super) fn run(self, context: &Context, console: &mut Console) -> Result<()> {
        let reference = Reference { protocol: context.name, packets: self.select(context) };
        if let Some(header) = &self.header {
            let whose = self.from.map_or(context.name, Sender::name);
            ensure!(
                !reference.packets.is_empty(),
                "no {whose} packet has the header {}; `schema` alone lists them",
                quoted(header)
            );
        }
        let mut out = Vec::new();
        if self.json {
            serde_json::to_writer(&mut out, &reference)?;
            out.push(b'\n');
        } else if self.markdown {
            markdown::write(&reference, &mut out);
        } else if self.header.is_some()
            || matches!(context.dialect.catalogue(), Catalogue::Single(_))
        {
            plain::write_layouts(&reference.packets, &console.data_palette, &mut out);
        } else {
            plain::write_index(&reference.packets, &console.data_palette, &mut out);
        }
        console.write(&out, Audience::People)
    }

    fn select(&self, context: &Context) -> Vec<Layout> {
        let catalogue = context.dialect.catalogue();
        let chosen = match &self.header {
            Some(header) => catalogue.find(self.from, header).collect(),
            None => catalogue.list(self.from),
        };
        chosen.into_iter().map(|definition| Layout::of(definition, context.wire)).collect()
    }
}
