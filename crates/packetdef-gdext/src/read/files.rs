//! The files that a message names.

use foldhash::HashMap;
use godot::classes::ResourceLoader;
use godot::prelude::*;
use packetdef::quoted;

use super::Build;
use crate::engine::string;
use crate::failure::{Failure, Result};

/// A file that the rules allowed.
pub(super) struct File {
    pub resource: Variant,
    pub local_to_scene: bool,
}

/// An instance does not hold its scene, so without this the engine would parse the file for each
/// message.
#[derive(Default)]
pub(super) struct Loaded(HashMap<GString, Gd<Resource>>);

impl Loaded {
    fn get(&mut self, path: &str) -> Result<Gd<Resource>> {
        let file = string(path)?;
        // A resource loses its path when another takes its place in the engine's cache.
        if let Some(known) = self.0.get(&file).filter(|known| known.get_path() == file) {
            return Ok(known.clone());
        }
        let mut loader = ResourceLoader::singleton();
        if !loader.exists(&file) {
            return Err(Failure::new(format!("there is no file {}", quoted(path))));
        }
        let resource = loader
            .load(&file)
            .ok_or_else(|| Failure::new(format!("cannot load {}", quoted(path))))?;
        self.0.insert(resource.get_path(), resource.clone());
        Ok(resource)
    }
}

impl Build<'_, '_> {
    pub(super) fn file(&mut self, path: &str) -> Result<&File> {
        if !self.files.contains_key(path) {
            self.rules.path(path)?;
            // The engine finds a resource inside a file only while that file is loaded.
            if let Some((outer, _)) = path.split_once("::") {
                self.file(outer)?;
            }
            let resource = self.loaded.get(path)?;
            let local_to_scene = resource.is_local_to_scene();
            self.files
                .insert(path.into(), File { resource: resource.to_variant(), local_to_scene });
        }
        Ok(&self.files[path])
    }

    /// A file that has to be a `T`.
    pub(super) fn file_of<T: Inherits<Resource>>(&mut self, path: &str) -> Result<Gd<T>> {
        let file = self.file(path)?.resource.try_to();
        file.map_err(|_| Failure::new(format!("{} is no {}", quoted(path), T::class_id())))
    }
}
