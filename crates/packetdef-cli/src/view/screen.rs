//! The browser, drawn.

use ansi_to_tui::IntoText;
use packetdef_tools::show::{Escaped, Hex, Palette, write_label};
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders, Paragraph, Wrap};
use unicode_width::UnicodeWidthStr;

use super::browser::{Browser, Pane, Prompt};
use super::detail::Detail;
use super::keys::HELP;
use super::presenter::REACH;

/// The width of the column of tokens.
const TOKEN_WIDTH: usize = 18;

pub(super) fn draw(browser: &mut Browser, frame: &mut Frame<'_>) {
    let [list, below, help] = Layout::vertical([Fill(1), Fill(1), Length(1)]).areas(frame.area());
    draw_list(browser, frame, list);
    let (palette, pane) = (browser.presenter.palette, browser.pane);
    if let Some(detail) = browser.detail() {
        draw_detail(detail, &palette, pane, frame, below);
    }
    let line = match &browser.typing {
        Some((Prompt::Headers, line)) => format!("headers (none for all): {}_", escaped(line)),
        Some((Prompt::Search, line)) => format!("search: {}_", escaped(line)),
        None if !browser.notice.is_empty() => browser.notice.to_owned(),
        None if browser.jump.is_some() => "looking... any key stops".to_owned(),
        None => HELP.to_owned(),
    };
    frame.render_widget(line, help);
}

fn draw_list(browser: &mut Browser, frame: &mut Frame<'_>, area: Rect) {
    let (count, chosen) = (browser.listed.len(), browser.chosen);
    let more = if browser.is_complete() { "" } else { "+" };
    let mut title = format!("{} of {count}{more}", count.min(chosen + 1));
    if !browser.filter.headers.is_empty() {
        title += &format!(" ({})", browser.filter.headers.join(","));
    }
    title += &format!(", {} failed in all: {}", browser.failures, browser.file());
    let area = open_pane(&title, browser.pane == Pane::List, frame, area);
    browser.page = usize::from(area.height).max(1);
    browser.top = browser.top.clamp((chosen + 1).saturating_sub(browser.page), chosen);
    let lines = browser.lines_of_page().map(|line| styled(line)).collect();
    draw_lines(lines, chosen - browser.top, frame, area);
}

fn draw_detail(detail: &Detail, palette: &Palette, pane: Pane, frame: &mut Frame<'_>, area: Rect) {
    let title = match (detail.name, detail.summary) {
        ("", _) => "no definition".to_owned(),
        (name, "") => name.to_owned(),
        (name, summary) => format!("{name}: {summary}"),
    };
    let area = open_pane(&title, false, frame, area);
    let message_height = if detail.fault.is_some() { 2 } else { 0 };
    let [raw, message, area] =
        Layout::vertical([Length(1), Length(message_height), Fill(1)]).areas(area);
    frame.render_widget(raw_line(detail, raw.width.into()), raw);
    if let Some((text, _)) = &detail.fault {
        let line = styled(format!("{}{}", palette.error, escaped(text)).as_bytes());
        frame.render_widget(Paragraph::new(line).wrap(Wrap { trim: true }), message);
    }
    let tree_width = if detail.tree.total == 0 { Length(0) } else { Fill(1) };
    let [fields, tree] = Layout::horizontal([Fill(1), tree_width])
        .spacing(u16::from(detail.tree.total > 0))
        .areas(area);
    let fields = open_pane("fields", pane == Pane::Fields, frame, fields);
    draw_paged(detail.fields(), detail.field, frame, fields, |at| field_line(detail, at, palette));
    let tree = open_pane("tree", pane == Pane::Tree, frame, tree);
    draw_paged(detail.tree.total, detail.branch, frame, tree, |at| {
        detail.tree.get(at).map(|line| styled(line)).unwrap_or_default()
    });
}

/// Draws a pane's title, and gives the room below it.
fn open_pane(title: &str, has_keys: bool, frame: &mut Frame<'_>, area: Rect) -> Rect {
    let title = escaped(title);
    let title =
        if has_keys { format!("─[{title}]").bold() } else { format!("─ {title} ").into() };
    let block = Block::new().borders(Borders::TOP).title(title);
    frame.render_widget(&block, area);
    block.inner(area)
}

/// Draws those of `count` lines that are around `chosen`.
fn draw_paged(
    count: usize,
    chosen: usize,
    frame: &mut Frame<'_>,
    area: Rect,
    line: impl Fn(usize) -> Line<'static>,
) {
    let page = usize::from(area.height).max(1);
    let top = chosen.saturating_sub(page / 2).min(count.saturating_sub(page));
    draw_lines((top..count.min(top + page)).map(line).collect(), chosen - top, frame, area);
}

fn draw_lines(lines: Vec<Line<'_>>, chosen: usize, frame: &mut Frame<'_>, area: Rect) {
    for (index, (mut line, row)) in lines.into_iter().zip(area.rows()).enumerate() {
        line.spans.insert(0, if index == chosen { "> " } else { "  " }.into());
        if index == chosen {
            line = Line::from(line.to_string()).reversed();
        }
        frame.render_widget(line, row);
    }
}

fn field_line(detail: &Detail, field: usize, palette: &Palette) -> Line<'static> {
    let (Palette { aside, error, .. }, range) = (palette, detail.range(field));
    let mut token = spell(detail, &detail.raw()[range.clone()]);
    if token.width() > TOKEN_WIDTH {
        let fits = |(at, _): &(usize, char)| token[..*at].width() < TOKEN_WIDTH;
        let end = token.char_indices().take_while(fits).last().map_or(0, |(at, _)| at);
        token.replace_range(end.., "…");
    }
    let padding = TOKEN_WIDTH.saturating_sub(token.width());
    let mut line =
        format!("{aside}{:>5}{aside:#}  {token}{:padding$}", range.start, "").into_bytes();
    match detail.spans.get(field) {
        Some(span) => write_label(span, detail.name, palette, &mut line),
        None => line.extend(format!(" {error}(failed){error:#}").bytes()),
    }
    styled(&line)
}

/// The packet around the chosen field, which is highlighted and always in sight.
fn raw_line(detail: &Detail, width: usize) -> Line<'static> {
    let (raw, range) = (detail.raw(), detail.range(detail.field));
    let parts =
        [range.start.saturating_sub(REACH)..range.start, range.clone(), range.end..raw.len()];
    let [mut before, mut token, mut after] = parts.map(|part| spell(detail, &raw[part]));
    if detail.in_hex && !before.is_empty() {
        before.push(' ');
    }
    if detail.in_hex && !token.is_empty() {
        after.insert(0, ' ');
    }
    if token.is_empty() && after.is_empty() {
        token.push(' ');
    }
    let room = width.saturating_sub(token.width() + after.width()).max(width / 2);
    if before.width() > room {
        let fits = |(at, _): &(usize, char)| before[*at..].width() < room;
        let start = before.char_indices().rev().take_while(fits).last();
        before.replace_range(..start.map_or(before.len(), |(at, _)| at), "…");
    }
    Line::from(vec![Span::from(before), token.reversed(), after.into()])
}

fn spell(detail: &Detail, bytes: &[u8]) -> String {
    let bytes = &bytes[..bytes.len().min(REACH)];
    if detail.in_hex { Hex::all(bytes).to_string() } else { Escaped(bytes).to_string() }
}

fn escaped(text: &str) -> String {
    Escaped(text.as_bytes()).to_string()
}

/// A line that is escaped already, so that the only sequences in it are the palette's.
fn styled(line: &[u8]) -> Line<'static> {
    let start = String::from_utf8_lossy(&line[..line.len().min(REACH)]);
    start.as_bytes().into_text().unwrap_or_default().lines.into_iter().next().unwrap_or_default()
}
