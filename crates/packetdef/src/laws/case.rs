//! The laws for one input.

use std::cell::OnceCell;

use super::{Verdict, binary, text};
use crate::reflect::{Build, Reflect};
use crate::{FromBinary, FromText, ToBinary, ToText};

/// Holds one input to the three laws, as a fuzz target needs to. With the `json` feature, each
/// value must come back from its JSON too. Each method panics if a law is broken.
///
/// A case owns what is written on the way, so that a packet may borrow from that, and frees it
/// when it is dropped. Make a new one for each input.
///
/// ```
/// use packetdef::laws::Case;
/// use packetdef::prelude::*;
///
/// #[derive(Packet)]
/// #[packet(header = "say", id = 1)]
/// struct Say<'a> { #[packet(to_end)] message: &'a str }
///
/// Case::default().check_line::<Say>("say Good morning");
/// assert_eq!(Case::default().check_message::<Say>(b"\x01\x40\x02Hi"), Some(&b"\x01\x02Hi"[..]));
/// ```
#[derive(Default)]
pub struct Case {
    pub(super) lines: Arena<String>,
    pub(super) messages: Arena<Vec<u8>>,
    #[cfg(feature = "json")]
    pub(super) documents: Arena<crate::json::Document>,
}

impl Case {
    /// Any line, in the `#` form too, is either refused with an error that points into it, or is a
    /// packet that keeps law 1 and writes back with the same tokens.
    #[track_caller]
    pub fn check_line<'a, P>(&'a self, line: &'a str)
    where
        P: FromText<'a> + ToText + Build<'a> + Reflect,
    {
        if let Some(packet) = upheld(text::check_line::<P>(self, line)) {
            self.check_text_value(packet);
        }
    }

    /// Any message is either refused with an error that points into it, or is a value that accounts
    /// for each of its bytes and keeps law 1. Gives the canonical form of a message that is read.
    #[track_caller]
    pub fn check_message<'a, P>(&'a self, message: &'a [u8]) -> Option<&'a [u8]>
    where
        P: FromBinary<'a> + ToBinary + Build<'a> + Reflect,
    {
        upheld(binary::check_message::<P>(self, message))
    }

    /// Any packet is either refused, leaving the buffer as it was, or its line reads back equal.
    #[track_caller]
    pub fn check_text_value<'a, P>(&'a self, packet: P)
    where
        P: FromText<'a> + ToText + Build<'a> + Reflect,
    {
        upheld(text::check_value(self, packet).map(drop));
    }

    /// Any value is either refused, leaving the buffer as it was, or its message reads back equal.
    #[track_caller]
    pub fn check_binary_value<'a, P>(&'a self, value: P)
    where
        P: FromBinary<'a> + ToBinary + Build<'a> + Reflect,
    {
        upheld(binary::check_value(self, &value).map(drop));
    }

    /// One for a type that borrows for `'static`.
    pub(super) fn leaked() -> &'static Self {
        Box::leak(Box::default())
    }

    #[cfg(not(feature = "json"))]
    pub(super) fn survives_json<P>(&self, _: &P) -> Verdict {
        Ok(())
    }
}

#[track_caller]
fn upheld<T>(verdict: Verdict<T>) -> T {
    match verdict {
        Ok(outcome) => outcome,
        Err(breach) => panic!("{breach}"),
    }
}

/// A few values that stay in place while more are added.
#[derive(Default)]
pub(super) struct Arena<T>(OnceCell<Box<(T, Self)>>);

impl<T> Arena<T> {
    pub(super) fn keep(&self, value: T) -> &T {
        match self.0.get() {
            Some(taken) => taken.1.keep(value),
            None => &self.0.get_or_init(|| Box::new((value, Self(OnceCell::new())))).0,
        }
    }
}
