//! What has been learnt of scripts. Asking again costs more than all the rest of a small entity.

use std::rc::Rc;

use foldhash::HashMap;
use godot::classes::Script;
use godot::prelude::*;

/// Built-in scripts come and go, so all are forgotten when there are this many.
const MOST: usize = 1024;

/// One `T` for each script, which lasts until the script is edited.
pub struct ScriptCache<T>(HashMap<InstanceId, (Vec<GString>, Rc<T>)>);

impl<T> Default for ScriptCache<T> {
    fn default() -> Self {
        Self(HashMap::default())
    }
}

impl<T> ScriptCache<T> {
    pub fn get(&mut self, script: &Gd<Script>, learn: impl FnOnce() -> T) -> Rc<T> {
        // The engine does not tell of a reload, which the editor can cause in a running game.
        let lineage = std::iter::successors(Some(script.clone()), |it| it.get_base_script());
        let sources: Vec<_> = lineage.map(|it| it.get_source_code()).collect();
        let id = script.instance_id();
        if let Some((_, known)) = self.0.get(&id).filter(|(known, _)| *known == sources) {
            return Rc::clone(known);
        }
        if self.0.len() == MOST {
            self.0.clear();
        }
        let learnt = Rc::new(learn());
        self.0.insert(id, (sources, Rc::clone(&learnt)));
        learnt
    }
}
