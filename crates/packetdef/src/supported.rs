//! What makes a type that cannot be a field give one error.
//!
//! A field needs half a dozen traits, each of which would fail by itself. So generated code asks for
//! one trait here, in a constant, and names the field's type through [`Checked`] with that constant.
//! If the constant does not compile, the compiler says no more about any type that depends on it.

#![expect(missing_docs, reason = "only generated code names these")]

use crate::binary::Layout;
use crate::shape::Shaped;
use crate::text::generated::Formed;

/// `T`, once the constant `PASSED` has compiled.
pub type Checked<const PASSED: bool, T> = <Gate<PASSED> as Passes<T>>::Itself;

pub struct Gate<const PASSED: bool>;

pub trait Passes<T> {
    type Itself;
}

impl<T> Passes<T> for Gate<true> {
    type Itself = T;
}

macro_rules! supported {
    ($check:ident, $name:ident: $($bound:ident)*, $message:literal, $note:literal) => {
        #[diagnostic::on_unimplemented(message = $message, label = "not supported", note = $note)]
        pub trait $name {}

        #[diagnostic::do_not_recommend]
        impl<T: Shaped $(+ $bound)*> $name for T {}

        pub const fn $check<T: $name>() {}
    };
}

supported!(supported, Supported: ,
    "`{Self}` cannot be part of a packet",
    "use a number of a fixed width, `bool`, text, an `Option` or a list, or derive `Packet` for the type"
);
supported!(supported_as_text, SupportedAsText: Formed,
    "`{Self}` cannot be part of a text packet",
    "use a number of a fixed width, `bool`, text, an `Option` or a list, or derive `Packet` for the type with `#[packet(text)]`"
);
supported!(supported_as_binary, SupportedAsBinary: Layout,
    "`{Self}` cannot be part of a binary packet",
    "use a number of a fixed width, `bool`, text, bytes, an `Option` or a list, or derive `Packet` for the type with `#[packet(binary)]`"
);
supported!(supported_on_both, SupportedOnBoth: Formed Layout,
    "`{Self}` cannot be part of a packet that has both wires",
    "use a number of a fixed width, `bool`, text, an `Option` or a list, or derive `Packet` for the type with `#[packet(text, binary)]`"
);
