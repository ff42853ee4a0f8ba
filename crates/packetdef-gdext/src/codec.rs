//! The class that games use.

use std::borrow::Cow;

use godot::prelude::*;
use packetdef::prelude::*;
use packetdef_godot as pg;

use crate::failure::{Failure, Result};
use crate::read::Reader;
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

    fn rules(&self) -> Gd<EntityRules> {
        self.rules.clone().unwrap_or_else(EntityRules::new_gd)
    }

    fn describe(&mut self, node: &Variant) -> Result<pg::EntityData<'static>> {
        self.writer.entity(&node.try_to().map_err(|_| Failure::new("expected a live node"))?)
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
