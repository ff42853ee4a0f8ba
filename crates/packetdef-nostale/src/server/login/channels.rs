//! The login server's answer.

use packetdef::prelude::*;

use crate::types::Region;

/// Refuses a login, for a reason that the client translates.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "failc", example = "failc 5")]
pub struct Failc {
    /// Why.
    pub reason: LoginFailure,
}

/// Why a login is refused.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i16)]
pub enum LoginFailure {
    /// The client needs an update.
    OldClient = 1,
    /// The server has failed.
    Error = 2,
    /// The server is under maintenance.
    Maintenance = 3,
    /// The account is in use.
    AlreadyConnected = 4,
    /// The account or the password is wrong.
    WrongCredentials = 5,
    /// The client may not connect.
    CannotConnect = 6,
    /// The account is banned.
    Banned = 7,
    /// The account is of another country.
    WrongCountry = 8,
    /// The account's name is in the wrong letter case.
    WrongCase = 9,
    /// A number that has no name here.
    #[packet(other)]
    Other(i16),
}

/// Refuses a login, in the server's own words.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "fail", example = "fail Come back at noon.")]
pub struct Fail {
    /// Why.
    #[packet(to_end)]
    pub message: CompactString,
}

/// Accepts a login, and lists the channels to play on.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "NsTeST")]
#[packet(
    example = "NsTeST  0 ann 2 1 3 -99 0 -99 0 -99 0 -99 0 -99 0 -99 0 -99 0 -99 0 -99 0 -99 0 -99 \
    0 -99 0 -99 0 -99 0 -99 0 -99 0 -99 0 -99 0 -99 0 -99 0 -99 0 -99 0 -99 0 -99 0 -99 \
    0 -99 0 -99 0 -99 0 -99 0 -99 0 -99 0 -99 0 -99 0 -99 0 -99 0 -99 0 -99 0 -99 0 -99 \
    0 -99 0 -99 0 -99 0 -99 0 -99 0 -99 0 -99 0 -99 0 -99 0 -99 0 -99 0 -99 0 -99 0 -99 \
    0 -99 0 -99 0 -99 0 -99 0 -99 0 -99 0 42 192.0.2.1:4010:0:1.1.Alpha \
    -1:-1:-1:10000.10000.1"
)]
#[packet(example = "NsTeST  0 ann 42 192.0.2.1:4010:0:1.1.Alpha -1:-1:-1:10000.10000.1")]
#[packet(example = "NsTeST ann 42 192.0.2.1:4010:0:1.1.Alpha -1:-1:-1:10000.10000.1")]
#[packet(example = "NsTeST ann 42 -1:-1:-1:10000.10000.1")]
#[packet(example = "NsTeST 42 192.0.2.1:4010:0:1.1.Alpha -1:-1:-1:10000.10000.1")]
pub enum NsTeST {
    /// Today's layout.
    Current {
        /// The client's language.
        #[packet(double_space)]
        region: Region,
        /// The account's name.
        account: CompactString,
        /// A number of unknown meaning, usually 2.
        #[packet(range = 1..)]
        unknown_1: i32,
        /// The worlds, the session id and the channels.
        listing: WorldListing,
    },
    /// The same without that number.
    Unnumbered {
        /// The client's language.
        #[packet(double_space)]
        region: Region,
        /// The account's name.
        account: CompactString,
        /// The worlds, the session id and the channels.
        listing: WorldListing,
    },
    /// The layout that OpenNos writes.
    Plain {
        /// The account's name.
        account: CompactString,
        /// The session id and the channels.
        ticket: WorldTicket,
    },
    /// The oldest layout.
    Anonymous {
        /// The session id and the channels.
        ticket: WorldTicket,
    },
}

impl NsTeST {
    /// The layout that OpenNos writes.
    pub fn plain(account: &str, session: i32, channels: Vec<WorldChannel>) -> Self {
        Self::Plain { account: account.into(), ticket: WorldTicket { session, channels } }
    }

    /// Today's layout, with no characters counted on any world. Clients keep `session` in 16 bits.
    pub fn regional(
        region: Region,
        account: &str,
        session: i32,
        channels: Vec<WorldChannel>,
    ) -> Self {
        let (worlds, ticket) = ([WorldCharacters::UNUSED; 60], WorldTicket { session, channels });
        let listing = WorldListing::Sixty { worlds, ticket };
        Self::Current { region, account: account.into(), unknown_1: 2, listing }
    }

    /// The account's name, unless the layout has none.
    pub fn account(&self) -> Option<&str> {
        match self {
            Self::Current { account, .. }
            | Self::Unnumbered { account, .. }
            | Self::Plain { account, .. } => Some(account),
            Self::Anonymous { .. } => None,
        }
    }

    /// The session id and the channels.
    pub fn ticket(&self) -> &WorldTicket {
        match self {
            Self::Current { listing, .. } | Self::Unnumbered { listing, .. } => listing.ticket(),
            Self::Plain { ticket, .. } | Self::Anonymous { ticket } => ticket,
        }
    }
}

/// The end of an [`NsTeST`]. Servers differ in how many worlds they count characters on.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub enum WorldListing {
    /// Today's layout.
    Sixty {
        /// The account's characters on each world.
        #[packet(item_separator = ' ')]
        worlds: [WorldCharacters; 60],
        /// The session id and the channels.
        ticket: WorldTicket,
    },
    /// The same with a 0 after the worlds.
    SixtyAndZero {
        /// The account's characters on each world.
        #[packet(item_separator = ' ')]
        worlds: [WorldCharacters; 60],
        /// Always 0.
        #[packet(range = 0)]
        unknown_1: u8,
        /// The session id and the channels.
        ticket: WorldTicket,
    },
    /// The layout of a library that puts three empty pairs first.
    SixtyThree {
        /// The account's characters on each world.
        #[packet(item_separator = ' ')]
        worlds: [WorldCharacters; 63],
        /// The session id and the channels.
        ticket: WorldTicket,
    },
    /// An earlier layout.
    ThirtySix {
        /// The account's characters on each world.
        #[packet(item_separator = ' ')]
        worlds: [WorldCharacters; 36],
        /// The session id and the channels.
        ticket: WorldTicket,
    },
    /// The layout with no worlds.
    Bare {
        /// The session id and the channels.
        ticket: WorldTicket,
    },
}

impl WorldListing {
    /// The session id and the channels.
    pub fn ticket(&self) -> &WorldTicket {
        let (Self::Sixty { ticket, .. }
        | Self::SixtyAndZero { ticket, .. }
        | Self::SixtyThree { ticket, .. }
        | Self::ThirtySix { ticket, .. }
        | Self::Bare { ticket }) = self;
        ticket
    }
}

/// What a client needs to reach a world server.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub struct WorldTicket {
    /// The id that the client sends first, and that keys its cipher.
    #[packet(secret)]
    pub session: i32,
    /// Where it may connect.
    #[packet(item_separator = ':', end = "-1:-1:-1:10000.10000.1")]
    pub channels: Vec<WorldChannel>,
}

/// One of the servers that a world runs on.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub struct WorldChannel {
    /// Its address.
    pub host: CompactString,
    /// Its port.
    pub port: u16,
    /// How full it is, which the client shows as a colour.
    pub load: i32,
    /// The world's number.
    pub world: i32,
    /// Its number within the world.
    #[packet(before = '.')]
    pub channel: i32,
    /// The world's name.
    #[packet(before = '.', space = '^')]
    pub name: CompactString,
}

impl WorldChannel {
    /// An empty channel.
    pub fn new(host: &str, port: u16, world: i32, channel: i32, name: &str) -> Self {
        Self { host: host.into(), port, load: 0, world, channel, name: name.into() }
    }
}

/// How many characters the account has on a world.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
pub struct WorldCharacters {
    /// The world's number.
    pub world: i32,
    /// How many.
    #[packet(range = 0..)]
    pub characters: i32,
}

impl WorldCharacters {
    /// What pads the list.
    pub const UNUSED: Self = Self { world: -99, characters: 0 };
}

/// Sends the client to another channel.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "mz", example = "mz 192.0.2.1 4011 1")]
pub struct Mz {
    /// The channel's address.
    pub host: CompactString,
    /// Its port.
    pub port: u16,
    /// The character's place in the account's list, from 0.
    pub slot: u8,
}

/// Makes the client change channel, after [`Mz`].
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "it", example = "it 1")]
pub struct It {
    /// How it changes.
    #[packet(default = 1)]
    pub mode: i32,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}
