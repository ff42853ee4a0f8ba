//! Identifiers from any text.

use std::collections::HashSet;

/// What a draft or its derives refer to, and the one keyword in camel case.
const RESERVED: &str = "self box option some none result ok err string vec from into default debug \
    clone copy send sync sized partialeq packet protocol server client anysender at error other";

/// The names that are taken in one scope.
pub(super) struct Names(HashSet<String>);

impl Names {
    pub(super) fn new() -> Self {
        Self(RESERVED.split(' ').map(str::to_owned).collect())
    }

    /// A name in camel case, which differs from the others in more than its case.
    pub(super) fn claim(&mut self, text: &str) -> String {
        let mut stem = String::new();
        for word in text.split(|symbol: char| !symbol.is_ascii_alphanumeric()) {
            if let Some((first, rest)) = word.split_at_checked(1) {
                let is_shouted = !rest.bytes().any(|byte| byte.is_ascii_lowercase());
                stem += &first.to_ascii_uppercase();
                stem += &if is_shouted { rest.to_ascii_lowercase() } else { rest.to_owned() };
            }
        }
        if !stem.starts_with(|first: char| first.is_ascii_alphabetic()) {
            stem.insert_str(0, "Tag");
        }
        let mut name = stem.clone();
        let mut number = 1;
        while !self.0.insert(name.to_ascii_lowercase()) {
            // Past a few clashes, jump to a number that is most likely free.
            number = if number == 9 { self.0.len() } else { number + 1 };
            name = format!("{stem}{number}");
        }
        name
    }
}
