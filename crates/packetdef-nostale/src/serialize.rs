//! `Serialize` for the protocols, through the one adaptor and so with no code for each packet.

use packetdef::serde::Serialized;
use serde::{Serialize, Serializer};

use crate::{Client, Server};

impl Serialize for Client {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Serialized(self).serialize(serializer)
    }
}

impl Serialize for Server {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Serialized(self).serialize(serializer)
    }
}
