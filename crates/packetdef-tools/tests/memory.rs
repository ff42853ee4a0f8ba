//! A binary message takes at most 8 times its size and 32 MiB, whatever is made of it.
//!
//! The messages are small enough for a test, so a sink that kept all its output would show here by
//! passing a much lower bound.

use std::hint::black_box;

use packetdef::json::Document;
use packetdef::log::Origin;
use packetdef::{Limits, ToBinary};
use packetdef_godot::messages::Godot;
use packetdef_godot::{Entity, EntityData, EntityInfo, Node, Variant};
use packetdef_tools::show::{Palette, Printer, TreeStyle, write_row};
use packetdef_tools::sink::stats::{Statistics, Stats};
use packetdef_tools::sink::{Explain, JsonLines, Listing, Page, RowSink};
use packetdef_tools::{AnyGame, Input};

const MEBIBYTE: usize = 1 << 20;

/// A chain of nodes, the last of which has many children.
fn deep_and_wide(children: usize) -> Vec<u8> {
    let mut node = Node::new("N");
    node.children = vec![EntityData::FilesystemNode { path: "a".into() }; children];
    let root = (0..100).fold(node, |child, _| Node::new("N").with_child(child));
    EntityInfo { entities: vec![Entity::new(1, "", root)] }.to_binary().unwrap()
}

/// The size of the largest page, and of all.
fn pages(message: Vec<u8>, sink: &impl RowSink<Part = Page>) -> (usize, usize) {
    let (input, mut sizes) = (Input::new("", AnyGame::binary::<Godot>("godot")), Vec::new());
    let measure = |page: &mut Page| {
        assert!(!page.has_failures());
        page.drain(|data, _| {
            sizes.push(data.len());
            std::io::Result::Ok(())
        })
    };
    input.read(std::io::Cursor::new(message), sink, measure).unwrap();
    (*sizes.iter().max().unwrap(), sizes.iter().sum())
}

#[test]
fn what_is_printed_of_one_message_is_handed_on_in_parts() {
    for (largest, all) in [
        pages(deep_and_wide(10_000), &Listing::default()),
        pages(deep_and_wide(2_000), &Explain::default()),
        pages(deep_and_wide(100_000), &JsonLines::default()),
    ] {
        assert!(largest < MEBIBYTE / 2 && all > 2 * MEBIBYTE, "{largest} of {all}");
    }
}

#[test]
fn drawing_a_tree_takes_little_beside_the_tree() {
    let (game, message) = (AnyGame::binary::<Godot>("godot"), deep_and_wide(30_000));
    let mut origin = Origin::default();
    origin.raw = &message;
    let peak = |draws: bool| {
        let draw = &mut |row: packetdef_tools::Row<'_>| {
            let (mut text, mut discard) = (Vec::new(), Vec::clear);
            if draws {
                write_row(
                    row,
                    &Palette::default(),
                    &TreeStyle::default(),
                    &mut Printer::new(&mut text, &mut discard),
                );
            }
        };
        allocation_counter::measure(|| game.read(&origin, draw)).bytes_max as usize
    };
    assert!(peak(true) < peak(false) + MEBIBYTE);
}

#[test]
fn statistics_are_exact_though_one_message_comes_in_many_parts() {
    let message =
        Variant::from((0..1_000_000).map(|it| it as u8).collect::<Vec<u8>>()).to_binary().unwrap();
    let (mut sink, mut statistics, mut parts) = (Stats::default(), Statistics::default(), 0);
    sink.with_fields = true;
    let absorb = |seen: &mut _| {
        statistics.absorb(seen);
        parts += 1;
        std::io::Result::Ok(())
    };
    Input::new("", AnyGame::value::<Variant>("variant"))
        .read(std::io::Cursor::new(message), &sink, absorb)
        .unwrap();
    let report = serde_json::to_value(statistics.report()).unwrap();
    let items = report["fields"].as_array().unwrap().last().unwrap();
    assert!(parts > 10 && report["packets"] == 1);
    assert!(items["count"] == 1_000_000 && items["distinct"] == 256, "{items}");
}

#[test]
fn parsed_json_takes_a_few_times_its_text() {
    for item in ["0", "[]", r#""""#, "-1"] {
        // One less than a power of two, so that no vector has just doubled.
        let text = format!("[{}]", vec![item; (1 << 18) - 1].join(","));
        let parse = || black_box(Document::default()).parse(&text, &Limits::DEFAULT).unwrap();
        let peak = allocation_counter::measure(parse).bytes_max as usize;
        // While a vector grows, the counter sees both its old memory and its new.
        assert!(peak <= 7 * text.len(), "{item}: {peak} for {}", text.len());
    }
    let limits = Limits { binary_message: 2, text_packet: 2, ..Limits::DEFAULT };
    let error = Document::default().parse("[1,2,3]", &limits).unwrap_err();
    assert_eq!(error.expected(), "JSON with at most 2 numbers");
}
