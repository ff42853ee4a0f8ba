//! A [`Schema`](packetdef::schema::Schema) for people: on a terminal, or as Markdown.

mod describe;
mod layout;
mod markdown;
mod plain;

pub use self::markdown::write_markdown;
pub use self::plain::{write_index, write_layouts};
