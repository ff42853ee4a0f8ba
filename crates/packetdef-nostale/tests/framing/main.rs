//! The login and world framings.

mod guards;
mod mistakes;
mod plain;
mod random;
mod vectors;

use packetdef::Result;
use packetdef::framing::{Arrival, Frames, Framing};
use packetdef_nostale::framing::{CodePage, Handshake, Proof};

const WESTERN: CodePage = CodePage::Windows1252;

/// What a server makes of `reads`: the packets, and the handshake if there was one.
fn from_client<'r, F: Framing<Payload = str, Charset = CodePage>>(
    framing: &mut F,
    page: CodePage,
    reads: impl IntoIterator<Item = &'r [u8]>,
) -> Result<(Vec<String>, Option<F::Handshake>)> {
    let (mut frames, mut packet) = (Frames::new(4096), String::new());
    let (mut packets, mut handshake) = (Vec::new(), None);
    for read in reads {
        frames.push(read);
        while let Some(frame) = frames.next(framing.client_boundary())? {
            match framing.decode_client(frame, page, &mut packet)? {
                Arrival::Packet => packets.push(packet.clone()),
                Arrival::Handshake(whole) => handshake = Some(whole),
                Arrival::Nothing => {}
            }
        }
    }
    assert!(frames.is_empty());
    Ok((packets, handshake))
}

/// What a client makes of `reads`.
fn from_server<'r, F: Framing<Payload = str, Charset = CodePage>>(
    page: CodePage,
    reads: impl IntoIterator<Item = &'r [u8]>,
) -> Result<Vec<String>> {
    let (mut frames, mut packet, mut packets) = (Frames::new(4096), String::new(), Vec::new());
    for read in reads {
        frames.push(read);
        while let Some(frame) = frames.next(F::SERVER_BOUNDARY)? {
            F::decode_server(frame, page, &mut packet)?;
            packets.push(packet.clone());
        }
    }
    assert!(frames.is_empty());
    Ok(packets)
}

/// Every way to get `stream` in two reads.
fn cuts(stream: &[u8]) -> impl Iterator<Item = [&[u8]; 2]> {
    (0..=stream.len()).map(|at| stream.split_at(at).into())
}

/// A world frame of one literal chunk, with `key` added to each byte.
fn literal(text: &[u8], key: u8) -> Vec<u8> {
    let frame = [text.len() as u8].into_iter().chain(text.iter().map(|byte| !byte)).chain([0xFF]);
    frame.map(|byte| byte.wrapping_add(key)).collect()
}

fn handshake(session_id: i32, account: &str, password: &str) -> Handshake {
    let proof = Proof::Password { password: password.into(), rest: "GF 0".into() };
    Handshake { session_id, account: account.into(), proof }
}
