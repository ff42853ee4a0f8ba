//! Packets and failures, spelled for people.

mod escape;
mod failure;
mod fields;
mod hex;
mod spelling;
mod tree;

use anstyle::{AnsiColor, Style};

pub(crate) use escape::Escaped;
pub(crate) use failure::Failure;
pub(crate) use fields::{write_fields, write_styled};
pub(crate) use hex::Hex;
pub(crate) use spelling::{Spelling, innermost_name};
pub(crate) use tree::Tree;

/// `write!` to a `Vec<u8>`, which cannot fail.
macro_rules! put {
    ($out:expr, $($format:tt)*) => {{
        use std::io::Write as _;
        let _ = write!($out, $($format)*);
    }};
}
pub(crate) use put;

/// The style of each kind of thing.
#[derive(Clone, Copy)]
pub(crate) struct Palette {
    pub(crate) header: Style,
    pub(crate) name: Style,
    pub(crate) text: Style,
    pub(crate) aside: Style,
    pub(crate) warning: Style,
    pub(crate) error: Style,
}

impl Palette {
    pub(crate) const PLAIN: Self = {
        let plain = Style::new();
        Self { header: plain, name: plain, text: plain, aside: plain, warning: plain, error: plain }
    };

    pub(crate) const COLOURED: Self = Self {
        header: Style::new().bold(),
        name: AnsiColor::Cyan.on_default(),
        text: AnsiColor::Green.on_default(),
        aside: Style::new().dimmed(),
        warning: AnsiColor::Yellow.on_default(),
        error: AnsiColor::Red.on_default().bold(),
    };
}
