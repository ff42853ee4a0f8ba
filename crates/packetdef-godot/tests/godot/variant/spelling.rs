//! Brings `var_to_str` and `Display` to one form, in which only what both tell is left.

use std::iter::Peekable;
use std::str::Chars;

/// `text` with no spacing or escapes, its entries sorted and its numbers spelled one way.
pub fn canonical(text: &str) -> String {
    group(&mut text.chars().peekable(), "").join(",")
}

/// The parts up to the next closing bracket, inside the constructor `within`.
fn group(text: &mut Peekable<Chars>, within: &str) -> Vec<String> {
    let (mut parts, mut part, mut word) = (Vec::new(), String::new(), String::new());
    loop {
        let next = text.next();
        if let Some(letter) = next.filter(|&c| c.is_alphanumeric() || "_.+-".contains(c)) {
            word.push(letter);
            continue;
        }
        let word = std::mem::take(&mut word);
        part += &number(&word, within).unwrap_or_else(|| word.clone());
        match next {
            Some(' ' | '\n') => {}
            Some('"') => part += &format!("{:?}", string(text)),
            Some(open @ ('(' | '[' | '{')) => {
                let mut inner = group(text, &word);
                if open == '{' {
                    inner.sort();
                }
                part += &format!("{open}{})", inner.join(","));
            }
            Some(',') => parts.push(std::mem::take(&mut part)),
            Some(')' | ']' | '}') | None => break,
            Some(other) => part.push(other),
        }
    }
    parts.push(part);
    parts
}

fn number(word: &str, within: &str) -> Option<String> {
    let word = word.replace("inf_neg", "-inf");
    let wide = word.parse::<f64>().ok()? + 0.0;
    let narrow = word.parse::<f32>().ok()? + 0.0;
    let integers =
        within.ends_with('i') || ["Int", "Byte", "RID"].iter().any(|n| within.contains(n));
    Some(match within {
        _ if integers => word,
        "" | "Object" if word.parse::<i64>().is_ok() => word,
        // The engine prints a float that fits 32 bits with the digits of an `f32`.
        "" | "Object" | "PackedFloat64Array" if f64::from(narrow) == wide => {
            format!("{:?}", narrow.to_string().parse::<f64>().unwrap())
        }
        "" | "Object" | "PackedFloat64Array" => format!("{wide:?}"),
        _ => format!("{narrow:?}"),
    })
}

fn string(text: &mut Peekable<Chars>) -> String {
    let mut string = String::new();
    loop {
        string.push(match text.next().unwrap() {
            '"' => return string,
            '\\' => match text.next().unwrap() {
                'n' => '\n',
                'r' => '\r',
                't' => '\t',
                escape @ ('u' | 'U') => {
                    let digits: String = text.take(if escape == 'u' { 4 } else { 6 }).collect();
                    char::from_u32(u32::from_str_radix(&digits, 16).unwrap()).unwrap()
                }
                other => other,
            },
            other => other,
        });
    }
}
