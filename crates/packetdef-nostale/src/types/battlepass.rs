//! The quests and rewards of the battle pass.

use packetdef::prelude::*;

use super::ItemVnum;

/// A season's quests.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub struct BattlePassQuests {
    /// A number of unknown meaning.
    pub unknown_1: i32,
    /// 0 while there is no battle pass.
    pub enabled: i32,
    /// The points that complete the pass.
    pub max_points: i32,
    /// A number of unknown meaning.
    pub unknown_2: i64,
    /// A number of unknown meaning.
    pub unknown_3: i64,
    /// The quests.
    #[packet(item_separator = ' ')]
    pub quests: Vec<BattlePassQuest>,
}

/// A quest of the battle pass.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
pub struct BattlePassQuest {
    /// Its id.
    pub id: i64,
    /// What it asks for.
    pub mission: BattlePassMission,
    /// How often it comes.
    pub frequency: BattlePassFrequency,
    /// How much is done.
    pub progress: i64,
    /// How much completes it.
    pub goal: i64,
    /// The points that it earns.
    pub points: i32,
    /// The minutes until it ends.
    pub minutes_left: i64,
}

/// What a quest of the battle pass asks for.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i16)]
pub enum BattlePassMission {
    /// Compliment a player.
    Compliment = 1,
    /// Complete a raid.
    Raid = 2,
    /// Complete an NPC's daily quest.
    DailyQuest = 3,
    /// Defeat monsters near the character's level.
    Monsters = 4,
    /// Complete a rainbow battle.
    RainbowBattle = 5,
    /// Complete an instant combat.
    InstantCombat = 6,
    /// Fight in the arena of talents.
    TalentArena = 7,
    /// Play minigames.
    Minigames = 8,
    /// Catch fish.
    Fish = 9,
    /// Complete a time-space of level 30 or more.
    HighTimeSpace = 10,
    /// Defeat cursed monsters.
    CursedMonsters = 11,
    /// Fight in the arena of masters.
    MasterArena = 12,
    /// Cook meals.
    Cook = 13,
    /// Complete a minigame raid.
    MinigameRaid = 14,
    /// Complete the raid on Caligor.
    CaligorRaid = 15,
    /// Upgrade a specialist card or equipment.
    Upgrade = 16,
    /// Craft items.
    Craft = 17,
    /// Defeat players in Glacernon.
    GlacernonKills = 18,
    /// Earn reputation.
    Reputation = 19,
    /// Stay in the game.
    StayOnline = 20,
    /// Defeat the bosses of maps.
    MapBosses = 21,
    /// Reach a level of the sky tower.
    ReachTowerLevel = 22,
    /// Log in on days in a row.
    LoginStreak = 23,
    /// Spend gold in shops or on upgrades.
    SpendGold = 24,
    /// Complete an ordinary time-space.
    TimeSpace = 25,
    /// Complete a hidden time-space.
    HiddenTimeSpace = 26,
    /// Complete a level of the sky tower.
    CompleteTowerLevel = 27,
    /// Earn points in the combat arena.
    ArenaPoints = 28,
    /// A number that has no name here.
    #[packet(other)]
    Other(i16),
}

/// How often a quest of the battle pass comes.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
#[repr(i16)]
pub enum BattlePassFrequency {
    /// Each day.
    Daily = 0,
    /// Each week.
    Weekly = 1,
    /// Once in a season.
    Once = 2,
    /// A number that has no name here.
    #[packet(other)]
    Other(i16),
}

/// A season's rewards, and how far the player has come.
#[derive(Packet, Debug, Clone, PartialEq)]
#[packet(text)]
pub struct BattlePassRewards {
    /// How many tiers the pass has.
    pub tier_count: i32,
    /// The points earned.
    pub points: i32,
    /// Whether the player has the premium pass.
    pub premium: bool,
    /// The tiers.
    #[packet(item_separator = ' ')]
    pub tiers: Vec<BattlePassTier>,
}

/// The rewards for reaching one step of the battle pass.
#[derive(Packet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[packet(text)]
pub struct BattlePassTier {
    /// Its id.
    pub id: i64,
    /// The reward for everyone.
    pub free_item: ItemVnum,
    /// How many of it.
    pub free_amount: i32,
    /// The reward for the premium pass.
    pub premium_item: ItemVnum,
    /// How many of it.
    pub premium_amount: i32,
    /// 1 if the reward for everyone can be claimed.
    pub free_state: i32,
    /// 1 if the premium reward can be claimed.
    pub premium_state: i32,
    /// Whether the tier is marked as a great reward.
    pub special: bool,
}
