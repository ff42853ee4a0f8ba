//! What a log holds under each sender and header.

use std::collections::{BTreeMap, HashMap};

use packetdef::game::Sender;

use super::column::Table;

/// A first number below this may be a tag.
const TAG_LIMIT: u8 = 32;
/// More words than this at one place are names, and not tags.
const MOST_WORDS: usize = 16;
/// An embedded packet starts within this many tokens.
const LATEST_WORD: usize = 8;

/// The lines of one sender and header.
#[derive(Default)]
pub(super) struct Lines {
    /// All of them, by their first token if that could be a tag.
    pub(super) by_number: BTreeMap<Option<u8>, Table>,
    /// Those that have a word, by the first one and its position, until there are too many.
    pub(super) by_word: BTreeMap<(usize, String), Table>,
    has_many_words: bool,
}

impl Lines {
    fn add(&mut self, tokens: &[&str]) {
        let add = |table: &mut Table| table.add(tokens.iter().copied(), tokens.len(), 0);
        let tag = tokens.first().and_then(|first| first.parse().ok());
        add(self.by_number.entry(tag.filter(|&tag| tag < TAG_LIMIT)).or_default());
        if self.has_many_words {
            return;
        }
        let is_word = |token: &&str| {
            token.as_bytes()[0].is_ascii_alphabetic()
                && token.len() <= 32
                && token.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
        };
        if let Some(position) = tokens.iter().take(LATEST_WORD).position(is_word) {
            add(self.by_word.entry((position, tokens[position].to_owned())).or_default());
            self.limit_words();
        }
    }

    fn limit_words(&mut self) {
        self.has_many_words |= self.by_word.len() > MOST_WORDS;
        if self.has_many_words {
            self.by_word.clear();
        }
    }

    fn merge(&mut self, other: Self) {
        for (tag, table) in other.by_number {
            self.by_number.entry(tag).or_default().merge(&table);
        }
        for (word, table) in other.by_word {
            self.by_word.entry(word).or_default().merge(&table);
        }
        self.has_many_words |= other.has_many_words;
        self.limit_words();
    }

    pub(super) fn whole(&self) -> Table {
        let mut whole = Table::default();
        self.by_number.values().for_each(|table| whole.merge(table));
        whole
    }
}

/// The senders, and those lines that name none.
pub(super) const SENDERS: [Option<Sender>; 3] = [Some(Sender::Server), Some(Sender::Client), None];

#[derive(Default)]
pub(super) struct Survey {
    /// In the order of [`SENDERS`].
    pub(super) headers: [HashMap<String, Lines>; 3],
}

impl Survey {
    pub(super) fn add(&mut self, sender: Option<Sender>, header: &str, tokens: &[&str]) {
        let headers = &mut self.headers[sender.map_or(2, |sender| sender as usize)];
        match headers.get_mut(header) {
            Some(lines) => lines.add(tokens),
            None => headers.entry(header.to_owned()).or_default().add(tokens),
        }
    }

    pub(super) fn merge(mut self, other: Self) -> Self {
        for (ours, theirs) in self.headers.iter_mut().zip(other.headers) {
            for (header, lines) in theirs {
                ours.entry(header).or_default().merge(lines);
            }
        }
        self
    }

    /// A measure of its memory, in columns.
    pub(super) fn weight(&self) -> usize {
        let weigh = |lines: &Lines| -> usize {
            let tables = lines.by_number.values().chain(lines.by_word.values());
            tables.map(|table| 8 + table.weight()).sum()
        };
        self.headers.iter().flat_map(HashMap::values).map(weigh).sum()
    }
}
