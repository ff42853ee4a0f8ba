//! Layouts that a release had and that have since changed, so that the rows which it stored still
//! encode to the tokens that they were read from.
//!
//! A row comes here only if it does not fit the catalogue, so no key there may take a new meaning.
//! A field or a variant that is only renamed needs no more than `formerly`.

mod client;
mod login;
mod play;
mod society;

use packetdef::game::Sender;
use packetdef::reflect::{BuildMember, Source};
use packetdef::{Incoming, ToText};

pub(crate) fn line<'a>(
    sender: Sender,
    header: &str,
    fields: &mut dyn Source<'a>,
    returned: bool,
) -> Option<String> {
    match sender {
        Sender::Client => line_of::<client::Client>(header, fields, returned),
        Sender::Server => line_of::<login::Login>(header, fields, returned),
    }
}

fn line_of<'a, P: BuildMember<'a> + ToText>(
    header: &str,
    fields: &mut dyn Source<'a>,
    returned: bool,
) -> Option<String> {
    let (position, _) = P::SCHEMA.find(header)?;
    Incoming { packet: P::build_member(position, fields).ok()?, returned }.to_text().ok()
}
