//! Finding layouts that fit the same tokens.

use std::collections::BTreeSet;

use fastrand::Rng;

use super::Subject;
use super::random::{DIFFICULTIES, Random};
use crate::ToText;
use crate::reflect::Build;
use crate::shape::{Shaped, Wire};
use crate::text::LOOKALIKE;

/// Each pair of layouts with no tag, in a packet or a protocol, that some line fits both of. The
/// reader takes the earlier, which is a guess unless a `valid` rule or a `range` makes it certain.
///
/// It writes `rounds` random values of each packet, and gives entries such as
/// ``Target: `name` as `id` ``: the enum, the layout that was meant and the one that would be read.
pub fn overlaps<P: ToText + Build<'static> + Shaped>(seed: u64, rounds: usize) -> BTreeSet<String> {
    let members = Subject::members_of(P::SHAPE, Wire::Text, seed)
        .map_or(vec![None], |members| members.iter().map(|(it, _)| it.member).collect());
    let (rng, mut found) = (&mut Rng::with_seed(seed), BTreeSet::new());
    for member in members {
        for &difficulty in DIFFICULTIES.iter().cycle().take(rounds) {
            let packet = P::build(&mut Random::new(rng, difficulty, member));
            if let Err(error) = packet.and_then(|packet| packet.to_text()) {
                found.extend(error.expected().strip_prefix(LOOKALIKE).map(str::to_owned));
            }
        }
    }
    found
}
