//! BBCode, whose tags set values and load files as properties do. The table lists them as a class.
//!
//! This does not repeat the engine's parser. It looks at every place where a tag could begin, and
//! refuses one whose meaning is in doubt.

use godot::prelude::*;
use packetdef::quoted;

use super::budget::Load;
use super::inspection::Inspection;
use super::properties::Via;
use crate::catalog::Target;
use crate::failure::{Failure, Result};
use crate::table::{self, Role, Rule, Section};

const QUOTES: [char; 2] = ['"', '\''];

/// The engine takes any tag that starts with one of these for it.
const PREFIXES: [&str; 3] = ["img", "dropcap", "hr"];

impl Inspection<'_> {
    /// Judges a label's text if it is BBCode once this value is set. A key's text may be at any time.
    pub(super) fn label(
        &mut self,
        rule: &Rule,
        label: Option<&Target>,
        value: &Variant,
        via: Via,
    ) -> Result {
        let present = |name: &str| label.map(|it| it.handle.get(&name.into())).unwrap_or_default();
        let (text, is_markup) = match rule.role {
            Role::MarkupSwitch => (present("text"), value.booleanize()),
            _ => (
                value.clone(),
                matches!(via, Via::Key | Via::Blend) || present("bbcode_enabled").booleanize(),
            ),
        };
        if is_markup && !self.rules.allows_any_track() {
            self.markup(&text.to_string())
        } else {
            Ok(())
        }
    }

    fn markup(&mut self, text: &str) -> Result {
        let tags = table::section("BBCode").expect("the table has the tags");
        let pieces = text.split('[').skip(1);
        // Any tag may be inside all those before it, and a table is laid out again for each one around it.
        let (count, tables) = (pieces.clone().count() as f64, text.matches("[table").count());
        let layout = text.len() as f64 * (3f64.powi(tables.min(64) as i32) - 1.0);
        // Each line of a list counts those before it, and has its own copy of the bullet.
        let is_list = text.contains("[ol") || text.contains("[ul");
        let lines = if is_list { text.lines().count() as f64 + count } else { 0.0 };
        let numbering = 0.2 * lines * text.len() as f64;
        self.spend(Load::work(count * (20.0 + count) + 2.0 * layout + numbering))?;
        pieces.into_iter().try_for_each(|piece| self.tag(tags, piece))
    }

    /// `piece` is what follows a bracket, up to the next.
    fn tag(&mut self, tags: &Section, piece: &str) -> Result {
        let word =
            piece.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').next().unwrap_or("");
        // All the engine's tags start so, and `[HP=5]` is plain text.
        if !word.starts_with(|c: char| c.is_ascii_lowercase()) {
            return Ok(());
        }
        let name = PREFIXES.into_iter().find(|it| word.starts_with(it)).unwrap_or(word);
        let (tag, content) = piece.split_once(']').unwrap_or((piece, ""));
        let is_image = name == "img";
        // With no value, a tag is only a switch or plain text. A quote could hide the real end.
        let is_closed = piece.contains(']') && !tag.contains(QUOTES);
        let takes_values = || tags.names().any(|it| it.split('/').next() == Some(name));
        if !is_image && !tag.contains('=') && (is_closed || !takes_values()) {
            return Ok(());
        }
        if !piece.contains(']') || !is_whole(tag) {
            return Err(allow_text(Failure::new(format!(
                "BBCode tag {} has no clear end",
                quoted(piece)
            ))));
        }
        let rest = &tag[name.len()..];
        let (main, options) = match rest.strip_prefix('=') {
            Some(rest) if is_image => {
                rest.split_once(' ').map_or((Some(rest), ""), |(a, b)| (Some(a), b))
            }
            Some(rest) => (Some(rest), ""),
            None => (None, rest),
        };
        if is_image {
            self.path(content)?;
        }
        main.into_iter().try_for_each(|value| self.option(tags, name, value))?;
        let mut in_quotes = false;
        let options = options.split(|c| {
            in_quotes ^= QUOTES.contains(&c);
            c == ' ' && !in_quotes
        });
        (options.filter_map(|option| option.split_once('=')))
            .try_for_each(|(key, value)| self.option(tags, &format!("{name}/{key}"), value))
    }

    fn option(&mut self, tags: &Section, name: &str, text: &str) -> Result {
        let text =
            QUOTES.iter().find_map(|&it| text.strip_prefix(it)?.strip_suffix(it)).unwrap_or(text);
        let Some((rule, value)) = tags.rule(name).and_then(|rule| Some((rule, value(rule, text)?)))
        else {
            let tag = quoted(&format!("{name}={text}"));
            let unknown = Failure::new(format!("BBCode {tag} is not known to be harmless"));
            return if self.rules.trusting { Ok(()) } else { Err(allow_text(unknown)) };
        };
        let judged = match rule.role {
            Role::File => self.path(text),
            _ if self.rules.trusting => Ok(()),
            _ => rule.shape.check(&value, value.get_type()).map_err(allow_text),
        };
        judged
            .and_then(|()| self.charge(None, rule, &value, Via::Update))
            .map_err(|it| it.in_property(format!("[{name}]")))
    }
}

fn allow_text(failure: Failure) -> Failure {
    failure.see("allow_property", &["RichTextLabel", "text"])
}

/// The value that the engine makes of an option's text, unless that is in doubt.
fn value(rule: &Rule, text: &str) -> Option<Variant> {
    match rule.shape.kind() {
        VariantType::STRING => Some(text.to_variant()),
        VariantType::PACKED_FLOAT32_ARRAY => {
            let numbers = text.split(if rule.name == "img" { 'x' } else { ',' }).map(number);
            Some(numbers.collect::<Option<PackedFloat32Array>>()?.to_variant())
        }
        _ => Some(number(text)?.to_variant()),
    }
}

/// The engine passes over the letters in a number, so it reads `1e9` as 19 and a word as 0. A
/// percentage is left out, as a size that follows the label's own may never settle.
fn number(text: &str) -> Option<f32> {
    let text = text.trim();
    let is_plain = text.bytes().all(|it| it.is_ascii_digit() || it == b'.' || it == b'-');
    if text.contains(|c: char| c.is_ascii_digit()) {
        text.parse().ok().filter(|_| is_plain)
    } else {
        Some(0.0)
    }
}

/// Whether the bracket after this text is surely outside quotes.
fn is_whole(tag: &str) -> bool {
    let [double, single] = QUOTES.map(|quote| tag.matches(quote).count());
    double.min(single) == 0 && (double + single).is_multiple_of(2) && !tag.contains('\\')
}
