//! A Godot 4 add-on that turns live nodes into `EntityData` and back.

// The entry point is an `unsafe impl`, around which the `godot` crate generates more.
#![expect(unsafe_code)]

mod client;
mod codec;
mod engine;
mod failure;
mod live;
mod message;
mod read;

mod rules;

mod write;

use godot::prelude::*;

struct Packetdef;

// SAFETY: the library is loaded only by the engine, and uses it only from the thread that calls it.
#[gdextension]
unsafe impl ExtensionLibrary for Packetdef {
    fn on_stage_init(stage: InitStage) {
        if stage == InitStage::MainLoop {
            write::ready_made::watch_tree();
        }
    }

    fn on_main_loop_frame() {
        write::ready_made::end_frame();
        read::cycles::collect_some();
    }

    fn on_stage_deinit(stage: InitStage) {
        if stage == InitStage::MainLoop {
            read::cycles::open_all();
        }
    }
}
