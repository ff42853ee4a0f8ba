//! The library as its users see it. Every packet that a test defines is also held to the laws.

#[macro_use]
mod support;

mod attributes;
mod binary;
mod combinations;
mod constructs;
mod defaults;
mod errors;
mod json;
mod laws;
mod limits;
mod numbers;
mod opennos;
mod protocols;
mod rules;
mod schema;
mod specification;
mod unwritable;

/// Each mistake in a definition is one error, at its place, that says how to mend it.
#[test]
fn mistakes_do_not_compile() {
    trybuild::TestCases::new().compile_fail("tests/core/mistakes/*.rs");
}
