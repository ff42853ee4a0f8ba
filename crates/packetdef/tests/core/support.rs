//! Short ways to define packets and to assert on lines.

use std::fmt::Debug;

use packetdef::prelude::*;
use packetdef::{Error, ErrorKind};

/// Derives records and values for use inside packets.
macro_rules! parts {
    ($($(#[$attribute:meta])* $keyword:ident $name:ident $body:tt)*) => {$(
        #[derive(Packet, Debug, Clone, PartialEq)]
        #[packet(text)]
        $(#[$attribute])*
        $keyword $name $body
    )*};
}

/// Derives packets, and holds each to the laws.
macro_rules! packets {
    ($($(#[$attribute:meta])* $keyword:ident $name:ident $body:tt)*) => {
        $(
            #[derive(Packet, Debug, Clone, PartialEq)]
            $(#[$attribute])*
            $keyword $name $body
        )*
        lawful!($($name),*);
    };
}

macro_rules! lawful {
    ($($type:ty),*) => {
        $(packetdef::laws::check_text::<$type>(line!().into(), 300);)*
    };
}

/// The packet of a line that writes back as `canonical`.
#[track_caller]
pub fn rewritten<'a, P: FromText<'a> + ToText>(line: &'a str, canonical: &str) -> P {
    let packet = P::from_text(line).unwrap();
    assert_eq!(packet.to_text().unwrap(), canonical);
    packet
}

/// The packet of a line that writes back byte for byte.
#[track_caller]
pub fn exact<'a, P: FromText<'a> + ToText>(line: &'a str) -> P {
    rewritten(line, line)
}

/// Asserts the kind and the path of the error that reading `line` gives.
#[track_caller]
pub fn refused<'a, P: FromText<'a> + Debug>(line: &'a str, kind: ErrorKind, path: &str) -> Error {
    let error = P::from_text(line).unwrap_err();
    assert_eq!((error.kind(), error.path().as_str()), (kind, path), "{line:?}: {error}");
    error
}

/// Asserts that writing fails at `path` and leaves the buffer as it was.
#[track_caller]
pub fn unwritten(packet: &impl ToText, kind: ErrorKind, path: &str) -> Error {
    let mut buffer = String::from("earlier ");
    let error = packet.write_text(&mut buffer).expect_err("it is written");
    assert_eq!((error.kind(), error.path().as_str()), (kind, path), "{error}");
    assert_eq!(buffer, "earlier ");
    error
}
