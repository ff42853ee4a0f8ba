//! Frames out of bytes that arrive in pieces.

use packetdef::ErrorKind;
use packetdef::framing::{Boundary, Frames, Framing, Lines};

const BOUNDARIES: [Boundary; 2] = [Boundary::Byte(b'\n'), Boundary::Length];

fn read<'a>(
    boundary: Boundary,
    pieces: impl IntoIterator<Item = &'a [u8]>,
) -> packetdef::Result<Vec<Vec<u8>>> {
    let (mut frames, mut found) = (Frames::new(8), Vec::new());
    for piece in pieces {
        frames.push(piece);
        while let Some(frame) = frames.next(boundary)? {
            found.push(frame.to_vec());
        }
        frames.trim(0);
    }
    Ok(found)
}

#[test]
fn any_cuts_give_the_same_frames() {
    let frames: [&[u8]; 4] = [b"one", b"", b"8 bytes!", b"\0\xff"];
    for boundary in BOUNDARIES {
        let mut stream = Vec::new();
        frames.iter().for_each(|frame| boundary.enclose(frame, &mut stream));
        assert_eq!(read(boundary, stream.chunks(1)).unwrap(), frames);
        for second in 0..=stream.len() {
            for first in 0..=second {
                let pieces = [&stream[..first], &stream[first..second], &stream[second..]];
                assert_eq!(read(boundary, pieces).unwrap(), frames);
            }
        }
    }
}

#[test]
fn a_long_frame_is_refused_before_it_is_whole() {
    for (boundary, start) in BOUNDARIES.into_iter().zip([&b"nine byte"[..], &[0, 0, 0, 9]]) {
        for size in 1..=start.len() {
            assert_eq!(read(boundary, start.chunks(size)).unwrap_err().kind(), ErrorKind::Limit);
        }
    }
}

#[test]
fn a_line_ends_at_any_crs_before_its_lf() {
    let mut packet = String::new();
    for (frame, line) in [("a\r", "a"), ("a\r\r", "a"), ("a\rb\r\r\r", "a\rb"), ("\r\r", "")] {
        Lines::decode_server(frame.as_bytes(), (), &mut packet).unwrap();
        assert_eq!(packet, line);
    }
}
