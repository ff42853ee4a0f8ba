//! Which properties may be set, and to what.

use std::cell::RefCell;

use std::sync::atomic::{AtomicU64, Ordering};

use foldhash::HashMap;
use godot::classes::ClassDb;
use godot::prelude::*;

use super::classes::HARMLESS;
use super::{Rules, is_disguised, lineage};
use crate::failure::{Failure, Result};

/// What is known of a property from its class and name alone. Only a `Plain` one or `Markup` may be
/// animated: a track's values are blended, and the others decide what later checks mean.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Verdict {
    Plain,
    /// Plain, but not to be animated.
    Fixed,
    /// It decides which animations a mixer plays, or on which nodes.
    Aim,
    /// Its node paths are names of tracks, and are judged with the tracks.
    Track,
    /// The path of a file that the engine opens.
    File,
    /// BBCode.
    Markup,
    /// Source text that the engine runs.
    Code,
    /// It is on a class that is not allowed, inside one of the project's files, so it must be a
    /// script's variable.
    Foreign,
    Refused(&'static str),
}

use Verdict::{Aim, Code, File, Fixed, Foreign, Markup, Plain, Refused, Track};

/// A class with its descendants, a property, and the verdict. A last `*` stands for any ending.
/// Some names are in no property list: the engine takes them for the sake of old scenes.
const SPECIAL: &[(&str, &str, Verdict)] = &[
    ("Object", "script", Fixed),
    ("Node", "name", Fixed),
    ("Node", "unique_name_in_owner", Fixed),
    ("Node", "owner", Refused("reaches other nodes")),
    ("Node", "multiplayer", Refused("reaches the network")),
    ("Node", "scene_file_path", Refused("claims to be a file")),
    ("Node", "process_thread_group", Refused("runs scripts on another thread")),
    ("Resource", "resource_path", Refused("takes the place of a file")),
    ("Control", "shortcut_context", Fixed),
    ("Camera2D", "custom_viewport", Fixed),
    ("CanvasLayer", "custom_viewport", Fixed),
    ("Viewport", "use_xr", Refused("reaches a device")),
    ("LinkButton", "uri", Refused("opens another program")),
    ("RichTextLabel", "text", Markup),
    ("RichTextLabel", "bbcode_text", Markup),
    // A spin box evaluates its text, in which an earlier prefix or suffix may be left.
    ("SpinBox", "prefix", Fixed),
    ("SpinBox", "suffix", Fixed),
    ("CompressedTexture2D", "load_path", File),
    ("CompressedTexture3D", "load_path", File),
    ("CompressedTextureLayered", "load_path", File),
    ("VideoStream", "file", File),
    ("FontFile", "font_path", File),
    // A font has programs in it, for hinting.
    ("FontFile", "data", Code),
    ("Script", "source_code", Code),
    ("Script", "script/source", Code),
    ("Shader", "code", Code),
    ("ShaderInclude", "code", Code),
    ("PackedScene", "_bundled", Code),
    ("AnimationNodeStateMachineTransition", "advance_expression", Code),
    ("AnimationPlayer", "movie_quit_on_finish", Refused("ends the process")),
    ("AnimationMixer", "root_node", Aim),
    ("AnimationMixer", "libraries*", Aim),
    ("AnimationMixer", "anims/*", Aim),
    ("AnimationTree", "anim_player", Aim),
    ("AnimationMixer", "callback_mode_discrete", Fixed),
    ("AnimationLibrary", "_data", Fixed),
    ("AnimationMixer", "root_motion_track", Track),
    ("AnimationNode", "filters", Track),
    ("Animation", "tracks/*", Track),
];

/// Their properties do the same on any descendant, allowed or not.
const BASES: [&str; 5] = ["Node2D", "Node3D", "Control", "Node", "Resource"];

/// What has been worked out under one state of the rules.
#[derive(Default, Clone)]
pub(super) struct Cache {
    /// By class and name, joined into one key. A peer chooses the names, so it is bounded.
    verdicts: RefCell<HashMap<Box<str>, Verdict>>,
    key: RefCell<String>,
    pub edition: Edition,
}

/// Names one state of one set of rules. What was allowed under it stays so while it lasts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Edition(u64);

impl Default for Edition {
    fn default() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

impl Cache {
    const ENTRIES: usize = 1 << 14;
    const KEY_BYTES: usize = 256;
}

impl Rules {
    /// The class is `None` for an object that a track may come to reach. Then the property gets
    /// the verdict that it has on any class.
    #[inline]
    pub(super) fn verdict(&self, class: Option<&str>, name: &str) -> Verdict {
        let (mut verdicts, mut key) =
            (self.cache.verdicts.borrow_mut(), self.cache.key.borrow_mut());
        key.clear();
        key.extend([class.unwrap_or_default(), ".", name]);
        if let Some(&verdict) = verdicts.get(key.as_str()) {
            return verdict;
        }
        let verdict = self.judge(class, name);
        if verdicts.len() == Cache::ENTRIES {
            verdicts.clear();
        }
        if key.len() <= Cache::KEY_BYTES {
            verdicts.insert(key.as_str().into(), verdict);
        }
        verdict
    }

    #[cold]
    fn judge(&self, class: Option<&str>, name: &str) -> Verdict {
        if is_disguised(name) {
            return Refused("has a hidden character in its name");
        }
        let special = SPECIAL.iter().find(|(owner, pattern, _)| {
            pattern.strip_suffix('*').map_or(name == *pattern, |start| name.starts_with(start))
                && class.is_none_or(|class| lineage(class).any(|class| class == *owner))
        });
        let verdict = special.map_or(Plain, |&(.., verdict)| verdict);
        match (self.properties.get(class, name), verdict) {
            (Some(false), _) => Refused("is denied by the rules"),
            // What is allowed must still be followed, to judge node paths and tracks.
            (_, Aim | Track) => verdict,
            (Some(true), _) if class.is_some() => Plain,
            (_, Code) if !self.built_in_code => Refused("is built-in code"),
            (_, Fixed | Refused(_)) if self.trusting => Plain,
            (_, File | Markup) if self.trusting && self.path_prefixes.is_empty() => Plain,
            (_, Code) => Plain,
            (_, Plain) if class.is_some_and(|class| self.is_foreign(class, name)) => Foreign,
            _ => verdict,
        }
    }

    fn is_foreign(&self, class: &str, name: &str) -> bool {
        self.class(class).is_err()
            && !name.starts_with("metadata/")
            && !lineage(class).any(|base| BASES.contains(&base.as_str()) && declares(&base, name))
    }

    /// Judges a value by the verdict on its property. Node paths in it are left for later.
    pub(super) fn value(
        &self,
        verdict: Verdict,
        object: Option<&Gd<Object>>,
        name: &str,
        value: &Variant,
    ) -> Result {
        // The engine makes text of any value that is given to a text property.
        let text = || value.stringify().to_string();
        match verdict {
            Plain | Fixed | Aim | Track | Code => Ok(()),
            Markup => self.markup(&text()),
            Foreign if object.is_some_and(|it| self.facts.variable_type(it, name).is_some()) => {
                Ok(())
            }
            // A peer that writes every property sends these too, as they are.
            _ if object.is_some_and(|object| changes_nothing(object, name, value)) => Ok(()),
            File => self.path(&text()),
            Foreign => Err(refusal("belongs to a class that is not known to be harmless")),
            Refused(cause) => Err(refusal(cause)),
        }
    }
}

pub(super) fn refusal(cause: &str) -> Failure {
    Failure::new(format!("the property {cause} (see allow_property)"))
}

fn changes_nothing(object: &Gd<Object>, name: &str, value: &Variant) -> bool {
    if is_disguised(name) || value.booleanize() {
        return false;
    }
    let current = object.get(name);
    current.get_type() == value.get_type()
        && current == *value
        && declares(&object.get_class().to_string(), name)
}

fn declares(class: &str, name: &str) -> bool {
    !ClassDb::singleton().class_get_property_getter(class, name).is_empty()
}

/// Whether any harmless class has a property of this name.
pub(super) fn is_familiar(name: &str) -> bool {
    HARMLESS.iter().any(|class| declares(class, name))
}
