//! Lines to packets.

use packetdef::ReturnPacket;
use packetdef_nostale::client::{self, MateStep, Mtlist, Ncif, Ptctl, Target, Walk};
use packetdef_nostale::server::*;
use packetdef_nostale::types::*;
use packetdef_nostale::{Client, Server};

use super::MAX_LENGTH;
use super::rules::{any_learnt, are_maximums};
use super::tokens::{Fields, Token, first_word, take_word, text, with_spaces, words};

fn header(line: &str) -> Option<(&str, &str)> {
    (line.len() <= MAX_LENGTH).then(|| first_word(line))
}

pub fn client(line: &str) -> Option<Client> {
    let (header, rest) = header(line)?;
    let f = &mut words(rest);
    let packet = match header {
        "say" => return Some(Client::Say(client::Say { message: text(rest)? })),
        "walk" => Client::Walk(Walk {
            x: f.field()?,
            y: f.field()?,
            checksum: f.field()?,
            speed: f.field()?,
        }),
        "ncif" => Client::Ncif(Ncif { kind: f.field()?, id: f.field()? }),
        "mtlist" => Client::Mtlist(Mtlist {
            targets: (0..f.field::<usize>()?)
                .map(|_| Some(Target { kind: f.field()?, id: f.field()? }))
                .collect::<Option<_>>()?,
        }),
        "ptctl" => Client::Ptctl(Ptctl {
            map: f.field()?,
            steps: (0..f.field::<usize>()?)
                .map(|_| Some(MateStep { id: f.field()?, x: f.field()?, y: f.field()? }))
                .collect::<Option<_>>()?,
            id: f.field()?,
            speed: f.field()?,
        }),
        _ => return None,
    };
    f.end(packet)
}

pub fn server(line: &str) -> Option<Server> {
    let (header, mut rest) = header(line)?;
    let f = &mut words(rest);
    let packet = match header {
        "mv" => Server::Mv(Mv {
            kind: f.field()?,
            id: f.field()?,
            x: f.field()?,
            y: f.field()?,
            speed: f.field()?,
        }),
        "in" => Server::In(match f.field::<u8>()? {
            1 => In::Player(Box::new(player(f)?)),
            2 => In::Npc(creature(f)?),
            3 => In::Monster(creature(f)?),
            9 => In::Object(ground_item(f)?),
            _ => return None,
        }),
        "out" => Server::Out(Out { kind: f.field()?, id: f.field()? }),
        "raid" => Server::Raid(raid(f)?),
        "raidf" => Server::Raidf(Raidf(raid(f)?)),
        "raidmbf" => Server::Raidmbf(Raidmbf {
            initial_monsters: f.field()?,
            monsters: f.field()?,
            initial_buttons: f.field()?,
            buttons: f.field()?,
            lives: f.field()?,
            initial_lives: f.field()?,
            unknown_1: f.optional()?,
        }),
        "rboss" => Server::Rboss(Rboss {
            kind: f.field()?,
            id: f.field()?,
            hp: f.field()?,
            max_hp: f.field()?,
            vnum: f.optional()?,
            unknown_1: f.optional()?,
            extra: f.extra()?,
        }),
        "rdlst" => Server::Rdlst(Rdlst {
            min_level: f.field()?,
            max_level: f.field()?,
            raid: f.field()?,
            members: f.list()?,
        }),
        "pst" => Server::Pst(pst(f)?),
        "pinit" => {
            let (count, members) = (f.field::<usize>()?, f.list()?);
            Server::Pinit((members.len() == count).then_some(Pinit { members })?)
        }
        "cond" => Server::Cond(Cond {
            kind: f.field()?,
            id: f.field()?,
            cannot_attack: f.field()?,
            cannot_move: f.field()?,
            speed: f.field()?,
        }),
        "c_mode" => Server::CMode(CMode {
            kind: f.field()?,
            id: f.field()?,
            morph: f.optional()?,
            upgrade: f.optional()?,
            design: f.optional()?,
            bonus: f.optional()?,
            size: f.optional()?,
            skin: f.optional()?,
            extra: f.extra()?,
        }),
        "c_info" => Server::CInfo(Box::new(c_info(f)?)),
        "stat" => Server::Stat(Stat {
            hp: f.field()?,
            max_hp: f.field()?,
            mp: f.field()?,
            max_mp: f.field()?,
            transformed: f.field()?,
            options: f.field()?,
            extra: f.extra()?,
        }),
        "st" => Server::St(St {
            kind: f.field()?,
            id: f.field()?,
            level: f.field()?,
            status: status(f)?,
        }),
        "su" => Server::Su(su(f)?),
        "sc_p" => Server::ScP(Box::new(sc_p(f)?)),
        "sc_n" => Server::ScN(Box::new(sc_n(f)?)),
        "equip" => {
            Server::Equip(Equip { weapon: f.field()?, armour: f.field()?, items: f.list()? })
        }
        "inv" => Server::Inv(inv(f)?),
        _ => return with_text(header, &mut rest),
    };
    f.end(packet)
}

/// The packets that end in free text.
fn with_text(header: &str, rest: &mut &str) -> Option<Server> {
    Some(match header {
        "say" => Server::Say(Say {
            kind: Token::parse(take_word(rest)?)?,
            id: Token::parse(take_word(rest)?)?,
            style: Token::parse(take_word(rest)?)?,
            message: text(rest)?,
        }),
        "msg" => Server::Msg(Msg { style: Token::parse(take_word(rest)?)?, message: text(rest)? }),
        "dlg" => Server::Dlg(Dlg {
            yes: ReturnPacket::from_token(take_word(rest)?),
            no: ReturnPacket::from_token(take_word(rest)?),
            question: text(rest)?,
        }),
        _ => return None,
    })
}

fn creature<'a>(f: &mut impl Fields<'a>) -> Option<Creature> {
    Some(Creature {
        vnum: f.field()?,
        id: f.field()?,
        x: f.field()?,
        y: f.field()?,
        direction: f.field()?,
        hp_percent: f.field()?,
        mp_percent: f.field()?,
        dialog: f.field()?,
        faction: f.field()?,
        group_effect: f.field()?,
        owner: f.field()?,
        entrance: f.field()?,
        sitting: f.field()?,
        morph: f.field()?,
        name: f.field()?,
        partner_mask: f.field()?,
        unknown_1: f.field()?,
        unknown_2: f.field()?,
        skills: f.three()?,
        skill_ranks: f.three()?,
        invisible: f.field()?,
        title: f.optional()?,
        title_name: match f.next() {
            None => None,
            Some("0") => Some(None),
            Some(name) => Some(Some(Box::new(with_spaces(name)?))),
        },
        unknown_4: f.optional()?,
        unknown_5: f.optional()?,
        unknown_6: f.optional()?,
        extra: f.extra()?,
    })
}

fn player<'a>(f: &mut impl Fields<'a>) -> Option<Player> {
    Some(Player {
        name: f.field()?,
        unknown_1: f.field()?,
        id: f.field()?,
        x: f.field()?,
        y: f.field()?,
        direction: f.field()?,
        authority: f.field()?,
        appearance: appearance(f)?,
        outfit: f.field()?,
        hp_percent: f.field()?,
        mp_percent: f.field()?,
        sitting: f.field()?,
        group: f.field()?,
        fairy: Fairy {
            movement: f.field()?,
            element: f.field()?,
            booster: f.field()?,
            morph: f.field()?,
        },
        entry_effect: f.field()?,
        morph: f.field()?,
        weapon: f.field()?,
        armour: f.field()?,
        family: f.field()?,
        family_name: f.name()?,
        icon: f.field()?,
        invisible: f.field()?,
        morph_upgrade: f.field()?,
        faction: f.field()?,
        morph_design: f.field()?,
        level: f.field()?,
        family_level: f.field()?,
        badges: badges(f)?,
    })
}

fn appearance<'a>(f: &mut impl Fields<'a>) -> Option<Appearance> {
    Some(Appearance {
        gender: f.field()?,
        hair_style: f.field()?,
        hair_colour: f.field()?,
        class: f.field()?,
    })
}

fn badges<'a>(f: &mut impl Fields<'a>) -> Option<Badges> {
    let token = f.next()?;
    if !token.contains('|') {
        return Some(Badges::WithoutIcons { standing: standing(Token::parse(token)?, f)? });
    }
    let icons = &mut token.split('|');
    let family_icons = icons.three()?;
    icons.end(Badges::WithIcons { family_icons, standing: standing(f.field()?, f)? })
}

fn standing<'a>(arena_winner: bool, f: &mut impl Fields<'a>) -> Option<Standing> {
    Some(Standing {
        arena_winner,
        compliments: f.field()?,
        size: f.field()?,
        hero_level: f.optional()?,
        title: f.optional()?,
        extra: f.extra()?,
    })
}

fn ground_item<'a>(f: &mut impl Fields<'a>) -> Option<GroundItem> {
    Some(GroundItem {
        vnum: f.field()?,
        id: f.field()?,
        x: f.field()?,
        y: f.field()?,
        amount: f.field()?,
        for_quest: f.field()?,
        claim: match (f.next()?, f.optional()?) {
            (first, Some(owner)) => Claim::Long { unknown_1: Token::parse(first)?, owner },
            (owner, None) => Claim::Short { owner: Token::parse(owner)? },
        },
    })
}

fn raid<'a>(f: &mut impl Fields<'a>) -> Option<Raid> {
    Some(match f.field::<u8>()? {
        0 => Raid::Members { members: f.list()? },
        1 => Raid::Membership { change: f.field()? },
        2 => Raid::Leader { leader: f.field()? },
        3 => Raid::Health { members: f.list()? },
        4 => Raid::Prepare,
        5 => Raid::Start { unknown_1: f.optional()? },
        _ => return None,
    })
}

fn vitals<'a>(f: &mut impl Fields<'a>) -> Option<Vitals> {
    Some(Vitals { hp_percent: f.field()?, mp_percent: f.field()?, hp: f.field()?, mp: f.field()? })
}

fn pst<'a>(f: &mut impl Fields<'a>) -> Option<Pst> {
    Some(match f.field::<u8>()? {
        1 => Pst::Player {
            id: f.field()?,
            position: f.field()?,
            vitals: vitals(f)?,
            class: f.field()?,
            gender: f.field()?,
            morph: f.field()?,
            buffs: f.list()?,
        },
        2 => Pst::Npc {
            id: f.field()?,
            mate_kind: f.field()?,
            vitals: vitals(f)?,
            unused: f.three()?,
            buffs: f.list()?,
        },
        _ => return None,
    })
}

/// The newest layout that fits. A buff without its level looks like any other number.
pub(super) fn status<'a>(f: &mut impl Fields<'a>) -> Option<Status> {
    let Some((hero_level, vitals)) = f.attempt(|f| Some((f.field()?, vitals(f)?))) else {
        return Some(Status::Early { vitals: vitals(f)?, buffs: f.list()? });
    };
    let maximums = f.attempt(|f| {
        let (max_hp, max_mp) = (f.field()?, f.field()?);
        are_maximums(&vitals, max_hp, max_mp).then_some((max_hp, max_mp))
    });
    let Some((max_hp, max_mp)) = maximums else {
        return Some(Status::Heroic { hero_level, vitals, buffs: f.list()? });
    };
    Some(match f.attempt(|f| f.field()) {
        Some(unknown_1) => {
            Status::Extended { hero_level, vitals, max_hp, max_mp, unknown_1, buffs: f.list()? }
        }
        None => Status::WithMaximums { hero_level, vitals, max_hp, max_mp, buffs: f.list()? },
    })
}

fn c_info<'a>(f: &mut impl Fields<'a>) -> Option<CInfo> {
    Some(CInfo {
        name: f.field()?,
        unknown_1: f.field()?,
        group: f.field()?,
        family: f.field()?,
        family_name: f.name()?,
        id: f.field()?,
        authority: f.field()?,
        appearance: appearance(f)?,
        icon: f.field()?,
        compliments: f.field()?,
        morph: f.field()?,
        invisible: f.field()?,
        family_level: f.field()?,
        morph_upgrade: f.field()?,
        arena_winner: f.field()?,
        unknown_2: f.optional()?,
        unknown_3: f.optional()?,
        extra: f.extra()?,
    })
}

fn su<'a>(f: &mut impl Fields<'a>) -> Option<Su> {
    Some(Su {
        caster_kind: f.field()?,
        caster_id: f.field()?,
        target_kind: f.field()?,
        target_id: f.field()?,
        skill: f.field()?,
        cooldown: f.field()?,
        animation: f.field()?,
        effect: f.field()?,
        x: f.field()?,
        y: f.field()?,
        target_alive: f.field()?,
        target_hp_percent: f.field()?,
        damage: f.field()?,
        hit: f.field()?,
        skill_type: f.field()?,
        target_hp: f.optional()?,
        target_max_hp: f.optional()?,
        extra: f.extra()?,
    })
}

fn mate<'a>(f: &mut impl Fields<'a>) -> Option<Mate> {
    Some(Mate {
        slot: f.field()?,
        vnum: f.field()?,
        id: f.field()?,
        level: f.field()?,
        loyalty: f.field()?,
        experience: f.field()?,
    })
}

fn mate_stats<'a>(f: &mut impl Fields<'a>) -> Option<MateStats> {
    Some(MateStats {
        attack_upgrade: f.field()?,
        min_damage: f.field()?,
        max_damage: f.field()?,
        hit_rate: f.field()?,
        critical_chance: f.field()?,
        critical_damage: f.field()?,
        defence_upgrade: f.field()?,
        melee_defence: f.field()?,
        melee_dodge: f.field()?,
        ranged_defence: f.field()?,
        ranged_dodge: f.field()?,
        magic_defence: f.field()?,
        element: f.field()?,
        resistances: Resistances {
            fire: f.field()?,
            water: f.field()?,
            light: f.field()?,
            dark: f.field()?,
        },
        hp: f.field()?,
        max_hp: f.field()?,
        mp: f.field()?,
        max_mp: f.field()?,
    })
}

fn sc_p<'a>(f: &mut impl Fields<'a>) -> Option<ScP> {
    Some(ScP {
        mate: mate(f)?,
        attack_type: f.field()?,
        stats: mate_stats(f)?,
        in_team: f.field()?,
        level_experience: f.field()?,
        picks_up: f.field()?,
        name: f.name()?,
        summonable: f.field()?,
        unknown_2: f.optional()?,
        unknown_3: f.optional()?,
        unknown_4: f.optional()?,
        unknown_5: f.optional()?,
        unknown_6: f.optional()?,
        unknown_7: f.optional()?,
        unknown_8: f.optional()?,
        extra: f.extra()?,
    })
}

fn sc_n<'a>(f: &mut impl Fields<'a>) -> Option<ScN> {
    Some(ScN {
        mate: mate(f)?,
        weapon: f.field()?,
        armour: f.field()?,
        gloves: f.field()?,
        boots: f.field()?,
        unknown_1: f.field()?,
        unknown_2: f.field()?,
        attack_type: f.field()?,
        stats: mate_stats(f)?,
        in_team: f.field()?,
        level_experience: f.field()?,
        name: f.name()?,
        morph: f.field()?,
        summonable: f.field()?,
        specialist: f.field()?,
        skills: partner_skills(f)?,
    })
}

fn partner_skills<'a>(f: &mut impl Fields<'a>) -> Option<PartnerSkills> {
    let [skill_1, skill_2, skill_3] = f.three()?;
    if let (Some(skill_1), Some(skill_2), Some(skill_3)) = (skill_1, skill_2, skill_3)
        && any_learnt([skill_1, skill_2, skill_3])
        && let Some(unknown_3) = f.attempt(|f| {
            let numbers = [f.field()?, f.field()?, f.field()?, f.field()?, f.field()?];
            f.end(numbers)
        })
    {
        return Some(PartnerSkills::Spaced { skill_1, skill_2, skill_3, unknown_3 });
    }
    Some(PartnerSkills::Usual { skill_1, skill_2, skill_3, unknown_3: f.list()? })
}

fn inv<'a>(f: &mut impl Fields<'a>) -> Option<Inv> {
    Some(match f.field::<u8>()? {
        0 => Inv::Equipment { items: f.list()? },
        1 => Inv::Main { items: f.list()? },
        2 => Inv::Etc { items: f.list()? },
        3 => Inv::Miniland { items: f.list()? },
        6 => Inv::Specialist { items: f.list()? },
        7 => Inv::Costume { items: f.list()? },
        9 => Inv::Mount { items: f.list()? },
        10 => Inv::Raid { items: f.list()? },
        _ => return None,
    })
}
