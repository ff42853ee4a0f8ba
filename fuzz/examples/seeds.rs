//! Writes a first corpus for each target, from the catalogue's examples and the test fixtures.
//!
//! Usage: `seeds DIRECTORY`

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use packetdef::framing::{Framing, Lines, Messages};
use packetdef::game::BinaryProtocol;
use packetdef::json;
use packetdef::prelude::*;
use packetdef_fuzz::{framing::PAGES, log::ENCODINGS};
use packetdef_godot::messages::{self, unnamed};
use packetdef_godot::{Changes, Entity, EntityData, EntityInfo, Node, Property};
use packetdef_godot::{UpdateEntity, Variant};
use packetdef_nostale::framing::{Handshake, Login, Proof, World};
use packetdef_nostale::{Client, Server};

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

/// A longer seed slows a fuzzer more than it helps.
const LONGEST: usize = 2048;

fn main() -> Result {
    let directory = std::env::args_os().nth(1).ok_or("usage: seeds DIRECTORY")?;
    let corpus = &mut Corpus { directory: directory.into(), count: 0 };
    lines::<Server>(corpus, "server")?;
    lines::<Client>(corpus, "client")?;
    logs(corpus)?;
    streams(corpus)?;
    variants(corpus)?;
    let (named, unnamed) =
        (fixture("packets/branches.bin")?, fixture("packets/branches.unnamed.bin")?);
    trees(corpus, EntityInfo::from_binary(&named)?, messages::Server::Changes)?;
    trees(corpus, EntityInfo::from_binary(&unnamed)?, unnamed::Server::Changes)?;
    empty_messages::<messages::Server>(corpus)?;
    empty_messages::<messages::Client>(corpus)
}

struct Corpus {
    directory: PathBuf,
    count: usize,
}

impl Corpus {
    fn add(&mut self, target: &str, seed: impl AsRef<[u8]>) -> Result {
        if seed.as_ref().len() <= LONGEST {
            let directory = self.directory.join(target);
            self.count += 1;
            fs::create_dir_all(&directory)?;
            fs::write(directory.join(format!("seed-{}", self.count)), seed)?;
        }
        Ok(())
    }

    fn add_message(&mut self, message: &(impl Protocol + ToBinary)) -> Result {
        self.add("entity", message.to_binary()?)?;
        self.add("json", json::to_string(message))
    }
}

fn fixture(name: &str) -> Result<Vec<u8>> {
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).join("../crates");
    Ok(fs::read(crates.join("packetdef-godot/tests/fixtures").join(name))?)
}

/// Every packet has an example, so these reach them all.
fn lines<P: Protocol + FromText<'static> + ToText>(corpus: &mut Corpus, target: &str) -> Result {
    for example in P::SCHEMA.iter().flat_map(|packet| packet.examples) {
        let packet = P::from_text(example)?;
        corpus.add(target, example)?;
        corpus.add("json", json::to_string(&packet))?;
        if let Ok(returned) = (Incoming { packet, returned: true }).to_text() {
            corpus.add(target, returned)?;
        }
    }
    Ok(())
}

fn logs(corpus: &mut Corpus) -> Result {
    const TAGS: [&str; 8] = [
        "",
        "[12:00:01]\t[Recv]\t",
        "[Recv]\t",
        "[12:00:01] [RECV] ",
        "12:00:01.250 [MANUAL_SEND] ",
        "[12:00:01.250] [World] [Server] ",
        "\x1b[32m[12:00:01.250][SEND]: ",
        "[WORLD][RECV] ",
    ];
    let rbr = Server::SCHEMA.find("rbr").ok_or("no `rbr`")?.1.examples[0].replace('\r', "\n");
    let packets = [&rbr, "out 3 17 // note", "say 許 café", "#pjoin^3^5", "out 3 17out 3 18"];
    for (tags, packet) in TAGS.into_iter().flat_map(|tags| packets.map(|packet| (tags, packet))) {
        let log = format!("##START\r\n{tags}{packet}\n{tags}mv 3 17 40 52 5\n=== end ===");
        for (encoding, choice) in ENCODINGS.into_iter().zip(0..) {
            let bytes = match encoding.name() {
                "UTF-16LE" => log.encode_utf16().flat_map(u16::to_le_bytes).collect(),
                _ => encoding.encode(&log).0,
            };
            corpus.add("log", [&[choice, 2, choice], &*bytes].concat())?;
        }
    }
    // The limits on a packet's lines and on a line's bytes, which a fuzzer is slow to grow into.
    corpus.add("log", format!("\0\x02\0{rbr}{}\nout 3 17", "\nMore".repeat(62)))?;
    corpus.add("log", format!("\0\x06\0say {}\n{rbr}", "long ".repeat(216)))
}

/// Each stream follows the six bytes that the target reads first.
fn streams(corpus: &mut Corpus) -> Result {
    fn both_ways<F: Framing>(
        mut framing: F,
        handshake: Option<&F::Handshake>,
        packet: &F::Payload,
        charset: F::Charset,
    ) -> Result<[Vec<u8>; 2]> {
        let (mut server, mut client) = (Vec::new(), Vec::new());
        if let Some(handshake) = handshake {
            framing.encode_handshake(handshake, charset, &mut client)?;
        }
        for _ in 0..2 {
            F::encode_server(packet, charset, &mut server)?;
            framing.encode_client(packet, charset, &mut client)?;
        }
        Ok([server, client])
    }

    let password = Proof::Password { password: "secret".into(), rest: "GF 0".into() };
    let texts = ["say Łódź", "say Привет", "say café", "say ığ", "say 許"];
    for (((page, _), text), choice) in PAGES.into_iter().zip(texts).zip(0..) {
        for proof in [password.clone(), Proof::Dac { slot: 1 }] {
            let session = choice * 60;
            let handshake = Handshake { session_id: session.into(), account: "ann".into(), proof };
            let streams = [
                both_ways(Login, None, text, page)?,
                both_ways(World::default(), Some(&handshake), text, page)?,
                both_ways(World::resume(session.into(), u16::MAX), None, text, page)?,
                both_ways(Lines, None, text, ())?,
                both_ways(Messages, None, text.as_bytes(), ())?,
            ];
            for (stream, kind) in streams.as_flattened().iter().zip(0..) {
                corpus.add(
                    "framing",
                    [&[kind, choice, 2, session, 0xFF, 0xFF], &**stream].concat(),
                )?;
            }
        }
    }
    Ok(())
}

fn variants(corpus: &mut Corpus) -> Result {
    for name in ["variant_vectors.jsonl", "variant_corners.jsonl", "variant_decode_probes.jsonl"] {
        for vector in serde_json::Deserializer::from_slice(&fixture(name)?).into_iter() {
            let vector: serde_json::Value = vector?;
            let bytes = hex::decode(vector["hex"].as_str().ok_or("a vector has no `hex`")?)?;
            corpus.add("variant", &bytes)?;
            if let Ok(variant) = Variant::from_binary(&bytes) {
                corpus.add("json", json::to_string(&variant))?;
            }
        }
    }
    Ok(())
}

/// Each subtree of a fixture, and each of its properties alone in a message that `wrap` makes.
fn trees<'a, N: Clone, P: Protocol + ToBinary>(
    corpus: &mut Corpus,
    fixture: EntityInfo<'a, N>,
    wrap: fn(Changes<'a, N>) -> P,
) -> Result
where
    EntityData<'a, N>: ToBinary,
{
    let mut waiting = Vec::from_iter(fixture.entities.into_iter().map(|entity| entity.data));
    while let Some(tree) = waiting.pop() {
        corpus.add("entity", tree.to_binary()?)?;
        waiting.extend_from_slice(tree.children());
        for property in tree.properties() {
            let properties = vec![property.clone()];
            let node = Node { class: "Node".into(), properties, children: Vec::new() };
            let data = EntityData::InlineNode(node);
            let update = Property { name: "speed".into(), value: property.value.clone() };
            corpus.add_message(&wrap(Changes {
                spawned: vec![Entity { id: 7, parent_scene: "roof".into(), data }],
                updated: vec![UpdateEntity { id: 7, properties: vec![update] }],
                ..Changes::default()
            }))?;
        }
    }
    Ok(())
}

/// An id and the right number of zeros are a message whose texts and lists are empty.
fn empty_messages<P: BinaryProtocol>(corpus: &mut Corpus) -> Result {
    for id in P::SCHEMA.iter().filter_map(|packet| packet.id) {
        for bytes in (0..64).map(|zeros| [vec![id], vec![0; zeros]].concat()) {
            if let Ok(message) = P::At::from_binary(&bytes) {
                corpus.add_message(&message)?;
            }
        }
    }
    Ok(())
}
