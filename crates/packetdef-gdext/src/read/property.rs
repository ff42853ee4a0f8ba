//! Setting one property, and making sure that the engine took it.

use std::rc::Rc;

use godot::classes::Script;
use godot::global::{type_convert, type_string};
use godot::prelude::*;
use godot::sys;
use packetdef_godot as pg;

use super::catalog::{Class, Declared, Family, Variables};
use super::value::Pending;
use super::{Build, at, brief, container, variant};
use crate::failure::{Failure, Result};

const METADATA: &str = "metadata/";

/// An object whose properties are being set.
#[derive(Clone)]
pub(super) struct Target {
    object: Gd<Object>,
    pub(super) variant: Variant,
    pub(super) class: Rc<Class>,
    pub(super) variables: Option<Rc<Variables>>,
    /// The product of the dimensions that it has been given.
    pub(super) volume: usize,
}

impl Target {
    /// An object that has no script.
    pub(super) fn new(object: Gd<Object>, class: Rc<Class>) -> Self {
        Self { variant: object.to_variant(), object, class, variables: None, volume: 1 }
    }

    pub(super) fn member(&self, name: &str) -> Option<&Declared> {
        self.variables.as_ref()?.members.get(name)
    }

    /// Whether setting `name` would change something that others use too.
    fn reaches_outside(&self, name: &str) -> bool {
        // The first takes a file's place in the engine's cache. The second is an old way to put an
        // animation into a player's library, which may be a file.
        (name == "resource_path" && self.class.family == Family::Resource)
            || name.starts_with("anims/")
            || self.variables.as_ref().is_some_and(|it| it.statics.contains_key(name))
    }

    pub(super) fn declared(&self, name: &str) -> Option<&Declared> {
        self.member(name).or_else(|| self.class.properties.get(name))
    }

    /// Refuses, before the engine converts it, a value that would not survive that.
    pub(super) fn check_type(&self, name: &str, value: &Variant) -> Result {
        let fits = self.declared(name).is_none_or(|Declared { kind, .. }| match *kind {
            VariantType::NIL => true,
            VariantType::OBJECT if value.is_nil() => true,
            kind => {
                kind == value.get_type() || alike(&type_convert(value, kind.ord().into()), value)
            }
        });
        if fits { Ok(()) } else { Err(cannot_hold(value)) }
    }

    pub(super) fn set(&self, name: &str, value: &Variant) -> Result {
        // `set` would keep the key, with null in it.
        if let Some(key) = name.strip_prefix(METADATA).filter(|_| value.is_nil()) {
            self.object.clone().remove_meta(&variant::string_name(key)?);
            return Ok(());
        }
        let member = self.member(name);
        let declared = self.declared(name);
        let id = match declared {
            Some(declared) => &declared.name,
            None => &variant::string_name(name)?,
        };
        let kind = value.get_type();
        let is_taken = try_set(&self.variant, id, value);
        if !self.object.is_instance_valid() {
            return Err(Failure::new("setting it freed the node"));
        }
        if !is_taken {
            return self.retype(id, value, declared);
        }
        // The engine converts what it is given, so where that could lose something, look.
        let certain = declared.is_some_and(|declared| match kind {
            _ if member.is_some() => declared.kind == kind || declared.kind == VariantType::NIL,
            VariantType::OBJECT => declared.took.get() == value.object_id_unchecked(),
            VariantType::ARRAY => false,
            VariantType::INT => declared.kind == kind && value.try_to::<i32>().is_ok(),
            _ => declared.kind == kind,
        });
        if certain {
            return Ok(());
        }
        let kept = self.object.get(id);
        let survived = match kept.get_type() {
            VariantType::INT if kind == VariantType::INT => {
                kept == *value || value.try_to::<i32>().is_ok()
            }
            // The engine empties an array whose elements are not of the type that it needs.
            VariantType::ARRAY if kind == VariantType::ARRAY => {
                let kept = kept.to::<AnyArray>();
                !kept.is_empty() || !kept.element_type().is_typed() || !value.booleanize()
            }
            VariantType::OBJECT if kind == VariantType::OBJECT => {
                declared.inspect(|declared| declared.took.set(value.object_id_unchecked()));
                true
            }
            same if same == kind => true,
            // Some dynamic properties can only be written.
            VariantType::NIL => {
                declared.is_none() && kind != VariantType::OBJECT && !name.starts_with(METADATA)
            }
            // Null takes away an override, and what it hid shows again.
            _ if kind == VariantType::NIL && declared.is_none() => true,
            _ => alike(&kept, value),
        };
        if survived { Ok(()) } else { Err(cannot_hold(value)) }
    }

    /// After a refusal: a container is given the type of the one that is there, as in a scene.
    #[cold]
    fn retype(&self, name: &StringName, value: &Variant, declared: Option<&Declared>) -> Result {
        let (present, kind) = (self.object.get(name), value.get_type());
        if declared.is_none() && present.is_nil() {
            return Err(Failure::new(format!("this {} has no such property", self.class.name)));
        }
        // Some of the engine's setters take a value and say that they did not, and some stored
        // properties only repeat others.
        if present.get_type() == kind && present == *value {
            return Ok(());
        }
        if matches!(kind, VariantType::ARRAY | VariantType::DICTIONARY)
            && present.get_type() == kind
            && try_set(
                &self.variant,
                name,
                &container::assign(present.call("duplicate", &[]), value)?,
            )
        {
            return Ok(());
        }
        Err(cannot_hold(value))
    }
}

/// `Object.set`, which tells whether anything took the value. The bound method does not.
#[inline]
pub(super) fn try_set(object: &Variant, name: &StringName, value: &Variant) -> bool {
    let mut valid = 0;
    // SAFETY: the pointers are to live values of the types that the function takes. It writes
    // to `valid` and to the object, not to the Variant, and checks that the object is alive.
    unsafe {
        sys::interface_fn!(variant_set_named)(
            sys::SysPtr::force_mut(object.var_sys()),
            name.string_sys(),
            value.var_sys(),
            &raw mut valid,
        );
    }
    valid != 0
}

/// Whether `kept` is `given`, in the same type or another.
pub(super) fn alike(kept: &Variant, given: &Variant) -> bool {
    let kind = given.get_type();
    if kind == VariantType::NIL || kind == VariantType::OBJECT || kept.is_nil() {
        return kept == given;
    }
    type_convert(kept, kind.ord().into()) == *given
}

#[cold]
fn cannot_hold(value: &Variant) -> Failure {
    let kind = match value.try_to::<Gd<Object>>() {
        Ok(object) => object.get_class(),
        Err(_) => type_string(value.get_type().ord().into()),
    };
    Failure::new(format!("it cannot hold this {kind}"))
}

/// A property that waits for the tree to be whole.
pub(super) struct Assignment<'d> {
    node: Option<Gd<Node>>,
    target: Target,
    name: &'d str,
    value: Pending<'d>,
}

impl<'d> Build<'_, 'd> {
    pub(super) fn property(
        &mut self,
        target: &mut Target,
        name: &'d str,
        value: &'d pg::Value<'d>,
    ) -> Result {
        if !matches!(value, pg::Value::Variant { .. }) {
            self.resources.may_cycle = target.class.family == Family::Node
                || name.starts_with(METADATA)
                || target.member(name).is_some();
        }
        match self.value(value)? {
            Pending::Ready(value) => self.set(target, name, &value),
            value => {
                let (node, target) = (self.current.clone(), target.clone());
                self.assignments.push(Assignment { node, target, name, value });
                Ok(())
            }
        }
    }

    pub(super) fn assign_references(&mut self, root: &Gd<Node>) -> Result {
        for Assignment { node, mut target, name, value } in std::mem::take(&mut self.assignments) {
            // A later property may have changed the script.
            target.variables = target.object.get_script().map(|script| self.variables(&script));
            value.resolve(root).and_then(|value| self.set(&mut target, name, &value)).map_err(
                |failure| at(failure.in_property(brief(name)), node.as_ref().unwrap_or(root)),
            )?;
        }
        Ok(())
    }

    pub(super) fn set(&mut self, target: &mut Target, name: &str, value: &Variant) -> Result {
        self.rules.property(&target.object, &target.class.name, name, value)?;
        if name == "script" {
            return self.set_script(target, value);
        }
        self.charge(target, name, value)?;
        target.set(name, value)
    }

    /// What holds for a property whatever the rules say.
    pub(super) fn charge(&mut self, target: &mut Target, name: &str, value: &Variant) -> Result {
        if target.reaches_outside(name) {
            return Err(Failure::new("it would change something outside the entity"));
        }
        if target.member(name).is_none() && !name.starts_with(METADATA) {
            self.message.budget.property(&target.class, name, value, &mut target.volume)?;
        }
        Ok(())
    }

    fn set_script(&mut self, target: &mut Target, value: &Variant) -> Result {
        let script: Option<Gd<Script>> = value.try_to().map_err(|_| cannot_hold(value))?;
        let variables = script.as_ref().map(|script| self.variables(script));
        let class = Rc::as_ptr(&target.class);
        let untried = variables.clone().filter(|it| it.fits.get() != class);
        if let Some(new) = untried.as_ref().filter(|it| !target.object.is_class(&it.base)) {
            let (base, class) = (new.base.to_string(), &target.class.name);
            return Err(Failure::new(format!("the script extends {base:?}, not {class}")));
        }
        // As in a scene, a new script takes over the stored variables of the old one.
        let old = std::mem::replace(&mut target.variables, variables);
        let mut state = Vec::new();
        if let Some(old) = &old {
            let mut stored: Vec<_> = old.members.values().filter(|it| it.stored).collect();
            stored.sort_by_key(|member| member.position);
            state.extend(stored.into_iter().map(|it| (&it.name, target.object.get(&it.name))));
        }
        target.object.set_script(script.as_ref());
        if let Some(tried) = untried {
            if target.object.get_script() != script {
                return Err(Failure::new("the script cannot be instantiated"));
            }
            tried.fits.set(class);
        }
        for (name, value) in state {
            if !target.reaches_outside(&name.to_string()) {
                target.object.set(name, &value);
            }
        }
        Ok(())
    }

    pub(super) fn variables(&mut self, script: &Gd<Script>) -> Rc<Variables> {
        let known = self.message.scripts.entry(script.instance_id());
        Rc::clone(known.or_insert_with(|| Variables::of(script).into()))
    }
}
