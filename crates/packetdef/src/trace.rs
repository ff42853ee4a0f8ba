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

/// Labels each run of bytes. It keeps the labels, or else hands each on once it is final.
pub(crate) struct Recording<'r> {
    path: String,
    /// The length of `path` before each step that it has taken.
    lengths: Vec<usize>,
    spans: Vec<Span>,
    /// The memory left for spans, each of which spells out its whole path. `None` once it is spent.
    memory: Option<usize>,
    /// It suits only a reader that takes back no more than its last span, as the binary one does.
    receiver: Option<&'r mut dyn FnMut(&Span)>,
}

impl<'r> Recording<'r> {
    pub(crate) fn new(limits: &Limits) -> Self {
        let memory = Some(limits.decoded);
        Self { path: String::new(), lengths: Vec::new(), spans: Vec::new(), memory, receiver: None }
    }

    pub(crate) fn sent_to(receiver: &'r mut dyn FnMut(&Span)) -> Self {
        Self { receiver: Some(receiver), ..Self::new(&Limits::DEFAULT) }
    }

    /// The spans that have not been handed on.
    pub(crate) fn into_spans(self) -> Vec<Span> {
        self.spans
    }
}

impl Trace for Recording<'_> {
    const RECORDS: bool = true;

    #[inline(never)]
    fn enter(&mut self, step: Step) {
        self.lengths.push(self.path.len());
        step.extend(&mut self.path);
    }

    fn leave(&mut self) {
        self.path.truncate(self.lengths.pop().unwrap_or_default());
    }

    fn span(&mut self, range: Range<usize>) {
        if let (Some(receiver), Some(last)) = (&mut self.receiver, self.spans.last_mut()) {
            receiver(last);
            (last.range, last.note) = (range, None);
            return last.path.clone_from(&self.path);
        }
        let Some(memory) = self.memory else {
            if let Some(rest) = self.spans.last_mut().filter(|span| span.note == Some(UNLABELLED)) {
                rest.range.end = range.end;
            }
            return;
        };
        if self.receiver.is_none() {
            self.memory = memory.checked_sub(size_of::<Span>() + self.path.len());
        }
        self.spans.push(match self.memory {
            Some(_) => Span { range, path: self.path.clone(), note: None },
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
