//! Snapshots of the screen, for a small game of its own.

use packetdef::prelude::*;
use packetdef_tools::show::Palette;
use packetdef_tools::{AnyGame, Filter, Format, Input};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;
use ratatui::style::{Color, Modifier};
use snapbox::{IntoData, assert_data_eq, str};

use super::{Browser, Packer, Presenter, keys, screen};

#[derive(Packet)]
#[packet(header = "move", binary)]
struct Move {
    from: u8,
    to: u8,
}

#[derive(Packet)]
#[packet(binary)]
struct Board {
    moves: Vec<Move>,
}

#[derive(Packet)]
#[packet(header = "join")]
struct Join {
    name: String,
    #[packet(secret)]
    pin: u32,
}

#[derive(Protocol)]
enum Moves {
    Move(Move),
    Join(Join),
}

struct Chess;

impl packetdef::game::Game for Chess {
    type Client = Moves;
    type Server = Moves;
}

const LOG: &str = "move 12 28\nchat \x1b[2Jhi\nmove 52 3x\nmove 6 21\n";

fn open(game: AnyGame, format: Format, palette: Palette, log: &[u8]) -> Browser {
    let mut input = Input::new("game.log", game);
    input.format = format;
    let presenter = Presenter { input: input.clone(), palette, tree: Default::default() };
    let mut browser = Browser::new(presenter, Filter::default());
    let receive = |block: &mut Option<_>| {
        browser.receive(block.take());
        std::io::Result::Ok(())
    };
    input.read(std::io::Cursor::new(log.to_vec()), &Packer::default(), receive).unwrap();
    browser.receive(None);
    while browser.work() {}
    browser
}

fn chess(palette: Palette, log: &str) -> Browser {
    open(AnyGame::text::<Chess>("chess"), Format::Log, palette, log.as_bytes())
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
    let game = AnyGame::value::<Board>("board");
    let mut browser = open(game, Format::HexLines, Palette::COLOURED, b"02 0c1c 3424\n");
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
    let mut browser = chess(Palette::default(), LOG);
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

#[test]
fn a_secret_is_neither_shown_nor_found() {
    let mut browser = chess(Palette::COLOURED, "move 1 2\njoin Ann 7391\njoin 7391\n");
    for keys in ["j", "l", "l", "j"] {
        press(&mut browser, keys);
        let screen = snapshot(&mut browser);
        assert!(screen.contains("Ann") && !screen.contains("7391"), "{screen}");
    }
    press(&mut browser, "g/7391\n");
    assert_eq!((browser.chosen, browser.notice), (0, "no match below"));
}

#[test]
fn any_field_and_any_line_of_a_large_message_can_be_reached() {
    let moves = (0..5000).map(|index| Move { from: (index / 100) as u8, to: (index % 100) as u8 });
    let message = Board { moves: moves.collect() }.to_binary().unwrap();
    let mut browser =
        open(AnyGame::value::<Board>("board"), Format::Message, Palette::COLOURED, &message);
    for _ in 0..2 {
        assert!(keys::press(&mut browser, KeyCode::Tab.into()).is_continue());
        press(&mut browser, "G");
    }
    let screen = snapshot(&mut browser);
    assert!(screen.contains(">10001") || screen.contains("> 10001"), "{screen}");
    assert!(screen.contains("> └─ from=49 to=99"), "{screen}");
}
