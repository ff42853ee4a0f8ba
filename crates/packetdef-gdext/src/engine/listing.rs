//! The lists in which the engine describes properties and signals.

use godot::prelude::*;
use godot::register::info::PropertyUsageFlags as Usage;

/// One property of a list.
pub struct Listed {
    entry: VarDictionary,
    pub usage: Usage,
}

impl Listed {
    pub fn name(&self) -> StringName {
        name_of(&self.entry)
    }

    pub fn kind(&self) -> VariantType {
        self.entry.at("type").to()
    }

    pub fn is_stored(&self) -> bool {
        self.usage.is_set(Usage::STORAGE)
    }

    /// Whether it is a script's variable.
    pub fn is_variable(&self) -> bool {
        self.usage.is_set(Usage::SCRIPT_VARIABLE)
    }
}

pub fn listed(list: Array<VarDictionary>) -> impl Iterator<Item = Listed> {
    let usage = "usage".to_variant();
    (0..list.len()).map(move |index| {
        let entry = list.at(index);
        Listed { usage: entry.at(&usage).to(), entry }
    })
}

pub fn signal_names(list: &Array<VarDictionary>) -> Vec<StringName> {
    list.iter_shared().map(|entry| name_of(&entry)).collect()
}

fn name_of(entry: &VarDictionary) -> StringName {
    (&entry.at("name").stringify()).into()
}
