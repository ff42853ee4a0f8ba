//! Logging in, and choosing a character.

use packetdef::prelude::*;

use crate::types::{Class, Gender, HairStyle, Region, Secret};

/// Logs in with an account and a password.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "NoS0575")]
#[packet(
    example = "NoS0575 1234 ann C0FFEE 00000000-0000-4000-8000-000000000001 00A1B2C3 0\x0B0.9.3.3100 0 ABCDEF"
)]
#[packet(example = "NoS0575 1234 ann C0FFEE NONE 00A1B2C3\x0B0.9.3.3100 0 ABCDEF")]
#[packet(example = "NoS0575 1234 ann C0FFEE 00A1B2C3\x0B0.9.3.3086")]
pub struct NoS0575 {
    /// A number that the client picks.
    pub number: i64,
    /// The account's name.
    pub account: CompactString,
    /// The password's SHA-512 in hexadecimal. Old clients use a reversible scheme.
    pub password: Secret,
    /// The program that logs in.
    pub client: LoginClient,
}

impl NoS0575 {
    /// A login whose `password` is already as the wire has it.
    pub fn new(account: &str, password: impl Into<Secret>, client: LoginClient) -> Self {
        Self { number: 0, account: account.into(), password: password.into(), client }
    }
}

/// Logs in with a token from the launcher.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "NoS0577")]
#[packet(
    example = "NoS0577 C0FFEE  00000000-0000-4000-8000-000000000001 00A1B2C3 2\x0B0.9.3.3100 0 ABCDEF"
)]
pub struct NoS0577 {
    /// The token, in hexadecimal.
    pub token: Secret,
    /// The program that logs in.
    #[packet(double_space)]
    pub client: LoginClient,
}

impl NoS0577 {
    /// A login whose `token` is already as the wire has it.
    pub fn new(token: impl Into<Secret>, client: LoginClient) -> Self {
        Self { token: token.into(), client }
    }
}

/// What a client tells of itself when it logs in, which has grown over the years.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub enum LoginClient {
    /// Today's layout.
    Regional {
        /// The GUID of its installation.
        #[packet(null = "NONE")]
        installation: Option<CompactString>,
        /// Random hexadecimal digits.
        nonce: CompactString,
        /// Its language.
        region: Region,
        /// Its version and checksum.
        #[packet(before = '\x0B')]
        build: ClientBuild,
    },
    /// The layout with no region.
    Installed {
        /// The GUID of its installation.
        #[packet(null = "NONE")]
        installation: Option<CompactString>,
        /// Random hexadecimal digits.
        nonce: CompactString,
        /// Its version and checksum.
        #[packet(before = '\x0B')]
        build: ClientBuild,
    },
    /// The oldest layout.
    Bare {
        /// Random hexadecimal digits.
        nonce: CompactString,
        /// Its version and checksum.
        #[packet(before = '\x0B')]
        build: ClientBuild,
    },
}

impl LoginClient {
    /// Today's layout, with no installation and zeros for the nonce and the checksum.
    pub fn new(region: Region, version: ClientVersion) -> Self {
        let checksum = Some("0".repeat(32).into());
        let build = ClientBuild { version, unknown_1: Some(0), checksum };
        Self::Regional { installation: None, nonce: "00000000".into(), region, build }
    }

    /// The client's language, if it tells it.
    pub fn region(&self) -> Option<Region> {
        match self {
            Self::Regional { region, .. } => Some(*region),
            Self::Installed { .. } | Self::Bare { .. } => None,
        }
    }

    /// The client's version and checksum.
    pub fn build(&self) -> &ClientBuild {
        let (Self::Regional { build, .. }
        | Self::Installed { build, .. }
        | Self::Bare { build, .. }) = self;
        build
    }
}

/// Which build of the client logs in.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub struct ClientBuild {
    /// Its version.
    pub version: ClientVersion,
    /// A number of unknown meaning, usually 0.
    #[packet(optional, default = Some(0))]
    pub unknown_1: Option<i32>,
    /// An MD5 over its files, in hexadecimal.
    #[packet(optional)]
    pub checksum: Option<CompactString>,
}

/// A version such as `0.9.3.3100`. A later one is greater.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[packet(text, separator = '.')]
pub struct ClientVersion {
    /// The first number.
    pub major: u16,
    /// The second.
    pub minor: u16,
    /// The third.
    pub patch: u16,
    /// The fourth, which rises with each update.
    pub build: u32,
}

impl ClientVersion {
    /// The version with these four numbers.
    pub const fn new(major: u16, minor: u16, patch: u16, build: u32) -> Self {
        Self { major, minor, patch, build }
    }
}

/// Resumes a character after a change of channel.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "DAC", example = "DAC ann 1")]
pub struct Dac {
    /// The account's name.
    pub account: CompactString,
    /// The character's place in the account's list, from 0.
    pub slot: u8,
}

/// Picks the character to play.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "select", example = "select 1")]
pub struct Select {
    /// The character's place in the account's list, from 0.
    pub slot: u8,
}

/// Enters the world with the chosen character.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "game_start", example = "game_start")]
pub struct GameStart;

/// Follows `game_start`.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "lbs", example = "lbs 0")]
pub struct Lbs {
    /// A number of unknown meaning, usually 0.
    #[packet(default = 0)]
    pub unknown_1: i32,
}

/// Keeps the connection open while the client has nothing to say.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "0", example = "0")]
pub struct Idle;

/// Creates a character.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "Char_NEW", example = "Char_NEW Ann 0 1 0 9")]
pub struct CharNew {
    /// Its name. The game allows 3 to 15 characters.
    pub name: CompactString,
    /// The character's place in the account's list, from 0.
    pub slot: u8,
    /// Its gender.
    pub gender: Gender,
    /// Its haircut.
    pub hair_style: HairStyle,
    /// A place in the client's palette.
    pub hair_colour: u8,
}

/// Creates a character that starts in a class, such as a martial artist.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "Char_NEW_JOB", new)]
#[packet(example = "Char_NEW_JOB Cleo 2 1 0 9 4")]
#[packet(example = "Char_NEW_JOB Cleo 2 1 0 9")]
pub struct CharNewJob {
    /// Who it is.
    pub character: CharNew,
    /// Its class.
    #[packet(optional)]
    pub class: Option<Option<Class>>,
}

/// Renames a character.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "Char_REN", example = "Char_REN 0 Annie")]
pub struct CharRen {
    /// The character's place in the account's list, from 0.
    pub slot: u8,
    /// Its new name.
    #[packet(to_end)]
    pub name: CompactString,
}

/// Deletes a character.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "Char_DEL", example = "Char_DEL 0 made up")]
pub struct CharDel {
    /// The character's place in the account's list, from 0.
    pub slot: u8,
    /// What the player typed to confirm.
    #[packet(to_end)]
    pub password: Secret,
}
