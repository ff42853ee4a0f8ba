//! `infer`: Rust definitions drafted from a log.
//!
//! Each worker sums up its lines in a [`Survey`]. The surveys are merged, `layout` and `value`
//! choose fields and types from them, and `source` spells those.

mod changes;
mod column;
mod layout;
mod names;
mod source;
mod survey;
mod value;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::{Result, ensure};
use clap::Args;
use packetdef::game::{Outcome, Sender};

use self::changes::Changes;
use self::survey::Survey;
use super::{Context, Wire};
use crate::console::{Audience, Console};
use crate::dialect::Row;
use crate::input::{Input, Portion};
use crate::pipeline::Job;
use crate::show::put;

/// The most columns in one worker's survey, which bounds the memory.
const HEAVIEST: usize = 400_000;
/// The most bytes in a header.
const LONGEST_HEADER: usize = 64;

#[derive(Args)]
#[command(after_help = "Example:\n  packetdef infer --header lev session.plog > src/drafts.rs")]
pub(crate) struct Infer {
    #[command(flatten)]
    input: Input,
    /// Draft only these headers, whether they are known or not
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    header: Vec<String>,
    /// Draft every header, as if none were known
    #[arg(long, conflicts_with = "header")]
    all: bool,
}

impl Infer {
    pub(super) fn run(self, context: &Context, console: &mut Console) -> Result<()> {
        let name = context.name;
        ensure!(context.wire == Wire::Text, "infer is for text protocols, and {name} is binary");
        let job = Surveyor {
            context: context.clone(),
            sender: self.input.sender,
            headers: self.header,
            all: self.all,
            idle: Arc::default(),
        };
        let mut total = Findings::default();
        self.input.process(context.framing(), &context.limits, &job, |next| {
            let Findings { changes, skipped, failed, is_full } = std::mem::take(next);
            ensure!(!is_full, "the log has too many headers and shapes: pick some with --header");
            total.changes.absorb(changes);
            total.skipped += skipped;
            total.failed |= failed;
            Ok(())
        })?;
        let survey = job.idle().drain(..).reduce(Survey::merge).unwrap_or_default();
        let mut messages = Vec::new();
        total.changes.describe(&mut messages);
        if total.skipped > 0 {
            let what = "lines left out as damaged or with no usable header (see `check`)";
            put!(messages, "{what}: {}\n", total.skipped);
        }
        for header in &job.headers {
            if !survey.headers.iter().any(|headers| headers.contains_key(header)) {
                put!(messages, "no line has the header {header:?}\n");
            }
        }
        console.failed = total.failed;
        console.tell(&messages);
        console.write(source::module(&survey).as_bytes(), Audience::Programs)
    }
}

#[derive(Default)]
struct Findings {
    changes: Changes,
    skipped: u64,
    failed: bool,
    is_full: bool,
}

#[derive(Clone)]
struct Surveyor {
    context: Context,
    sender: Option<Sender>,
    headers: Vec<String>,
    all: bool,
    /// The surveys that no worker holds just now.
    idle: Arc<Mutex<Vec<Survey>>>,
}

impl Job for Surveyor {
    type Output = Findings;

    fn work(&mut self, file: &str, portion: Portion<'_>, findings: &mut Findings) {
        let mut survey = self.idle().pop().unwrap_or_default();
        let Context { dialect, limits, .. } = &self.context;
        dialect.decode(portion, self.sender, limits, &mut |row| {
            self.visit(file, row, &mut survey, findings);
        });
        findings.is_full = survey.weight() > HEAVIEST;
        self.idle().push(survey);
    }
}

impl Surveyor {
    fn idle(&self) -> MutexGuard<'_, Vec<Survey>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn visit(&self, file: &str, row: Row<'_>, survey: &mut Survey, findings: &mut Findings) {
        let is_picked = |header| self.headers.iter().any(|picked| picked == header);
        if !self.headers.is_empty() && !row.header().is_some_and(is_picked) {
            return;
        }
        if let Outcome::Failed(error) = row.outcome {
            // A failure that lies in no packet is damage to the line.
            let is_damaged = error.path().is_empty();
            findings.failed |= is_damaged || !self.all;
            if is_damaged {
                return findings.skipped += 1;
            }
        }
        if let Some(schema) = row.origin.schema.filter(|_| !self.all) {
            findings.changes.note(file, schema, row);
            if self.headers.is_empty() {
                return;
            }
        }
        // A guess at the sender comes from the catalogue.
        let sender = row.origin.sender.filter(|_| !(self.all && row.origin.guessed));
        let text = str::from_utf8(row.origin.raw).unwrap_or_default();
        let returned = text.strip_prefix('#').filter(|_| sender != Some(Sender::Server));
        let (text, caret) = returned.map_or((text, b' '), |text| (text, b'^'));
        let mut tokens = packetdef::SmallVec::<[&str; 48]>::new();
        let mut start = 0;
        for (at, byte) in text.bytes().chain([b' ']).enumerate() {
            if byte == b' ' || byte == caret {
                if at > start || at == 0 {
                    tokens.push(&text[start..at]);
                }
                start = at + 1;
            }
        }
        match tokens.split_first() {
            Some((header, tokens)) if is_header(header) => survey.add(sender, header, tokens),
            _ => findings.skipped += 1,
        }
    }
}

/// Whether the derive takes this as a header.
fn is_header(word: &str) -> bool {
    (1..=LONGEST_HEADER).contains(&word.len())
        && !word.starts_with('#')
        && !word.contains(|symbol: char| symbol == '^' || symbol.is_control())
}
