//! Godot's Variant.

use packetdef::FromBinary;
use packetdef::laws::Case;
use packetdef_godot::Variant;

use crate::memory::{bounded, nested};

const WIDE: u32 = 1 << 16;

/// Any bytes as a Variant.
pub fn check(bytes: &[u8]) {
    let read = bounded(bytes.len(), nested(bytes.len(), 8), || Variant::from_binary(bytes));
    if let Ok(shown) = read.map(|variant| variant.to_string()) {
        assert!(!shown.contains(char::is_control), "it is shown as {shown:?}");
    }
    if let Some(written) = Case::default().check_message::<Variant>(bytes) {
        let mut model = Model { rest: bytes, canonical: Vec::new() };
        model.value();
        assert!(model.rest.is_empty(), "law 2: {:02x?} is dropped", model.rest);
        assert_eq!(written, model.canonical, "law 2: it is not written in its canonical form");
    }
}

/// Copies a Variant's bytes, making only the changes that `docs/variant.md` lists.
struct Model<'a> {
    rest: &'a [u8],
    canonical: Vec<u8>,
}

impl<'a> Model<'a> {
    fn value(&mut self) {
        let header = self.take_word();
        let is_wide = header & WIDE != 0;
        match header & !WIDE {
            2 => return self.int(is_wide),
            3 => return self.float(is_wide),
            _ => self.put_word(header),
        }
        let real = if is_wide { 8 } else { 4 };
        match header & 0xFF {
            0 | 25 => {}
            1 => self.copy(4),
            4 | 21 => _ = self.text(),
            5 => self.copy(2 * real),
            6 | 23 => self.copy(8),
            7 | 12 | 14 | 15 => self.copy(4 * real),
            8 | 13 | 20 => self.copy(16),
            9 => self.copy(3 * real),
            10 => self.copy(12),
            11 | 16 => self.copy(6 * real),
            17 => self.copy(9 * real),
            18 => self.copy(12 * real),
            19 => self.copy(16 * real),
            22 => self.node_path(),
            24 if is_wide => self.copy(8),
            24 => self.object(),
            26 => {
                self.text();
                self.copy(8);
            }
            27 => self.container(&[header >> 16, header >> 18]),
            28 => self.container(&[header >> 16]),
            29 => _ = self.text(),
            30 | 32 => self.packed(4),
            31 | 33 => self.packed(8),
            34 => (0..self.copy_word()).for_each(|_| self.terminated_text()),
            35 => self.packed(2 * real),
            36 => self.packed(3 * real),
            37 => self.packed(16),
            38 => self.packed(4 * real),
            _ => panic!("law 2: the header {header:#x} is read"),
        }
    }

    fn int(&mut self, is_wide: bool) {
        let number =
            if is_wide { self.take_long() as i64 } else { i64::from(self.take_word() as i32) };
        match i32::try_from(number) {
            Ok(narrow) => self.put_scalar(2, &narrow.to_le_bytes()),
            Err(_) => self.put_scalar(2 | WIDE, &number.to_le_bytes()),
        }
    }

    fn float(&mut self, is_wide: bool) {
        let number = if is_wide {
            f64::from_bits(self.take_long())
        } else {
            let narrow = f32::from_bits(self.take_word());
            // A cast sets a NaN's quiet bit.
            let quieted = narrow.is_nan() && narrow.to_bits() & 1 << 22 == 0;
            f64::from_bits(f64::from(narrow).to_bits() & !(u64::from(quieted) << 51))
        };
        if f64::from(number as f32) == number {
            self.put_scalar(3, &(number as f32).to_le_bytes());
        } else {
            self.put_scalar(3 | WIDE, &number.to_le_bytes());
        }
    }

    fn node_path(&mut self) {
        let names = self.copy_word() & !(1 << 31);
        let (subnames, flags) = (self.take_word(), self.take_word());
        let subnames = subnames + (flags >> 1 & 1);
        self.put_word(subnames);
        self.put_word(flags & !2);
        (0..names + subnames).for_each(|_| _ = self.text());
    }

    fn object(&mut self) {
        if !self.text().is_empty() {
            for _ in 0..self.copy_word() {
                self.text();
                self.value();
            }
        }
    }

    fn container(&mut self, typings: &[u32]) {
        for typing in typings {
            match typing & 0b11 {
                0 => {}
                1 => self.copy(4),
                _ => _ = self.text(),
            }
        }
        (0..self.copy_word() as usize * typings.len()).for_each(|_| self.value());
    }

    fn packed(&mut self, item: usize) {
        let count = self.copy_word() as usize;
        self.copy(count * item);
    }

    fn text(&mut self) -> &'a [u8] {
        let text = self.take_text();
        self.put_text(text);
        text
    }

    fn terminated_text(&mut self) {
        let text = self.take_text();
        self.put_text(&[text.strip_suffix(b"\0").unwrap_or(text), b"\0"].concat());
    }

    fn copy(&mut self, length: usize) {
        let bytes = self.take(length);
        self.canonical.extend(bytes);
    }

    fn copy_word(&mut self) -> u32 {
        let word = self.take_word();
        self.put_word(word);
        word
    }

    fn take(&mut self, length: usize) -> &'a [u8] {
        self.rest.split_off(..length).expect("law 2: it is read, though bytes are missing")
    }

    fn take_word(&mut self) -> u32 {
        self.take(4).iter().rfold(0, |word, &byte| word << 8 | u32::from(byte))
    }

    fn take_long(&mut self) -> u64 {
        u64::from(self.take_word()) | u64::from(self.take_word()) << 32
    }

    fn take_text(&mut self) -> &'a [u8] {
        let length = self.take_word() as usize;
        &self.take(length.next_multiple_of(4))[..length]
    }

    fn put_word(&mut self, word: u32) {
        self.canonical.extend(word.to_le_bytes());
    }

    fn put_scalar(&mut self, header: u32, body: &[u8]) {
        self.put_word(header);
        self.canonical.extend(body);
    }

    fn put_text(&mut self, text: &[u8]) {
        self.put_scalar(text.len() as u32, text);
        self.canonical.resize(self.canonical.len().next_multiple_of(4), 0);
    }
}
