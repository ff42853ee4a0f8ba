//! Updates that are only numbers or text, for properties that have been judged before.

use std::rc::Rc;

use godot::prelude::*;
use packetdef::SmallVec;
use packetdef_godot as pg;

use super::catalog::{Declared, Source};
use super::kept::Given;
use super::target::Target;
use super::{budget, variant};
use crate::failure::Result;
use crate::rules::{Edition, could_leave};

/// The properties of one entity's root that the rules let have any value of one type.
#[derive(Default)]
pub struct Shortcuts {
    /// The root, and the rules that allowed them.
    judged: Option<(Target, Edition)>,
    known: SmallVec<[Shortcut; 1]>,
}

struct Shortcut {
    text: SmallVec<[u8; 16]>,
    property: Rc<Declared>,
    kind: VariantType,
    /// The script that declares it, which the game may replace.
    script: Option<InstanceId>,
}

impl Shortcuts {
    /// Applies an update if all its properties are known. If not, it has to be judged in full.
    #[inline]
    pub fn apply(&self, update: &pg::UpdateEntity, edition: Edition) -> Option<Result> {
        let (root, _) = self.judged.as_ref().filter(|(_, judged)| *judged == edition)?;
        match &update.properties[..] {
            [] => None,
            [only] => set(root, &[self.find(root, only)?]),
            several => {
                let found = several.iter().map(|property| self.find(root, property));
                set(root, &found.collect::<Option<SmallVec<[_; 4]>>>()?)
            }
        }
    }

    #[inline]
    fn find(&self, root: &Target, property: &pg::Property) -> Option<Given> {
        let pg::Value::Variant { variant } = &property.value else { return None };
        let known = self.known.iter().find(|it| *it.text == *property.name.as_bytes())?;
        let decoded = variant.decode().ok()?;
        let value = variant::plain(&decoded).or_else(|| known.text(&decoded))?;
        let is_current = known.script.is_none() || known.script == script_of(root);
        (is_current && value.get_type() == known.kind)
            .then(|| Given { property: Rc::clone(&known.property), value })
    }

    /// Notes a property on which the rules have nothing to say, if nothing else has either.
    pub(super) fn learn(&mut self, root: &Target, edition: Edition, name: &str, given: &Given) {
        let (property, kind) = (Rc::clone(&given.property), given.value.get_type());
        let script = match property.source {
            Source::Script if given.is_certain() => script_of(root),
            Source::Class | Source::Verbatim
                if property.kind == kind && !budget::may_charge(&root.class, name, kind) =>
            {
                None
            }
            _ => return,
        };
        if self.judged.as_ref().is_none_or(|(_, judged)| *judged != edition) {
            *self = Self { judged: Some((root.clone(), edition)), known: SmallVec::new() };
        }
        self.known.retain(|known| known.property.name != property.name);
        self.known.push(Shortcut { text: name.as_bytes().into(), property, kind, script });
    }
}

impl Shortcut {
    /// Text, unless a script's setter could make a node path of it that leaves the entity.
    fn text(&self, value: &pg::Variant) -> Option<Variant> {
        let text = value.as_str().filter(|it| self.script.is_none() || !could_leave(it.chars()))?;
        match value {
            pg::Variant::String(_) => Some(variant::string(text).ok()?.to_variant()),
            pg::Variant::StringName(_) => Some(variant::string_name(text).ok()?.to_variant()),
            _ => None,
        }
    }
}

#[inline]
fn set(root: &Target, all: &[Given]) -> Option<Result> {
    if all.iter().all(Given::is_certain) {
        let is_taken = |it: &Given| root.handle.set(&it.property.name, &it.value);
        return all.iter().all(is_taken).then_some(Ok(()));
    }
    root.handle.is_alive().then(|| root.set_all(all, || Ok(())))
}

fn script_of(root: &Target) -> Option<InstanceId> {
    root.handle.get(&root.class.script).object_id_unchecked()
}
