//! The table's costs, worked out for real objects and charged to the budget.

use godot::classes::Texture2D;
use godot::prelude::*;

use super::budget::Load;
use super::inspection::Inspection;
use super::properties::Via;
use crate::catalog::{Class, Target};
use crate::engine::items;
use crate::failure::Result;
use crate::table::{Account, Event, Factor, Role, Rule, Term};

/// Wrapping a line of text can take this long for each pair of its letters.
const WRAPPING: f64 = 0.002;

impl Inspection<'_> {
    pub fn spent(&self) -> Load {
        self.budget.spent()
    }

    pub fn spend(&mut self, load: Load) -> Result {
        self.budget.spend(load)
    }

    /// When a node gets its `count`th child, whose own shapes come to `shapes`.
    #[inline]
    pub fn child(&mut self, parent: &Target, count: usize, shapes: f64) -> Result {
        if parent.class.event_costs.is_empty() {
            return Ok(());
        }
        self.spend(cost_of_child(parent, count, shapes))
    }

    /// Charges for a new value of a property. An object that is not known has no other factors.
    #[inline]
    pub(super) fn charge(
        &mut self,
        target: Option<&Target>,
        rule: &Rule,
        value: &Variant,
        via: Via,
    ) -> Result {
        for term in &rule.terms {
            // The engine waits for all the factors of a new object, so only the growth counts.
            let is_growth = via == Via::Spawn && term.names().any(|it| it != rule.name);
            let old = if is_growth { weigh(term, target, None) } else { 0.0 };
            let new = weigh(term, target, Some((rule.name, value)));
            // A key is set in each frame, but text is shaped only when it is drawn.
            let is_repeated = matches!(via, Via::Key | Via::Blend) && rule.role == Role::Plain;
            let cost = if new < old { 0.0 } else { new - old };
            self.spend(Load::on(term.account, if is_repeated { 5.0 * cost } else { cost }))?;
        }
        match rule.role {
            Role::Text | Role::Markup => {
                let text = value.stringify();
                let lines = text.chars().split(|&letter| letter == '\n');
                self.spend(Load::work(
                    lines.map(|line| WRAPPING * (line.len() as f64).powi(2)).sum(),
                ))?;
                self.budget.letters(text.chars())
            }
            Role::FontSize => self.budget.font_size(size_of(value)),
            Role::FontStyle if value.booleanize() => self.budget.font_style(value.hash_u32()),
            _ => Ok(()),
        }
    }

    /// Charges for what any change makes an object do again.
    #[inline]
    pub(super) fn charge_change(&mut self, target: &Target) -> Result {
        if target.class.event_costs.is_empty() {
            return Ok(());
        }
        self.spend(cost_of_event(target, Event::CHANGE, 1.0))
    }

    /// What another tree like this one would cost.
    pub fn cost_of_tree(&self, node: &Gd<Node>) -> Result<Load> {
        let target = self.catalog.target(node)?;
        let mut load = cost_of_copy(&target);
        for (index, child) in node.get_children().iter_shared().enumerate() {
            let own = self.cost_of_tree(&child)?;
            let is_shape = child.get_child_count() == 0;
            let shapes = if is_shape { own.of(Account::Shapes) } else { 0.0 };
            load = load + own + cost_of_child(&target, index + 1, shapes);
        }
        Ok(load)
    }
}

/// What another object like this one would cost.
pub fn cost_of_copy(target: &Target) -> Load {
    cost_of_making(&target.class) + cost_of_state(target)
}

/// What an object costs with no property set.
pub(super) fn cost_of_making(class: &Class) -> Load {
    Load::new(class.fixed_cost)
}

/// What an object's properties cost as they are.
pub(super) fn cost_of_state(target: &Target) -> Load {
    let terms = target.class.sections.iter().flat_map(|section| &section.terms);
    let terms = terms.filter(|it| !it.is_event() && !it.factors.is_empty());
    sum(terms.map(|term| Load::on(term.account, weigh(term, Some(target), None))))
}

fn cost_of_child(parent: &Target, count: usize, shapes: f64) -> Load {
    cost_of_event(parent, Event::CHILDREN, count as f64)
        + cost_of_event(parent, Event::SHAPES, shapes)
}

fn cost_of_event(target: &Target, event: &str, size: f64) -> Load {
    let terms = target.class.event_costs.iter().filter(|it| size > 0.0 && it.has(event));
    sum(terms.map(|term| {
        Load::on(term.account, weigh(term, Some(target), Some((event, &size.to_variant()))))
    }))
}

/// The factors are as the object has them, apart from a `new` one, which comes with its value.
fn weigh(term: &Term, target: Option<&Target>, new: Option<(&str, &Variant)>) -> f64 {
    let size = |&Factor { name, inner, extra }: &Factor| {
        let size = |value: &Variant| match inner {
            Some(inner) => value.try_to::<Gd<Object>>().map_or(0.0, |it| size_of(&it.get(inner))),
            None => size_of(value),
        };
        let present =
            |it: &Target| it.property(name).map_or(0.0, |own| size(&it.handle.get(&own.name)));
        extra
            + new
                .filter(|new| new.0 == name)
                .map_or_else(|| target.map_or(1.0, present), |new| size(new.1))
    };
    term.weight * term.factors.iter().map(size).product::<f64>()
}

/// A number's magnitude, the area of a size or a texture, or how many letters or items a value has.
fn size_of(value: &Variant) -> f64 {
    let area = |size: Vector2| f64::from(size.x * size.y).abs();
    match value.get_type() {
        VariantType::BOOL => value.booleanize().into(),
        VariantType::INT => (value.to::<i64>() as f64).abs(),
        VariantType::FLOAT => value.to::<f64>().abs(),
        VariantType::VECTOR2I => area(value.to::<Vector2i>().to_vector2()),
        VariantType::OBJECT => value
            .try_to::<Gd<Texture2D>>()
            .map_or(value.booleanize().into(), |it| area(it.get_size())),
        _ => length_of(value, 0),
    }
}

fn length_of(value: &Variant, depth: usize) -> f64 {
    match value.get_type() {
        VariantType::STRING | VariantType::STRING_NAME => value.stringify().len() as f64,
        VariantType::ARRAY | VariantType::DICTIONARY if depth < 4 => {
            let items = items(value).unwrap_or_default();
            items.iter().map(|item| length_of(item, depth + 1).max(1.0)).sum()
        }
        packed if packed.ord() > VariantType::ARRAY.ord() => {
            value.call("size", &[]).to::<i64>() as f64
        }
        _ => 0.0,
    }
}

fn sum(loads: impl Iterator<Item = Load>) -> Load {
    loads.fold(Load::default(), |sum, load| sum + load)
}
