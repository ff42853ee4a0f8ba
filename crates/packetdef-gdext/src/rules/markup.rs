//! The files that BBCode loads.
//!
//! This does not repeat the engine's parser. It looks at every place where a loading tag could
//! begin, and refuses one whose end is in doubt.

use packetdef::quoted;

use super::Rules;
use crate::failure::{Failure, Result};

const QUOTES: [char; 2] = ['"', '\''];

impl Rules {
    pub(super) fn markup(&self, text: &str) -> Result {
        for piece in text.split('[').skip(1) {
            let is_image = piece.starts_with("img");
            let is_font = piece.starts_with("dropcap")
                || piece.starts_with("font") && !piece.starts_with("font_size=");
            if !is_image && !is_font {
                continue;
            }
            let Some((tag, content)) = piece.split_once(']').filter(|(tag, _)| is_whole(tag))
            else {
                return Err(Failure::new(format!("BBCode tag {} has no clear end", quoted(piece))));
            };
            if is_image {
                self.path(content)?;
            } else {
                fonts(tag).try_for_each(|font| self.path(&font.replace(QUOTES, "")))?;
            }
        }
        Ok(())
    }
}

/// Whether the bracket after this text is surely outside quotes.
fn is_whole(tag: &str) -> bool {
    let [double, single] = QUOTES.map(|quote| tag.matches(quote).count());
    double.min(single) == 0 && (double + single).is_multiple_of(2) && !tag.contains('\\')
}

/// All that the tag could mean as the path of a font.
fn fonts(tag: &str) -> impl Iterator<Item = &str> {
    let mut in_quotes = false;
    let options = tag.split(move |c| {
        in_quotes ^= QUOTES.contains(&c);
        c == ' ' && !in_quotes
    });
    (options.filter_map(|option| option.split_once('=')))
        .filter(|(key, _)| matches!(*key, "name" | "n" | "font" | "f"))
        .map(|(_, path)| path)
        .chain(tag.strip_prefix("font="))
}
