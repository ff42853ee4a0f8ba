//! Untrusted bytes as text that a terminal shows and does not obey.

use std::fmt::{self, Write};

/// Displays control characters as JSON escapes them, so that JSON stays JSON, and bytes that are
/// not UTF-8 as `\xff`.
pub struct Escaped<'a>(pub &'a [u8]);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for run in self.0.utf8_chunks() {
            let mut rest = run.valid();
            while let Some((at, control)) = rest.char_indices().find(|&(_, c)| is_control(c)) {
                f.write_str(&rest[..at])?;
                f.write_char('\\')?;
                match control {
                    '\t' => f.write_char('t'),
                    '\n' => f.write_char('n'),
                    '\r' => f.write_char('r'),
                    _ => write!(f, "u{:04x}", u32::from(control)),
                }?;
                rest = &rest[at + control.len_utf8()..];
            }
            f.write_str(rest)?;
            run.invalid().iter().try_for_each(|byte| write!(f, "\\x{byte:02x}"))?;
        }
        Ok(())
    }
}

/// Besides C0 and C1: what breaks a line, or turns the direction of what follows.
fn is_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}
