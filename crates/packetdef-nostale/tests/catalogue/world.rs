//! What the fields mean in the packets about characters, battles and movement.

use packetdef::prelude::*;
use packetdef_nostale::server::*;
use packetdef_nostale::types::*;

#[test]
fn numbers_may_be_negative_or_above_a_byte() {
    let su = Su::from_text("su 1 7 1 7 240 10 11 0 0 0 1 100 0 -2 0").unwrap();
    assert_eq!(su.hit, Hit::HarmlessFailure);
    assert_eq!(Petski::from_text("petski 790 1 2").unwrap().skill, Some(SkillVnum(790)));
}

#[test]
fn ski_has_the_same_skills_with_and_without_its_first_number() {
    let known = |vnum, rank| KnownSkill { vnum: SkillVnum(vnum), rank };
    let skills = SkillSet {
        primary: SkillVnum(240),
        secondary: SkillVnum(241),
        known: vec![known(240, None), known(695, Some(3))],
    };
    for line in ["ski 0 240 241 240 695|3", "ski 240 241 240 695|3"] {
        let ski = Ski::from_text(line).unwrap();
        assert_eq!(ski.skills(), &skills, "{line}");
        assert_eq!(ski.to_text().unwrap(), line);
    }
}

#[test]
fn the_server_does_not_claim_a_client_that_turns_or_rests() {
    assert!(Dir::from_text("dir 2 1 42").is_err());
    assert!(Rest::from_text("rest 1 1 42").is_err());
}
