//! Which files may be loaded.

use godot::classes::ResourceUid;
use godot::prelude::*;
use packetdef::quoted;

use super::{Rules, is_disguised};
use crate::failure::{Failure, Result};

const PROJECT: &str = "res://";
const NATIVE_CODE: [&str; 5] = ["gdextension", "dll", "dylib", "so", "wasm"];

impl Rules {
    pub(super) fn path(&self, path: &str) -> Result {
        if self.trusting && self.path_prefixes.is_empty() {
            return Ok(());
        }
        let fault = if path.starts_with("uid://") && !is_disguised(path) {
            file_of_uid(path).map_or(Some("names no file of the project"), |file| self.fault(&file))
        } else {
            self.fault(path)
        };
        fault.map_or(Ok(()), |fault| Err(Failure::new(format!("path {} {fault}", quoted(path)))))
    }

    fn fault(&self, path: &str) -> Option<&'static str> {
        let word = (self.path_prefixes.iter())
            .filter(|&(prefix, &allowed)| covers(prefix, path, allowed))
            .max_by_key(|&(prefix, &allowed)| (prefix.len(), !allowed));
        let prefix = match word {
            Some((_, false)) => return Some("is denied by the rules"),
            Some((prefix, true)) => prefix,
            None if path.starts_with(PROJECT) => PROJECT,
            None if self.trusting && path.starts_with("user://") => "user://",
            None => return Some("is outside res:// (see allow_path_prefix)"),
        };
        // A resource inside a file is `res://level.tscn::BoxMesh_1`.
        let (file, id) = path.split_once("::").unwrap_or((path, ""));
        // The prefix may end inside a name, which must be judged whole.
        let names = file.get(prefix.rfind('/').map_or(0, |slash| slash + 1)..).unwrap_or_default();
        let is_id = id.chars().all(|c| c.is_alphanumeric() || c == '_');
        if !is_id || !names.split('/').all(is_plain_name) {
            return Some("is not a plain path");
        }
        let extension = file.rsplit('.').next().unwrap_or_default();
        let is_native = NATIVE_CODE.iter().any(|native| extension.eq_ignore_ascii_case(native));
        is_native.then_some("is native code")
    }
}

/// A denial ignores case, as some file systems do.
fn covers(prefix: &str, path: &str, allowed: bool) -> bool {
    if allowed {
        path.starts_with(prefix)
    } else {
        path.to_lowercase().starts_with(&prefix.to_lowercase())
    }
}

/// Windows drops a name's last dots and spaces. Refusing them also refuses `.` and `..`.
fn is_plain_name(name: &str) -> bool {
    !name.is_empty()
        && !name.ends_with(['.', ' '])
        && !name.contains(|c: char| c.is_control() || c == '\\' || c == ':')
}

fn file_of_uid(uid: &str) -> Option<String> {
    let uids = ResourceUid::singleton();
    let id = uids.text_to_id(uid);
    uids.has_id(id).then(|| uids.get_id_path(id).to_string())
}
