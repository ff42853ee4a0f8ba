//! Updates that are only numbers, for properties that have been judged before.

use godot::prelude::*;
use packetdef::SmallVec;
use packetdef_godot as pg;

use super::property::{Target, try_set};
use super::{budget, variant};
use crate::rules::Edition;

/// The properties of one entity's root that take any numbers of their own type.
pub struct Shortcuts {
    root: Gd<Node>,
    variant: Variant,
    /// The rules that allowed them.
    edition: Edition,
    known: SmallVec<[Shortcut; 1]>,
}

struct Shortcut {
    text: SmallVec<[u8; 16]>,
    name: StringName,
    kind: VariantType,
    /// The script that declares it, which the game may replace.
    script: Option<InstanceId>,
}

impl Shortcuts {
    /// None are known at first.
    pub fn new(root: &Gd<Node>, edition: Edition) -> Self {
        Self { root: root.clone(), variant: root.to_variant(), edition, known: SmallVec::new() }
    }

    /// Applies an update if all its properties are known. If not, it has to be judged in full.
    #[inline]
    pub fn apply(&mut self, update: &pg::UpdateEntity, edition: Edition) -> bool {
        if self.edition != edition {
            self.edition = edition;
            self.known.clear();
        }
        let set = |(name, value): &(&StringName, Variant)| try_set(&self.variant, name, value);
        match &update.properties[..] {
            [only] => self.find(only).as_ref().is_some_and(set),
            several => {
                let found = several.iter().map(|property| self.find(property));
                let found = found.collect::<Option<SmallVec<[_; 4]>>>();
                found.is_some_and(|found| !found.is_empty() && found.iter().all(set))
            }
        }
    }

    #[inline]
    fn find(&self, property: &pg::Property) -> Option<(&StringName, Variant)> {
        let pg::Value::Variant { variant } = &property.value else { return None };
        let known = self.known.iter().find(|it| *it.text == *property.name.as_bytes())?;
        let value = variant::plain(&variant.decode().ok()?)?;
        let is_current = known.script.is_none() || known.script == self.script();
        (is_current && value.get_type() == known.kind).then_some((&known.name, value))
    }

    fn script(&self) -> Option<InstanceId> {
        let root = Some(&self.root).filter(|root| root.is_instance_valid())?;
        root.get_script().map(|script| script.instance_id())
    }

    /// Notes a property for which the rules allow any numbers, if it keeps them as they are.
    pub(super) fn learn(&mut self, target: &Target, name: &str, kind: VariantType) {
        let Some(declared) = target.declared(name) else { return };
        let is_member = target.member(name).is_some();
        let is_certain = match is_member {
            true => declared.kind == kind || declared.kind == VariantType::NIL,
            false => declared.kind == kind && !budget::may_charge(&target.class, kind),
        };
        if is_certain {
            let (text, script) = (name.as_bytes().into(), self.script().filter(|_| is_member));
            self.known.retain(|known| known.name != declared.name);
            self.known.push(Shortcut { text, name: declared.name.clone(), kind, script });
        }
    }
}
