//! The type that holds every token of a column, with room to spare.

use super::column::{Column, Spread, Table};

/// How often each of 0 and 1 must be seen, and nothing else, to make a `bool`.
const BOOL_EVIDENCE: u64 = 50;
/// An `i32` must hold 256 times what was seen.
const NARROW: i128 = 1 << 23;

pub(super) enum Kind {
    Number(&'static str),
    Text,
    Returned,
    /// Parts joined by a separator.
    Parts(char, Table),
}

pub(super) struct Guess {
    pub(super) kind: Kind,
    pub(super) null: Option<&'static str>,
}

/// What columns have in common if one type can serve them well.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Class {
    Number,
    Text,
    Returned,
    Parts(char),
}

impl Guess {
    pub(super) fn of(column: &Column) -> Self {
        let nulls = [("", column.empties), ("-", column.dashes)];
        let null = nulls.into_iter().find(|&(_, count)| count > 0).map(|(null, _)| null);
        let text = Self { kind: Kind::Text, null };
        if column.returns > 0 && column.returns == column.count {
            return Self { kind: Kind::Returned, null: None };
        }
        let blanks = column.empties + column.dashes;
        let has_both_nulls = column.empties > 0 && column.dashes > 0;
        if column.words + column.returns > 0 || blanks == column.count || has_both_nulls {
            return text;
        }
        let Spread { count, min, max } = column.integers;
        if column.splits.is_empty() {
            let name = match integer_type(column) {
                Some(name) => name,
                None => return text,
            };
            let has_null = column.minus_ones > 0 && count > 0 && min >= 0 && max > 1;
            return Self { kind: Kind::Number(name), null: null.or(has_null.then_some("-1")) };
        }
        let is_numeric =
            column.fractions.count + count + column.minus_ones + blanks == column.count;
        if is_numeric && (column.surely_fraction || count > 0) && max < 1 << 53 {
            return Self { kind: Kind::Number("f64"), null };
        }
        let nullable = column.minus_ones > 0 && count == 0;
        match column.parts(nullable) {
            Some((separator, parts)) if blanks == 0 && is_structured(&parts) => {
                Self { kind: Kind::Parts(separator, parts), null: nullable.then_some("-1") }
            }
            _ => text,
        }
    }

    pub(super) fn class(&self) -> Class {
        match self.kind {
            Kind::Number(_) => Class::Number,
            Kind::Text => Class::Text,
            Kind::Returned => Class::Returned,
            Kind::Parts(separator, _) => Class::Parts(separator),
        }
    }
}

/// Whether a column held only 0 and 1, and each of them often.
pub(super) fn is_flag(column: &Column) -> bool {
    let Spread { count, max, .. } = column.integers;
    let is_binary = count == column.count && column.numbers.0 == [0, 1] && max == 1;
    is_binary && column.zeros.min(count - column.zeros) >= BOOL_EVIDENCE
}

fn integer_type(column: &Column) -> Option<&'static str> {
    let Spread { min, max, .. } = column.integers;
    if -NARROW < min && max < NARROW {
        Some("i32")
    } else if max <= i64::MAX.into() {
        Some("i64")
    } else {
        (min >= 0 && column.minus_ones == 0).then_some("u64")
    }
}

/// Whether these are the parts of a record or a list, and not text that has punctuation.
fn is_structured(parts: &Table) -> bool {
    let all = parts.gather(|length| 0..length);
    // An empty part can be told only where the record's length is known.
    let is_fixed = parts.rows.len() == 1 && parts.longest() <= 32;
    all.words * 3 <= all.count * 2
        && all.words + all.empties < all.count
        && (all.empties == 0 || (is_fixed && parts.column(0).empties == 0))
}

/// The range and a few values. `Debug` escapes whatever could end a comment or reorder it.
pub(super) fn describe(column: &Column) -> String {
    let mut seen = Vec::new();
    let Spread { count, min, max } = column.integers;
    if column.minus_ones > 0 {
        seen.push("-1".to_owned());
    }
    if count > 0 && min == max {
        seen.push(min.to_string());
    } else if count > 0 {
        let few: Vec<_> = column.numbers.0.iter().map(i128::to_string).collect();
        seen.push(format!("{min} to {max} ({})", few.join(", ")));
    }
    if column.fractions.count > 0 && matches!(Guess::of(column).kind, Kind::Number(_)) {
        seen.push(format!("{:?} to {:?}", column.fractions.min, column.fractions.max));
    }
    let blanks = [("", column.empties), ("-", column.dashes)];
    let blanks = blanks.into_iter().filter(|&(_, count)| count > 0).map(|(blank, _)| blank);
    for text in blanks.chain(column.texts.0.iter().map(String::as_str)) {
        // In a code span, a text is no link and no HTML.
        seen.push(format!("`{}`", format!("{text:?}").replace('`', "\\u{60}")));
    }
    if seen.is_empty() { "Text.".to_owned() } else { format!("Seen: {}.", seen.join(", ")) }
}
