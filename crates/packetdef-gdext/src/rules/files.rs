//! Which files may be loaded. A path is judged as it is written, and by what it resolves to.

use std::cell::{OnceCell, RefCell};
use std::path::Path;
use std::rc::Rc;

use foldhash::HashMap;
use godot::classes::{DirAccess, ProjectSettings, ResourceLoader, ResourceUid};
use godot::prelude::*;
use packetdef::quoted;

use super::inspection::Inspection;
use crate::engine::string;
use crate::failure::{Failure, Result};

const PROJECT: &str = "res://";
const USER: &str = "user://";
const NATIVE_CODE: [&str; 5] = ["gdextension", "dll", "dylib", "so", "wasm"];

impl Inspection<'_> {
    /// Before a file is loaded.
    pub fn path(&self, path: &str) -> Result {
        if self.rules.trusting && self.rules.path_prefixes.is_empty() {
            return Ok(());
        }
        let of_uid = path.starts_with("uid://").then(|| file_of_uid(path)).transpose()?;
        let path = of_uid.as_deref().unwrap_or(path);
        // A resource inside a file is `res://level.tscn::BoxMesh_1`.
        let (file, id) = path.split_once("::").unwrap_or((path, ""));
        if !id.chars().all(|c| c.is_alphanumeric() || c == '_') {
            return Err(not_plain(path));
        }
        self.name_of_file(path, file)?;
        match self.places.resolve(file)? {
            real if *real == *file => Ok(()),
            real => self.name_of_file(&real, &real),
        }
    }

    fn name_of_file(&self, path: &str, file: &str) -> Result {
        let refusal = |cause| Failure::new(format!("path {} {cause}", quoted(path)));
        let folder = &file[..file.rfind('/').map_or(0, |slash| slash + 1)];
        let word = (self.rules.path_prefixes.iter())
            .filter(|&(prefix, &allowed)| covers(prefix, path, allowed))
            .max_by_key(|&(prefix, &allowed)| (prefix.len(), !allowed));
        let prefix = match word {
            Some((_, false)) => {
                return Err(refusal("is denied by the rules").see("allow_path_prefix", &[path]));
            }
            Some((prefix, true)) => prefix,
            None if path.starts_with(PROJECT) => PROJECT,
            None if self.rules.trusting && path.starts_with(USER) => USER,
            None => return Err(refusal("is outside res://").see("allow_path_prefix", &[folder])),
        };
        // The prefix may end inside a name, which must be judged whole.
        let names = file.get(prefix.rfind('/').map_or(0, |slash| slash + 1)..).unwrap_or_default();
        if !names.split('/').all(is_plain_name) {
            return Err(not_plain(path));
        }
        let copies = self.places.copies();
        if covers(copies, path, false) && prefix.len() < copies.len() {
            let cause = "is the engine's copy of a file, which could be one that is denied";
            return Err(refusal(cause).see("allow_path_prefix", &[copies]));
        }
        let extension = file.rsplit('.').next().unwrap_or_default();
        if NATIVE_CODE.iter().any(|native| extension.eq_ignore_ascii_case(native)) {
            return Err(refusal("is native code").see("allow_everything", &[]));
        }
        Ok(())
    }
}

/// Where the files that messages have named really are. It is slow to ask.
#[derive(Default)]
pub struct Places {
    real: RefCell<HashMap<Box<str>, Rc<str>>>,
    copies: OnceCell<&'static str>,
}

impl Places {
    /// One file has many spellings where case is ignored, so they are forgotten at this many.
    const MOST: usize = 1 << 14;

    /// The folder in which the engine keeps what it has imported or exported, under other names.
    fn copies(&self) -> &'static str {
        self.copies.get_or_init(|| {
            let setting = "application/config/use_hidden_project_data_directory";
            let is_hidden =
                ProjectSettings::singleton().get_setting(setting).try_to().unwrap_or(true);
            if is_hidden { "res://.godot/" } else { "res://godot/" }
        })
    }

    /// The file's own name, past any link.
    fn resolve(&self, file: &str) -> Result<Rc<str>> {
        if let Some(real) = self.real.borrow().get(file) {
            return Ok(Rc::clone(real));
        }
        if file.starts_with(PROJECT) && !is_in_project(file) {
            // The game may have given a resource a path that no file has.
            let is_cached = ResourceLoader::singleton().has_cached(&string(file)?);
            let missing = || Failure::new(format!("there is no file {}", quoted(file)));
            return is_cached.then(|| file.into()).ok_or_else(missing);
        }
        let Some(place) = on_disk(file) else {
            return Ok(if file.starts_with(PROJECT) { self.note(file, file) } else { file.into() });
        };
        let under = |root| Some((root, place.strip_prefix(on_disk(root)?).ok()?));
        // A file keeps the root that it was named by, if it is under both.
        let roots = if file.starts_with(USER) { [USER, PROJECT] } else { [PROJECT, USER] };
        let (root, rest) = match roots.into_iter().find_map(under) {
            Some(found) if file.contains("://") => found,
            _ => ("", &*place),
        };
        let real = format!("{root}{}", rest.display()).replace('\\', "/");
        Ok(self.note(file, real.trim_start_matches("//?/")))
    }

    fn note(&self, file: &str, real: &str) -> Rc<str> {
        let mut known = self.real.borrow_mut();
        if known.len() == Self::MOST {
            known.clear();
        }
        Rc::clone(known.entry(file.into()).or_insert_with(|| real.into()))
    }
}

/// An exported game looks in its working folder for what its pack lacks. `DirAccess` does not.
fn is_in_project(file: &str) -> bool {
    DirAccess::open(PROJECT).is_some_and(|mut project| {
        ["", ".remap", ".import"]
            .iter()
            .any(|ending| project.file_exists(&format!("{file}{ending}")))
    })
}

/// It is `None` for what is missing or in a pack.
fn on_disk(path: &str) -> Option<std::path::PathBuf> {
    let global = ProjectSettings::singleton().globalize_path(path).to_string();
    Path::new(&global).is_absolute().then(|| std::fs::canonicalize(global).ok())?
}

/// A denial ignores case, as some file systems do.
fn covers(prefix: &str, path: &str, allowed: bool) -> bool {
    let mut letters = path.chars().flat_map(char::to_lowercase);
    path.starts_with(prefix)
        || !allowed
            && prefix.chars().flat_map(char::to_lowercase).all(|it| letters.next() == Some(it))
}

/// Windows drops a name's last dots and spaces. Refusing them also refuses `.` and `..`.
fn is_plain_name(name: &str) -> bool {
    !name.is_empty()
        && !name.ends_with(['.', ' '])
        && !name.contains(|c: char| c.is_control() || c == '\\' || c == ':')
}

fn not_plain(path: &str) -> Failure {
    Failure::new(format!("path {} is not a plain path", quoted(path))).see("allow_everything", &[])
}

fn file_of_uid(uid: &str) -> Result<String> {
    let uids = ResourceUid::singleton();
    let id = uids.text_to_id(&string(uid)?);
    let file = uids.has_id(id).then(|| uids.get_id_path(id).to_string());
    file.ok_or_else(|| Failure::new(format!("path {} names no file of the project", quoted(uid))))
}
