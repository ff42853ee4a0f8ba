//! Summaries of tokens. They cover every line, and come out the same in any order of lines.

use std::collections::BTreeMap;

/// What may join the parts of a token, the outermost first.
const SEPARATORS: &[u8] = b"|;,:/.";
/// How many levels of parts a token may have.
const DEEPEST: usize = 3;
/// How many values a column remembers.
const FEW: usize = 4;
/// The characters that are kept of a remembered text.
const EXCERPT: usize = 24;
/// Positions from here on share the columns of the last [`PERIOD`] before it.
pub(super) const WIDEST: usize = 96;
/// A multiple of the usual widths of a list's items, whose fields so stay apart.
const PERIOD: usize = 24;
/// Rows of this many tokens or more count as one length.
pub(super) const LONGEST: usize = 512;

/// The least distinct values seen.
#[derive(Clone, Default)]
pub(super) struct Few<T>(pub(super) Vec<T>);

impl<T: Ord> Few<T> {
    #[inline]
    fn add<V: Ord + ToOwned<Owned = T> + ?Sized>(&mut self, value: &V)
    where
        T: std::borrow::Borrow<V>,
    {
        if self.0.get(FEW - 1).is_some_and(|greatest| greatest.borrow() <= value) {
            return;
        }
        let place = self.0.iter().position(|known| known.borrow() >= value).unwrap_or(self.0.len());
        if self.0.get(place).is_none_or(|known| known.borrow() != value) {
            self.0.truncate(FEW - 1);
            self.0.insert(place, value.to_owned());
        }
    }
}

/// How many values there were, and their range.
#[derive(Clone, Copy, Default)]
pub(super) struct Spread<T> {
    pub(super) count: u64,
    pub(super) min: T,
    pub(super) max: T,
}

impl<T: Copy + PartialOrd> Spread<T> {
    #[inline]
    fn add(&mut self, value: T) {
        self.merge(&Self { count: 1, min: value, max: value });
    }

    #[inline]
    fn merge(&mut self, other: &Self) {
        if other.count > 0 && (self.count == 0 || other.min < self.min) {
            self.min = other.min;
        }
        if other.count > 0 && (self.count == 0 || other.max > self.max) {
            self.max = other.max;
        }
        self.count += other.count;
    }
}

/// The tokens seen at one position.
#[derive(Clone, Default)]
pub(super) struct Column {
    pub(super) count: u64,
    /// The integers but for -1, which may be a null.
    pub(super) integers: Spread<i128>,
    pub(super) numbers: Few<i128>,
    pub(super) zeros: u64,
    pub(super) minus_ones: u64,
    pub(super) dashes: u64,
    pub(super) empties: u64,
    pub(super) returns: u64,
    pub(super) words: u64,
    /// The tokens that could be fractions. They are in `splits` too.
    pub(super) fractions: Spread<f64>,
    /// Whether one of those would lose something as two integers, as `1.05` and `-0.5` would.
    pub(super) surely_fraction: bool,
    pub(super) texts: Few<String>,
    /// The tokens that have parts, by the rank of their separator.
    pub(super) splits: BTreeMap<usize, Table>,
}

#[inline]
fn integer(token: &str) -> Option<i128> {
    if let Ok(number) = token.parse::<i64>() {
        // A longer run of digits is a string of flags.
        return (token.len() <= 20).then_some(number.into());
    }
    token.parse::<u64>().ok().filter(|_| token.len() <= 20).map(i128::from)
}

impl Column {
    #[inline]
    fn add(&mut self, token: &str, depth: usize) {
        self.count += 1;
        // Many tokens repeat the least value of their column, which is often its only one.
        if let [digit @ b'0'..=b'9'] = token.as_bytes()
            && self.numbers.0.first() == Some(&i128::from(digit - b'0'))
        {
            self.zeros += u64::from(*digit == b'0');
            self.integers.count += 1;
            return;
        }
        match integer(token) {
            Some(-1) => self.minus_ones += 1,
            Some(number) => {
                self.zeros += u64::from(number == 0);
                self.integers.add(number);
                self.numbers.add(&number);
            }
            None => self.add_text(token, depth),
        }
    }

    fn add_text(&mut self, token: &str, depth: usize) {
        match token.as_bytes() {
            [] => return self.empties += 1,
            b"-" => return self.dashes += 1,
            [b'#', first, ..] if depth == 0 && first.is_ascii_alphabetic() => self.returns += 1,
            bytes => match SEPARATORS.iter().position(|separator| bytes.contains(separator)) {
                Some(rank) if depth < DEEPEST && bytes.iter().any(u8::is_ascii_digit) => {
                    self.add_parts(token, rank, depth);
                }
                _ => self.words += 1,
            },
        }
        let cut = if token.len() > EXCERPT { token.char_indices().nth(EXCERPT) } else { None };
        self.texts.add(cut.map_or(token, |(end, _)| &token[..end]));
    }

    fn add_parts(&mut self, token: &str, rank: usize, depth: usize) {
        let parts = token.split([separator(rank)]);
        let length = parts.clone().count();
        if let (2, Some((whole, fraction))) = (length, token.split_once('.'))
            && integer(whole).is_some()
            && !fraction.is_empty()
            && fraction.bytes().all(|byte| byte.is_ascii_digit())
            && let Ok(number) = token.parse::<f64>()
        {
            // Adding zero turns -0 into 0, which compares equal and would depend on the order.
            self.fractions.add(number + 0.0);
            let is_padded = fraction.len() > 1 && fraction.starts_with('0');
            self.surely_fraction |= whole == "-0" || is_padded;
        }
        self.splits.entry(rank).or_default().add(parts, length, depth + 1);
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.count += other.count;
        self.integers.merge(&other.integers);
        other.numbers.0.iter().for_each(|number| self.numbers.add(number));
        self.zeros += other.zeros;
        self.minus_ones += other.minus_ones;
        self.dashes += other.dashes;
        self.empties += other.empties;
        self.returns += other.returns;
        self.words += other.words;
        self.fractions.merge(&other.fractions);
        self.surely_fraction |= other.surely_fraction;
        other.texts.0.iter().for_each(|text| self.texts.add(text.as_str()));
        for (&rank, table) in &other.splits {
            self.splits.entry(rank).or_default().merge(table);
        }
    }

    /// Whether it held as many distinct values as it can remember.
    pub(super) fn is_varied(&self) -> bool {
        self.numbers.0.len() + self.texts.0.len() >= FEW
    }

    /// The integer that every token was.
    pub(super) fn constant(&self) -> Option<i128> {
        let Spread { count, min, max } = self.integers;
        (count == self.count && min == max).then_some(min)
    }

    /// The outermost separator, and the parts that it joins. A token without it is one part.
    pub(super) fn parts(&self, nullable: bool) -> Option<(char, Table)> {
        let mut rest = self.clone();
        let (rank, mut table) = rest.splits.pop_first()?;
        rest.count -= table.lines() + std::mem::take(&mut rest.empties);
        if nullable {
            rest.count -= std::mem::take(&mut rest.minus_ones);
        }
        if separator(rank) == '.' {
            (rest.fractions, rest.surely_fraction) = Default::default();
        }
        rest.texts = Few::default();
        if rest.count > 0 {
            table
                .rows
                .entry(1)
                .or_default()
                .merge(&Sequences { lines: rest.count, columns: vec![rest] });
        }
        Some((separator(rank), table))
    }
}

fn separator(rank: usize) -> char {
    char::from(SEPARATORS[rank])
}

/// The sequences of one length.
#[derive(Clone, Default)]
pub(super) struct Sequences {
    lines: u64,
    columns: Vec<Column>,
}

#[inline]
fn fold(position: usize) -> usize {
    if position < WIDEST { position } else { WIDEST - PERIOD + position % PERIOD }
}

impl Sequences {
    pub(super) fn column(&self, position: usize) -> &Column {
        &self.columns[fold(position)]
    }

    fn merge(&mut self, other: &Self) {
        self.lines += other.lines;
        self.columns.resize_with(other.columns.len(), Column::default);
        self.columns.iter_mut().zip(&other.columns).for_each(|(ours, theirs)| ours.merge(theirs));
    }
}

/// Sequences of tokens, by their length.
#[derive(Clone, Default)]
pub(super) struct Table {
    pub(super) rows: BTreeMap<usize, Sequences>,
}

impl Table {
    #[inline]
    pub(super) fn add<'t>(
        &mut self,
        tokens: impl Iterator<Item = &'t str>,
        length: usize,
        depth: usize,
    ) {
        let new = || Sequences { lines: 0, columns: vec![Column::default(); length.min(WIDEST)] };
        let row = self.rows.entry(length.min(LONGEST)).or_insert_with(new);
        row.lines += 1;
        for (position, token) in tokens.enumerate() {
            row.columns[fold(position)].add(token, depth);
        }
    }

    pub(super) fn merge(&mut self, other: &Self) {
        for (&length, row) in &other.rows {
            self.rows.entry(length).or_default().merge(row);
        }
    }

    pub(super) fn lines(&self) -> u64 {
        self.rows.values().map(|row| row.lines).sum()
    }

    pub(super) fn shortest(&self) -> usize {
        self.rows.keys().next().copied().unwrap_or(0)
    }

    pub(super) fn longest(&self) -> usize {
        self.rows.keys().next_back().copied().unwrap_or(0)
    }

    /// All that stood at the positions that `pick` gives for each length.
    pub(super) fn gather<P: Iterator<Item = usize>>(&self, pick: impl Fn(usize) -> P) -> Column {
        let mut all = Column::default();
        for (&length, row) in &self.rows {
            let mut taken = [false; WIDEST];
            for position in pick(length).filter(|&position| position < length) {
                if !std::mem::replace(&mut taken[fold(position)], true) {
                    all.merge(row.column(position));
                }
            }
        }
        all
    }

    pub(super) fn column(&self, position: usize) -> Column {
        self.gather(|_| position..=position)
    }

    /// How many columns it holds, at every depth.
    pub(super) fn weight(&self) -> usize {
        let columns = self.rows.values().flat_map(|row| &row.columns);
        columns.map(|column| 1 + column.splits.values().map(Self::weight).sum::<usize>()).sum()
    }
}
