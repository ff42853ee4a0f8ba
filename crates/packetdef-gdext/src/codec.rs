//! The class that games use.

use std::borrow::Cow;

use godot::prelude::*;
use packetdef::prelude::*;
use packetdef_godot as pg;

use crate::failure::{Failure, Result};
use crate::live;
use crate::message::Incoming;
use crate::read::{Budget, Reader};
use crate::rules::EntityRules;
use crate::write::Writer;

/// Turns nodes into `EntityData` bytes and back.
///
/// It learns about classes and keeps the files that it has loaded, so keep one and use it again.
#[derive(GodotClass)]
#[class(init, base = RefCounted)]
pub struct EntityCodec {
    /// What a peer's bytes may build. Null stands for the default rules.
    #[var]
    #[init(val = Some(EntityRules::new_gd()))]
    rules: Option<Gd<EntityRules>>,
    writer: Writer,
    reader: Reader,
    error: GString,
}

#[godot_api]
impl EntityCodec {
    /// The bytes of `node` and all that is under it. They are empty on failure.
    #[func]
    fn write_entity_data(&mut self, node: Variant) -> PackedByteArray {
        let written = self.describe(&node).and_then(|data| bytes(&data));
        self.report(written)
    }

    /// The bytes of a scene that the receiver has as a file. They are empty on failure.
    #[func]
    fn write_scene_path(&mut self, path: GString) -> PackedByteArray {
        self.report(scene(&path).and_then(|data| bytes(&data)))
    }

    /// Builds a node, which is the caller's to add or free. It is null on failure.
    #[func]
    fn read_entity_data(&mut self, bytes: PackedByteArray) -> Option<Gd<Node>> {
        let node = <pg::EntityData>::from_binary(bytes.as_slice()).map_err(Failure::from).and_then(
            |data| {
                let mut rules = self.rules();
                self.reader.entity(&data, &mut rules.bind_mut().rules)
            },
        );
        self.report(node.map(Some))
    }

    /// An entity info packet of dictionaries, each with an `id`, a `parent_scene`, and a `node` or
    /// a `path`. It is empty on failure.
    #[func]
    fn write_entity_info(&mut self, entities: AnyArray) -> PackedByteArray {
        let entities = entities.iter_shared().enumerate().map(|(index, entry)| {
            self.entity(&entry).map_err(|failure| Failure::new(format!("entry {index}: {failure}")))
        });
        let entities = entities.collect::<Result<_>>();
        self.report(entities.and_then(|entities| bytes(&pg::EntityInfo { entities })))
    }

    /// The entities of a packet, each with its `id`, `parent_scene` and `node`. If one of them
    /// fails, there are none.
    #[func]
    fn read_entity_info(&mut self, bytes: PackedByteArray) -> VarArray {
        let entities = self.read_packet(bytes.as_slice());
        self.report(entities)
    }

    /// An update with the values that `properties` of `node` have now. It is empty on failure.
    #[func]
    fn write_update(
        &mut self,
        id: i64,
        node: Variant,
        properties: PackedStringArray,
    ) -> PackedByteArray {
        let written = self.update(id, &node, &properties).and_then(|update| bytes(&update));
        self.report(written)
    }

    /// A message that removes entities. It is empty on failure.
    #[func]
    fn write_removal(&mut self, ids: PackedInt64Array) -> PackedByteArray {
        let ids = ids.as_slice().iter().map(|&id| entity_id(id)).collect::<Result<_>>();
        self.report(ids.and_then(|ids| bytes(&pg::RemoveEntities { ids })))
    }

    /// Applies an update or a removal to `entities`, a dictionary of id to node.
    #[func(gd_self)]
    fn apply(mut this: Gd<Self>, bytes: PackedByteArray, entities: AnyDictionary) -> bool {
        // Setters and signals may use the codec, so it is not borrowed while they run.
        let mut rules = this.bind().rules();
        let mut reader = std::mem::take(&mut this.bind_mut().reader);
        let applied = apply(&mut reader, &mut rules, bytes.as_slice(), entities);
        let mut codec = this.bind_mut();
        codec.reader = reader;
        codec.report(applied.map(|()| true))
    }

    /// Why the last call failed. It is empty after a success.
    #[func]
    fn last_error(&self) -> GString {
        self.error.clone()
    }
}

impl EntityCodec {
    fn report<T: Default>(&mut self, result: Result<T>) -> T {
        let error = result.as_ref().err();
        self.error = error.map_or_else(GString::new, |failure| (&failure.to_string()).into());
        result.unwrap_or_default()
    }

    /// The rules in force.
    pub fn rules(&self) -> Gd<EntityRules> {
        self.rules.clone().unwrap_or_else(EntityRules::new_gd)
    }

    fn describe(&mut self, node: &Variant) -> Result<pg::EntityData<'static>> {
        self.writer.entity(&live_node(node)?)
    }

    fn update(
        &mut self,
        id: i64,
        node: &Variant,
        names: &PackedStringArray,
    ) -> Result<pg::UpdateEntity<'static>> {
        let (id, node) = (entity_id(id)?, live_node(node)?);
        let properties = names.as_slice().iter().map(|name| self.writer.property(&node, name));
        Ok(pg::UpdateEntity { id, properties: properties.collect::<Result<_>>()? })
    }

    fn entity(&mut self, entry: &Variant) -> Result<pg::Entity<'static>> {
        let entry: AnyDictionary =
            entry.try_to().map_err(|_| Failure::new("expected a dictionary"))?;
        let id = entry.get("id").and_then(|id| id.try_to().ok());
        let id = id.ok_or_else(|| Failure::new("\"id\" has to be an int from 0 to 4294967295"))?;
        let parent_scene = text(&entry, "parent_scene")?.to_string().into();
        let data = match (entry.get("node"), entry.contains_key("path")) {
            (Some(node), false) => self.describe(&node)?,
            (None, true) => scene(&text(&entry, "path")?)?,
            _ => return Err(Failure::new("expected either \"node\" or \"path\"")),
        };
        Ok(pg::Entity { id, parent_scene, data })
    }

    fn read_packet(&mut self, bytes: &[u8]) -> Result<VarArray> {
        let entities = <pg::EntityInfo>::from_binary(bytes)?.entities;
        let keys = entities.iter().map(|pg::Entity { id, parent_scene, .. }| {
            crate::read::string(parent_scene)
                .map_err(|failure| Failure::new(format!("entity {id}: parent_scene: {failure}")))
        });
        let keys: Vec<_> = keys.collect::<Result<_>>()?;
        let mut rules = self.rules();
        let nodes = self.reader.entities(&entities, &mut rules.bind_mut().rules)?;
        let entries = entities.iter().zip(&keys).zip(&nodes).map(|((entity, key), node)| {
            vdict! { "id" => entity.id, "parent_scene" => key, "node" => node }.to_variant()
        });
        Ok(entries.collect())
    }
}

fn apply(
    reader: &mut Reader,
    rules: &mut Gd<EntityRules>,
    bytes: &[u8],
    mut entities: AnyDictionary,
) -> Result {
    let node = |entry: Option<Variant>| {
        entry.ok_or_else(live::unknown)?.try_to::<Gd<Node>>().map_err(|_| live::freed())
    };
    match Incoming::parse(bytes)? {
        Some(Incoming::Update(update)) => node(entities.get(update.id))
            .and_then(|node| reader.update(&node, &update, rules, &mut Budget::default(), None))
            .map_err(|failure| failure.in_entity(update.id)),
        // One that fails does not keep the others.
        Some(Incoming::Removal(removal)) => {
            let mut outcome = Ok(());
            for id in removal.ids {
                let removed = node(entities.remove(id)).map(live::dismiss);
                outcome = outcome.and(removed.map_err(|failure| failure.in_entity(id)));
            }
            outcome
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
