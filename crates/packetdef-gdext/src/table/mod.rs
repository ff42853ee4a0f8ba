//! What is known to be harmless, as `harmless.txt` lists it: classes, properties, values and costs.

mod data;
mod parse;
mod shape;

use std::sync::LazyLock;

use foldhash::HashMap;

pub use self::data::{Whole, tile_cells};
pub use self::shape::Shape;

static TABLE: LazyLock<HashMap<&str, Section>> =
    LazyLock::new(|| parse::sections(include_str!("harmless.txt")));

/// What the table says of a class itself, apart from its ancestors.
pub fn section(class: &str) -> Option<&'static Section> {
    TABLE.get(class)
}

/// The rules for a property of this name, on whatever class.
pub fn rules_named(name: &str) -> impl Iterator<Item = &'static Rule> {
    TABLE.values().filter_map(move |section| section.rule(name))
}

/// One class of the table.
#[derive(Default)]
pub struct Section {
    pub class: &'static str,
    /// If not, it is there for its descendants, or for a game that allows it by name.
    pub is_buildable: bool,
    /// Whether each holder of such a resource does the work of it again.
    pub is_unshared: bool,
    /// Whether a change to such an object can have the engine redo the work of others.
    pub spreads: bool,
    /// Whether a mixer may be in the middle of using it, so that no track may set its properties.
    pub is_still: bool,
    /// Whether drawing such a control takes longer the larger it is.
    pub is_drawn_by_size: bool,
    pub terms: Vec<Term>,
    named: HashMap<&'static str, Rule>,
    /// Those whose names have `*` or `{n}`. The first that fits counts.
    patterns: Vec<Rule>,
}

impl Section {
    pub fn rule(&self, name: &str) -> Option<&Rule> {
        let by_pattern = || self.patterns.iter().find(|rule| fits(rule.name, name));
        self.named.get(name).or_else(by_pattern)
    }

    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        self.named.keys().copied()
    }
}

/// One property of the table.
pub struct Rule {
    pub class: &'static str,
    pub name: &'static str,
    pub shape: &'static Shape,
    pub role: Role,
    /// The costs in which its value is a factor.
    pub terms: Vec<Term>,
}

/// What a property means, beyond the shape of its value.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Plain,
    /// Other checks rest on it, so neither an update nor a track may change it.
    Fixed,
    /// It decides which animations a mixer plays, or on which nodes.
    Aim,
    /// Its node paths are those of tracks, and are judged with the tracks.
    Track,
    /// A node path that the engine only reads through, so it may lead out of the entity.
    ReadOnlyPath,
    /// The path of a file that the engine opens.
    File,
    /// Source text that the engine runs.
    Code,
    /// Text that is drawn.
    Text,
    /// Text that is drawn, and is BBCode if its label says so.
    Markup,
    /// The switch that says so.
    MarkupSwitch,
    FontSize,
    /// A font or an outline: each has glyphs of its own.
    FontStyle,
    /// Data whose parts must agree.
    Whole(Whole),
    /// It is known to do harm, for this reason.
    Refused(&'static str),
}

/// What a cost is added to.
#[derive(Clone, Copy)]
pub enum Account {
    /// Microseconds or kibibytes, whichever it takes more of.
    Work,
    /// Collision shapes, by how hard they are to test.
    Shapes,
    /// The work that each shape costs the bodies that move.
    Movers,
}

/// A cost: a weight times some factors.
#[derive(Clone)]
pub struct Term {
    pub account: Account,
    pub weight: f64,
    pub factors: Vec<Factor>,
}

/// The size of a property's value or of an [`Event`], as in `noise.fractal_octaves+1`.
#[derive(Clone)]
pub struct Factor {
    pub name: &'static str,
    /// A property of the resource that the property holds.
    pub inner: Option<&'static str>,
    pub extra: f64,
}

impl Term {
    /// The properties and events that it depends on.
    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        self.factors.iter().map(|factor| factor.name)
    }

    pub fn has(&self, name: &str) -> bool {
        self.names().any(|it| it == name)
    }

    pub fn is_event(&self) -> bool {
        self.names().any(|it| it.starts_with('#'))
    }
}

/// The factors that are no properties. A term that has one is charged at that event alone.
pub struct Event;

impl Event {
    /// A node gets a child. Its size is the number of children.
    pub const CHILDREN: &str = "#children";
    /// A node gets a child that is a collision shape. Its size is that of the shape.
    pub const SHAPES: &str = "#shapes";
    /// Any property is set. Its size is 1.
    pub const CHANGE: &str = "#change";
}

/// In a pattern, `{n}` is a number from 0 to n, `*` is any text up to a slash, and `**` is any
/// text before a plain ending.
fn fits(pattern: &str, name: &str) -> bool {
    let Some(start) = pattern.find(['{', '*']) else { return pattern == name };
    let (Some(name), pattern) = (name.strip_prefix(&pattern[..start]), &pattern[start..]) else {
        return false;
    };
    if let Some((most, pattern)) = pattern.strip_prefix('{').and_then(|it| it.split_once('}')) {
        let (digits, name) = name.split_at(name.bytes().take_while(u8::is_ascii_digit).count());
        let number = digits.parse::<u32>();
        return number.is_ok_and(|it| most.parse().is_ok_and(|most| it <= most))
            && fits(pattern, name);
    }
    if let Some(ending) = pattern.strip_prefix("**") {
        return name.ends_with(ending);
    }
    let (part, rest) = name.split_at(name.find('/').unwrap_or(name.len()));
    let pattern = &pattern[1..];
    let (ending, others) = pattern.split_at(pattern.find('/').unwrap_or(pattern.len()));
    part.ends_with(ending) && fits(others, rest)
}
