//! A packet as the payload that a connection sends.

use packetdef::framing::{Buffer, Payload, WriteTo};
use packetdef::{Carries, Error, ErrorKind, Limits, Protocol, Result};

/// The payload of `packet`, which the other end must read as the same packet of the protocol `C`.
///
/// One that `C` has replaced does not compile. A value of the protocol that `C` extends may hold
/// any packet, so it is checked when it is sent.
#[inline]
pub(crate) fn payload<C, P, Way, W>(packet: &P, limits: &Limits) -> Result<Buffer<W>>
where
    C: Protocol + Carries<P, Way>,
    P: WriteTo<W>,
    W: Payload + ?Sized,
{
    const {
        assert!(
            !matches!(C::POSITION, Some(position) if C::SCHEMA.replaces(position, W::WIRE)),
            "the protocol has replaced this packet with one of its own: send that type instead"
        );
    }
    if C::POSITION.is_none()
        && let position = C::position_of(packet)
        && C::SCHEMA.replaces(position, W::WIRE)
    {
        let expected = format!("a packet that {} does not redefine", C::SCHEMA.name);
        let found = C::SCHEMA.at(position).map_or("", |packet| packet.name);
        return Err(Error::new(ErrorKind::Unwritable, expected, found));
    }
    packet.to_payload(limits)
}
