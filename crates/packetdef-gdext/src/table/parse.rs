//! Reading `harmless.txt`, which explains its own form. It is part of the source, so a mistake in
//! it is a panic.

use std::iter::Peekable;
use std::str::SplitWhitespace;

use foldhash::HashMap;
use godot::global::type_string;
use godot::prelude::*;

use super::{Account, Factor, Role, Rule, Section, Shape, Term, Whole};

type Words = Peekable<SplitWhitespace<'static>>;

pub(super) fn sections(table: &'static str) -> HashMap<&'static str, Section> {
    let types = (0..VariantType::MAX.ord())
        .map(|ord| (type_string(ord.into()).to_string(), VariantType::from_ord(ord)));
    let types = Types(types.collect());
    let mut sections = Vec::<Section>::new();
    let mut line_before = None;
    for line in table.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let mut words = line.split_whitespace().peekable();
        if line.starts_with("class ") || line.starts_with("base ") {
            sections.push(heading(words));
            continue;
        }
        let section = sections.last_mut().expect("the table starts with a class");
        if let Some(account) = words.peek().copied().and_then(account) {
            section.terms.push(term(account, words.skip(1)));
            continue;
        }
        if !line.starts_with(' ') {
            let shape: &Shape = Box::leak(Box::new(types.shape(&mut words)));
            line_before = Some((shape, role(&mut words, line)));
        }
        let (shape, role) = line_before.expect("an indented line follows a rule");
        for name in words {
            let rule = Rule { class: section.class, name, shape, role, terms: Vec::new() };
            if name.contains(['*', '{']) {
                section.patterns.push(rule);
            } else {
                assert!(section.named.insert(name, rule).is_none(), "{name} is listed twice");
            }
        }
    }
    sections.into_iter().map(with_terms).map(|section| (section.class, section)).collect()
}

fn heading(mut words: Words) -> Section {
    let is_buildable = words.next() == Some("class");
    let class = words.next().expect("a class has a name");
    let mut section = Section { class, is_buildable, ..Section::default() };
    for word in words {
        match word {
            "unshared" => section.is_unshared = true,
            "still" => section.is_still = true,
            "drawn-by-size" => section.is_drawn_by_size = true,
            "spreads" => section.spreads = true,
            cost => section.terms.push(term(Account::Work, std::iter::once(cost))),
        }
    }
    section
}

fn account(word: &str) -> Option<Account> {
    match word {
        "cost" => Some(Account::Work),
        "shapes" => Some(Account::Shapes),
        "movers" => Some(Account::Movers),
        _ => None,
    }
}

fn term(account: Account, words: impl Iterator<Item = &'static str>) -> Term {
    let mut words = words.filter(|&word| word != "x");
    let weight = number(words.next().expect("a cost has a weight"));
    let factor = |word: &'static str| {
        let (path, extra) =
            word.split_once('+').map_or((word, 0.0), |(path, it)| (path, number(it)));
        let (name, inner) =
            path.split_once('.').map_or((path, None), |(name, it)| (name, Some(it)));
        Factor { name, inner, extra }
    };
    Term { account, weight, factors: words.map(factor).collect() }
}

/// Gives each rule the terms that it is a factor of.
fn with_terms(mut section: Section) -> Section {
    for term in section.terms.iter().filter(|term| !term.is_event()) {
        for name in term.names() {
            let mut rules = section.named.values_mut().chain(&mut section.patterns);
            assert!(rules.any(|rule| rule.name == name), "{name} is no property of its class");
        }
        let rules = section.named.values_mut().chain(&mut section.patterns);
        rules.filter(|rule| term.has(rule.name)).for_each(|rule| rule.terms.push(term.clone()));
    }
    section
}

/// Reads up to the colon before the names.
fn role(words: &mut Words, line: &'static str) -> Role {
    let role = match words.next_if(|&word| word != ":").unwrap_or("plain") {
        "plain" => Role::Plain,
        "fixed" => Role::Fixed,
        "aim" => Role::Aim,
        "track" => Role::Track,
        "read-only-path" => Role::ReadOnlyPath,
        "file" => Role::File,
        "code" => Role::Code,
        "text" => Role::Text,
        "markup" => Role::Markup,
        "markup-switch" => Role::MarkupSwitch,
        "font-size" => Role::FontSize,
        "font-style" => Role::FontStyle,
        "refused" => Role::Refused(line.split('"').nth(1).expect("a refusal has a reason")),
        other => Role::Whole(Whole::named(other).unwrap_or_else(|| panic!("no role: {line}"))),
    };
    words.find(|&word| word == ":").expect("a rule has a colon");
    role
}

/// The engine's types by their names.
struct Types(HashMap<String, VariantType>);

impl Types {
    fn shape(&self, words: &mut Words) -> Shape {
        let first = self.alternative(words);
        match words.next_if_eq(&"|") {
            Some(_) => Shape::Either(Box::new([first, self.shape(words)])),
            None => first,
        }
    }

    fn alternative(&self, words: &mut Words) -> Shape {
        match words.next().expect("a shape is missing") {
            "any" => Shape::Any,
            "[" => Shape::Cycle(until("]", words, |words| self.shape(words))),
            "{" => Shape::Record(until("}", words, |words| {
                (words.next().expect("a key is missing"), self.shape(words))
            })),
            name => {
                let kind = *self.0.get(name).unwrap_or_else(|| panic!("{name} is no type"));
                let range =
                    words.next_if(|word| word.contains("..")).and_then(|it| it.split_once(".."));
                Shape::Typed(kind, range.map(|(least, most)| number(least)..=number(most)))
            }
        }
    }
}

fn until<T>(end: &str, words: &mut Words, item: impl Fn(&mut Words) -> T) -> Vec<T> {
    std::iter::from_fn(|| words.next_if_eq(&end).is_none().then(|| item(words))).collect()
}

fn number(word: &str) -> f64 {
    word.parse().unwrap_or_else(|_| panic!("{word} is no number"))
}
