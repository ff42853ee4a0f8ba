//! `stats`: traffic by sender and header, and the values of a packet's fields.
//!
//! Where chunks end depends on how a pipe delivers its bytes. So workers drop nothing, and all
//! that bounds memory is decided by the one thread that sees the packets in their order.

mod fields;
mod report;
mod sample;
mod summary;
mod traffic;

use anyhow::Result;
use clap::Args;
use packetdef::game::{Outcome, Sender};

use self::fields::{Fields, Trail};
use self::report::Report;
use self::traffic::{Headers, Traffic};
use super::Context;
use super::decode::Filter;
use crate::console::{Audience, Console};
use crate::input::{Input, Portion};
use crate::pipeline::Job;

#[derive(Args)]
#[command(after_help = "Examples:\n  packetdef stats session.plog\n  \
    packetdef stats --header mv session.plog    # with the values of each field")]
pub(crate) struct Stats {
    #[command(flatten)]
    input: Input,
    /// Write one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    filter: Filter,
}

impl Stats {
    pub(super) fn run(self, context: &Context, console: &mut Console) -> Result<()> {
        let job =
            Counter { context: context.clone(), sender: self.input.sender, filter: self.filter };
        let (mut traffic, mut fields) = (Traffic::default(), Fields::new());
        self.input.process(context.framing(), &context.limits, &job, |(headers, trail)| {
            traffic.absorb(headers);
            fields.absorb(trail);
            Ok(())
        })?;
        let report = Report::new(traffic, &fields);
        console.failed = report.total.failed > 0;
        if self.json {
            let object = serde_json::to_string(&report)? + "\n";
            return console.write(object.as_bytes(), Audience::Programs);
        }
        let tables = report.describe(&console.data_palette, console.on_terminal);
        console.write(&tables, Audience::People)
    }
}

#[derive(Clone)]
struct Counter {
    context: Context,
    sender: Option<Sender>,
    filter: Filter,
}

impl Job for Counter {
    type Output = (Headers, Trail);

    fn work(&mut self, _: &str, portion: Portion<'_>, (headers, trail): &mut Self::Output) {
        self.context.dialect.decode(portion, self.sender, &self.context.limits, &mut |row| {
            if !self.filter.admits(row) {
                return;
            }
            headers.count(row);
            if !self.filter.headers.is_empty()
                && let (Outcome::Typed(packet), Some(schema)) = (row.outcome, row.origin.schema)
            {
                trail.add_packet(row.origin.sender, schema.name, packet.fields());
            }
        });
    }
}
