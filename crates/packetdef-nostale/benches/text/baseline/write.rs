//! Packets to lines.

use std::fmt::{Result, Write};

use packetdef_nostale::server::*;
use packetdef_nostale::types::*;
use packetdef_nostale::{Client, Server};

use super::checked::{ensure, free_text, number, or_null, tail, text_or, with_carets, word};
use super::rules::{any_learnt, are_maximums};
use super::tokens::words;
use super::{MAX_LENGTH, read};

/// Appends a line, or leaves the buffer as it was.
fn append(out: &mut String, write: impl FnOnce(&mut String) -> Result) -> Result {
    let start = out.len();
    let result = write(out).and_then(|()| ensure(out.len() - start <= MAX_LENGTH));
    result.inspect_err(|_| out.truncate(start))
}

pub fn client(packet: &Client, out: &mut String) -> Result {
    append(out, |out| match packet {
        Client::Say(p) => write!(out, "say {}", free_text(&p.message)?),
        Client::Walk(p) => write!(out, "walk {} {} {} {}", p.x, p.y, p.checksum, p.speed),
        Client::Ncif(p) => write!(out, "ncif {} {}", number(p.kind)?, p.id.0),
        Client::Mtlist(p) => {
            write!(out, "mtlist {}", p.targets.len())?;
            p.targets.iter().try_for_each(|t| write!(out, " {} {}", number(t.kind)?, t.id.0))
        }
        Client::Ptctl(p) => {
            write!(out, "ptctl {} {}", p.map.0, p.steps.len())?;
            p.steps.iter().try_for_each(|s| write!(out, " {} {} {}", s.id.0, s.x, s.y))?;
            write!(out, " {} {}", p.id.0, p.speed)
        }
        #[allow(unreachable_patterns, reason = "the catalogue may have more headers")]
        _ => ensure(false),
    })
}

pub fn server(packet: &Server, out: &mut String) -> Result {
    append(out, |out| match packet {
        Server::Mv(p) => {
            write!(out, "mv {} {} {} {} {}", number(p.kind)?, p.id.0, p.x, p.y, p.speed)
        }
        Server::In(In::Player(p)) => player(p, out),
        Server::In(In::Npc(p)) => creature("in 2", p, out),
        Server::In(In::Monster(p)) => creature("in 3", p, out),
        Server::In(In::Object(p)) => ground_item(p, out),
        Server::Out(p) => write!(out, "out {} {}", number(p.kind)?, p.id.0),
        Server::Raid(p) => raid("raid", p, out),
        Server::Raidf(p) => raid("raidf", &p.0, out),
        Server::Raidmbf(p) => {
            write!(
                out,
                "raidmbf {} {} {} {} {} {}",
                p.initial_monsters,
                p.monsters,
                p.initial_buttons,
                p.buttons,
                p.lives,
                p.initial_lives
            )?;
            tail(out, ' ').field(p.unknown_1).map(drop)
        }
        Server::Rboss(p) => {
            let kind = or_null(p.kind.map(number).transpose()?.map(i16::from))?;
            write!(out, "rboss {kind} {} {} {}", or_null(p.id.map(|v| v.0))?, p.hp, p.max_hp)?;
            tail(out, ' ').field(p.vnum.map(|v| v.0))?.field(p.unknown_1)?.words(&p.extra)
        }
        Server::Rdlst(p) => {
            write!(out, "rdlst {} {} {}", p.min_level, p.max_level, number(p.raid)?)?;
            p.members.iter().try_for_each(|m| raider(m, out))
        }
        Server::Pst(p) => pst(p, out),
        Server::Pinit(p) => {
            write!(out, "pinit {}", p.members.len())?;
            p.members.iter().try_for_each(|member| group_member(member, out))
        }
        Server::Cond(p) => write!(
            out,
            "cond {} {} {} {} {}",
            number(p.kind)?,
            p.id.0,
            u8::from(p.cannot_attack),
            u8::from(p.cannot_move),
            p.speed
        ),
        Server::CMode(p) => {
            write!(out, "c_mode {} {}", number(p.kind)?, p.id.0)?;
            let morph = p.morph.map(|morph| or_null(morph.map(|v| v.0))).transpose()?;
            tail(out, ' ')
                .field(morph)?
                .field(p.upgrade)?
                .field(p.design)?
                .field(p.bonus)?
                .field(p.size)?
                .field(p.skin)?
                .words(&p.extra)
        }
        Server::CInfo(p) => c_info(p, out),
        Server::Stat(p) => {
            write!(
                out,
                "stat {} {} {} {} {} {}",
                p.hp, p.max_hp, p.mp, p.max_mp, p.transformed, p.options
            )?;
            tail(out, ' ').numbers(&p.extra)
        }
        Server::St(p) => st(p, out),
        Server::Su(p) => su(p, out),
        Server::ScP(p) => sc_p(p, out),
        Server::ScN(p) => sc_n(p, out),
        Server::Equip(p) => equip(p, out),
        Server::Inv(p) => inv(p, out),
        Server::Say(p) => write!(
            out,
            "say {} {} {} {}",
            number(p.kind)?,
            or_null(p.id.map(|v| v.0))?,
            number(p.style)?,
            free_text(&p.message)?
        ),
        Server::Msg(p) => write!(out, "msg {} {}", number(p.style)?, free_text(&p.message)?),
        Server::Dlg(p) => write!(
            out,
            "dlg {} {} {}",
            word(p.yes.as_str(), ' ')?,
            word(p.no.as_str(), ' ')?,
            free_text(&p.question)?
        ),
        #[allow(unreachable_patterns, reason = "the catalogue may have more headers")]
        _ => ensure(false),
    })
}

fn creature(start: &str, p: &Creature, out: &mut String) -> Result {
    let name = match &p.name {
        NpcName::Blank => "-".into(),
        NpcName::Stock => "@".into(),
        NpcName::Given { name } => {
            ensure(name != "-" && name != "@")?;
            with_carets(name, ' ')?
        }
    };
    write!(
        out,
        "{start} {} {} {} {} {} {} {} {} {} {} {} {} {} {} {name} {} {} {} {} {} {} {} {} {} {}",
        p.vnum.0,
        p.id.0,
        p.x,
        p.y,
        p.direction,
        p.hp_percent,
        p.mp_percent,
        p.dialog,
        number(p.faction)?,
        p.group_effect,
        or_null(p.owner.map(|v| v.0))?,
        number(p.entrance)?,
        u8::from(p.sitting),
        or_null(p.morph.map(|v| v.0))?,
        p.partner_mask,
        p.unknown_1,
        p.unknown_2,
        p.skills[0].0,
        p.skills[1].0,
        p.skills[2].0,
        p.skill_ranks[0],
        p.skill_ranks[1],
        p.skill_ranks[2],
        u8::from(p.invisible)
    )?;
    let title_name = p.title_name.as_ref().map(|name| match name {
        Some(name) => ensure(name.as_str() != "0").and_then(|()| with_carets(name, ' ')),
        None => Ok("0".into()),
    });
    tail(out, ' ')
        .field(p.title.map(|v| v.0))?
        .field(title_name.transpose()?)?
        .field(p.unknown_4)?
        .field(p.unknown_5)?
        .field(p.unknown_6)?
        .words(&p.extra)
}

fn player(p: &Player, out: &mut String) -> Result {
    write!(
        out,
        "in 1 {} {} {} {} {} {} {}",
        word(&p.name, ' ')?,
        word(text_or("-", &p.unknown_1)?, ' ')?,
        p.id.0,
        p.x,
        p.y,
        p.direction,
        number(p.authority)?
    )?;
    appearance(p.appearance, out)?;
    outfit(&p.outfit, out)?;
    write!(
        out,
        " {} {} {} {} {} {} {} {} {} {}",
        p.hp_percent,
        p.mp_percent,
        u8::from(p.sitting),
        or_null(p.group.map(|v| v.0))?,
        p.fairy.movement,
        number(p.fairy.element)?,
        p.fairy.booster,
        p.fairy.morph.0,
        p.entry_effect,
        p.morph.0
    )?;
    upgrade_rarity(p.weapon, out)?;
    upgrade_rarity(p.armour, out)?;
    family(p.family, out)?;
    write!(
        out,
        " {} {} {} {} {} {} {} {}",
        with_carets(text_or("-", &p.family_name)?, ' ')?,
        p.icon,
        u8::from(p.invisible),
        p.morph_upgrade,
        number(p.faction)?,
        p.morph_design,
        p.level,
        p.family_level
    )?;
    if let Badges::WithIcons { family_icons, .. } = &p.badges {
        let [first, second, third] = family_icons.map(u8::from);
        write!(out, " {first}|{second}|{third}")?;
    }
    let s = p.badges.standing();
    write!(out, " {} {} {}", u8::from(s.arena_winner), s.compliments, s.size)?;
    tail(out, ' ').field(s.hero_level)?.field(s.title.map(|v| v.0))?.words(&s.extra)
}

fn appearance(a: Appearance, out: &mut String) -> Result {
    write!(
        out,
        " {} {} {} {}",
        number(a.gender)?,
        number(a.hair_style)?,
        a.hair_colour,
        number(a.class)?
    )
}

fn outfit(o: &Outfit, out: &mut String) -> Result {
    let item = |slot: Option<ItemVnum>| or_null(slot.map(|v| v.0));
    write!(
        out,
        " {}.{}.{}.{}.{}.{}.{}.{}",
        item(o.hat)?,
        item(o.armour)?,
        item(o.main_weapon)?,
        item(o.secondary_weapon)?,
        item(o.mask)?,
        item(o.fairy)?,
        item(o.costume_suit)?,
        item(o.costume_hat)?
    )?;
    let mut tail = tail(out, '.');
    for slot in [o.weapon_skin, o.wing_skin, o.mini_pet] {
        tail.field(slot.map(item).transpose()?)?;
    }
    Ok(())
}

fn upgrade_rarity(quality: UpgradeRarity, out: &mut String) -> Result {
    let rarity = quality.rarity.0;
    ensure((-9..=9).contains(&rarity))?;
    match quality.upgrade {
        0 => write!(out, " {rarity}"),
        upgrade => write!(out, " {upgrade}{rarity}"),
    }
}

fn family(family: Option<FamilyMembership>, out: &mut String) -> Result {
    match family {
        Some(FamilyMembership { id, title: Some(title) }) => write!(out, " {}.{}", id.0, title.0),
        _ => write!(out, " {}", or_null(family.map(|family| family.id.0))?),
    }
}

fn ground_item(p: &GroundItem, out: &mut String) -> Result {
    write!(
        out,
        "in 9 {} {} {} {} {} {}",
        p.vnum.0,
        p.id.0,
        p.x,
        p.y,
        p.amount,
        u8::from(p.for_quest)
    )?;
    match p.claim {
        Claim::Long { unknown_1, owner } => {
            write!(out, " {unknown_1} {}", or_null(owner.map(|v| v.0))?)
        }
        Claim::Short { owner } => write!(out, " {}", or_null(owner.map(|v| v.0))?),
    }
}

fn raid(header: &str, p: &Raid, out: &mut String) -> Result {
    match p {
        Raid::Members { members } => {
            write!(out, "{header} 0")?;
            members.iter().try_for_each(|id| write!(out, " {}", id.0))
        }
        Raid::Membership { change } => write!(out, "{header} 1 {}", number(*change)?),
        Raid::Leader { leader } => write!(out, "{header} 2 {}", or_null(leader.map(|v| v.0))?),
        Raid::Health { members } => {
            write!(out, "{header} 3")?;
            members
                .iter()
                .try_for_each(|m| write!(out, " {}.{}.{}", m.id.0, m.hp_percent, m.mp_percent))
        }
        Raid::Prepare => write!(out, "{header} 4"),
        Raid::Start { unknown_1: None } => write!(out, "{header} 5"),
        Raid::Start { unknown_1: Some(unknown) } => write!(out, "{header} 5 {unknown}"),
    }
}

fn raider(m: &Raider, out: &mut String) -> Result {
    write!(
        out,
        " {}.{}.{}.{}.{}.{}.{}",
        m.level,
        or_null(m.morph.map(|v| v.0))?,
        number(m.class)?,
        m.deaths,
        word(&m.name, '.')?,
        number(m.gender)?,
        m.id.0
    )?;
    m.hero_level.map_or(Ok(()), |level| write!(out, ".{}", or_null(level)?))
}

fn vitals(v: &Vitals, out: &mut String) -> Result {
    write!(out, " {} {} {} {}", v.hp_percent, v.mp_percent, v.hp, v.mp)
}

fn buff_list(buffs: &[Buff], out: &mut String) -> Result {
    buffs.iter().try_for_each(|buff| match buff.level {
        Some(level) => write!(out, " {}.{level}", buff.card.0),
        None => write!(out, " {}", buff.card.0),
    })
}

fn pst(p: &Pst, out: &mut String) -> Result {
    match p {
        Pst::Player { id, position, vitals: v, class, gender, morph, buffs } => {
            write!(out, "pst 1 {} {position}", id.0)?;
            vitals(v, out)?;
            write!(out, " {} {} {}", number(*class)?, number(*gender)?, morph.0)?;
            buff_list(buffs, out)
        }
        Pst::Npc { id, mate_kind, vitals: v, unused, buffs } => {
            write!(out, "pst 2 {} {}", id.0, number(*mate_kind)?)?;
            vitals(v, out)?;
            write!(out, " {} {} {}", unused[0], unused[1], unused[2])?;
            buff_list(buffs, out)
        }
    }
}

fn group_member(member: &GroupMember, out: &mut String) -> Result {
    match member {
        GroupMember::Player {
            id,
            position,
            level,
            name,
            group,
            gender,
            class,
            morph,
            hero_level,
            unknown_1,
            extra,
        } => {
            write!(
                out,
                " 1|{}|{position}|{level}|{}|{}|{}|{}|{}",
                id.0,
                word(name, '|')?,
                or_null(group.map(|v| v.0))?,
                number(*gender)?,
                number(*class)?,
                morph.0
            )?;
            tail(out, '|').field(*hero_level)?.field(*unknown_1)?.numbers(extra)
        }
        GroupMember::Npc {
            id,
            mate_kind,
            level,
            name,
            group,
            vnum,
            transformed,
            unknown_2,
            unknown_3,
            extra,
        } => {
            write!(
                out,
                " 2|{}|{}|{level}|{}|{}|{}|{transformed}",
                id.0,
                number(*mate_kind)?,
                with_carets(text_or("-", name)?, '|')?,
                or_null(group.map(|v| v.0))?,
                vnum.0
            )?;
            tail(out, '|').field(*unknown_2)?.field(*unknown_3)?.numbers(extra)
        }
    }
}

fn c_info(p: &CInfo, out: &mut String) -> Result {
    write!(
        out,
        "c_info {} {} {}",
        word(&p.name, ' ')?,
        word(text_or("-", &p.unknown_1)?, ' ')?,
        or_null(p.group.map(|v| v.0))?
    )?;
    family(p.family, out)?;
    write!(
        out,
        " {} {} {}",
        with_carets(text_or("-", &p.family_name)?, ' ')?,
        p.id.0,
        number(p.authority)?
    )?;
    appearance(p.appearance, out)?;
    write!(
        out,
        " {} {} {} {} {} {} {}",
        p.icon,
        p.compliments,
        p.morph.0,
        u8::from(p.invisible),
        or_null(p.family_level)?,
        p.morph_upgrade,
        p.arena_winner
    )?;
    tail(out, ' ').field(p.unknown_2)?.field(p.unknown_3)?.words(&p.extra)
}

fn st(p: &St, out: &mut String) -> Result {
    write!(out, "st {} {} {}", number(p.kind)?, p.id.0, p.level)?;
    let start = out.len();
    if let Status::Heroic { hero_level, .. }
    | Status::WithMaximums { hero_level, .. }
    | Status::Extended { hero_level, .. } = p.status
    {
        write!(out, " {hero_level}")?;
    }
    vitals(p.status.vitals(), out)?;
    match p.status {
        Status::WithMaximums { vitals, max_hp, max_mp, .. } => {
            ensure(are_maximums(&vitals, max_hp, max_mp))?;
            write!(out, " {max_hp} {max_mp}")?;
        }
        Status::Extended { vitals, max_hp, max_mp, unknown_1, .. } => {
            ensure(are_maximums(&vitals, max_hp, max_mp))?;
            write!(out, " {max_hp} {max_mp} {unknown_1}")?;
        }
        Status::Heroic { .. } | Status::Early { .. } => {}
    }
    let buffs = p.status.buffs();
    buff_list(buffs, out)?;
    // A first buff without its level could pass for a field of a newer layout.
    if buffs.first().is_some_and(|buff| buff.level.is_none()) {
        ensure(read::status(&mut words(&out[start..])).as_ref() == Some(&p.status))?;
    }
    Ok(())
}

fn su(p: &Su, out: &mut String) -> Result {
    write!(
        out,
        "su {} {} {} {} {} {} {} {} {} {} {} {} {} {} {}",
        number(p.caster_kind)?,
        p.caster_id.0,
        number(p.target_kind)?,
        p.target_id.0,
        or_null(p.skill.map(|v| v.0))?,
        p.cooldown,
        or_null(p.animation)?,
        or_null(p.effect)?,
        or_null(p.x)?,
        or_null(p.y)?,
        u8::from(p.target_alive),
        p.target_hp_percent,
        p.damage,
        number(p.hit)?,
        p.skill_type
    )?;
    tail(out, ' ').field(p.target_hp)?.field(p.target_max_hp)?.words(&p.extra)
}

fn mate(header: &str, m: &Mate, out: &mut String) -> Result {
    write!(
        out,
        "{header} {} {} {} {} {} {}",
        m.slot, m.vnum.0, m.id.0, m.level, m.loyalty, m.experience
    )
}

fn mate_stats(s: &MateStats, out: &mut String) -> Result {
    let Resistances { fire, water, light, dark } = s.resistances;
    write!(
        out,
        " {} {} {} {} {} {} {} {} {} {} {} {} {} {fire} {water} {light} {dark} {} {} {} {}",
        s.attack_upgrade,
        s.min_damage,
        s.max_damage,
        s.hit_rate,
        s.critical_chance,
        s.critical_damage,
        s.defence_upgrade,
        s.melee_defence,
        s.melee_dodge,
        s.ranged_defence,
        s.ranged_dodge,
        s.magic_defence,
        number(s.element)?,
        s.hp,
        s.max_hp,
        s.mp,
        s.max_mp
    )
}

fn sc_p(p: &ScP, out: &mut String) -> Result {
    mate("sc_p", &p.mate, out)?;
    write!(out, " {}", p.attack_type)?;
    mate_stats(&p.stats, out)?;
    write!(
        out,
        " {} {} {} {} {}",
        u8::from(p.in_team),
        p.level_experience,
        u8::from(p.picks_up),
        with_carets(text_or("-", &p.name)?, ' ')?,
        u8::from(p.summonable)
    )?;
    tail(out, ' ')
        .field(p.unknown_2)?
        .field(p.unknown_3)?
        .field(p.unknown_4)?
        .field(p.unknown_5)?
        .field(p.unknown_6)?
        .field(p.unknown_7)?
        .field(p.unknown_8)?
        .words(&p.extra)
}

fn sc_n(p: &ScN, out: &mut String) -> Result {
    mate("sc_n", &p.mate, out)?;
    for gear in [p.weapon, p.armour, p.gloves, p.boots] {
        match gear {
            Some(gear) => write!(out, " {}.{}.{}", gear.vnum.0, gear.rarity.0, gear.upgrade)?,
            None => out.push_str(" -1"),
        }
    }
    write!(out, " {} {} {}", p.unknown_1, p.unknown_2, p.attack_type)?;
    mate_stats(&p.stats, out)?;
    write!(
        out,
        " {} {} {} {} {}",
        u8::from(p.in_team),
        p.level_experience,
        with_carets(text_or("-", &p.name)?, ' ')?,
        or_null(p.morph.map(|v| v.0))?,
        u8::from(p.summonable)
    )?;
    match p.specialist {
        Some(card) => write!(out, " {}.{}", card.vnum.0, card.agility_percent)?,
        None => out.push_str(" -1"),
    }
    partner_skills(&p.skills, out)
}

fn partner_skills(p: &PartnerSkills, out: &mut String) -> Result {
    let skills = p.skills();
    for skill in skills {
        match skill {
            Some(skill) => write!(out, " {}.{}", skill.vnum.0, number(skill.rank)?)?,
            None => out.push_str(" -1"),
        }
    }
    let learnt = matches!(skills, [Some(a), Some(b), Some(c)] if any_learnt([a, b, c]));
    match p {
        PartnerSkills::Spaced { unknown_3: [a, b, c, d, e], .. } => {
            ensure(learnt)?;
            write!(out, "  {a} {b} {c} {d} {e}")
        }
        PartnerSkills::Usual { unknown_3, .. } => {
            // That would read back as `Spaced`.
            ensure(!(learnt && unknown_3.len() == 5))?;
            tail(out, ' ').numbers(unknown_3)
        }
    }
}

fn gear(slot: i16, g: &Gear, out: &mut String) -> Result {
    write!(out, " {slot}.{}.{}.{}.{}", g.vnum.0, g.rarity.0, g.upgrade, g.stone_upgrade)?;
    tail(out, '.').field(g.runes)?.numbers(&g.extra)
}

fn equip(p: &Equip, out: &mut String) -> Result {
    out.push_str("equip");
    upgrade_rarity(p.weapon, out)?;
    upgrade_rarity(p.armour, out)?;
    p.items.iter().try_for_each(|item| gear(number(item.slot)?.into(), &item.gear, out))
}

fn inv(p: &Inv, out: &mut String) -> Result {
    match p {
        Inv::Equipment { items } => gear_bag("inv 0", items, out),
        Inv::Main { items } => stack_bag("inv 1", items, out),
        Inv::Etc { items } => stack_bag("inv 2", items, out),
        Inv::Miniland { items } => stack_bag("inv 3", items, out),
        Inv::Specialist { items } => gear_bag("inv 6", items, out),
        Inv::Costume { items } => gear_bag("inv 7", items, out),
        Inv::Mount { items } => stack_bag("inv 9", items, out),
        Inv::Raid { items } => stack_bag("inv 10", items, out),
    }
}

fn gear_bag(start: &str, items: &[StoredGear], out: &mut String) -> Result {
    out.push_str(start);
    items.iter().try_for_each(|item| gear(item.slot, &item.gear, out))
}

fn stack_bag(start: &str, items: &[Stack], out: &mut String) -> Result {
    out.push_str(start);
    items.iter().try_for_each(|stack| {
        write!(out, " {}.{}.{}", stack.slot, stack.vnum.0, stack.amount)?;
        tail(out, '.').field(stack.unknown_1)?.numbers(&stack.extra)
    })
}
