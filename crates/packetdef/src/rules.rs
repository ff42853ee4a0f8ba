//! `valid` rules: conditions between the numbers of one layout, which both wires hold it to.

use std::num::Saturating;
use std::ops::Range;

use crate::error::{Error, ErrorKind, Result};
use crate::reflect::{Reflect, ValueRef};
use crate::shape::{Shape, Shaped};

/// A type of which some layout has a rule.
pub trait Ruled {
    /// Fails with the first rule that the value breaks.
    fn keeps_rules(&self) -> Result<(), Broken>;
}

/// A rule that does not hold, as it is written.
pub struct Broken(&'static str);

impl Broken {
    #[cold]
    pub(crate) fn error(&self, found: String) -> Error {
        Error::new(ErrorKind::OutOfRange, format!("values for which `{}` holds", self.0), found)
    }
}

/// Fails unless `rule` holds.
#[inline(always)]
pub fn hold(rule: &'static str, holds: bool) -> Result<(), Broken> {
    if holds { Ok(()) } else { Err(Broken(rule)) }
}

/// A comparison with an absent or null field gives no verdict, and counts as true.
#[inline(always)]
pub fn compare(verdict: impl FnOnce() -> Option<bool>) -> bool {
    verdict().unwrap_or(true)
}

/// A number of a rule. The product of any two fields is far from where it saturates.
#[inline(always)]
pub fn number(number: i64) -> Saturating<i128> {
    Saturating(number.into())
}

/// A field of a rule, unless it has no number.
#[inline(always)]
pub fn operand<T: Reflect + Shaped>(field: &T) -> Option<Saturating<i128>> {
    const {
        let shape = T::SHAPE.unwrapped();
        let is_number =
            matches!(shape, Shape::Integer(_) | Shape::Enum(_) | Shape::Bool | Shape::Nullable(_));
        assert!(is_number, "`valid` judges integers, enums and `bool`s, and options of those");
    }
    match field.value() {
        ValueRef::Int(value) | ValueRef::Enum(value, _) => Some(number(value)),
        ValueRef::UInt(value) => Some(Saturating(value.into())),
        ValueRef::Bool(value) => Some(number(value.into())),
        _ => None,
    }
}

/// Holds the value in `span` of a binary message to its rules.
#[inline]
pub fn judge_binary(value: &impl Ruled, span: Range<usize>) -> Result<()> {
    value.keeps_rules().map_err(|broken| broken.error("others".to_owned()).at(span))
}
