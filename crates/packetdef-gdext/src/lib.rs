//! A Godot 4 add-on that turns live nodes into `EntityData` and back.

// The entry point is an `unsafe impl`, around which the `godot` crate generates more.
#![expect(unsafe_code)]

mod catalog;
mod client;
mod codec;
mod engine;
mod failure;
mod live;
mod message;
mod read;
mod rules;
mod table;
mod write;

use godot::prelude::*;

struct Packetdef;

// SAFETY: the library is loaded only by the engine. Its classes touch the engine's objects, and what
// they remember, on the main thread alone.
#[gdextension]
unsafe impl ExtensionLibrary for Packetdef {}
