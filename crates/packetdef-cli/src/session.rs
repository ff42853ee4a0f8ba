//! What every command works with.

use packetdef::schema::Wire;
use packetdef_tools::show::TreeStyle;
use packetdef_tools::{AnyGame, Format, Input};

/// The chosen game, and the flags that all commands share.
pub(crate) struct Session {
    pub(crate) game: AnyGame,
    pub(crate) tree: TreeStyle,
    pub(crate) hex: bool,
    pub(crate) show_secrets: bool,
}

impl Session {
    /// How the game's packets stand in a file.
    pub(crate) fn format(&self) -> Format {
        match self.game.wire() {
            Wire::Text => Format::Log,
            Wire::Binary if self.hex => Format::HexLines,
            Wire::Binary => Format::Message,
        }
    }

    /// An input of the game's packets, which has no name yet.
    pub(crate) fn input(&self) -> Input {
        let mut input = Input::new("", self.game.clone());
        (input.format, input.show_secrets) = (self.format(), self.show_secrets);
        input
    }
}
