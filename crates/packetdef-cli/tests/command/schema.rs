use std::collections::BTreeSet;

use serde_json::json;

use crate::{ROOT, run};

#[test]
fn json_describes_every_packet_and_its_examples_decode() {
    let reference = &run("schema --json", "").rows()[0];
    let packets = reference["packets"].as_array().unwrap();
    assert_eq!(packets.len(), run("schema", "").text().lines().count());
    let walk = packets.iter().find(|packet| packet["header"] == "walk").unwrap();
    let named = |key: &str| {
        reference["types"].as_array().unwrap().iter().find(|it| it["key"] == key).expect(key)
    };
    let fields = &named(walk["of"]["key"].as_str().unwrap())["body"]["fields"];
    assert_eq!((&walk["from"], &fields[0]["name"]), (&json!("client"), &json!("x")));
    assert!(
        named("EntityId")["body"]["of"]["repr"] == "i64"
            && named("Secret")["body"]["secret"] == true
    );
    assert_eq!(named("ReturnPacket")["body"]["of"]["kind"], "text");
    for sender in ["server", "client"] {
        let own = packets.iter().filter(|packet| packet["from"] == sender);
        let examples = own.flat_map(|packet| packet["examples"].as_array().unwrap());
        let lines: Vec<_> = examples.map(|example| example.as_str().unwrap()).collect();
        let counts = &run(&format!("check --json --sender {sender}"), lines.join("\n")).rows()[0];
        assert!(!lines.is_empty() && counts["typed"] == lines.len(), "{counts}");
    }
}

#[test]
fn markdown_has_a_section_for_each_packet_and_whole_tables() {
    let markdown = run("schema --markdown", "");
    let starting = |start| markdown.text().lines().filter(move |line| line.starts_with(start));
    assert_eq!(starting("### `").count(), run("schema", "").text().lines().count());
    assert!(starting("|").any(|row| row.contains("fields joined by `\\|`")));
    assert!(starting("|").all(|row| row.replace("\\|", "").matches('|').count() == 5));
}

#[test]
fn every_link_of_the_markdown_leads_to_one_anchor() {
    for protocol in ["nostale", "godot", "variant"] {
        let markdown = run(&format!("schema --markdown --protocol {protocol}"), "");
        let between = |start, end| {
            markdown.text().split(start).skip(1).map(move |rest| rest.split(end).next().unwrap())
        };
        let mut anchors: Vec<_> = between("<a id=\"", '"').collect();
        anchors.sort_unstable();
        let links: BTreeSet<_> = between("](#", ')').collect();
        assert!(!links.is_empty());
        assert_eq!(Vec::from_iter(links), anchors);
    }
}

#[test]
fn the_packet_reference_is_current() {
    let committed = std::fs::read_to_string(format!("{ROOT}/docs/packets.md")).unwrap();
    assert!(
        committed.lines().eq(run("schema --markdown", "").text().lines()),
        "run `cargo run -p packetdef-cli -- schema --markdown > docs/packets.md`"
    );
}

#[test]
fn a_header_of_both_senders_shows_both_layouts() {
    let count = |arguments| run(arguments, "").text().matches("say from the").count();
    assert_eq!((count("schema say"), count("schema say --from client")), (2, 1));
}

#[test]
fn the_json_of_each_protocol_is_its_whole_schema() {
    use packetdef_tools::AnyGame;
    for game in [
        AnyGame::text::<packetdef_nostale::NosTale>("nostale"),
        AnyGame::binary::<packetdef_godot::messages::Godot>("godot"),
        AnyGame::binary::<packetdef_godot::messages::GodotUnnamed>("godot-unnamed"),
        AnyGame::value::<packetdef_godot::Variant>("variant"),
    ] {
        let saved = run(&format!("schema --json --protocol {}", game.name()), "");
        assert!(packetdef::schema::Schema::from_json(saved.text()) == Ok(game.schema(None, None)));
    }
}
