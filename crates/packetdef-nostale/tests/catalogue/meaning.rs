//! The values of the packets that are easy to misread.

use packetdef::prelude::*;
use packetdef_nostale::client::{MateStep, Ptctl, Walk};
use packetdef_nostale::server::*;
use packetdef_nostale::types::*;

/// The packet's example number `index`.
fn example<P: Packet + FromText<'static>>(index: usize) -> P {
    P::from_text(P::SCHEMA.examples[index]).unwrap()
}

fn quality(upgrade: u8, rarity: i8) -> UpgradeRarity {
    UpgradeRarity { upgrade, rarity: Rarity(rarity) }
}

#[test]
fn the_last_digit_is_the_rarity() {
    for (token, upgrade, rarity) in
        [("108", 10, 8), ("5", 0, 5), ("0", 0, 0), ("100", 10, 0), ("-2", 0, -2), ("5-2", 5, -2)]
    {
        let line = format!("equip {token} 0");
        let equip = Equip::from_text(&line).unwrap();
        assert_eq!(equip.weapon, quality(upgrade, rarity));
        assert_eq!(equip.to_text().unwrap(), line);
    }
    assert_eq!(Equip::from_text("equip 00 0").unwrap().weapon, quality(0, 0));
    assert_eq!(Equip::from_text("equip 0-2 0").unwrap().weapon, quality(0, -2));
    for token in ["-", "5-", "-12", "5--2", "5-0", "2560", "x", "é", "5é"] {
        assert!(Equip::from_text(&format!("equip {token} 0")).is_err(), "{token}");
    }
    let two_digits = Equip { weapon: quality(1, 10), armour: quality(0, 0), items: vec![] };
    assert!(two_digits.to_text().is_err());
}

#[test]
fn a_player_of_2019() {
    let In::Player(bob) = example(1) else { panic!("not a player") };
    assert_eq!((bob.name.as_str(), bob.id, bob.x, bob.y), ("Bob", EntityId(43), 41, 52));
    assert_eq!((bob.appearance.class, bob.sitting), (Class::Swordsman, true));
    assert_eq!((bob.outfit.mask, bob.outfit.fairy), (None, Some(ItemVnum(800))));
    assert_eq!((bob.outfit.weapon_skin, bob.outfit.wing_skin), (Some(None), None));
    assert_eq!((bob.weapon, bob.armour), (quality(7, 5), quality(5, -2)));
    assert_eq!(bob.family, Some(FamilyMembership { id: FamilyId(310), title: None }));
    let Badges::WithoutIcons { standing } = bob.badges else { panic!("has icons") };
    assert_eq!((bob.level, standing.compliments, standing.size), (81, 3, 10));
    assert_eq!((standing.hero_level, standing.title), (Some(0), None));
}

#[test]
fn a_player_of_2023() {
    let In::Player(cleo) = example(2) else { panic!("not a player") };
    assert_eq!((cleo.fairy.element, cleo.morph), (Element::Light, MorphVnum(12)));
    assert_eq!(cleo.family.unwrap().title, Some(MessageId(918)));
    assert_eq!((cleo.family_name.as_deref(), cleo.faction), (Some("Sea Otters"), Faction::Angel));
    let Badges::WithIcons { family_icons, standing } = cleo.badges else { panic!("no icons") };
    assert_eq!((family_icons, standing.arena_winner), ([true, false, false], true));
    assert_eq!((standing.hero_level, standing.title), (Some(30), Some(ItemVnum(9310))));
}

#[test]
fn creatures_and_their_names() {
    let (In::Npc(pet), In::Npc(npc), In::Monster(monster)) = (example(3), example(4), example(5))
    else {
        panic!("not creatures")
    };
    assert_eq!(pet.name, NpcName::Given { name: "Big Otter".into() });
    assert_eq!((pet.vnum, pet.owner, pet.title), (NpcVnum(333), Some(EntityId(42)), None));
    assert_eq!((npc.name, npc.dialog, npc.title_name), (NpcName::Stock, 12, Some(None)));
    assert_eq!((monster.name, monster.owner, monster.hp_percent), (NpcName::Blank, None, 80));
    assert_eq!(example::<In>(5).entity(), (EntityKind::Monster, EntityId(1701)));
}

#[test]
fn the_owner_of_an_item_is_its_last_number() {
    for (end, owner) in [("0 42", Some(EntityId(42))), ("42", Some(EntityId(42))), ("0 -1", None)] {
        let packet = In::from_text(&format!("in 9 1012 90001 71 33 3 0 {end}")).unwrap();
        let In::Object(item) = packet else { panic!("not an item") };
        assert_eq!((item.amount, item.claim.owner()), (3, owner));
    }
}

#[test]
fn st_with_and_without_a_hero_level() {
    let vitals = Vitals { hp_percent: 50, mp_percent: 100, hp: 600, mp: 250 };
    let buffs = vec![Buff { card: CardVnum(7), level: Some(30) }];
    let status = |line| St::from_text(line).unwrap().status;
    assert_eq!(
        status("st 3 1701 30 50 100 600 250 7.30"),
        Status::Early { vitals, buffs: buffs.clone() }
    );
    assert_eq!(
        status("st 3 1701 30 4 50 100 600 250 7.30"),
        Status::Heroic { hero_level: 4, vitals, buffs }
    );
    assert_eq!(
        status("st 3 1701 30 4 50 100 600 250 1200 250"),
        Status::WithMaximums { hero_level: 4, vitals, max_hp: 1200, max_mp: 250, buffs: vec![] }
    );
}

#[test]
fn a_hit_may_be_negative_or_unknown() {
    let su: Su = example(1);
    assert_eq!((su.skill, su.hit, su.target_hp), (None, Hit::HarmlessFailure, Some(20000)));
    let su = Su::from_text("su 1 42 3 1701 240 8 11 257 0 0 1 64 1350 40 0").unwrap();
    assert_eq!((su.damage, su.hit, su.target_hp), (1350, Hit::Other(40), None));
}

#[test]
fn a_bag_chooses_the_layout_of_its_items() {
    let stack = |slot, vnum, amount| Stack {
        slot,
        vnum: ItemVnum(vnum),
        amount,
        unknown_1: None,
        extra: Extra::NONE,
    };
    let items = vec![stack(0, 1012, 7), stack(3, 1242, 9)];
    assert_eq!(Inv::from_text("inv 1 0.1012.7 3.1242.9").unwrap(), Inv::Main { items });
    assert_eq!(Inv::from_text("inv 3").unwrap(), Inv::Miniland { items: vec![] });
    let Inv::Equipment { items } = example(1) else { panic!("not equipment") };
    let gear = &items[0].gear;
    assert_eq!((gear.rarity, gear.upgrade, gear.runes), (Rarity(7), 9, Some(4)));
    assert!(Inv::from_text("inv 0 0.1012.7").is_err());
}

#[test]
fn a_group_mixes_mates_and_players() {
    let Pinit { members } = example(1);
    let [GroupMember::Npc { name, mate_kind, .. }, GroupMember::Player { class, level, .. }] =
        &members[..]
    else {
        panic!("not a mate and a player")
    };
    assert_eq!((name.as_deref(), *mate_kind), (Some("Big Otter"), MateKind::Pet));
    assert_eq!((*class, *level), (Class::Archer, 81));
    assert!(Pinit::from_text("pinit 2 2|7001|1|15|Pip|-1|333|0").is_err());
}

#[test]
fn mates_and_their_equipment() {
    let tom: ScN = example(0);
    let weapon = PartnerGear { vnum: ItemVnum(990), rarity: Rarity(5), upgrade: 4 };
    assert_eq!((tom.weapon, tom.boots, tom.specialist), (Some(weapon), None, None));
    assert_eq!((tom.stats.hp, tom.stats.max_hp, tom.in_team), (7000, 7200, true));
    let meg: ScN = example(1);
    assert_eq!(
        meg.skills.skills()[1],
        Some(PartnerSkill { vnum: SkillVnum(1236), rank: SkillRank::S })
    );
    let otter: ScP = example(0);
    assert_eq!((otter.stats.element, otter.stats.resistances.fire), (Element::Water, -10));
}

#[test]
fn fields_follow_the_steps_of_ptctl() {
    let ptctl: Ptctl = example(0);
    assert_eq!(ptctl.steps[1], MateStep { id: EntityId(7002), x: 41, y: 53 });
    assert_eq!((ptctl.map, ptctl.id, ptctl.speed), (MapId(145), EntityId(7001), 12));
}

#[test]
fn chat_keeps_its_spaces_and_carets() {
    let say: Say = example(1);
    assert_eq!((say.id, say.message.as_str()), (None, "[Bob]:see  you ^^"));
}

#[test]
fn a_dialog_holds_any_answer() {
    let dlg = Dlg::from_text("dlg #walk^3^115^1^11 rstart Walk this way?").unwrap();
    assert_eq!(dlg.yes.decode::<Walk>().unwrap(), Walk { x: 3, y: 115, checksum: 1, speed: 11 });
    assert_eq!((dlg.no.as_str(), dlg.question.as_str()), ("rstart", "Walk this way?"));
}

#[test]
fn only_a_packet_that_has_grown_keeps_a_surplus() {
    assert_eq!(CMode::from_text("c_mode 1 42 12 15 3 1 10 0 7").unwrap().extra[..], ["7"]);
    assert!(Mv::from_text("mv 3 1701 40 52 5 7").is_err());
}

#[test]
fn numbers_after_the_vitals_are_maximums_only_if_they_agree_with_them() {
    let status = |line| St::from_text(line).unwrap().status;
    let cards = |status: Status| Vec::from_iter(status.buffs().iter().map(|buff| buff.card.0));
    assert_eq!(cards(status("st 1 42 95 12 80 100 16000 5200 72 89")), [72, 89]);
    assert_eq!(cards(status("st 1 42 95 12 80 100 16000 5200 72")), [72]);
    assert_eq!(cards(status("st 1 42 1 0 100 100 50 60 72 89")), [72, 89]);
    assert!(matches!(
        status("st 1 42 95 12 80 100 16000 5200 20000 5200"),
        Status::WithMaximums { max_hp: 20000, max_mp: 5200, .. }
    ));
}

#[test]
fn constructors_give_what_servers_send() {
    let at = At { x: 79, y: 116, ..At::new(EntityId(42), MapId(1)) };
    assert_eq!(at.to_text().unwrap(), "at 42 1 79 116 2 0 0 1 -1");
    let player = In::player("Ann", EntityId(42), 7, 8);
    assert!(player.to_text().unwrap().contains(" 0|0|0 "));
    for built in [player, In::monster(NpcVnum(24), EntityId(1), 7, 8)] {
        assert_eq!(In::from_text(&built.to_text().unwrap()), Ok(built));
    }
}
