//! Which classes may be built.

use std::sync::LazyLock;

use foldhash::HashSet;
use packetdef::quoted;

use super::{Rules, is_disguised, lineage};
use crate::failure::{Failure, Result};

pub(super) static HARMLESS: LazyLock<HashSet<&str>> = LazyLock::new(|| {
    let lines = include_str!("classes.txt").lines();
    lines.filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace).collect()
});

fn is_code(class: &str) -> bool {
    matches!(class, "GDScript" | "Shader" | "ShaderInclude") || class.starts_with("VisualShader")
}

impl Rules {
    pub(super) fn class(&self, class: &str) -> Result {
        let cause = match self.word_on_class(class) {
            Some(true) => return Ok(()),
            Some(false) => "is denied by the rules",
            None if HARMLESS.contains(class) => return Ok(()),
            None if is_disguised(class) => "has a hidden character in its name",
            None if is_code(class) && self.built_in_code => return Ok(()),
            None if is_code(class) => "is built-in code (see allow_built_in_code)",
            None if self.trusting => return Ok(()),
            None => "is not known to be harmless (see allow_class)",
        };
        Err(Failure::new(format!("class {} {cause}", quoted(class))))
    }

    /// An allowance is for the exact class, and a denial for its descendants too.
    fn word_on_class(&self, class: &str) -> Option<bool> {
        if self.classes.is_empty() {
            return None;
        }
        self.classes.get(class).copied().or_else(|| {
            lineage(class).find_map(|class| self.classes.get(&class).copied().filter(|&ok| !ok))
        })
    }
}
