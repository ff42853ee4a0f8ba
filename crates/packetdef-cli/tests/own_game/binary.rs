//! A recursive binary protocol that borrows, and has a lazy value.

use packetdef::binary::Lazy;
use packetdef::game::Game;
use packetdef::prelude::*;

use crate::run;

#[derive(Packet)]
#[packet(binary)]
pub enum Goal {
    Slay {
        #[packet(flint)]
        count: u32,
    },
    #[packet(tag = 9)]
    All {
        #[packet(len = u8)]
        goals: Vec<Goal>,
    },
}

#[derive(Packet)]
#[packet(id = 1)]
pub struct Offer<'a> {
    title: &'a str,
    goal: Lazy<'a, Goal>,
}

#[derive(Packet)]
#[packet(id = 1)]
pub struct Accept {
    slot: u8,
}

#[derive(Protocol)]
pub enum Server<'a> {
    Offer(Offer<'a>),
}

#[derive(Protocol)]
pub enum Client {
    Accept(Accept),
}

pub struct Quest;

impl Game for Quest {
    type Client = Client;
    type Server = Server<'static>;
}

const OFFER: &str = "0102486908090200030901000a";

pub fn test() {
    the_tree_shows_every_value();
    every_kind_of_line_passes_through_json();
    a_fault_in_a_lazy_value_has_a_path_and_a_caret();
    bytes_are_one_message();
    the_schema_has_the_binary_attributes();
}

fn the_tree_shows_every_value() {
    run("decode --protocol quest --hex", format!("{OFFER}\n0107\n")).success().stdout_eq(
        r#"1   server? offer title="Hi"
    └─ goal = all
       ├─ slay count=3
       └─ all
          └─ slay count=10
2   client? accept slot=7
"#,
    );
    run("check --protocol quest --hex --sender server", "0107\n").code(1);
}

fn every_kind_of_line_passes_through_json() {
    let lines = format!("\u{FEFF}{}\r\n\r\n01 07\nff20\n01\n01 0g\n010\n", OFFER.to_uppercase());
    let decoded = run("decode --json --protocol quest --hex", lines).code(1);
    let messages = str::from_utf8(&decoded.get_output().stderr).unwrap();
    assert!(
        messages.contains(":6: at byte 4: expected a hexadecimal digit, found \"g\""),
        "{messages}"
    );
    assert!(messages.contains(":7: at byte 2: expected two digits for each byte"), "{messages}");
    run("encode --protocol quest --hex", decoded.get_output().stdout.clone())
        .success()
        .stdout_eq(format!("{OFFER}\n0107\nff20\n01\n01 0g\n010\n"));
}

fn a_fault_in_a_lazy_value_has_a_path_and_a_caret() {
    run("explain --protocol quest 0102486903090107", "")
        .code(1)
        .stdout_eq(
            "offer from the server (guessed)
    0  01                       .         id (offer)
    1  02                       .         title (length)
    2  48 69                    Hi        title
    4  03                       .         goal (length)
    5  09                       .         goal (all)
    6  01                       .         goal.goals (length)
",
        )
        .stderr_eq(
            "error: <argument>:1: offer.goal.goals[0] at byte 7: expected a tag of Goal (0, 9), found 7
  | 01 02 48 69 03 09 01 07
  |                      ^^
",
        );
}

fn bytes_are_one_message() {
    let row = "{\"line\":1,\"from\":null,\"header\":\"goal\",\"fields\":{\"kind\":\"slay\",\"count\":10}}\n";
    run("decode --json --protocol goal", "\0\n").success().stdout_eq(row);
    assert_eq!(run("encode --protocol goal", row).success().get_output().stdout, b"\0\n");
    run("encode --protocol goal", row.repeat(2))
        .code(2)
        .stdout_eq("")
        .stderr_eq("[..]use --hex[..]\n");
    run("decode --protocol quest", "").code(1);
    run("decode --protocol chess --hex", "").code(2);
}

fn the_schema_has_the_binary_attributes() {
    run("schema --protocol quest", "").stdout_eq("server    1  offer\nclient    1  accept\n");
    run("schema --protocol quest offer", "").stdout_eq(
        "offer from the server: (id = 1)
  title          text        (len = flint)
  goal           Lazy<Goal>  (len = flint)
    kind = slay              (tag = 0)
      count      u32         (flint)
    kind = all               (tag = 9)
      goals      [Goal]      (len = u8, recursive)
",
    );
}
