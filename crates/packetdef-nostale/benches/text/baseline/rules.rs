//! The catalogue's `valid` rules, which reading and writing share.

use packetdef_nostale::server::PartnerSkill;
use packetdef_nostale::types::Vitals;

/// Whether two numbers can be the maximums of these vitals.
pub fn are_maximums(vitals: &Vitals, max_hp: i64, max_mp: i64) -> bool {
    is_maximum(max_hp, vitals.hp, vitals.hp_percent)
        && is_maximum(max_mp, vitals.mp, vitals.mp_percent)
}

fn is_maximum(max: i64, left: i64, percent: i16) -> bool {
    let (max, left, percent) = (i128::from(max), i128::from(left), i128::from(percent));
    (max >= left || percent > 100)
        && (percent - 2) * max <= 100 * left
        && (percent + 2) * max >= 100 * left
}

/// Whether a partner's skills call for the layout with two spaces.
pub fn any_learnt(skills: [PartnerSkill; 3]) -> bool {
    skills.iter().map(|skill| i32::from(skill.vnum.0)).sum::<i32>() > 0
}
