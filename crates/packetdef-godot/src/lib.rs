//! Godot's Variant, EntityData trees and scene messages, with no engine.
