//! The numbers by which an entity's values share its inline resources.

use super::{EntityData, Node, Property, Value};

impl<'a> Node<'a> {
    /// Adds a last property whose resources are numbered from 0, as those of an update are. They
    /// come after those of the other properties, and before those of the children.
    pub(crate) fn append(&mut self, mut property: Property<'a>) {
        let mut before = 0;
        self.properties.iter_mut().for_each(|it| visit(&mut it.value, &mut count(&mut before)));
        let mut added = 0;
        visit(&mut property.value, &mut count(&mut added));
        visit(&mut property.value, &mut shift(0, before));
        self.children.iter_mut().for_each(|child| visit_tree(child, &mut shift(before, added)));
        self.properties.push(property);
    }
}

fn count(resources: &mut u32) -> impl FnMut(&mut Value) {
    |value| *resources += u32::from(matches!(value, Value::InlineResource(_)))
}

fn shift(first: u32, by: u32) -> impl FnMut(&mut Value) {
    move |value| match value {
        Value::SharedResource { number } if *number >= first => *number += by,
        _ => {}
    }
}

/// Gives `each` a value and all those inside it.
fn visit(value: &mut Value, each: &mut dyn FnMut(&mut Value)) {
    each(value);
    match value {
        Value::InlineNode { node } => visit_tree(node, each),
        Value::InlineResource(resource) => {
            resource.properties.iter_mut().for_each(|it| visit(&mut it.value, each));
        }
        Value::Array(all) | Value::Dictionary(all) => {
            all.items.iter_mut().for_each(|item| visit(item, each));
        }
        _ => {}
    }
}

fn visit_tree(data: &mut EntityData, each: &mut dyn FnMut(&mut Value)) {
    if let Some(node) = data.as_node_mut() {
        node.properties.iter_mut().for_each(|it| visit(&mut it.value, each));
        node.children.iter_mut().for_each(|child| visit_tree(child, each));
    }
}
