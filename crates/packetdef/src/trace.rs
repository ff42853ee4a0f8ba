//! Which bytes of a packet belong to which field.

use std::ops::Range;

use crate::error::{Result, Step};
use crate::limits::Limits;

const UNLABELLED: &str = "not labelled, as the labels have reached the limit on memory";

/// A packet read with labels.
#[derive(Debug)]
pub struct Explanation<P> {
    /// The runs of bytes that were read, in order. After an error, those before it.
    /// Once they take [`Limits::decoded`] of memory, one last span stands for all the rest.
    pub spans: Vec<Span>,
    /// The packet, or why there is none.
    pub result: Result<P>,
}

/// A run of bytes and the field that it belongs to.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Span {
    /// Its place in the packet.
    pub range: Range<usize>,
    /// The field, such as `equip.items[3].rarity`.
    pub path: String,
    /// What the bytes alone do not tell: `header`, `count`, `null`, or the name of a variant.
    pub note: Option<&'static str>,
}

/// What a reader tells of its progress. `()` ignores it all, and so costs nothing. A reader that
/// is written by hand takes it as a type parameter and never calls it.
#[expect(missing_docs, reason = "only this crate's readers call it")]
pub trait Trace {
    /// Whether spans are kept, so that reading many values at once would lose their labels.
    const RECORDS: bool = false;
    /// Whether a [`Lazy`](crate::binary::Lazy) value is parsed as it is read.
    const EAGER: bool = Self::RECORDS;

    #[inline(always)]
    fn enter(&mut self, _step: Step) {}
    #[inline(always)]
    fn leave(&mut self) {}
    #[inline(always)]
    fn span(&mut self, _range: Range<usize>) {}
    /// Adds a note to the last span.
    #[inline(always)]
    fn note(&mut self, _note: &'static str) {}
    /// How many spans there are, for [`rewind`](Self::rewind).
    #[inline(always)]
    fn mark(&self) -> usize {
        0
    }
    #[inline(always)]
    fn rewind(&mut self, _mark: usize) {}
}

impl Trace for () {}

/// Keeps nothing, but has every lazy value parsed.
pub(crate) struct Eager;

impl Trace for Eager {
    const EAGER: bool = true;
}

pub(crate) struct Recording {
    steps: Vec<Step>,
    spans: Vec<Span>,
    /// The memory left for spans, each of which spells out its whole path. `None` once it is spent.
    memory: Option<usize>,
}

impl Recording {
    pub(crate) fn new(limits: &Limits) -> Self {
        Self { steps: Vec::new(), spans: Vec::new(), memory: Some(limits.decoded) }
    }

    pub(crate) fn into_spans(self) -> Vec<Span> {
        self.spans
    }
}

impl Trace for Recording {
    const RECORDS: bool = true;

    #[inline(never)]
    fn enter(&mut self, step: Step) {
        self.steps.push(step);
    }

    fn leave(&mut self) {
        self.steps.pop();
    }

    fn span(&mut self, range: Range<usize>) {
        let Some(memory) = self.memory else {
            if let Some(rest) = self.spans.last_mut().filter(|span| span.note == Some(UNLABELLED)) {
                rest.range.end = range.end;
            }
            return;
        };
        let path = Step::join(self.steps.iter());
        self.memory = memory.checked_sub(size_of::<Span>() + path.capacity());
        self.spans.push(match self.memory {
            Some(_) => Span { range, path, note: None },
            None => Span { range, path: String::new(), note: Some(UNLABELLED) },
        });
    }

    fn note(&mut self, note: &'static str) {
        if let Some(span) = self.spans.last_mut().filter(|_| self.memory.is_some()) {
            span.note = Some(note);
        }
    }

    fn mark(&self) -> usize {
        self.spans.len()
    }

    fn rewind(&mut self, mark: usize) {
        self.spans.truncate(mark);
    }
}
