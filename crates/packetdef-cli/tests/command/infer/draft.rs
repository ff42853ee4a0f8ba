//! Packets drafted by `packetdef infer`.

/// Drafted from 1 line.
#[derive(packetdef::Packet, Debug, Clone, PartialEq)]
#[packet(header = "\"\\")]
pub struct Tag {
    /// Seen: 1.
    pub field_1: i32,
}

/// Drafted from 1 line.
#[derive(packetdef::Packet, Debug, Clone, PartialEq)]
#[packet(header = "$$")]
pub struct Tag2 {
    /// Seen: 1.
    pub field_1: i32,
}

/// Drafted from 1 line.
#[derive(packetdef::Packet, Debug, Clone, PartialEq)]
#[packet(header = "9lives")]
pub struct Tag9lives {
    /// Seen: 1.
    pub field_1: i32,
}

/// Drafted from 1 line.
#[derive(packetdef::Packet, Debug, Clone, PartialEq)]
#[packet(header = "AB")]
pub struct Ab {
    /// Seen: 1.
    pub field_1: i32,
}

/// Drafted from 1 line.
#[derive(packetdef::Packet, Debug, Clone, PartialEq)]
#[packet(header = "Box")]
pub struct Box2 {
    /// Seen: 1.
    pub field_1: i32,
}

/// Drafted from 1 line.
#[derive(packetdef::Packet, Debug, Clone, PartialEq)]
#[packet(header = "Option")]
pub struct Option2 {
    /// Seen: 1.
    pub field_1: i32,
}

/// Drafted from 1 line.
#[derive(packetdef::Packet, Debug, Clone, PartialEq)]
#[packet(header = "Self")]
pub struct Self2 {
    /// Seen: 1.
    pub field_1: i32,
}

/// Drafted from 1 line.
#[derive(packetdef::Packet, Debug, Clone, PartialEq)]
#[packet(header = "Server")]
pub struct Server2 {
    /// Seen: 1.
    pub field_1: i32,
}

/// Drafted from 1 line.
#[derive(packetdef::Packet, Debug, Clone, PartialEq)]
#[packet(header = "String")]
pub struct String2 {
    /// Seen: 1.
    pub field_1: i32,
}

/// Drafted from 1 line.
#[derive(packetdef::Packet, Debug, Clone, PartialEq)]
#[packet(header = "a-b")]
pub struct AB2 {
    /// Seen: 1.
    pub field_1: i32,
}

/// Drafted from 1 line.
#[derive(packetdef::Packet, Debug, Clone, PartialEq)]
#[packet(header = "a_b")]
pub struct AB3 {
    /// Seen: 1.
    pub field_1: i32,
}

/// Drafted from 8 lines.
#[derive(packetdef::Packet, Debug, Clone, PartialEq)]
#[packet(header = "ask")]
pub struct Ask {
    /// Seen: `"#yes^1"`.
    pub field_1: packetdef::ReturnPacket,
    /// Seen: `"#no^2"`.
    pub field_2: packetdef::ReturnPacket,
    /// Seen: 5, `"Go"`, `"Pay"`, `"coins"`, `"now?"`.
    #[packet(to_end)]
    pub field_3: String,
}

/// The parts of one token.
#[derive(packetdef::Packet, Debug, Clone, PartialEq)]
#[packet(text, separator = '.')]
pub struct BagItem {
    /// Seen: 52 to 800 (52, 211, 212, 268).
    pub field_1: i32,
    /// Seen: 57 to 829 (57, 146, 203, 343).
    pub field_2: i32,
    /// Seen: 144 to 778 (144, 214, 244, 272).
    pub field_3: i32,
}

/// Drafted from 8 lines.
#[derive(packetdef::Packet, Debug, Clone, PartialEq)]
#[packet(header = "bag")]
pub struct Bag {
    /// Seen: 40.
    pub field_1: i32,
    /// Seen: `"211.203.301"`, `"212.554.272"`, `"268.576.704"`, `"274.645.144"`.
    #[packet(separator = ' ', item_separator = '.')]
    pub field_2: Vec<BagItem>,
}

/// Drafted from 1 line.
#[derive(packetdef::Packet, Debug, Clone, PartialEq)]
#[packet(header = "bye")]
pub struct Bye {}

/// The parts of one token.
#[derive(packetdef::Packet, Debug, Clone, PartialEq)]
#[packet(text, separator = ':')]
pub struct GridPart1Item {
    /// Seen: 73 to 876 (73, 125, 254, 262).
    pub field_1: i32,
    /// Seen: 57 to 822 (57, 61, 69, 128).
    pub field_2: i32,
    /// Seen: 112 to 895 (112, 150, 244, 270).
    pub field_3: i32,
}

/// The parts of one token.
#[derive(packetdef::Packet, Debug, Clone, PartialEq)]
#[packet(text, separator = ',')]
pub struct GridPart1 {
    /// Seen: `"125:57:503"`, `"254:660:482"`, `"267:822:488"`, `"299:787:562"`.
    #[packet(separator = ',', item_separator = ':')]
    pub field_1: Vec<GridPart1Item>,
}

/// The parts of one token.
#[derive(packetdef::Packet, Debug, Clone, PartialEq)]
#[packet(text, separator = '.')]
pub struct GridPart2 {
    /// Seen: 44.
    #[packet(counted, separator = '.')]
    pub field_1: Vec<i32>,
}

/// Drafted from 8 lines.
#[derive(packetdef::Packet, Debug, Clone, PartialEq)]
#[packet(header = "grid")]
pub struct Grid {
    /// Seen: `"262:623:511"`, `"267:822:488,547:606:278"`, `"299:787:562,254:660:482,"`, `"314:817:380,654:558:301"`.
    pub field_1: GridPart1,
    /// Seen: 0, `"1.44"`, `"2.44.44"`.
    pub field_2: GridPart2,
    /// Seen: 5.
    pub field_3: i32,
}

/// An item of a list.
#[derive(packetdef::Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub struct HerdItem {
    /// Seen: 84 to 892 (84, 250, 337, 343).
    pub field_1: i32,
    /// Seen: 111 to 861 (111, 163, 238, 265).
    pub field_2: i32,
}

/// Drafted from 8 lines.
#[derive(packetdef::Packet, Debug, Clone, PartialEq)]
#[packet(header = "herd")]
pub struct Herd {
    /// Items of 2 fields.
    #[packet(counted, separator = ' ', item_separator = ' ')]
    pub field_1: Vec<HerdItem>,
    /// Seen: 77.
    pub field_2: i32,
}

/// Drafted from 100 lines.
#[derive(packetdef::Packet, Debug, Clone, PartialEq)]
#[packet(header = "lamp")]
pub struct Lamp {
    /// Seen: 0 to 1 (0, 1).
    pub field_1: bool,
}

/// Drafted from 8 lines.
#[derive(packetdef::Packet, Debug, Clone, PartialEq)]
#[packet(header = "motd")]
pub struct Motd {
    /// Seen: 40.
    pub field_1: i32,
    /// Seen: `"\"a\""`, `"*/"`, `"\\"`, `"\u{60}\u{60}\u{60}"`.
    #[packet(to_end, optional)]
    pub field_2: Option<String>,
}

/// Drafted from 8 lines.
#[derive(packetdef::Packet, Debug, Clone, PartialEq)]
#[packet(header = "purse")]
pub struct Purse {
    /// Seen: 177 to 900 (177, 327, 405, 760).
    pub field_1: i32,
    /// Seen: 11884851545 to 14664841647 (11884851545, 12712645000, 12977199477, 13045634062).
    pub field_2: i64,
    /// Seen: 9223372036854775808 to 9223372036854775815 (9223372036854775808, 9223372036854775809, 9223372036854775810, 9223372036854775811).
    pub field_3: u64,
    /// Seen: -1, 41 to 752 (41, 160, 245, 496).
    pub field_4: Option<i32>,
    /// Seen: `"-"`, `"Ann"`.
    pub field_5: Option<String>,
    /// Seen: 0.05 to 7.05, `"0.05"`, `"1.05"`, `"2.05"`, `"3.05"`.
    pub field_6: f64,
    /// Seen: 0 to 1 (0, 1).
    pub field_7: i32,
    /// Seen: 141 to 520 (141, 312, 392, 520), `"-"`.
    #[packet(null = "-")]
    pub field_8: Option<i32>,
}

/// Drafted from 8 lines.
#[derive(packetdef::Packet, Debug, Clone, PartialEq)]
#[packet(header = "rank")]
pub struct Rank {
    /// Seen: 40.
    pub field_1: i32,
    /// Seen: 54 to 837 (54, 58, 215, 393).
    pub field_2: i32,
    /// Seen: 276 to 463 (276, 386, 446, 463).
    #[packet(optional)]
    pub field_3: Option<i32>,
}

/// Drafted from 1 line.
#[derive(packetdef::Packet, Debug, Clone, PartialEq)]
#[packet(header = "self")]
pub struct Self3 {
    /// Seen: 1.
    pub field_1: i32,
}

/// An embedded packet.
#[derive(packetdef::Packet, Debug, Clone, PartialEq)]
#[packet(text)]
#[allow(clippy::large_enum_variant)]
pub enum ShowBody {
    /// From 4 lines.
    #[packet(tag = "Gear")]
    Gear {
        /// Seen: 76 to 872 (76, 156, 264, 872).
        field_1: i32,
        /// Seen: 7.
        field_2: i32,
        /// Seen: 8.
        field_3: i32,
    },
    /// From 4 lines.
    #[packet(tag = "Icon")]
    Icon {
        /// Seen: 1012.
        field_1: i32,
    },
    /// Any other tag, drafted from all lines.
    Other {
        /// Seen: `"Gear"`, `"Icon"`.
        field_1: String,
        /// Seen: 76 to 1012 (76, 156, 264, 872).
        field_2: i32,
        /// Seen: 7.
        #[packet(optional)]
        field_3: Option<i32>,
        /// Seen: 8.
        #[packet(optional)]
        field_4: Option<i32>,
    },
}

/// Drafted from 8 lines.
#[derive(packetdef::Packet, Debug, Clone, PartialEq)]
#[packet(header = "show")]
pub struct Show {
    /// Seen: 40 to 41 (40, 41).
    pub field_1: i32,
    /// An embedded packet.
    pub field_2: ShowBody,
}

/// The parts of one token.
#[derive(packetdef::Packet, Debug, Clone, PartialEq)]
#[packet(text, separator = '|')]
pub struct SlotsItem {
    /// Seen: 71 to 715 (71, 100, 350, 454).
    pub field_1: i32,
    /// Seen: 212 to 795 (212, 330, 401, 444).
    pub field_2: i32,
}

/// Drafted from 8 lines.
#[derive(packetdef::Packet, Debug, Clone, PartialEq)]
#[packet(header = "slots")]
pub struct Slots {
    /// Seen: -1, `"100|795"`, `"350|330"`, `"454|566"`, `"500|523"`.
    #[packet(separator = ' ', item_separator = '|')]
    pub field_1: Vec<Option<SlotsItem>>,
}

/// The parts of one token.
#[derive(packetdef::Packet, Debug, Clone, PartialEq)]
#[packet(text, separator = '.')]
pub struct SpawnTag2Part2 {
    /// Seen: 1.
    pub field_1: i32,
    /// Seen: 2.
    pub field_2: i32,
    /// Seen: 3.
    pub field_3: i32,
}

/// The parts of one token.
#[derive(packetdef::Packet, Debug, Clone, PartialEq)]
#[packet(text, separator = '.')]
pub struct SpawnOtherPart3 {
    /// Seen: 1 to 40 (1, 40).
    pub field_1: i32,
    /// Seen: 2.
    #[packet(optional)]
    pub field_2: Option<i32>,
    /// Seen: 3.
    #[packet(optional)]
    pub field_3: Option<i32>,
}

/// Drafted from 8 lines.
#[derive(packetdef::Packet, Debug, Clone, PartialEq)]
#[packet(header = "spawn")]
#[allow(clippy::large_enum_variant)]
pub enum Spawn {
    /// From 4 lines.
    #[packet(tag = 1)]
    Tag1 {
        /// Seen: `"Ann"`.
        field_1: String,
        /// Seen: 40.
        field_2: i32,
        /// Seen: 50.
        field_3: i32,
    },
    /// From 4 lines.
    #[packet(tag = 2)]
    Tag2 {
        /// Seen: 189 to 733 (189, 388, 536, 733).
        field_1: i32,
        /// Seen: `"1.2.3"`.
        field_2: SpawnTag2Part2,
        /// Seen: 4.
        field_3: i32,
        /// Seen: 5.
        field_4: i32,
    },
    /// Any other tag, drafted from all lines.
    Other {
        /// Seen: 1 to 2 (1, 2).
        field_1: i32,
        /// Seen: 189 to 733 (189, 388, 536, 733), `"Ann"`.
        field_2: String,
        /// Seen: 40, `"1.2.3"`.
        field_3: SpawnOtherPart3,
        /// Seen: 4 to 50 (4, 50).
        field_4: i32,
        /// Seen: 5.
        #[packet(optional)]
        field_5: Option<i32>,
    },
}

/// An item of a list.
#[derive(packetdef::Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub struct StepsItem {
    /// Seen: 64 to 856 (64, 172, 202, 261).
    pub field_1: i32,
    /// Seen: 280 to 868 (280, 359, 453, 466).
    pub field_2: i32,
}

/// Drafted from 8 lines.
#[derive(packetdef::Packet, Debug, Clone, PartialEq)]
#[packet(header = "steps")]
pub struct Steps {
    /// Seen: 50.
    pub field_1: i32,
    /// Items of 2 fields.
    #[packet(separator = ' ', item_separator = ' ')]
    pub field_2: Vec<StepsItem>,
}

/// Drafted from 8 lines.
#[derive(packetdef::Packet, Debug, Clone, PartialEq)]
#[packet(header = "trail")]
pub struct Trail {
    /// Seen: 88 to 897 (88, 112, 118, 138).
    #[packet(separator = ' ')]
    pub field_1: Vec<i32>,
}

/// Drafted from 1 line.
#[derive(packetdef::Packet, Debug, Clone, PartialEq)]
#[packet(header = "type")]
pub struct Type {
    /// Seen: 1.
    pub field_1: i32,
}

/// Drafted from 1 line.
#[derive(packetdef::Packet, Debug, Clone, PartialEq)]
#[packet(header = "u8")]
pub struct U8 {
    /// Seen: 1.
    pub field_1: i32,
}

/// The parts of one token.
#[derive(packetdef::Packet, Debug, Clone, PartialEq)]
#[packet(text, separator = '.')]
pub struct WornPart1 {
    /// Seen: 48 to 876 (48, 69, 78, 81).
    #[packet(separator = '.')]
    pub field_1: Vec<i32>,
}

/// The parts of one token.
#[derive(packetdef::Packet, Debug, Clone, PartialEq)]
#[packet(text, separator = '.')]
pub struct WornPart2 {
    /// Seen: 4.
    pub field_1: i32,
    /// Seen: 5.
    pub field_2: i32,
    /// Seen: 6.
    pub field_3: i32,
}

/// The parts of one token.
#[derive(packetdef::Packet, Debug, Clone, PartialEq)]
#[packet(text, separator = '.')]
pub struct WornPart3Part3 {
    /// Seen: 136 to 879 (136, 151, 258, 301).
    pub field_1: i32,
    /// Seen: 3.
    pub field_2: i32,
    /// Seen: 1.
    pub field_3: i32,
}

/// The parts of one token.
#[derive(packetdef::Packet, Debug, Clone, PartialEq)]
#[packet(text, separator = '|')]
pub struct WornPart3 {
    /// Seen: 7.
    pub field_1: i32,
    /// Seen: `"Ann"`.
    pub field_2: String,
    /// Seen: `"136.3.1"`, `"151.3.1"`, `"258.3.1"`, `"301.3.1"`.
    pub field_3: WornPart3Part3,
    /// Seen: `""`.
    #[packet(null = "")]
    pub field_4: Option<String>,
    /// Seen: 9.
    pub field_5: i32,
}

/// Drafted from 8 lines.
#[derive(packetdef::Packet, Debug, Clone, PartialEq)]
#[packet(header = "worn")]
pub struct Worn {
    /// Seen: 254, `"106.782.81.126.176.213.2"`, `"133.857.604.856.876"`, `"217.415.601"`, `"250.476.97.532"`.
    pub field_1: WornPart1,
    /// Seen: -1, `"4.5.6"`.
    pub field_2: Option<WornPart2>,
    /// Seen: `"7|Ann|136.3.1||9"`, `"7|Ann|151.3.1||9"`, `"7|Ann|258.3.1||9"`, `"7|Ann|301.3.1||9"`.
    pub field_3: WornPart3,
    /// Seen: 5.
    pub field_4: i32,
}

/// Drafted from 1 line.
#[derive(packetdef::Packet, Debug, Clone, PartialEq)]
#[packet(header = "é\u{202e}")]
pub struct Tag3 {
    /// Seen: 1.
    pub field_1: i32,
}

/// What the server sends.
#[derive(packetdef::Protocol, Debug, Clone, PartialEq)]
pub enum Server {
    /// See [`Tag`].
    Tag(Tag),
    /// See [`Tag2`].
    Tag2(Tag2),
    /// See [`Tag9lives`].
    Tag9lives(Tag9lives),
    /// See [`Ab`].
    Ab(Ab),
    /// See [`Box2`].
    Box2(Box2),
    /// See [`Option2`].
    Option2(Option2),
    /// See [`Self2`].
    Self2(Self2),
    /// See [`Server2`].
    Server2(Server2),
    /// See [`String2`].
    String2(String2),
    /// See [`AB2`].
    AB2(AB2),
    /// See [`AB3`].
    AB3(AB3),
    /// See [`Ask`].
    Ask(Ask),
    /// See [`Bag`].
    Bag(Box<Bag>),
    /// See [`Bye`].
    Bye(Bye),
    /// See [`Grid`].
    Grid(Box<Grid>),
    /// See [`Herd`].
    Herd(Box<Herd>),
    /// See [`Lamp`].
    Lamp(Lamp),
    /// See [`Motd`].
    Motd(Motd),
    /// See [`Purse`].
    Purse(Box<Purse>),
    /// See [`Rank`].
    Rank(Rank),
    /// See [`Self3`].
    Self3(Self3),
    /// See [`Show`].
    Show(Box<Show>),
    /// See [`Slots`].
    Slots(Box<Slots>),
    /// See [`Spawn`].
    Spawn(Box<Spawn>),
    /// See [`Steps`].
    Steps(Box<Steps>),
    /// See [`Trail`].
    Trail(Trail),
    /// See [`Type`].
    Type(Type),
    /// See [`U8`].
    U8(U8),
    /// See [`Worn`].
    Worn(Box<Worn>),
    /// See [`Tag3`].
    Tag3(Tag3),
}

/// Drafted from 1 line.
#[derive(packetdef::Packet, Debug, Clone, PartialEq)]
#[packet(header = "lamp")]
pub struct Lamp2 {
    /// Seen: `"on"`.
    #[packet(to_end)]
    pub field_1: String,
}

/// Drafted from 2 lines.
#[derive(packetdef::Packet, Debug, Clone, PartialEq)]
#[packet(header = "yes")]
pub struct Yes {
    /// Seen: 1 to 2 (1, 2).
    pub field_1: i32,
}

/// What a client sends.
#[derive(packetdef::Protocol, Debug, Clone, PartialEq)]
pub enum Client {
    /// See [`Lamp2`].
    Lamp2(Lamp2),
    /// See [`Yes`].
    Yes(Yes),
}
