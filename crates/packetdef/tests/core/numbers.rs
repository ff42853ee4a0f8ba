//! The fast number code against `str::parse` and `Display`.

use fastrand::Rng;
use packetdef::ErrorKind::*;
use packetdef::prelude::*;

use crate::support::*;

/// Every count of digits, and each side of every power of two and of ten.
fn numbers(rng: &mut Rng) -> Vec<i128> {
    let powers = (0..=65).map(|n| 1 << n).chain((0..=20).map(|n| 10_i128.pow(n)));
    let edges = powers.flat_map(|power| [power - 1, power, power + 1]);
    let random = (0..1000).map(|_| i128::from(rng.u64(..) >> rng.u32(..64)));
    edges.chain(random).chain(0..300).flat_map(|number| [number, -number]).collect()
}

/// Those numbers as they are, respelled, and with one character wrong.
fn tokens(rng: &mut Rng) -> Vec<String> {
    let mut tokens = vec!["-".to_owned(), "+".to_owned(), "9".repeat(50), "0".repeat(50)];
    for number in numbers(rng) {
        let mut spoiled = number.to_string();
        // `/` and `:` are the neighbours of the digits.
        let wrong = rng.choice(['/', ':', '-', '+', 'a', 'é', '\0', '_', '٣']).unwrap();
        spoiled.insert(rng.usize(..=spoiled.len()), wrong);
        let width = rng.usize(..24);
        tokens.extend([
            number.to_string(),
            format!("{number:+}"),
            format!("{number:0width$}"),
            spoiled,
        ]);
    }
    tokens
}

macro_rules! integers {
    ($($test:ident: $type:ty),*) => {$(
        #[test]
        fn $test() {
            packets! {
                #[packet(header = "t")] struct Last { number: $type }
                #[packet(header = "t")] struct Inside { numbers: [$type; 2], tail: String }
            }
            for token in tokens(&mut Rng::with_seed(size_of::<$type>() as u64)) {
                // Going by way of `i128` lets `-0` be an unsigned zero.
                let wanted = token.parse::<i128>().ok().and_then(|wide| <$type>::try_from(wide).ok());
                let last = Last::from_text(&format!("t {token}"));
                assert_eq!(last.ok().map(|last| last.number), wanted, "{token}");
                let inside = Inside::from_text(&format!("t {token}.{token} 123456789012"));
                assert_eq!(inside.as_ref().ok().map(|inside| inside.numbers), wanted.map(|n| [n; 2]), "{token}");
                if let (Ok(inside), Some(number)) = (inside, wanted) {
                    assert_eq!(inside.to_text().unwrap(), format!("t {number}.{number} 123456789012"));
                }
            }
        }
    )*};
}

integers!(u8s: u8, u16s: u16, u32s: u32, u64s: u64, i8s: i8, i16s: i16, i32s: i32, i64s: i64);

#[test]
fn floats() {
    packets! { #[packet(header = "t")] struct T { single: f32, double: f64 } }
    let rng = &mut Rng::with_seed(1);
    for _ in 0..5000 {
        let (single, double) = (f32::from_bits(rng.u32(..)), f64::from_bits(rng.u64(..)));
        if single.is_finite() && double.is_finite() {
            let read = exact::<T>(&format!("t {single} {double}"));
            assert_eq!(
                (read.single.to_bits(), read.double.to_bits()),
                (single.to_bits(), double.to_bits())
            );
        }
    }
    assert!(exact::<T>("t -0 0").single.is_sign_negative());
    assert_eq!(rewritten::<T>("t 1.50 +2e3", "t 1.5 2000"), T { single: 1.5, double: 2000.0 });
    for line in ["t inf 0", "t NaN 0", "t 1e39 0", "t 1e-60 0"] {
        refused::<T>(line, OutOfRange, "t.single");
    }
    refused::<T>("t 1,5 0", Malformed, "t.single");
}

#[test]
fn json_spells_integers_as_display_does() {
    use packetdef::json::to_string;
    for number in numbers(&mut Rng::with_seed(1)) {
        let expected = (number.to_string(), format!("[{number},{number}]"));
        if let Ok(signed) = i64::try_from(number) {
            assert_eq!((to_string(&signed), to_string(&[signed; 2])), expected);
        }
        if let Ok(unsigned) = u64::try_from(number) {
            assert_eq!((to_string(&unsigned), to_string(&[unsigned; 2])), expected);
        }
    }
}
