//! What classes and scripts declare, with the table's word on each. It is slow to ask, so it is
//! remembered.

mod script;
mod target;

use std::cell::RefCell;
use std::rc::Rc;

use foldhash::HashMap;
use godot::classes::{ClassDb, Script};
use godot::prelude::*;
use godot::register::info::PropertyUsageFlags as Usage;
use packetdef::quoted;

pub use self::script::Variables;
pub use self::target::Target;
use crate::engine::{Handle, Listed, ScriptCache, listed, string_name};
use crate::failure::{Failure, Result};
use crate::table::{self, Rule, Section, Term};

pub const METADATA: &str = "metadata/";

/// Properties that keep any value of their type, by class. Most updates are of these.
const VERBATIM: [(&str, &[&str]); 5] = [
    ("Button", &["text"]),
    ("Label", &["text"]),
    ("Label3D", &["text"]),
    ("Node2D", &["position", "rotation", "transform"]),
    ("Node3D", &["position", "rotation", "scale", "transform"]),
];

/// Who has a property.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Class,
    /// The class, which keeps any value of the property's type as it is.
    Verbatim,
    Script,
    Metadata,
    /// Nobody lists it, but the object may know of it.
    Dynamic,
}

/// A property, as far as its class or script declares it.
pub struct Declared {
    pub text: Box<str>,
    pub name: StringName,
    /// The type that the table gives it, or else its declared one.
    pub kind: VariantType,
    pub source: Source,
    pub stored: bool,
    /// Its place in the list.
    pub position: usize,
    pub rule: Option<&'static Rule>,
}

type Declarations = HashMap<Box<str>, Rc<Declared>>;

/// The properties of a list that `source` knows.
fn declarations(
    list: Array<VarDictionary>,
    sections: &[&'static Section],
    source: impl Fn(&str, &Listed) -> Option<Source>,
) -> Declarations {
    let declaration = |(position, it): (usize, Listed)| {
        let (name, stored) = (it.name(), it.is_stored());
        let text: Box<str> = name.to_string().into();
        let (source, rule) = (source(&text, &it)?, rule(sections, &text));
        let kind = rule.map_or_else(|| it.kind(), |rule| rule.shape.kind());
        Some((text.clone(), Declared { text, name, kind, source, stored, position, rule }.into()))
    };
    listed(list).enumerate().filter_map(declaration).collect()
}

fn rule(sections: &[&'static Section], name: &str) -> Option<&'static Rule> {
    sections.iter().find_map(|section| section.rule(name))
}

/// Which of the engine's base classes a class comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Family {
    Node,
    Resource,
    RefCounted,
    Object,
}

/// A class of the engine or of an extension.
pub struct Class {
    pub name: Box<str>,
    pub id: StringName,
    /// The class and then its ancestors.
    pub lineage: Vec<String>,
    /// What the table has of those.
    pub sections: Vec<&'static Section>,
    /// What each object costs on each account, and the costs that are charged at events.
    pub fixed_cost: [f64; 3],
    pub event_costs: Vec<&'static Term>,
    pub family: Family,
    pub concrete: bool,
    pub is_mixer: bool,
    /// Whether the table lets a message make one.
    pub is_harmless: bool,
    /// Whether one of the sections has the flag.
    pub spreads: bool,
    pub is_unshared: bool,
    pub is_drawn_by_size: bool,
    pub properties: Declarations,
    /// Those of them that are node paths.
    pub paths: Vec<Rc<Declared>>,
    /// Those that it does not list and that messages have named.
    unlisted: RefCell<Declarations>,
}

impl Class {
    fn new(name: &str, id: StringName) -> Self {
        let classes = ClassDb::singleton();
        let parent =
            |class: &StringName| Some(classes.get_parent_class(class)).filter(|it| !it.is_empty());
        let lineage: Vec<_> =
            std::iter::successors(Some(id.clone()), parent).map(String::from).collect();
        let is = |base: &str| lineage.iter().any(|it| it == base);
        let families = [
            ("Node", Family::Node),
            ("Resource", Family::Resource),
            ("RefCounted", Family::RefCounted),
        ];
        let sections: Vec<_> = lineage.iter().filter_map(|it| table::section(it)).collect();
        let terms = || sections.iter().flat_map(|&section| &section.terms);
        let mut fixed_cost = [0.0; 3];
        for term in terms().filter(|it| it.factors.is_empty()) {
            fixed_cost[term.account as usize] += term.weight;
        }
        let heading = Usage::CATEGORY.ord() | Usage::GROUP.ord() | Usage::SUBGROUP.ord();
        let verbatim = VERBATIM.iter().find(|(base, _)| is(base));
        let source = |name: &str, it: &Listed| match verbatim {
            _ if it.usage.ord() & heading != 0 => None,
            Some((_, names)) if names.contains(&name) => Some(Source::Verbatim),
            _ => Some(Source::Class),
        };
        let properties = declarations(classes.class_get_property_list(&id), &sections, source);
        Self {
            name: name.into(),
            family: families.iter().find(|(base, _)| is(base)).map_or(Family::Object, |it| it.1),
            concrete: classes.can_instantiate(&id),
            is_harmless: table::section(name).is_some_and(|it| it.is_buildable),
            paths: properties
                .values()
                .filter(|it| it.kind == VariantType::NODE_PATH)
                .cloned()
                .collect(),
            properties,
            is_mixer: is("AnimationMixer"),
            fixed_cost,
            unlisted: RefCell::default(),
            event_costs: terms().filter(|it| it.is_event()).collect(),
            spreads: sections.iter().any(|it| it.spreads),
            is_drawn_by_size: sections.iter().any(|it| it.is_drawn_by_size),
            is_unshared: sections.iter().any(|it| it.is_unshared),
            id,
            lineage,
            sections,
        }
    }

    pub fn is(&self, base: &str) -> bool {
        self.lineage.iter().any(|it| it == base)
    }

    /// Its ancestor that is right under `Resource`, such as `Mesh`. A property of the engine's that
    /// can hold it can hold no class outside that.
    pub fn kin(&self) -> &str {
        self.lineage.iter().take_while(|&it| it != "Resource").last().map_or("Resource", |it| it)
    }
}

/// The classes and scripts met so far. A name that is no class is not kept, so a peer cannot grow it.
#[derive(Default)]
pub struct Catalog {
    by_text: RefCell<HashMap<Box<str>, Rc<Class>>>,
    /// The same under the engine's text, which is slow to convert.
    by_name: RefCell<HashMap<GString, Rc<Class>>>,
    scripts: RefCell<ScriptCache<Variables>>,
    /// Those of them that are known to be up to date.
    current: RefCell<HashMap<InstanceId, Rc<Variables>>>,
}

impl Catalog {
    /// A script may have been edited since the last message.
    pub fn begin_message(&mut self) {
        self.current.get_mut().clear();
    }

    pub fn class(&self, name: &str) -> Result<Rc<Class>> {
        if let Some(class) = self.by_text.borrow().get(name) {
            return Ok(Rc::clone(class));
        }
        let id = string_name(name)?;
        if !ClassDb::singleton().class_exists(&id) {
            return Err(Failure::new(format!("there is no class {}", quoted(name))));
        }
        let class = Rc::new(Class::new(name, id));
        self.by_text.borrow_mut().insert(name.into(), Rc::clone(&class));
        Ok(class)
    }

    pub fn class_of(&self, object: &Object) -> Result<Rc<Class>> {
        let name = object.get_class();
        if let Some(class) = self.by_name.borrow().get(&name) {
            return Ok(Rc::clone(class));
        }
        let class = self.class(&name.to_string())?;
        Ok(Rc::clone(self.by_name.borrow_mut().entry(name).or_insert(class)))
    }

    /// An object as it is, with its script.
    pub fn target<T: Inherits<Object>>(&self, object: &Gd<T>) -> Result<Target> {
        let mut target = Target::new(Handle::new(object), self.class_of(object.upcast_ref())?);
        self.look_at_script(&mut target);
        Ok(target)
    }

    /// Notes the script that the object has now.
    pub fn look_at_script(&self, target: &mut Target) {
        target.variables = self.variables(&target.handle.script());
    }

    /// They are `None` for a value that is no script.
    pub fn variables(&self, script: &Variant) -> Option<Rc<Variables>> {
        let id = script.object_id_unchecked()?;
        if let Some(known) = self.current.borrow().get(&id) {
            return Some(Rc::clone(known));
        }
        let script = script.try_to::<Gd<Script>>().ok()?;
        let variables = self.scripts.borrow_mut().get(&script, || Variables::of(&script));
        Some(Rc::clone(self.current.borrow_mut().entry(id).or_insert(variables)))
    }
}
