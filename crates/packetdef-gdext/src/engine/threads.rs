//! Any thread may change a setting. Only the main one may have the add-on do any work.

use std::sync::{Mutex, PoisonError};

use crate::failure::{Failure, Result};

/// Fails unless the caller is on the main thread.
///
/// The engine's nodes, and the files that they share, are not safe on others. So all that the add-on
/// remembers is used on that one alone, and needs no lock.
pub fn on_main_thread() -> Result {
    if godot::init::is_main_thread() {
        return Ok(());
    }
    Err(Failure::new("packetdef works on the main thread only (see call_deferred)"))
}

/// A value that changes behind a shared borrow of its object. The `godot` crate panics if one thread
/// borrows an object to change it while another has it.
#[derive(Default)]
pub struct Setting<T>(Mutex<T>);

impl<T: Clone> Setting<T> {
    pub fn new(value: T) -> Self {
        Self(Mutex::new(value))
    }

    pub fn get(&self) -> T {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub fn change(&self, edit: impl FnOnce(&mut T)) {
        let mut value = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        // Letting go of an object can run its script, which must not find this locked.
        let old = value.clone();
        edit(&mut value);
        drop((value, old));
    }
}
