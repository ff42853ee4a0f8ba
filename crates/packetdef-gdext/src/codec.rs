//! The class that games use.

use std::borrow::Cow;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use godot::prelude::*;
use packetdef::prelude::*;
use packetdef_godot as pg;

use crate::engine::{Setting, on_main_thread, string};
use crate::failure::{Failure, Result};
use crate::live;
use crate::message::Incoming;
use crate::read::{Built, Reader};
use crate::rules::{EntityRules, Rules};
use crate::write::Writer;

/// Turns nodes into `EntityData` bytes and back.
///
/// It learns about classes and keeps the files that it has loaded, so keep one and use it again.
#[derive(GodotClass)]
#[class(init, tool, base = RefCounted)]
pub struct EntityCodec {
    /// What a peer's bytes may build. Null stands for the default rules.
    #[var(get = get_rules, set = set_rules)]
    rules: PhantomVar<Option<Gd<EntityRules>>>,
    #[init(val = Setting::new(Some(EntityRules::new_gd())))]
    chosen_rules: Setting<Option<Gd<EntityRules>>>,
    state: Rc<State>,
}

/// What calls change, on the main thread alone. It is shared with them, as to borrow the codec costs a
/// system call.
#[derive(Default)]
struct State {
    /// They are away while a call is under way.
    tools: Cell<Option<Box<Tools>>>,
    error: RefCell<GString>,
}

#[derive(Default)]
struct Tools {
    writer: Writer,
    reader: Reader,
}

#[godot_api]
impl EntityCodec {
    /// The bytes of `node` and all that is under it. They are empty on failure.
    #[func(gd_self)]
    fn write_entity_data(this: Gd<Self>, node: Variant) -> PackedByteArray {
        run(this, |tools, _| bytes(&tools.writer.entity(&live_node(&node)?)?))
    }

    /// The bytes of a scene that the receiver has as a file. They are empty on failure.
    #[func(gd_self)]
    fn write_scene_path(this: Gd<Self>, path: GString) -> PackedByteArray {
        run(this, |_, _| bytes(&scene(&path)?))
    }

    /// Builds a node, which is the caller's to add or free. It is null on failure.
    #[func(gd_self)]
    fn read_entity_data(this: Gd<Self>, bytes: PackedByteArray) -> Option<Gd<Node>> {
        run(this, |tools, rules| {
            let data = <pg::EntityData>::from_binary(bytes.as_slice())?;
            Ok(Some(tools.reader.message(rules, bytes.len()).entity(&data)?.keep()))
        })
    }

    /// An entity info packet of dictionaries, each with an `id`, a `parent_scene`, and a `node` or
    /// a `path`. It is empty on failure.
    #[func(gd_self)]
    fn write_entity_info(this: Gd<Self>, entities: AnyArray) -> PackedByteArray {
        run(this, |tools, _| {
            let entities = entities.iter_shared().enumerate().map(|(index, entry)| {
                describe(&mut tools.writer, &entry)
                    .map_err(|failure| Failure::new(format!("entry {index}: {failure}")))
            });
            bytes(&pg::EntityInfo { entities: entities.collect::<Result<_>>()? })
        })
    }

    /// The entities of a packet, each with its `id`, `parent_scene` and `node`. If one of them
    /// fails, there are none.
    #[func(gd_self)]
    fn read_entity_info(this: Gd<Self>, bytes: PackedByteArray) -> VarArray {
        run(this, |tools, rules| read_packet(&mut tools.reader, rules, bytes.as_slice()))
    }

    /// An update with the values that `properties` of `node` have now. It is empty on failure.
    #[func(gd_self)]
    fn write_update(
        this: Gd<Self>,
        id: i64,
        node: Variant,
        properties: PackedStringArray,
    ) -> PackedByteArray {
        run(this, |tools, _| {
            let (id, node) = (entity_id(id)?, live_node(&node)?);
            let properties = tools.writer.update(&node, properties.as_slice())?;
            bytes(&pg::UpdateEntity { id, properties })
        })
    }

    /// A message that removes entities. It is empty on failure.
    #[func(gd_self)]
    fn write_removal(this: Gd<Self>, ids: PackedInt64Array) -> PackedByteArray {
        run(this, |_, _| {
            let ids = ids.as_slice().iter().map(|&id| entity_id(id)).collect::<Result<_>>()?;
            bytes(&pg::RemoveEntities { ids })
        })
    }

    /// Applies an update or a removal to `entities`, a dictionary of id to node.
    #[func(gd_self)]
    fn apply(this: Gd<Self>, bytes: PackedByteArray, entities: AnyDictionary) -> bool {
        run(this, |tools, rules| {
            apply(&mut tools.reader, rules, bytes.as_slice(), entities).map(|()| true)
        })
    }

    /// Why the last call failed. It is empty after a success.
    #[func]
    fn last_error(&self) -> GString {
        match on_main_thread() {
            Ok(()) => self.state.error.borrow().clone(),
            Err(failure) => (&failure.to_string()).into(),
        }
    }

    #[func]
    fn get_rules(&self) -> Option<Gd<EntityRules>> {
        self.chosen_rules.get()
    }

    #[func]
    fn set_rules(&self, rules: Option<Gd<EntityRules>>) {
        self.chosen_rules.change(|chosen| *chosen = rules);
    }
}

impl EntityCodec {
    /// The rules as they are now.
    pub fn rules(&self) -> Arc<Rules> {
        EntityRules::of(self.get_rules())
    }
}

/// Does one call's work and keeps its error. The scripts that it runs may use the codec and its
/// rules, so neither is borrowed meanwhile.
fn run<T: Default>(this: Gd<EntityCodec>, work: impl FnOnce(&mut Tools, &Rules) -> Result<T>) -> T {
    if on_main_thread().is_err() {
        return T::default();
    }
    let (state, rules) = {
        let codec = this.bind();
        (Rc::clone(&codec.state), codec.rules())
    };
    let mut tools = state.tools.take().unwrap_or_default();
    let outcome = work(&mut tools, &rules);
    state.tools.set(Some(tools));
    state
        .error
        .replace(outcome.as_ref().err().map_or_else(GString::new, |it| (&it.to_string()).into()));
    outcome.unwrap_or_default()
}

fn describe(writer: &mut Writer, entry: &Variant) -> Result<pg::Entity<'static>> {
    let entry: AnyDictionary = entry.try_to().map_err(|_| Failure::new("expected a dictionary"))?;
    let id = entry.get("id").and_then(|id| id.try_to().ok());
    let id = id.ok_or_else(|| Failure::new("\"id\" has to be an int from 0 to 4294967295"))?;
    let parent_scene = text(&entry, "parent_scene")?.to_string().into();
    let data = match (entry.get("node"), entry.contains_key("path")) {
        (Some(node), false) => writer.entity(&live_node(&node)?)?,
        (None, true) => scene(&text(&entry, "path")?)?,
        _ => return Err(Failure::new("expected either \"node\" or \"path\"")),
    };
    Ok(pg::Entity { id, parent_scene, data })
}

fn read_packet(reader: &mut Reader, rules: &Rules, bytes: &[u8]) -> Result<VarArray> {
    let entities = <pg::EntityInfo>::from_binary(bytes)?.entities;
    let keys = entities.iter().map(|pg::Entity { id, parent_scene, .. }| {
        string(parent_scene)
            .map_err(|failure| Failure::new(format!("entity {id}: parent_scene: {failure}")))
    });
    let keys: Vec<_> = keys.collect::<Result<_>>()?;
    let mut build = reader.message(rules, bytes.len());
    let built = entities
        .iter()
        .map(|it| build.entity(&it.data).map_err(|failure| failure.in_entity(it.id)));
    let nodes: Vec<_> = built.collect::<Result<Vec<_>>>()?.into_iter().map(Built::keep).collect();
    let entries = entities.iter().zip(&keys).zip(&nodes).map(|((entity, key), node)| {
        vdict! { "id" => entity.id, "parent_scene" => key, "node" => node }.to_variant()
    });
    Ok(entries.collect())
}

fn apply(reader: &mut Reader, rules: &Rules, bytes: &[u8], mut entities: AnyDictionary) -> Result {
    let node = |entry: Option<Variant>| {
        entry.ok_or_else(live::unknown)?.try_to::<Gd<Node>>().map_err(|_| live::freed())
    };
    match Incoming::parse(bytes)? {
        Some(Incoming::Update(update)) => {
            let mut build = reader.message(rules, bytes.len());
            let root = node(entities.get(update.id)).and_then(|node| build.target(&node));
            let failures = root.map_or_else(
                |it| vec![it],
                |mut it| build.update(&mut it, update.properties.iter()),
            );
            Failure::all(failures.into_iter().map(|failure| failure.in_entity(update.id)))
        }
        Some(Incoming::Removal(removal)) => {
            Failure::all(removal.ids.into_iter().filter_map(|id| {
                node(entities.remove(id))
                    .map(live::dismiss)
                    .err()
                    .map(|failure| failure.in_entity(id))
            }))
        }
        _ => Err(Failure::new("the message is neither an update nor a removal")),
    }
}

fn entity_id(id: i64) -> Result<u32> {
    id.try_into().map_err(|_| Failure::new(format!("the id {id} is not from 0 to 4294967295")))
}

fn live_node(node: &Variant) -> Result<Gd<Node>> {
    node.try_to().map_err(|_| Failure::new("expected a live node"))
}

fn text(entry: &AnyDictionary, key: &str) -> Result<GString> {
    let value = entry.get(key).unwrap_or_default();
    match value.get_type() {
        VariantType::STRING | VariantType::STRING_NAME => Ok(value.stringify()),
        _ => Err(Failure::new(format!("{key:?} has to be text"))),
    }
}

/// The sender need not have the file, so only the receiver checks it.
fn scene(path: &GString) -> Result<pg::EntityData<'static>> {
    if path.is_empty() {
        return Err(Failure::new("the scene's path is empty"));
    }
    Ok(pg::EntityData::FilesystemNode { path: Cow::Owned(path.to_string()) })
}

fn bytes(message: &impl ToBinary) -> Result<PackedByteArray> {
    Ok(PackedByteArray::from(&message.to_binary()?[..]))
}
