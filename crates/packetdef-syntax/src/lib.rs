//! Reads a definition from Rust syntax into one validated model.
//!
//! The derives of `packetdef` stand on this crate, and so can any tool that reads definitions, which
//! then reports the same mistakes in the same words. Its model follows the derives, and may change in
//! any release.
//!
//! ```
//! let source = r#"#[packet(id = 7)] struct Chat { #[packet(to_end)] text: String }"#;
//! let input = syn::parse_str(source)?;
//! let checked = packetdef_syntax::packet(&input);
//! assert_eq!(checked.model.expect("it is a struct").name(), "chat");
//! assert!(checked.mistakes[0].to_string().starts_with("`to_end` is for the text wire"));
//! # Ok::<(), syn::Error>(())
//! ```

mod mistakes;
pub mod model;
mod validate;

use syn::DeriveInput;

use crate::mistakes::Mistakes;
use crate::model::{Definition, Protocol};

/// A model, and all that is wrong with its source.
///
/// A mistake seldom prevents the model. A derive can thus still emit its impls, and one slip gives
/// one error and not one for each use of the type.
pub struct Checked<M> {
    /// The model, unless the source is too far from one.
    pub model: Option<M>,
    /// Each mistake, at its place in the source.
    pub mistakes: Vec<syn::Error>,
}

/// Reads a type that derives `Packet`.
pub fn packet(input: &DeriveInput) -> Checked<Definition<'_>> {
    definition(input, validate::has_wire)
}

/// Reads a type that derives `Reflect`, whose wire is written by hand.
pub fn reflected(input: &DeriveInput) -> Checked<Definition<'_>> {
    definition(input, validate::has_no_wire)
}

/// Reads an enum that derives `Protocol`.
pub fn protocol(input: &DeriveInput) -> Checked<Protocol<'_>> {
    let mistakes = Mistakes::default();
    Checked { model: Protocol::parse(input, &mistakes), mistakes: mistakes.into_errors() }
}

fn definition(
    input: &DeriveInput,
    check_wires: fn(&Definition, &Mistakes),
) -> Checked<Definition<'_>> {
    let mistakes = Mistakes::default();
    let model = Definition::parse(input, &mistakes).inspect(|definition| {
        check_wires(definition, &mistakes);
        validate::definition(definition, &mistakes);
    });
    Checked { model, mistakes: mistakes.into_errors() }
}
