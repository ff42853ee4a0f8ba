//! How the tokens of a line, or the parts of a token, fall into fields.

use super::column::{Column, LONGEST, Table, WIDEST};
use super::guess::{Class, Guess};
use super::survey::Lines;

/// With fewer lines than this, a length that never varied says little.
const THIN: u64 = 20;
/// The lines that a tag needs for a layout of its own.
const TAG_EVIDENCE: u64 = 3;
/// The most tokens in one item of a list.
const WIDEST_ITEM: usize = 12;

pub(super) enum Slot {
    One {
        column: Column,
        optional: bool,
    },
    /// Text to the end of the line.
    Prose {
        column: Column,
        optional: bool,
    },
    /// Each item has one token from each of `item`.
    List {
        item: Vec<Column>,
        counted: bool,
    },
}

fn class(column: &Column) -> Class {
    Guess::of(column).class()
}

/// A field for each of `positions`.
pub(super) fn singles(table: &Table, positions: std::ops::Range<usize>) -> Vec<Slot> {
    let one = |at| Slot::One { column: table.column(at), optional: at >= table.shortest() };
    positions.map(one).collect()
}

/// The fields of the tokens from `start` on, which `separator` joins.
pub(super) fn slots(table: &Table, start: usize, separator: char) -> Vec<Slot> {
    if let Some(slots) = counted(table, start) {
        return slots;
    }
    let columns: Vec<_> = (0..table.longest().min(WIDEST)).map(|at| table.column(at)).collect();
    let mut classes: Vec<_> = columns.iter().map(class).collect();
    // In a list of records, some place may have held only nulls.
    for (at, column) in columns.iter().enumerate().skip(table.shortest().max(1)) {
        if column.minus_ones == column.count && matches!(classes[at - 1], Class::Parts(_)) {
            classes[at] = classes[at - 1];
        }
    }
    let (end, last) = if let Some(at) = prose(table, start, &classes).filter(|_| separator == ' ') {
        let column = table.gather(|length| at..length);
        (at, Some(Slot::Prose { column, optional: at >= table.shortest() }))
    } else if let Some((at, width)) = list(table, start, separator, &classes) {
        (at, Some(Slot::List { item: item(table, at, width, 0), counted: false }))
    } else {
        (table.longest(), None)
    };
    singles(table, start..end).into_iter().chain(last).collect()
}

/// The columns of a list's items, when `rest` tokens follow the list.
fn item(table: &Table, start: usize, width: usize, rest: usize) -> Vec<Column> {
    let field = |offset| table.gather(|length| (start + offset..length - rest).step_by(width));
    (0..width).map(field).collect()
}

/// The fields, if one token gives the number of items after it in every line.
fn counted(table: &Table, start: usize) -> Option<Vec<Slot>> {
    if table.rows.len() < 2 || table.longest() >= LONGEST {
        return None;
    }
    (start..table.shortest().min(WIDEST / 2)).find_map(|at| {
        let point = |(&length, row): (&usize, &super::column::Sequences)| {
            let count = u16::try_from(row.column(at).constant()?).ok()?;
            Some((usize::from(count), length - at - 1))
        };
        let points: Vec<_> = table.rows.iter().map(point).collect::<Option<_>>()?;
        let ((few, short), (more, long)) = (points[0], points[1]);
        let width = (long - short).checked_div(more.checked_sub(few)?)?;
        let rest = short.checked_sub(few * width)?;
        // Any two points lie on a line, so they show only the plainest case.
        let is_shown = points.len() > 2 || (width, rest) == (1, 0);
        let fits = points.iter().all(|&(count, tokens)| tokens == count * width + rest);
        (is_shown && fits && width <= WIDEST_ITEM && rest <= WIDEST).then(|| {
            let mut slots = singles(table, start..at);
            slots.push(Slot::List { item: item(table, at + 1, width, rest), counted: true });
            slots.extend((1..=rest).rev().map(|back| Slot::One {
                column: table.gather(|length| length - back..=length - back),
                optional: false,
            }));
            slots
        })
    })
}

/// Where free text starts: the first text from which on most tokens are words.
fn prose(table: &Table, start: usize, classes: &[Class]) -> Option<usize> {
    let at = (start..classes.len().min(table.shortest() + 1)).find(|&at| {
        classes[at] == Class::Text && {
            let tail = table.gather(|length| at..length);
            // A run of digits too long for an integer is one token, and no sentence.
            let is_digits = |text: &String| text.bytes().all(|byte| byte.is_ascii_digit());
            tail.words * 2 > tail.count && !tail.texts.0.iter().all(is_digits)
        }
    })?;
    let is_one_word = table.longest() == at + 1 && table.lines() >= THIN;
    let is_record = table.rows.len() == 1 && classes.last() != Some(&Class::Text);
    (!is_one_word && !is_record).then_some(at)
}

/// Where a list without a count starts, and the tokens in each item.
fn list(table: &Table, start: usize, separator: char, classes: &[Class]) -> Option<(usize, usize)> {
    let (shortest, longest, lengths) = (table.shortest(), table.longest(), table.rows.len());
    let last = *classes.get(start..)?.last()?;
    let run = classes[start..].iter().rev().take_while(|&&class| class == last).count();
    let run_start = classes.len() - run;
    if table.gather(|length| 0..length).empties > 0 {
        return None;
    }
    if matches!(last, Class::Parts(_)) && run_start <= shortest {
        let is_one = run == 1 && lengths == 1 && (table.lines() >= THIN || separator != ' ');
        return (!is_one).then_some((run_start, 1));
    }
    let is_uniform = run_start <= shortest;
    let is_open = lengths >= 4 || (lengths > 1 && longest - shortest > 4);
    if separator != ' ' && run_start == 0 && (lengths >= 3 || is_open || longest > 24) {
        return Some((0, 1));
    }
    let divides = |width: &usize| table.rows.keys().all(|n| (n - shortest).is_multiple_of(*width));
    let width = (2..=WIDEST_ITEM).rev().find(divides).filter(|_| lengths >= 3 && longest < LONGEST);
    if let Some(width) = width {
        // The shortest line may have had an item already.
        let earlier = shortest.checked_sub(width).filter(|&at| {
            at >= start && classes.get(at..shortest) == classes.get(shortest..shortest + width)
        });
        return Some((earlier.unwrap_or(shortest), width));
    }
    if longest > WIDEST {
        return Some((run_start.min(shortest), 1));
    }
    let first = shortest.saturating_sub(1).max(run_start).min(shortest);
    (is_open && is_uniform).then_some((first, 1))
}

/// Layouts that one token chooses between.
pub(super) struct Choice<'a> {
    pub(super) position: usize,
    /// Each tag as it stands in the line.
    pub(super) variants: Vec<(String, &'a Table)>,
}

pub(super) fn choice<'a>(lines: &'a Lines, whole: &Table) -> Option<Choice<'a>> {
    if whole.shortest() == 0 || counted(whole, 0).is_some() {
        return None;
    }
    let numbers =
        lines.by_number.iter().filter_map(|(tag, table)| Some(((*tag)?.to_string(), table)));
    let mut candidates = vec![Choice { position: 0, variants: numbers.collect() }];
    if let Some(&(position, _)) = lines.by_word.keys().next() {
        let words = lines.by_word.iter().filter(|((at, _), _)| *at == position);
        let variants: Vec<_> = words.map(|((_, word), table)| (word.clone(), table)).collect();
        // The first words of sentences are no tags.
        let after = whole.gather(|length| position + 1..length);
        if after.words * 2 < after.count {
            candidates.insert(0, Choice { position, variants });
        }
    }
    candidates.into_iter().find_map(|Choice { position, mut variants }| {
        let covered: u64 = variants.iter().map(|(_, table)| table.lines()).sum();
        variants.retain(|(_, table)| table.lines() >= TAG_EVIDENCE);
        let outlines: Vec<_> =
            variants.iter().map(|(_, table)| outline(table, position + 1)).collect();
        let differ = outlines.iter().any(|outline| *outline != outlines[0]);
        // Lengths that differ only by a list or a text say nothing about the tag.
        let has_fixed = variants.iter().all(|(_, table)| table.rows.len() == 1);
        let is_open =
            matches!(slots(whole, 0, ' ').last(), Some(Slot::Prose { .. } | Slot::List { .. }));
        let is_alike = outlines
            .iter()
            .all(|outline| outline.iter().zip(&outlines[0]).all(|(ours, theirs)| ours == theirs));
        let is_explained = is_open && is_alike && !(has_fixed && whole.lines() >= THIN);
        (covered == whole.lines() && differ && !is_explained)
            .then_some(Choice { position, variants })
    })
}

/// The class of each field, which is `None` for a list.
fn outline(table: &Table, start: usize) -> Vec<Option<Class>> {
    let of = |slot: &Slot| match slot {
        Slot::One { column, .. } => Some(class(column)),
        Slot::Prose { .. } => Some(Class::Text),
        Slot::List { .. } => None,
    };
    slots(table, start, ' ').iter().map(of).collect()
}
