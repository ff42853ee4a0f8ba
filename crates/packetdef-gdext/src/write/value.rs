//! Values, with the nodes and resources in them.

use godot::classes::Script;
use godot::prelude::*;
use packetdef::binary::Lazy;
use packetdef_godot::{self as pg, IntoValue, reserved};

use super::{Walk, file_of, property, variant};
use crate::engine::{flatten, upwards};
use crate::failure::{Failure, Result};

type Value = pg::Value<'static>;

impl Walk<'_> {
    pub(super) fn value(&mut self, value: &Variant) -> Result<Value> {
        if let Some(plain) = variant::plain(value, 0)? {
            return Ok(plain.into_value()?);
        }
        match value.get_type() {
            VariantType::ARRAY => {
                let array = value.to::<AnyArray>();
                let empty = variant::empty_array(&array)?;
                self.collection(empty.into(), array.iter_shared()).map(Value::Array)
            }
            VariantType::DICTIONARY => {
                let dictionary = value.to::<AnyDictionary>();
                let empty = variant::empty_dictionary(&dictionary)?;
                self.collection(empty.into(), flatten(&dictionary)).map(Value::Dictionary)
            }
            _ => self.object(value.to()),
        }
    }

    /// The path to a node from the entity's root.
    pub(super) fn path_to(&mut self, node: &Gd<Node>) -> Result<String> {
        let cause = if *node != self.root && !self.root.is_ancestor_of(node) {
            "is outside the entity"
        } else if upwards(node).take_while(|it| *it != self.root).any(|it| is_internal(&it)) {
            "is an internal child, which is not sent"
        } else {
            let path = self.root.get_path_to(node).to_string();
            self.doubts.reached.extend(path.contains('@').then(|| node.clone()));
            return Ok(path);
        };
        Err(Failure::new(format!("the node {:?} {cause}", node.get_name().to_string())))
    }

    fn collection(
        &mut self,
        empty: pg::Variant,
        items: impl Iterator<Item = Variant>,
    ) -> Result<Box<pg::Collection<'static>>> {
        let items = self.deeper(2, |walk| items.map(|item| walk.value(&item)).collect())?;
        Ok(Box::new(pg::Collection { empty: Lazy::new(&empty)?, items }))
    }

    fn object(&mut self, object: Gd<Object>) -> Result<Value> {
        match object.try_cast::<Resource>().map_err(Gd::try_cast::<Node>) {
            Ok(resource) => self.resource(resource),
            Err(Ok(node)) => Ok(Value::NodeReference { path: self.path_to(&node)?.into() }),
            Err(Err(object)) => Err(Failure::new(format!(
                "an object of class {} cannot be sent, as it is neither a node nor a resource",
                object.get_class()
            ))),
        }
    }

    fn resource(&mut self, resource: Gd<Resource>) -> Result<Value> {
        if let Some(&number) = self.resources.get(&resource.instance_id()) {
            return Ok(Value::SharedResource { number });
        }
        if let Some(path) = file_of(&resource) {
            return Ok(Value::file(path));
        }
        if resource.clone().try_cast::<Script>().is_ok_and(|script| !script.has_source_code()) {
            return Err(Failure::new("a script with no file and no source cannot be sent"));
        }
        // It is numbered before its properties are written, so that they can lead back to it.
        self.resources.insert(resource.instance_id(), self.resources.len() as u32);
        let mut properties = Vec::from_iter(
            origin(&resource).map(|it| property(reserved::ORIGIN, &*it)).transpose()?,
        );
        let subject = self.subject(resource.upcast());
        self.deeper(2, |walk| walk.properties(&subject, None, &mut properties))?;
        let class = subject.class.text.clone().into();
        Ok(Value::InlineResource(Box::new(pg::Resource { class, properties })))
    }
}

/// The file that a shader is built into, if its code could name others from there.
fn origin(resource: &Gd<Resource>) -> Option<String> {
    let path = resource.get_path().to_string();
    let (file, _) = path.split_once("::")?;
    let is_shader = resource.is_class("Shader") || resource.is_class("ShaderInclude");
    (is_shader && resource.get("code").stringify().contains("#include")).then(|| file.to_owned())
}

fn is_internal(node: &Gd<Node>) -> bool {
    let Some(parent) = node.get_parent().filter(|_| node.get_owner().is_none()) else {
        return false;
    };
    !parent.get_children().contains(node)
}
