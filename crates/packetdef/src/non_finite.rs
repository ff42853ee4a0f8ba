//! How the floats that JSON has no number for are spelled as strings.

use compact_str::{CompactString, format_compact};

/// A float whose infinities are `"Infinity"` and `"-Infinity"`. The usual quiet NaN is `"NaN"`,
/// and any other carries its bits, as in `"NaN:0xffc00001"`.
pub(crate) trait NonFinite: Copy {
    /// The string for this value, unless it is finite.
    fn spelling(self) -> Option<CompactString>;

    /// The value that `spelling` stands for.
    #[cfg(feature = "json")]
    fn from_spelling(spelling: &str) -> Option<Self>;
}

macro_rules! non_finite {
    ($float:ty, $bits:ty, $quiet_nan:literal) => {
        impl NonFinite for $float {
            #[inline]
            fn spelling(self) -> Option<CompactString> {
                (!self.is_finite()).then(|| match self.to_bits() {
                    $quiet_nan => "NaN".into(),
                    bits if self.is_nan() => format_compact!("NaN:{bits:#x}"),
                    _ if self > 0.0 => "Infinity".into(),
                    _ => "-Infinity".into(),
                })
            }

            #[cfg(feature = "json")]
            fn from_spelling(spelling: &str) -> Option<Self> {
                match spelling {
                    "Infinity" => Some(Self::INFINITY),
                    "-Infinity" => Some(Self::NEG_INFINITY),
                    "NaN" => Some(Self::from_bits($quiet_nan)),
                    _ => {
                        let bits = <$bits>::from_str_radix(spelling.strip_prefix("NaN:0x")?, 16);
                        bits.ok().map(Self::from_bits).filter(|float| float.is_nan())
                    }
                }
            }
        }
    };
}

non_finite!(f32, u32, 0x7fc0_0000);
non_finite!(f64, u64, 0x7ff8_0000_0000_0000);
