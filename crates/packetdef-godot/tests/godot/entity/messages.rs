//! The game's protocols.

use std::fmt::Debug;

use packetdef::game::{Game, Sender};
use packetdef::laws::check_binary;
use packetdef::{Result, prelude::*};
use packetdef_godot::messages::{Client, Godot, GodotUnnamed, Server, client, server, unnamed};
use packetdef_godot::{Resource, UpdateEntity, Value};

const VECTORS: [[f32; 3]; 3] = [[1.0, 2.0, -0.5], [0.0, 0.1, 0.0], [0.0, 0.0, 4.0]];
const VECTOR_BYTES: &str =
    "3f800000 40000000 bf000000 00000000 3dcccccd 00000000 00000000 00000000 40800000";

#[track_caller]
fn assert_bytes<P>(message: impl Into<P>, hex: &str)
where
    P: FromBinary<'static> + ToBinary + PartialEq + Debug,
{
    let (message, bytes) = (message.into(), hex::decode(hex.replace(' ', "")).unwrap());
    assert_eq!(message.to_binary().unwrap(), bytes);
    assert_eq!(P::from_binary(bytes.leak()).unwrap(), message);
}

#[test]
fn client_messages_have_the_games_bytes() {
    let [position, velocity, rotation] = VECTORS;
    assert_bytes::<Client>(client::Authenticate, "00");
    assert_bytes::<Client>(client::SetChatName { name: "Ann".into() }, "10 03416e6e");
    assert_bytes::<Client>(
        client::Movement { position, velocity, rotation, animation: "run".into(), health: 100 },
        &format!("20 {VECTOR_BYTES} 0372756e 00000064"),
    );
    assert_bytes::<Client>(client::Chat { message: "hi".into() }, "37 026869");
    assert_bytes::<Client>(client::SetModelVariant { model_variant: "b".into() }, "11 0162");
    assert_bytes::<Client>(client::GrabItem { entity_id: 7 }, "30 00000007");
    assert_bytes::<Client>(client::SwitchItem { slot: 2 }, "32 02");
    assert_bytes::<Client>(client::TakeDamage { value: 9 }, "34 00000009");
}

#[test]
fn server_messages_have_the_games_bytes() {
    let [position, velocity, rotation] = VECTORS;
    assert_bytes::<Server>(
        server::ServerInfo { uptime_s: 258, player_count: 3, player_limit: 16, phase: "a".into() },
        "00 00000102 00000003 00000010 0161",
    );
    assert_bytes::<Server>(server::GameInfo { player_id: 7 }, "01 00000007");
    let player = server::Player { id: -2, chat_name: "Ann".into(), model_variant: "b".into() };
    assert_bytes::<Server>(
        server::PlayersInfo { players: vec![player] },
        "02 0001 fffffffe 03416e6e 0162",
    );
    let (phase_scene, animation) = ("a".into(), "run".into());
    assert_bytes::<Server>(
        server::Movement { id: 7, phase_scene, position, velocity, rotation, animation },
        &format!("20 00000007 0161 {VECTOR_BYTES} 0372756e"),
    );
    assert_bytes::<Server>(
        server::Chat { player_id: -1, message: "hi".into() },
        "37 ffffffff 026869",
    );
    assert_bytes::<Server>(server::SetPhase { phase: "a".into() }, "10 0161");
    assert_bytes::<Server>(
        server::UpdateHealth { player_id: 7, health: 9 },
        "21 00000007 00000009",
    );
    assert_bytes::<Server>(server::GrabItem { player_id: 7, entity_id: 9 }, "30 00000007 00000009");
    let (reason, message) = ("a".into(), "b".into());
    assert_bytes::<Server>(server::Die { player_id: 7, reason, message }, "35 00000007 0161 0162");
    assert_bytes::<Server>(
        server::Respawn { player_id: 7, phase_scene: "a".into() },
        "36 00000007 0161",
    );
}

#[test]
fn an_update_names_its_own_properties_in_both_forms() -> Result<()> {
    let update = UpdateEntity::new(7).with("p", Resource::new("R").with("q", Value::file("f"))?)?;
    assert_bytes::<Server>(update.clone(), "24 00000007 01 0170 02 0152 01 0171 030166");
    assert_bytes::<unnamed::Server>(update.into_unnamed(), "24 00000007 01 0170 02 0152 01 030166");
    Ok(())
}

#[test]
fn both_games_have_every_message() {
    fn ids<G: Game>(sender: Sender) -> Vec<u8> {
        let mut ids: Vec<_> = G::schema(sender).iter().filter_map(|packet| packet.id).collect();
        ids.sort_unstable();
        ids
    }
    for ids in [ids::<Godot>, ids::<GodotUnnamed>] {
        assert_eq!(ids(Sender::Client), [0, 16, 17, 32, 48, 49, 50, 51, 52, 53, 54, 55]);
        assert_eq!(
            ids(Sender::Server),
            [0, 1, 2, 3, 16, 32, 33, 36, 48, 49, 50, 51, 52, 53, 54, 55, 56, 200, 201]
        );
    }
}

#[test]
fn the_named_protocols_keep_the_laws() {
    check_binary::<Client>(1, 200);
    check_binary::<Server>(2, 200);
}

#[test]
fn the_unnamed_protocols_keep_the_laws() {
    check_binary::<unnamed::Client>(3, 200);
    check_binary::<unnamed::Server>(4, 200);
}
