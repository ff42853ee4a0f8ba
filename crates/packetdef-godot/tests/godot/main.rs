//! Tests of Variant, entities and messages.

mod entity;
mod table;
mod variant;
