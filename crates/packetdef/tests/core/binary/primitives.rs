//! The public reader and writer.

use packetdef::ErrorKind::{Malformed, Missing, OutOfRange, Surplus};
use packetdef::binary::{Reader, Writer, flint_size};

fn written(write: impl FnOnce(&mut Writer) -> packetdef::Result<()>) -> packetdef::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    write(&mut Writer::new(&mut bytes)).map(|()| bytes)
}

#[test]
fn a_flint_takes_the_shortest_of_three_forms() {
    let cases: [(u32, &[u8]); 6] = [
        (0, &[0]),
        (63, &[0x3F]),
        (64, &[0x40, 0x40]),
        (16_383, &[0x7F, 0xFF]),
        (16_384, &[0x80, 0, 0x40, 0]),
        (i32::MAX as u32, &[0xFF; 4]),
    ];
    for (number, bytes) in cases {
        assert_eq!(written(|writer| writer.flint(number)).unwrap(), bytes);
        assert_eq!(Reader::new(bytes).flint(), Ok(number));
        assert_eq!(flint_size(number as usize), bytes.len());
    }
    assert_eq!(Reader::new(&[0x80, 0, 0, 5]).flint(), Ok(5));
    assert_eq!(written(|writer| writer.flint(1 << 31)).unwrap_err().kind(), OutOfRange);
}

#[test]
fn a_flint16_takes_the_shorter_of_two() {
    let cases: [(u16, &[u8]); 3] = [(127, &[0x7F]), (128, &[0x80, 0x80]), (32_767, &[0xFF, 0xFF])];
    for (number, bytes) in cases {
        assert_eq!(written(|writer| writer.flint16(number)).unwrap(), bytes);
        assert_eq!(Reader::new(bytes).flint16(), Ok(number));
    }
    assert_eq!(written(|writer| writer.flint16(1 << 15)).unwrap_err().kind(), OutOfRange);
}

#[test]
fn numbers_are_big_endian() {
    let bytes = written(|writer| {
        writer.i16(-2);
        writer.u32(0x0102_0304);
        writer.f64(0.1);
        Ok(())
    });
    let bytes = bytes.unwrap();
    assert_eq!(bytes, [0xFF, 0xFE, 1, 2, 3, 4, 0x3F, 0xB9, 0x99, 0x99, 0x99, 0x99, 0x99, 0x9A]);
    let mut reader = Reader::new(&bytes);
    assert_eq!((reader.i16(), reader.u32()), (Ok(-2), Ok(0x0102_0304)));
    assert_eq!(reader.finish().unwrap_err().kind(), Surplus);
    assert_eq!(reader.f64(), Ok(0.1));
    let error = reader.u8().unwrap_err();
    assert_eq!((error.kind(), error.offset()), (Missing, 14));
}

#[test]
fn text_is_read_exactly_when_it_is_utf8() {
    let mut rng = fastrand::Rng::with_seed(3);
    for _ in 0..5000 {
        let mut text: Vec<_> = (0..rng.usize(..40)).map(|_| rng.u8(..0x80)).collect();
        for _ in 0..rng.u8(..3) {
            let spike: &[u8] =
                rng.choice([&b"\xC3\xA9"[..], b"\xE2\x82\xAC", b"\x80", b"\xED\xA0\x80"]).unwrap();
            let at = rng.usize(..=text.len());
            text.splice(at..at, spike.iter().copied());
        }
        let after: Vec<_> = (0..rng.usize(..20)).map(|_| rng.u8(..)).collect();
        let message = [&[text.len() as u8], &text[..], &after].concat();
        let read = Reader::new(&message).str().map_err(|error| (error.kind(), error.offset()));
        assert_eq!(
            read,
            str::from_utf8(&text).map_err(|error| (Malformed, 1 + error.valid_up_to()))
        );
    }
}

#[test]
fn bytes_of_any_length_are_appended_whole() {
    let bytes: Vec<u8> = (1..=80).collect();
    for length in 0..bytes.len() {
        let appended = written(|writer| {
            writer.u8(0);
            writer.bytes(&bytes[..length]);
            Ok(())
        });
        assert_eq!(appended.unwrap(), [&[0], &bytes[..length]].concat());
    }
}
