//! Plain, careful Rust for the same packet types: `split`, `str::parse` and `write!`.
//!
//! It makes the checks that the derived code makes, but does not say which one failed. It is
//! neither tuned nor slowed.

mod checked;
pub mod read;
mod rules;
mod tokens;
pub mod write;

use crate::{Line, Sent};

const MAX_LENGTH: usize = 64 * 1024;

const CLIENT: &[&str] = &["mtlist", "ncif", "ptctl", "say", "walk"];
const SERVER: &[&str] = &[
    "c_info", "c_mode", "cond", "dlg", "equip", "in", "inv", "msg", "mv", "out", "pinit", "pst",
    "raid", "raidf", "raidmbf", "rboss", "rdlst", "say", "sc_n", "sc_p", "st", "stat", "su",
];

/// Whether the baseline knows the line's header.
pub fn covers(line: &Line) -> bool {
    let (headers, text) = match line {
        Sent::Client(text) => (CLIENT, text),
        Sent::Server(text) => (SERVER, text),
    };
    headers.contains(&tokens::first_word(text).0)
}
