//! Tests of Variant, entities and messages.
