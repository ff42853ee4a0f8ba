//! How a time-space ended, and what it paid.

use std::fmt::{self, Write};

use packetdef::prelude::*;
use packetdef::text::Codec;

use crate::types::ItemVnum;

/// Shows the result of a time-space.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "score")]
#[packet(example = "score  5 950 2700 140 0 3 24 6 1 011 1 1")]
#[packet(example = "score 3 0 0 0 0 0 0 0 0 0")]
pub enum Score {
    /// The result in full. Some servers send it for a failure too.
    Full {
        /// How it ended.
        #[packet(double_space, default = TimeSpaceOutcome::Cleared)]
        outcome: TimeSpaceOutcome,
        /// The score.
        points: i64,
        /// The experience earned.
        experience: i64,
        /// The job experience earned.
        job_experience: i64,
        /// The gold earned.
        gold: i64,
        /// How many rewards there are to draw from.
        draws: i32,
        /// The monsters killed.
        kills: i32,
        /// The rooms visited.
        rooms: i32,
        /// The NPCs left alive.
        survivors: i32,
        /// What was done in full.
        perfect: TimeSpacePerfection,
        /// What sort of run it was.
        #[packet(default = TimeSpaceAttempt::Repeated)]
        attempt: TimeSpaceAttempt,
        /// A number of unknown meaning.
        #[packet(default = 1)]
        unknown_1: i32,
        /// What newer servers add.
        #[packet(extra)]
        extra: Extra<i64>,
    },
    /// A failure, which has no figures.
    Failed {
        /// How it ended.
        outcome: TimeSpaceOutcome,
        /// Zeros.
        #[packet(separator = ' ', default = [0; 9])]
        unknown_1: [i32; 9],
    },
}

/// How a time-space ended.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i8)]
pub enum TimeSpaceOutcome {
    /// The time ran out.
    TimeUp = 1,
    /// An NPC who had to be protected died.
    NpcDied = 2,
    /// The player has no lives left.
    OutOfLives = 3,
    /// A team mate has no lives left.
    TeamMateOutOfLives = 4,
    /// The player won.
    Cleared = 5,
    /// The player won with the best score so far.
    Record = 6,
    /// A number that has no name here.
    #[packet(other)]
    Other(i8),
}

/// What sort of run through a time-space was made.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i8)]
pub enum TimeSpaceAttempt {
    /// The first that the player has won.
    First = 0,
    /// One of a time-space that the player had cleared before.
    Repeated = 1,
    /// One in the easier mode.
    Practice = 2,
    /// A number that has no name here.
    #[packet(other)]
    Other(i8),
}

/// What was done in full in a time-space. It is one token of three digits, such as `011`.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text, with = ThreeFlags)]
pub struct TimeSpacePerfection {
    /// Whether every monster was killed.
    pub kills: bool,
    /// Whether every room was visited.
    pub rooms: bool,
    /// Whether no NPC died.
    pub survivors: bool,
}

struct ThreeFlags;

impl Codec<TimeSpacePerfection> for ThreeFlags {
    const EXPECTED: &'static str = "three digits, each 0 or 1";

    fn read(token: &str) -> Option<TimeSpacePerfection> {
        let flag = |digit| matches!(digit, b'0' | b'1').then_some(digit == b'1');
        let &[kills, rooms, survivors] = token.as_bytes() else { return None };
        Some(TimeSpacePerfection {
            kills: flag(kills)?,
            rooms: flag(rooms)?,
            survivors: flag(survivors)?,
        })
    }

    fn write(value: &TimeSpacePerfection, token: &mut impl Write) -> fmt::Result {
        [value.kills, value.rooms, value.survivors]
            .into_iter()
            .try_for_each(|flag| token.write_char(if flag { '1' } else { '0' }))
    }
}

/// Shows the rewards of a finished time-space.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(header = "repay")]
#[packet(example = "repay  2010.0.2 -1.0.0 -1.0.0 1012.0.5 -1.0.0 20.0.1")]
pub struct Repay {
    /// The bonus rewards.
    #[packet(double_space)]
    pub bonus: [TimeSpacePrize; 3],
    /// The special rewards.
    pub special: [TimeSpacePrize; 2],
    /// The reward that was drawn.
    pub drawn: TimeSpacePrize,
}

/// A reward that the player has won in a time-space.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text, separator = '.')]
pub struct TimeSpacePrize {
    /// What it is, unless the place is empty.
    #[packet(default = None)]
    pub vnum: Option<ItemVnum>,
    /// Its rarity.
    #[packet(formerly = "unknown_1", default = 0)]
    pub rarity: i32,
    /// How many there are.
    #[packet(default = 0)]
    pub amount: i32,
}
