//! The binary wire.

use std::fmt::Debug;

use packetdef::ErrorKind;
use packetdef::prelude::*;

/// Derives types with the binary wire, and holds each to the laws.
macro_rules! messages {
    ($($(#[$attribute:meta])* $keyword:ident $name:ident $(<$lifetime:lifetime>)? { $($body:tt)* })*) => {
        $(
            #[derive(Packet, Debug, Clone, PartialEq)]
            #[packet(binary)]
            $(#[$attribute])*
            $keyword $name $(<$lifetime>)? { $($body)* }
        )*
        $(packetdef::laws::check_binary::<$name>(line!().into(), 200);)*
    };
}

mod bounds;
mod fields;
mod limits;
mod primitives;
mod protocols;

/// Asserts that `value` and `bytes` are each other's, and that no shorter message is read.
#[track_caller]
fn both_ways<'a, P: FromBinary<'a> + ToBinary + PartialEq + Debug>(value: P, bytes: &'a [u8]) {
    assert_eq!(value.to_binary().unwrap(), bytes);
    assert_eq!(value.binary_size(), bytes.len());
    assert_eq!(P::from_binary(bytes).unwrap(), value);
    for length in 0..bytes.len() {
        let error = P::from_binary(&bytes[..length]).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Missing, "{error}");
        assert!(!error.path().is_empty() && error.offset() <= length, "{error}");
    }
}

#[track_caller]
fn refused<'a, P: FromBinary<'a> + Debug>(
    bytes: &'a [u8],
    kind: ErrorKind,
    path: &str,
    offset: usize,
) {
    let error = P::from_binary(bytes).unwrap_err();
    assert_eq!(
        (error.kind(), error.path().as_str(), error.offset()),
        (kind, path, offset),
        "{error}"
    );
}

#[track_caller]
fn unwritten(value: &impl ToBinary, kind: ErrorKind, path: &str) {
    let mut buffer = vec![7];
    let error = value.write_binary(&mut buffer).unwrap_err();
    assert_eq!((error.kind(), error.path().as_str()), (kind, path), "{error}");
    assert_eq!(buffer, [7]);
}
