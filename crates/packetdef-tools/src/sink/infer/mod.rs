//! Rust definitions drafted from a log.
//!
//! Each worker sums up its lines in a survey. The surveys are merged, `layout` and `guess` choose
//! fields and types from them, and `source` spells those.

mod changes;
mod column;
mod guess;
mod layout;
mod names;
mod source;
mod survey;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use packetdef::game::{Outcome, Sender};

use self::changes::Changes;
use self::survey::Survey;
use super::output::{Output, RowSink};
use crate::row::Row;

/// The most columns in one worker's survey, which bounds the memory.
const HEAVIEST: usize = 400_000;
/// The most bytes in a header.
const LONGEST_HEADER: usize = 64;

/// Which headers are drafted.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Wanted {
    /// Those with no definition.
    Unknown,
    /// These, whether they are known or not.
    Headers(Vec<String>),
    /// Every one, as if none were known.
    All,
}

/// Surveys rows, and makes [`Findings`] on the way. Its clones share the survey.
#[derive(Clone)]
pub struct Infer {
    headers: Vec<String>,
    all: bool,
    /// The surveys that no worker holds just now.
    idle: Arc<Mutex<Vec<Survey>>>,
}

/// What some rows showed, apart from their layouts.
#[derive(Default)]
pub struct Findings {
    /// How many lines were left out, as they are damaged or have no usable header.
    pub skipped: u64,
    /// Whether some packet failed.
    pub failed: bool,
    /// Whether there are more headers and shapes than memory allows, so that reading must stop.
    pub is_full: bool,
    changes: Changes,
    /// The worker's, until its batch ends.
    survey: Option<Survey>,
}

impl Findings {
    /// Adds the findings of the next rows, and leaves those empty.
    pub fn absorb(&mut self, next: &mut Self) {
        let Self { skipped, failed, is_full, changes, .. } = std::mem::take(next);
        self.skipped += skipped;
        self.failed |= failed;
        self.is_full |= is_full;
        self.changes.absorb(changes);
    }

    /// Writes a line for each way in which a known packet differs from its definition.
    pub fn describe_changes(&self, out: &mut Vec<u8>) {
        self.changes.describe(out);
    }
}

/// The definitions for a log.
#[non_exhaustive]
pub struct Draft {
    /// One Rust module.
    pub source: String,
    /// The headers that were wanted and that no line has.
    pub missing: Vec<String>,
}

impl RowSink for Infer {
    type Part = Findings;

    #[inline]
    fn add(&mut self, row: Row<'_>, output: &mut Output<'_, Findings>) {
        self.survey(&output.input.name, row, &mut output.part);
    }

    fn end_batch(&mut self, Output { part: findings, .. }: &mut Output<'_, Findings>) {
        if let Some(survey) = findings.survey.take() {
            findings.is_full = survey.weight() > HEAVIEST;
            self.idle().push(survey);
        }
    }
}

impl Infer {
    /// One that has seen nothing yet.
    pub fn new(wanted: Wanted) -> Self {
        let all = wanted == Wanted::All;
        let headers = if let Wanted::Headers(headers) = wanted { headers } else { Vec::new() };
        Self { headers, all, idle: Arc::default() }
    }

    /// The definitions for all that it and its clones have seen.
    pub fn draft(self) -> Draft {
        let survey = self.idle().drain(..).reduce(Survey::merge).unwrap_or_default();
        let is_missing = |header: &String| !survey.headers.iter().any(|it| it.contains_key(header));
        Draft {
            source: source::module(&survey),
            missing: self.headers.into_iter().filter(is_missing).collect(),
        }
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Survey>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn survey(&self, file: &str, row: Row<'_>, findings: &mut Findings) {
        let is_picked = |header| self.headers.iter().any(|picked| picked == header);
        // A handshake has no header, and its lines are no packets.
        if row.origin.handshake || !self.headers.is_empty() && !row.header().is_some_and(is_picked)
        {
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
            Some((header, tokens)) if is_header(header) => {
                let survey =
                    findings.survey.get_or_insert_with(|| self.idle().pop().unwrap_or_default());
                survey.add(sender, header, tokens);
            }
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
