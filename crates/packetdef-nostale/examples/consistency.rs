//! Checks that fields mean what they are named, by holding the packets of a log against each other.
//!
//! `cargo run --release -p packetdef-nostale --example consistency -- LOG...`
//!
//! A log that starts in mid-game lacks some earlier packets, so a claim need only hold nine times
//! in ten. A field in the wrong place would make it hold almost never.

use std::collections::{BTreeMap, HashSet};
use std::error::Error;
use std::fs::File;

use packetdef_nostale::log::{Message, Outcome, Reader};
use packetdef_nostale::server::{In, Pst};
use packetdef_nostale::types::{EntityId, EntityKind};
use packetdef_nostale::{Client, Server};

/// No map is wider or taller.
const MAP_SIDE: i16 = 400;

#[derive(Default)]
struct Claims(BTreeMap<&'static str, (u32, u32)>);

impl Claims {
    fn test(&mut self, claim: &'static str, holds: bool) {
        let (held, tested) = self.0.entry(claim).or_default();
        *held += u32::from(holds);
        *tested += 1;
    }

    fn position(&mut self, x: i16, y: i16) {
        self.test(
            "a position lies on a map",
            (0..MAP_SIDE).contains(&x) && (0..MAP_SIDE).contains(&y),
        );
    }
}

/// What one log has shown so far.
#[derive(Default)]
struct World {
    entities: HashSet<(EntityKind, EntityId)>,
    own: Option<EntityId>,
}

impl World {
    fn hear_server(&mut self, packet: &Server, claims: &mut Claims) {
        let known = |kind, id| self.entities.contains(&(kind, id));
        match packet {
            Server::In(entity) => {
                if let In::Npc(creature) | In::Monster(creature) = entity {
                    claims.position(creature.x, creature.y);
                    claims.test(
                        "a creature's health is a percent",
                        (0..=100).contains(&creature.hp_percent),
                    );
                }
                self.entities.insert(entity.entity());
            }
            Server::CInfo(info) => {
                self.own = Some(info.id);
                self.entities.insert((EntityKind::Player, info.id));
            }
            // A log that starts in mid-game has no `in` for the players who are there already.
            Server::Pst(Pst::Player { id, .. }) => {
                _ = self.entities.insert((EntityKind::Player, *id))
            }
            Server::At(at) => {
                claims.position(at.x, at.y);
                claims.test("`at` places the character of `c_info`", self.own == Some(at.id));
            }
            Server::Out(out) => {
                claims.test("what goes `out` was introduced", known(out.kind, out.id))
            }
            Server::Mv(mv) => {
                claims.position(mv.x, mv.y);
                claims.test("what moves was introduced", known(mv.kind, mv.id));
            }
            Server::Su(hit) => {
                claims.test("what is hit was introduced", known(hit.target_kind, hit.target_id))
            }
            Server::Stat(stat) => {
                claims.test("health is at most its maximum", stat.hp <= stat.max_hp)
            }
            Server::Rboss(boss) => {
                claims.test("health is at most its maximum", boss.hp <= boss.max_hp)
            }
            _ => {}
        }
    }

    fn hear_client(&self, packet: &Client, claims: &mut Claims) {
        match packet {
            Client::Walk(walk) => {
                claims.position(walk.x, walk.y);
                claims.test(
                    "a step's checksum follows from its position",
                    walk.checksum == (walk.x + walk.y) % 3 % 2,
                );
            }
            Client::Ncif(asked) => {
                claims.test(
                    "what is asked about was introduced",
                    self.entities.contains(&(asked.kind, asked.id)),
                );
            }
            _ => {}
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut claims = Claims::default();
    for path in std::env::args_os().skip(1) {
        let mut world = World::default();
        for row in Reader::new(File::open(path)?)? {
            match row?.outcome {
                Outcome::Typed(Message::Server(packet)) => world.hear_server(&packet, &mut claims),
                Outcome::Typed(Message::Client(sent)) => {
                    world.hear_client(&sent.packet, &mut claims)
                }
                Outcome::Unknown | Outcome::Failed(_) => {}
            }
        }
    }
    for (claim, (held, tested)) in &claims.0 {
        println!("{held:>7} of {tested:>7}: {claim}");
    }
    match claims.0.iter().find(|(_, (held, tested))| held * 10 < tested * 9) {
        Some((claim, _)) => Err(format!("too often untrue: {claim}").into()),
        None if claims.0.is_empty() => Err("name a log that has packets".into()),
        None => Ok(()),
    }
}
