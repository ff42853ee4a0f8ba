//! What a frame means, worked out a byte at a time.

use std::fmt::Debug;

use encoding_rs::{BIG5, Encoding, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1254};
use packetdef::framing::{Framing, Lines, Messages};
use packetdef::game::Sender;
use packetdef_nostale::framing::{CodePage, Handshake, Login, Proof, World};

/// What the second byte of an input chooses from.
pub const PAGES: [(CodePage, &Encoding); 5] = [
    (CodePage::Windows1250, WINDOWS_1250),
    (CodePage::Windows1251, WINDOWS_1251),
    (CodePage::Windows1252, WINDOWS_1252),
    (CodePage::Windows1254, WINDOWS_1254),
    (CodePage::Big5, BIG5),
];

pub(super) trait Model: Framing<Handshake: Debug + PartialEq> + Clone {
    /// The packet in the next frame, with text as UTF-8. `None` if the frame must be refused.
    fn meaning(&self, frame: &[u8], sender: Sender, charset: Self::Charset) -> Option<Vec<u8>>;

    /// `bytes` as a packet to send, if they are one.
    fn payload(bytes: &[u8]) -> Option<&Self::Payload>;

    /// A handshake made of the next `parts`.
    fn handshake<'a>(_parts: &mut impl Iterator<Item = &'a [u8]>) -> Option<Self::Handshake> {
        None
    }
}

impl Model for Messages {
    fn meaning(&self, frame: &[u8], _: Sender, (): ()) -> Option<Vec<u8>> {
        Some(frame.to_vec())
    }

    fn payload(bytes: &[u8]) -> Option<&[u8]> {
        Some(bytes)
    }
}

impl Model for Lines {
    fn meaning(&self, frame: &[u8], _: Sender, (): ()) -> Option<Vec<u8>> {
        Self::payload(frame).map(|line| line.trim_end_matches('\r').into())
    }

    fn payload(bytes: &[u8]) -> Option<&str> {
        str::from_utf8(bytes).ok()
    }
}

impl Model for Login {
    fn meaning(&self, frame: &[u8], sender: Sender, page: CodePage) -> Option<Vec<u8>> {
        let mask = if sender == Sender::Client { 0xC3 } else { 0 };
        text(&Vec::from_iter(frame.iter().map(|byte| byte.wrapping_sub(0x0F) ^ mask)), page)
    }

    fn payload(bytes: &[u8]) -> Option<&str> {
        Lines::payload(bytes)
    }
}

impl Model for World {
    fn meaning(&self, frame: &[u8], sender: Sender, page: CodePage) -> Option<Vec<u8>> {
        if sender == Sender::Server {
            let line = unpack(frame.iter().copied(), b'\n')?;
            return text(line.strip_suffix(b"\n").unwrap_or(&line), page);
        }
        let line = unpack(frame.iter().map(|&byte| decipher(byte, self.session_id())), 0xFF)?;
        let mut parts = line.splitn(2, |&byte| byte == b' ');
        let counter: u16 = str::from_utf8(parts.next()?).ok()?.parse().ok()?;
        text(parts.next().unwrap_or_default(), page)
            .filter(|_| self.counter().is_none_or(|due| due == counter))
    }

    fn payload(bytes: &[u8]) -> Option<&str> {
        Lines::payload(bytes)
    }

    fn handshake<'a>(parts: &mut impl Iterator<Item = &'a [u8]>) -> Option<Handshake> {
        let session_id = parts.next()?.iter().fold(0, |id, &byte| id << 8 | i32::from(byte));
        let mut word = || parts.next().and_then(Self::payload);
        let account = word()?.into();
        let proof = match session_id % 3 {
            0 => Proof::Dac { slot: session_id as u8 },
            _ => Proof::Password { password: word()?.into(), rest: word()?.into() },
        };
        Some(Handshake { session_id, account, proof })
    }
}

fn decipher(byte: u8, session_id: Option<i32>) -> u8 {
    let Some(id) = session_id.map(|id| id as u8) else { return byte.wrapping_sub(0x0F) };
    let key = id.wrapping_add(0x40);
    match id >> 6 {
        0 => byte.wrapping_sub(key),
        1 => byte.wrapping_add(key),
        2 => byte.wrapping_sub(key) ^ 0xC3,
        _ => byte.wrapping_add(key) ^ 0xC3,
    }
}

/// The characters of a world frame's chunks. `fourteen` is what that half-byte stands for.
fn unpack(mut frame: impl Iterator<Item = u8>, fourteen: u8) -> Option<Vec<u8>> {
    let alphabet = [b"\0 -.0123456789".as_slice(), &[fourteen, 0]].concat();
    let mut line = Vec::new();
    while let Some(head) = frame.next() {
        let end = line.len() + usize::from(head & 0x7F);
        while line.len() < end {
            let byte = frame.next()?;
            match (head >= 0x80, end - line.len(), usize::from(byte & 0x0F)) {
                (false, ..) => line.push(!byte),
                (true, 1, 0) => line.push(alphabet[usize::from(byte >> 4)]),
                (true, 1, _) => return None,
                (true, _, low) => line.extend([alphabet[usize::from(byte >> 4)], alphabet[low]]),
            }
        }
    }
    Some(line)
}

fn text(bytes: &[u8], page: CodePage) -> Option<Vec<u8>> {
    let (_, encoding) = PAGES.iter().find(|(known, _)| *known == page)?;
    let text = encoding.decode_without_bom_handling_and_without_replacement(bytes)?;
    (!text.contains(['\0', '\n'])).then(|| text.into_owned().into())
}
