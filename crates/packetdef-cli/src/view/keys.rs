//! What each key does.

use std::ops::ControlFlow;

use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::browser::{Browser, Direction, Goal, Pane, Prompt};

pub(super) const HELP: &str =
    "q quit  ↑↓ move  ←→ field  tab pane  f filter  / search  n N match  e E failure";

/// Breaks if the key ends the command.
pub(super) fn press(browser: &mut Browser, key: KeyEvent) -> ControlFlow<()> {
    (browser.notice, browser.jump) = ("", None);
    // AltGr, which types letters, is Control and Alt on Windows.
    if key.modifiers == KeyModifiers::CONTROL {
        if key.code == KeyCode::Char('c') {
            return ControlFlow::Break(());
        }
    } else if let Some((prompt, line)) = browser.typing.take() {
        edit(browser, prompt, line, key.code);
    } else if key.code == KeyCode::Char('q') {
        return ControlFlow::Break(());
    } else {
        act(browser, key.code);
    }
    ControlFlow::Continue(())
}

fn act(browser: &mut Browser, key: KeyCode) {
    let (pane, page) = (browser.pane, browser.page.cast_signed());
    match key {
        KeyCode::Down | KeyCode::Char('j') => step(browser, pane, 1),
        KeyCode::Up | KeyCode::Char('k') => step(browser, pane, -1),
        KeyCode::Right | KeyCode::Char('l') => step(browser, Pane::Fields, 1),
        KeyCode::Left | KeyCode::Char('h') => step(browser, Pane::Fields, -1),
        KeyCode::PageDown | KeyCode::Char(' ') => step(browser, pane, page),
        KeyCode::PageUp => step(browser, pane, -page),
        KeyCode::Home | KeyCode::Char('g') => step(browser, pane, isize::MIN),
        KeyCode::End | KeyCode::Char('G') if pane == Pane::List => browser.jump_to_end(),
        KeyCode::End | KeyCode::Char('G') => step(browser, pane, isize::MAX),
        KeyCode::Tab => {
            let has_tree = browser.detail().is_some_and(|detail| detail.tree.total > 0);
            browser.pane = match pane {
                Pane::List => Pane::Fields,
                Pane::Fields if has_tree => Pane::Tree,
                Pane::Fields | Pane::Tree => Pane::List,
            };
        }
        KeyCode::Esc => browser.pane = Pane::List,
        KeyCode::Char('f') => browser.typing = Some((Prompt::Headers, String::new())),
        KeyCode::Char('/') => browser.typing = Some((Prompt::Search, String::new())),
        KeyCode::Char('n' | 'N') if browser.words.is_empty() => browser.notice = "press / first",
        KeyCode::Char('n') => browser.start_jump(Goal::Words, Direction::Down),
        KeyCode::Char('N') => browser.start_jump(Goal::Words, Direction::Up),
        KeyCode::Char('e') => browser.start_jump(Goal::Failure, Direction::Down),
        KeyCode::Char('E') => browser.start_jump(Goal::Failure, Direction::Up),
        _ => {}
    }
}

fn step(browser: &mut Browser, pane: Pane, by: isize) {
    let shift = |count: usize, at: &mut usize| {
        *at = at.saturating_add_signed(by).min(count.saturating_sub(1));
    };
    if pane == Pane::List {
        return shift(browser.listed.len(), &mut browser.chosen);
    }
    match browser.detail() {
        Some(detail) if pane == Pane::Tree => shift(detail.tree.total, &mut detail.branch),
        Some(detail) => shift(detail.fields(), &mut detail.field),
        None => {}
    }
}

fn edit(browser: &mut Browser, prompt: Prompt, mut line: String, key: KeyCode) {
    match (key, prompt) {
        (KeyCode::Esc, _) => return,
        (KeyCode::Enter, Prompt::Headers) => {
            let headers = line.split([',', ' ']).filter(|header| !header.is_empty());
            return browser.show_headers(headers.map(str::to_owned).collect());
        }
        (KeyCode::Enter, Prompt::Search) => {
            browser.words = line;
            return act(browser, KeyCode::Char('n'));
        }
        (KeyCode::Backspace, _) => _ = line.pop(),
        (KeyCode::Char(character), _) => line.push(character),
        _ => {}
    }
    browser.typing = Some((prompt, line));
}
