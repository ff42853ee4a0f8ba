//! Packets and failures, spelled for people.

mod escape;
mod failure;
mod fields;
mod hex;
mod label;
mod line;
mod palette;
mod printer;
mod spelling;
mod tree;

pub use self::escape::Escaped;
pub use self::failure::Reporter;
pub use self::hex::Hex;
pub use self::label::write_label;
pub use self::line::write_row;
pub use self::palette::Palette;
pub use self::printer::Printer;
pub use self::tree::TreeStyle;

/// `write!` to a `Vec<u8>` or a [`Printer`], which cannot fail.
macro_rules! put {
    ($out:expr, $($format:tt)*) => {{
        use std::io::Write as _;
        let _ = write!($out, $($format)*);
    }};
}
pub(crate) use put;
