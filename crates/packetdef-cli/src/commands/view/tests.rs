//! Snapshots of the screen, for a small game of its own.

use std::marker::PhantomData;
use std::sync::Arc;

use clap::FromArgMatches;
use packetdef::log::{Chunk, Chunks};
use packetdef::prelude::*;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;
use ratatui::style::{Color, Modifier};
use snapbox::{IntoData, assert_data_eq, str};

use super::{Args, Browser, Context, Filter, Packer, keys, screen};
use crate::commands::Wire;
use crate::dialect::{Dialect, Single, Text};
use crate::input::Portion;
use crate::pipeline::Job;
use crate::show::Palette;

#[derive(Packet)]
#[packet(header = "move", binary)]
struct Move {
    from: u8,
    to: u8,
}

#[derive(Protocol)]
enum Moves {
    Move(Move),
}

struct Chess;

impl packetdef::game::Game for Chess {
    type Client = Moves;
    type Server = Moves;
}

const LOG: &str = "move 12 28\nchat \x1b[2Jhi\nmove 52 3x\nmove 6 21\n";

fn open(dialect: Arc<dyn Dialect>, wire: Wire, palette: Palette, log: &[u8]) -> Browser {
    let context = Context {
        name: "chess",
        protocols: Vec::new(),
        dialect,
        wire,
        spellings: Vec::new(),
        limits: Default::default(),
    };
    let matches = Filter::augment_args(clap::Command::new("view")).get_matches_from(["view"]);
    let filter = Filter::from_arg_matches(&matches).unwrap();
    let mut browser = Browser::new(context.clone(), palette, filter);
    let (mut packer, mut blocks) = (Packer { context, sender: None, palette }, Vec::new());
    let (mut chunks, mut chunk) = (Chunks::new(log, None, 1024).unwrap(), Chunk::default());
    while chunks.fill(&mut chunk).unwrap() {
        packer.work("game.log", Portion::Lines(&chunk), &mut blocks);
    }
    blocks.into_iter().map(Some).chain([None]).for_each(|block| browser.receive(block));
    while browser.work() {}
    browser
}

fn chess(palette: Palette, log: &str) -> Browser {
    open(Arc::new(Text::<Chess>(PhantomData)), Wire::Text, palette, log.as_bytes())
}

fn press(browser: &mut Browser, keys: &str) {
    for key in keys.chars() {
        let code = if key == '\n' { KeyCode::Enter } else { KeyCode::Char(key) };
        assert!(keys::press(browser, code.into()).is_continue());
        while browser.work() {}
    }
}

fn draw(browser: &mut Browser, width: u16, height: u16) -> Buffer {
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    terminal.draw(|frame| screen::draw(browser, frame)).unwrap().buffer.clone()
}

fn snapshot(browser: &mut Browser) -> String {
    let buffer = draw(browser, 80, 15);
    let row = |y| (0..80).map(|x| buffer[(x, y)].symbol()).collect::<String>();
    (0..15).map(|y| row(y).trim_end_matches([' ', '─']).to_owned() + "\n").collect()
}

#[test]
fn a_failure_is_shown_with_its_cause_and_control_characters_are_escaped() {
    let mut browser = chess(Palette::COLOURED, LOG);
    press(&mut browser, "e");
    assert_data_eq!(
        snapshot(&mut browser),
        str![[r#"
─[3 of 4, 1 failed in all: game.log]
  1   server? move from=12 to=28
  2         ? (unknown) chat \u001b[2Jhi
> 3   server? (failed) move 52 3x
  4   server? move from=6 to=21


─ move
move 52 3x
move.to at byte 8: expected an integer from 0 to 255, found "3x"

─ fields
      5  52                 from
>     8  3x                 (failed)
q quit  ↑↓ move  ←→ field  tab pane  f filter  / search  n N match  e E failure

"#]]
        .raw()
    );
}

#[test]
fn a_binary_message_has_a_tree() {
    #[derive(Packet)]
    #[packet(binary)]
    struct Board {
        #[packet(len = u8)]
        moves: Vec<Move>,
    }
    let dialect = Arc::new(Single::<Board>::new("board"));
    let mut browser = open(dialect, Wire::Hex, Palette::COLOURED, b"02 0c1c 3424\n");
    assert_data_eq!(
        snapshot(&mut browser),
        str![[r#"
─[1 of 1, 0 failed in all: game.log]
> 1          board





─ board
02 0c 1c 34 24
─ fields ─────────────────────────────── ─ tree
>     0  02                 moves (lengt > ├─ from=12 to=28
      1  0c                 moves[0].fro   └─ from=52 to=36
      2  1c                 moves[0].to
      3  34                 moves[1].fro
q quit  ↑↓ move  ←→ field  tab pane  f filter  / search  n N match  e E failure

"#]]
        .raw()
    );
}

#[test]
fn the_chosen_token_is_highlighted_without_colour_too() {
    let mut browser = chess(Palette::PLAIN, LOG);
    press(&mut browser, "ll");
    let buffer = draw(&mut browser, 80, 15);
    let lit = (0..80).map(|x| &buffer[(x, 8)]).filter(|cell| cell.modifier == Modifier::REVERSED);
    assert_eq!(lit.map(|cell| cell.symbol()).collect::<String>(), "28");
    assert!(buffer.content.iter().all(|cell| cell.fg == Color::Reset));
}

#[test]
fn jumps_and_filters_cross_blocks() {
    let filler = "move 1 2\n".repeat(5000);
    let mut browser = chess(Palette::COLOURED, &[LOG, &filler, LOG].concat());
    let steps = [("ee", 5006), ("E", 2), ("/to=21\n", 3), ("n", 5007), ("n", 5007), ("N", 3)];
    let filtered = [("fchat\n", 1), ("f\n", 5005), ("G", 5007), ("g/6 21\n", 3)];
    for (keys, chosen) in steps.into_iter().chain(filtered) {
        press(&mut browser, keys);
        assert_eq!(browser.chosen, chosen, "after {keys:?}");
    }
}

#[test]
fn an_empty_list_and_a_tiny_screen_take_any_key() {
    for (log, count) in [("", 0), (LOG, 4)] {
        let mut browser = chess(Palette::COLOURED, log);
        for keys in ["j", "l", "G", "e", "E", "/x\n", "fnone\n", "k", "f\n"] {
            press(&mut browser, keys);
            (0..6).for_each(|size| drop(draw(&mut browser, size, size)));
        }
        assert_eq!(browser.listed.len(), count);
    }
}
