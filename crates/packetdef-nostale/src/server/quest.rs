//! Quests, the story and invitations to events.

use packetdef::prelude::*;

use crate::types::{InvitationKind, ItemVnum, MapId, MessageId, NpcVnum};

/// Shows the title of an act of the story.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "act", new, example = "act 6")]
pub struct Act {
    /// Which act.
    pub act: i32,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Invites the player to an event, in a translated message that takes numbers.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "qnamli", example = "qnamli 1 #guri^506 379 0 0 0")]
pub struct Qnamli {
    /// What the player is invited to.
    pub event: InvitationKind,
    /// What the client sends to accept.
    #[packet(null = "-")]
    pub accept: Option<ReturnPacket>,
    /// The message.
    pub message: MessageId,
    /// A number of unknown meaning.
    #[packet(default = 0)]
    pub unknown_1: i64,
    /// A number of unknown meaning.
    #[packet(optional, default = Some(0))]
    pub unknown_2: Option<i64>,
    /// A number of unknown meaning.
    #[packet(optional, default = Some(0))]
    pub unknown_3: Option<i64>,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Invites the player to an event, in a translated message that takes words.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "qnamli2", example = "qnamli2 100 #rl 1647 2 Ann 16")]
pub struct Qnamli2 {
    /// What the player is invited to.
    pub event: InvitationKind,
    /// What the client sends to accept.
    #[packet(null = "-")]
    pub accept: Option<ReturnPacket>,
    /// The message.
    pub message: MessageId,
    /// How many arguments the message takes, or of which kind.
    pub argument_format: i32,
    /// What fills the message's gaps.
    #[packet(separator = ' ')]
    pub arguments: Vec<CompactString>,
}

/// Shows the rewards of a finished quest.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "qr", example = "qr 7 1012 5 1 0 900 0 0 0 0 0 0 1500")]
pub struct Qr {
    /// The rewards. An unused place has zeros.
    #[packet(item_separator = ' ')]
    pub rewards: [QuestReward; 4],
    /// The quest.
    pub quest: QuestVnum,
}

/// A reward for a quest.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
pub struct QuestReward {
    /// What sort it is.
    pub kind: QuestRewardKind,
    /// The item, or 0 if it is not one.
    pub vnum: ItemVnum,
    /// How much or how many.
    pub amount: i64,
}

/// What a quest is rewarded with.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i16)]
pub enum QuestRewardKind {
    /// Nothing.
    Nothing = 0,
    /// Gold.
    Gold = 1,
    /// Gold, as a multiple of a base sum.
    ScaledGold = 2,
    /// Experience.
    Experience = 3,
    /// Experience, by a second formula.
    SecondExperience = 4,
    /// Job experience.
    JobExperience = 5,
    /// An item drawn from several.
    RandomItem = 7,
    /// An item that everyone gets.
    Item = 8,
    /// Reputation.
    Reputation = 9,
    /// Gold that grows with the level and the objectives.
    GoldByLevel = 10,
    /// Experience, by a third formula.
    ThirdExperience = 11,
    /// Job experience, by a second formula.
    SecondJobExperience = 12,
    /// An item that depends on the class.
    ClassItem = 14,
    /// A number that has no name here.
    #[packet(other)]
    Other(i16),
}

/// Points to the NPCs who have a quest to give.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "qnpc", example = "qnpc 300|1|12 -1|-1|-1")]
pub struct Qnpc {
    /// The NPCs. Servers pad the list to ten with empty places.
    pub givers: Vec<QuestGiver>,
}

/// An NPC who has a quest to give. Every field of an empty place is `None`.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text, separator = '|')]
pub struct QuestGiver {
    /// The NPC.
    pub vnum: Option<NpcVnum>,
    /// Where they stand.
    pub map: Option<MapId>,
    /// The level that the quest takes.
    pub level: Option<i16>,
}

/// A quest.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[packet(text)]
pub struct QuestVnum(pub i32);

/// Updates one of the player's quests.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "qsti")]
#[packet(example = "qsti 0.1500.1500.1.3.10.0.0.0.0.0.0.0.0.0.0")]
pub struct Qsti {
    /// The quest.
    pub quest: Quest,
}

/// Lists the player's quests.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "qstlist")]
#[packet(example = "qstlist")]
#[packet(
    example = "qstlist 0.1500.1500.1.3.10.0.2.5.0.0.0.0.0.0.1 6.5100.0.17.4.4.1.0.0.0.0.0.0.0.0.0"
)]
pub struct Qstlist {
    /// The quests.
    pub quests: Vec<Quest>,
}

/// A quest that the player has taken on.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text, separator = '.')]
pub struct Quest {
    /// Its place in the list.
    pub slot: i16,
    /// Which quest it is.
    pub vnum: QuestVnum,
    /// The quest that names its series, or 0.
    pub line: QuestVnum,
    /// What it asks for.
    pub goal: QuestGoal,
    /// Its first objective.
    pub first: QuestObjective,
    /// 1 once it is finished.
    #[packet(default = 0)]
    pub status: i32,
    /// Its second objective.
    #[packet(default = QuestObjective::new())]
    pub second: QuestObjective,
    /// Its third objective.
    #[packet(default = QuestObjective::new())]
    pub third: QuestObjective,
    /// Its fourth objective.
    #[packet(default = QuestObjective::new())]
    pub fourth: QuestObjective,
    /// Its fifth objective.
    #[packet(default = QuestObjective::new())]
    pub fifth: QuestObjective,
    /// Whether the client shows its description.
    #[packet(default = false)]
    pub show_dialog: bool,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}

/// Something to be counted for a quest. An unused one has zeros.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
pub struct QuestObjective {
    /// The count so far.
    #[packet(default = 0)]
    pub done: i64,
    /// The count to reach.
    #[packet(default = 0)]
    pub required: i64,
}

/// What a quest asks for.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i16)]
pub enum QuestGoal {
    /// Killing certain monsters.
    Hunt = 1,
    /// Collecting quest items.
    SpecialCollect = 2,
    /// Collecting items in a raid.
    CollectInRaid = 3,
    /// Bringing items to an NPC.
    Bring = 4,
    /// Capturing monsters without keeping them.
    CaptureAndRelease = 5,
    /// Capturing monsters.
    Capture = 6,
    /// Finishing a time-space.
    TimeSpace = 7,
    /// Making items.
    Produce = 8,
    /// A number of kills.
    Kills = 9,
    /// Reaching a reputation.
    Reputation = 10,
    /// A score in a time-space.
    TimeSpacePoints = 11,
    /// Talking to an NPC.
    Talk = 12,
    /// Collecting items in a time-space.
    CollectInTimeSpace = 13,
    /// Handing over required items.
    Required = 14,
    /// Wearing an item.
    Wear = 15,
    /// Having needed items.
    Needed = 16,
    /// Collecting items.
    Collect = 17,
    /// Handing over gold.
    Pay = 18,
    /// Going to a place.
    GoTo = 19,
    /// Gathering from objects on a map.
    Gather = 20,
    /// Using an item.
    Use = 21,
    /// Talking to an NPC, in a second form.
    TalkAgain = 22,
    /// Inspecting something.
    Inspect = 24,
    /// Winning a raid.
    WinRaid = 25,
    /// Finding a sound flower.
    Flower = 26,
    /// A number that has no name here.
    #[packet(other)]
    Other(i16),
}

/// Plays a step of the story.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "script", example = "script 2 30")]
pub struct Script {
    /// Which script.
    pub script: i32,
    /// Which of its steps.
    pub step: i32,
}

/// Gives one page of the marks that the player has on side quests.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "sqst", example = "sqst  2 000W00}}t0")]
pub struct Sqst {
    /// Which page.
    #[packet(double_space)]
    pub page: i32,
    /// Which of its 1,500 quests are finished, packed six to a symbol.
    pub marks: CompactString,
}

/// Points to where a quest leads.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "target", example = "target 40 52 2 1500")]
pub struct Target(pub QuestMarker);

/// Stops pointing to where a quest led.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "targetoff", example = "targetoff 40 52 2 1500")]
pub struct Targetoff(pub QuestMarker);

/// The place that a quest leads to.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text, new)]
pub struct QuestMarker {
    /// The column.
    pub x: i16,
    /// The row.
    pub y: i16,
    /// The map.
    pub map: MapId,
    /// The quest.
    pub quest: QuestVnum,
    /// What newer servers add.
    #[packet(extra)]
    pub extra: Extra<i64>,
}
