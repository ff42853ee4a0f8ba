//! Small damage to a line, of the kinds that a reader might be tempted to forgive.

use fastrand::Rng;

use super::random::{LOOKALIKES, SYNTAX};
use super::tokens::is_separator;

/// Numbers just past the end of a type, and near misses of a number.
const NUMBERS: &[&str] = &[
    "2",
    "-0",
    "128",
    "-129",
    "256",
    "32768",
    "65536",
    "2147483648",
    "4294967296",
    "9223372036854775808",
    "18446744073709551616",
    "1e3",
    "1e999",
    "nan",
    "inf",
    "0x1",
    "--1",
    "+",
    "1-",
    "１",
];

/// `line` with one to three changes.
pub(super) fn mutate(line: &str, rng: &mut Rng) -> String {
    let changes = if rng.bool() { 1 } else { rng.usize(2..=3) };
    (0..changes).fold(line.to_owned(), |line, _| change(line, rng))
}

fn change(mut line: String, rng: &mut Rng) -> String {
    let anywhere = line.floor_char_boundary(rng.usize(..=line.len()));
    // Each token is kept with the separator that stands before it.
    let mut starts: Vec<_> = line.match_indices(is_separator).map(|(at, _)| at).collect();
    starts.push(line.len());
    if starts.len() == 1 {
        return line + " 1";
    }
    let any_token = |rng: &mut Rng| {
        let index = rng.usize(1..starts.len());
        starts[index - 1]..starts[index]
    };
    let token = any_token(rng);
    let word = token.start + 1..token.end;
    match rng.u8(..10) {
        0 => line.truncate(anywhere),
        1 => line.insert(anywhere, SYNTAX[rng.usize(..SYNTAX.len())]),
        2 => line.replace_range(token, ""),
        3 => line = [&line[..token.end], &line[token.start..]].concat(),
        4 => line.extend_from_within(token),
        5 => {
            let other = any_token(rng);
            swap(&mut line, word, other.start + 1..other.end);
        }
        6 => line.insert(token.start, ' '),
        7 => {
            let sign = usize::from(line[word.clone()].starts_with('-'));
            line.insert_str(word.start + sign, ["0", "000000000000000000000", "+"][rng.usize(..3)]);
        }
        8 => line.replace_range(word, LOOKALIKES[rng.usize(..LOOKALIKES.len())]),
        _ => line.replace_range(word, NUMBERS[rng.usize(..NUMBERS.len())]),
    }
    line
}

fn swap(line: &mut String, a: std::ops::Range<usize>, b: std::ops::Range<usize>) {
    let (first, second) = if a.start <= b.start { (a, b) } else { (b, a) };
    let (first_word, second_word) =
        (line[first.clone()].to_owned(), line[second.clone()].to_owned());
    line.replace_range(second, &first_word);
    line.replace_range(first, &second_word);
}
