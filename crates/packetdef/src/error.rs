//! The one error type of every reader, writer and builder.

use std::borrow::Cow;
use std::fmt::{self, Write};
use std::ops::Range;

/// A result whose error is [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What went wrong, for matching on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The header or id is not that of the packet, or of any packet in the protocol.
    UnknownPacket,
    /// The input ends before a field that must be there.
    Missing,
    /// The input goes on after the last field.
    Surplus,
    /// The input is not a value of the field's type.
    Malformed,
    /// A number or a length is outside what the field allows.
    OutOfRange,
    /// A number or a tag names no variant of the enum.
    UnknownVariant,
    /// A count disagrees with its list.
    Count,
    /// The value would not read back equal, so it was not written.
    Unwritable,
    /// The input is not text in the encoding that it was taken to have.
    Encoding,
    /// One of the [`Limits`](crate::Limits) was passed.
    Limit,
}

/// One step from a value into one of its parts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step {
    /// A named field, or the packet itself at the start of a path.
    Field(&'static str),
    /// An item of a list.
    Index(usize),
}

impl Step {
    /// Adds this step to a path such as `equip.items[3].rarity`.
    pub(crate) fn extend(self, path: &mut String) {
        // Writing to a `String` cannot fail.
        let _ = match self {
            Self::Field("") => Ok(()),
            Self::Field(name) if path.is_empty() => path.write_str(name),
            Self::Field(name) => write!(path, ".{name}"),
            Self::Index(index) => write!(path, "[{index}]"),
        };
    }
}

/// Why a packet could not be read, written or built. It is one pointer wide.
#[derive(Clone, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    /// Innermost first, since steps are added while the failure unwinds.
    steps: Vec<Step>,
    span: Option<Range<usize>>,
    expected: Cow<'static, str>,
    found: Cow<'static, str>,
}

impl Error {
    /// An error with no place yet. Pass any text of the user's through [`quoted`] first.
    #[cold]
    pub fn new(
        kind: ErrorKind,
        expected: impl Into<Cow<'static, str>>,
        found: impl Into<Cow<'static, str>>,
    ) -> Self {
        let (expected, found) = (expected.into(), found.into());
        Self(Box::new(Details { kind, steps: Vec::new(), span: None, expected, found }))
    }

    /// Sets the bytes of the packet that are at fault.
    #[must_use]
    pub fn at(mut self, span: Range<usize>) -> Self {
        self.0.span = Some(span);
        self
    }

    /// Puts `step` in front of the path.
    #[cold]
    #[must_use]
    pub fn within(mut self, step: Step) -> Self {
        self.0.steps.push(step);
        self
    }

    /// The same error, with a remark after what was found.
    #[cold]
    pub(crate) fn with_cause(mut self, cause: &str) -> Self {
        self.0.found = format!("{} ({cause})", self.0.found).into();
        self
    }

    /// The same error without what was found, which may be a secret.
    #[must_use]
    pub fn with_found_hidden(mut self) -> Self {
        match self.0.found.split_once('"') {
            Some((cause, _)) => self.0.found = format!("{cause}<hidden>").into(),
            // These tell how much input there was, and nothing of its content.
            None if matches!(self.0.kind, ErrorKind::Missing | ErrorKind::Limit) => {}
            None => self.0.found = "<hidden>".into(),
        }
        self
    }

    /// What went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The field at fault, such as `equip.items[3].rarity`. Empty if no packet was recognised.
    pub fn path(&self) -> String {
        let mut path = String::new();
        self.0.steps.iter().rev().for_each(|step| step.extend(&mut path));
        path
    }

    /// The byte of the packet at which the fault starts; 0 for a value that was on no wire.
    pub fn offset(&self) -> usize {
        self.span().start
    }

    /// The bytes of the packet that are at fault. Empty where something is missing.
    pub fn span(&self) -> Range<usize> {
        self.0.span.clone().unwrap_or_default()
    }

    /// What the definition asks for.
    pub fn expected(&self) -> &str {
        &self.0.expected
    }

    /// What was there instead, shortened and with control characters escaped.
    pub fn found(&self) -> &str {
        &self.0.found
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.path().as_str(), &self.0.span) {
            ("", None) => {}
            ("", Some(span)) => write!(f, "at byte {}: ", span.start)?,
            (path, None) => write!(f, "{path}: ")?,
            (path, Some(span)) => write!(f, "{path} at byte {}: ", span.start)?,
        }
        write!(f, "expected {}, found {}", self.expected(), self.found())
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}({self})", self.kind())
    }
}

impl std::error::Error for Error {}

/// Makes a user's text safe for a message: in quotes, escaped, and cut after 40 characters.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((cut, _)) => format!("{:?}...", &text[..cut]),
        None => format!("{text:?}"),
    }
}
