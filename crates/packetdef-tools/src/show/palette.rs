//! The styles of output for people.

use anstyle::{AnsiColor, Style};

/// The style of each kind of thing. The default has no colour.
#[derive(Debug, Clone, Copy, Default)]
#[non_exhaustive]
pub struct Palette {
    /// The name of a packet or a layout.
    pub header: Style,
    /// The name of a field.
    pub name: Style,
    /// Text and bytes.
    pub text: Style,
    /// What matters less, such as a line's number.
    pub aside: Style,
    /// What is unknown.
    pub warning: Style,
    /// What failed.
    pub error: Style,
}

impl Palette {
    /// For a terminal.
    pub const COLOURED: Self = Self {
        header: Style::new().bold(),
        name: AnsiColor::Cyan.on_default(),
        text: AnsiColor::Green.on_default(),
        aside: Style::new().dimmed(),
        warning: AnsiColor::Yellow.on_default(),
        error: AnsiColor::Red.on_default().bold(),
    };
}
