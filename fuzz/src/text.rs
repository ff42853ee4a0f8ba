//! The two protocols of NosTale.

use packetdef::laws::Case;
use packetdef::prelude::*;
use packetdef::reflect::{Build, Reflect};
use packetdef_nostale::{Client, Server};

use crate::memory::{FLAT, bounded};

/// Any line as a server's.
pub fn server(line: &str) {
    check::<Server>(line);
}

/// Any line as a client's.
pub fn client(line: &str) {
    check::<Client>(line);
}

fn check<P: for<'a> FromText<'a> + for<'a> Build<'a> + ToText + Reflect>(line: &str) {
    bounded(line.len(), FLAT, || drop(Incoming::<P>::from_text(line)));
    Case::default().check_line::<P>(line);
}
