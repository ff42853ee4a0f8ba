//! The one check of a property's value, whether a spawn, an update, a key or markup brings it.

use std::rc::Rc;

use godot::prelude::*;

use super::budget::Load;
use super::inspection::Inspection;
use crate::catalog::{Declared, Source, Target};
use crate::failure::{Failure, Result};
use crate::table::{self, Role, Rule, Whole};

/// How a value comes to its property.
#[derive(Clone, Copy, PartialEq)]
pub enum Via {
    Spawn,
    Update,
    /// A track that sets each key as it is.
    Key,
    /// A track whose keys the engine may blend, with one another or with other animations.
    Blend,
}

/// About what `get_property_list` costs.
const LISTING: f64 = 300.0;

impl Inspection<'_> {
    /// Judges a value before it is set, and charges for it. Tells whether to set it: what would be
    /// refused is passed over if the object has it already, since a peer may write every property.
    #[inline]
    pub fn property(
        &mut self,
        target: &Target,
        property: &Rc<Declared>,
        value: &Variant,
        via: Via,
    ) -> Result<bool> {
        self.describes = true;
        let kind = value.get_type();
        if let Err(failure) = self.judge(target, property, value, kind, via) {
            let is_listed = matches!(property.source, Source::Class | Source::Verbatim);
            let is_plain = !matches!(kind, VariantType::ARRAY | VariantType::DICTIONARY);
            let is_moot = matches!(via, Via::Spawn | Via::Update) && is_listed && is_plain && {
                let present = target.handle.get(&property.name);
                present.get_type() == kind && present == *value
            };
            return if is_moot { Ok(false) } else { Err(failure) };
        }
        self.charge_change(target)?;
        let Some(rule) = property.rule else {
            return self.node_paths.watch_open(target, property, value, kind).map(|()| true);
        };
        self.charge(Some(target), rule, value, via)?;
        let id = target.handle.id();
        match rule.role {
            Role::Track | Role::Whole(Whole::Keys) => {
                if target.class.is("Animation") && self.changes.animations.last() != Some(&id) {
                    self.changes.animations.push(id);
                }
                return self.node_paths.watch_objects(id, value).map(|()| true);
            }
            Role::ReadOnlyPath => return Ok(true),
            Role::Aim => self.changes.aimed.push(id),
            _ => {}
        }
        self.node_paths.watch_typed(id, &property.text, value, kind).map(|()| true)
    }

    #[inline]
    pub(super) fn judge(
        &mut self,
        target: &Target,
        property: &Declared,
        value: &Variant,
        kind: VariantType,
        via: Via,
    ) -> Result {
        let (class, name) = (&*target.class, &*property.text);
        let refusal = |cause: &str| Failure::new(cause).see("allow_property", &[&class.name, name]);
        let word = self.rules.properties.get(Some(class), name);
        if word == Some(false) {
            return Err(refusal("the property is denied by the rules"));
        }
        // A class that is denied may still be in one of the project's scenes.
        let is_denied = |rule: &Rule| {
            let above = class.lineage.iter().position(|it| it == rule.class).unwrap_or(0);
            self.rules.word_on_class(&class.lineage[above..]) == Some(false)
        };
        match property.rule.filter(|rule| self.rules.classes.is_empty() || !is_denied(rule)) {
            Some(rule) => self.under(rule, Some(target), name, (value, kind), via, word.is_some()),
            None if property.source == Source::Script || word.is_some() => Ok(()),
            // The game answers for a class that it has allowed.
            None if (self.rules.trusting || !class.is_harmless)
                && self.rules.allows_class(class) =>
            {
                Ok(())
            }
            None if property.source != Source::Dynamic => {
                Err(refusal("the property is not known to be harmless"))
            }
            None => {
                self.spend(Load::work(if target.variables.is_some() { LISTING } else { 0.0 }))?;
                if target.script_lists(property) {
                    return Ok(());
                }
                let class = &class.name;
                Err(refusal(&format!(
                    "this {class} has no such property that is known to be harmless"
                )))
            }
        }
    }

    /// Judges a value by one rule of the table. The object is `None` where it cannot be known yet.
    #[inline]
    pub(super) fn under(
        &mut self,
        rule: &Rule,
        target: Option<&Target>,
        name: &str,
        (value, kind): (&Variant, VariantType),
        via: Via,
        is_allowed: bool,
    ) -> Result {
        let rules = self.rules;
        let class = target.map_or(rule.class, |it| &it.class.name);
        let refusal = |failure: Failure| failure.see("allow_property", &[class, name]);
        match rule.role {
            // The tracks were judged by it, so no word on one property can lift this.
            Role::Aim if via != Via::Spawn && !rules.allows_any_track() => {
                return Err(only_a_spawn(via).see("allow_everything", &[]));
            }
            _ if is_allowed => return Ok(()),
            Role::Code if !rules.built_in_code => {
                return Err(
                    Failure::new("the property is built-in code").see("allow_built_in_code", &[])
                );
            }
            // The engine makes text of any value that is given to a text property.
            Role::File if value.booleanize() => self.path(&value.to_string())?,
            Role::Markup | Role::MarkupSwitch => self.label(rule, target, value, via)?,
            _ => {}
        }
        if rules.trusting {
            return Ok(());
        }
        if via != Via::Spawn {
            may_change(rule, via).map_err(refusal)?;
        }
        match (rule.role, target) {
            (Role::Refused(cause), _) => Err(Failure::new(format!("the property {cause}"))),
            (Role::Whole(whole), Some(target)) => rule
                .shape
                .check(value, kind)
                .and_then(|()| whole.check(&target.handle, name, value)),
            _ => rule.shape.check(value, kind),
        }
        .map_err(refusal)
    }
}

/// Whether a property may be changed after its spawn, in this way.
#[inline]
fn may_change(rule: &Rule, via: Via) -> Result {
    // Each key is charged by itself, so keys for two factors of one cost would multiply unseen.
    let is_factor = || rule.terms.iter().any(|term| term.names().any(|it| it != rule.name));
    match (rule.role, via) {
        (Role::Fixed, _) => Err(only_a_spawn(via)),
        (_, Via::Spawn | Via::Update) | (Role::Refused(_), _) => Ok(()),
        (Role::Track | Role::File | Role::MarkupSwitch | Role::Whole(_), _) => {
            Err(only_a_spawn(via))
        }
        _ if is_factor() || table::section(rule.class).is_some_and(|it| it.is_still) => {
            Err(only_a_spawn(via))
        }
        // Text is blended letter by letter, which can spell a tag that no key has.
        (role, Via::Blend) if role == Role::Markup || !rule.shape.can_blend() => {
            Err(Failure::new("the track is blended, which could give a value that no key has"))
        }
        _ => Ok(()),
    }
}

#[cold]
fn only_a_spawn(via: Via) -> Failure {
    Failure::new(match via {
        Via::Key | Via::Blend => "the property may not be animated",
        _ => "it bears on how the entity was judged, so only a spawn can set it",
    })
}
