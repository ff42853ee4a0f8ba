//! The world streams one byte at a time: the tests' oracle and the benchmark's baseline.

use encoding_rs::{BIG5, Encoding};

const SERVER_HALVES: &[u8] = b" -.0123456789\n";
const CLIENT_HALVES: &[u8] = b" -.0123456789\xFF";

pub struct Plain {
    pub encoding: &'static Encoding,
    /// Whether to pack runs as the game does, or to write literal chunks alone.
    pub packs: bool,
    bytes: Vec<u8>,
}

impl Plain {
    pub fn new(encoding: &'static Encoding, packs: bool) -> Self {
        Self { encoding, packs, bytes: Vec::new() }
    }

    pub fn encode_server(&mut self, packet: &str, stream: &mut Vec<u8>) -> Option<()> {
        self.bytes.clear();
        self.add_text(packet)?;
        self.bytes.push(b'\n');
        self.pack(SERVER_HALVES, |byte| stream.push(byte));
        Some(())
    }

    pub fn encode_client(
        &mut self,
        (session, counter): (i32, u16),
        packet: &str,
        stream: &mut Vec<u8>,
    ) -> Option<()> {
        self.bytes.clear();
        std::io::Write::write_fmt(&mut self.bytes, format_args!("{counter} ")).ok()?;
        self.add_text(packet)?;
        let key = (session as u8).wrapping_add(0x40);
        self.pack(CLIENT_HALVES, |byte| {
            stream.push(match (session >> 6) & 3 {
                0 => byte.wrapping_add(key),
                1 => byte.wrapping_sub(key),
                2 => (byte ^ 0xC3).wrapping_add(key),
                _ => (byte ^ 0xC3).wrapping_sub(key),
            })
        });
        Some(())
    }

    pub fn decode_server(&mut self, frame: &[u8], packet: &mut String) -> Option<()> {
        self.unpack(frame.iter().copied(), SERVER_HALVES)?;
        self.bytes.pop_if(|last| *last == b'\n');
        self.take_text(packet)
    }

    pub fn decode_client(
        &mut self,
        (session, counter): (i32, u16),
        frame: &[u8],
        packet: &mut String,
    ) -> Option<()> {
        let key = (session as u8).wrapping_add(0x40);
        let unshifted = frame.iter().map(|byte| match (session >> 6) & 3 {
            0 => byte.wrapping_sub(key),
            1 => byte.wrapping_add(key),
            2 => byte.wrapping_sub(key) ^ 0xC3,
            _ => byte.wrapping_add(key) ^ 0xC3,
        });
        self.unpack(unshifted, CLIENT_HALVES)?;
        self.take_text(packet)?;
        let end = packet.find(' ').unwrap_or(packet.len());
        if packet.starts_with('+') || packet[..end].parse() != Ok(counter) {
            return None;
        }
        packet.drain(..packet.len().min(end + 1));
        Some(())
    }

    fn add_text(&mut self, packet: &str) -> Option<()> {
        let (bytes, _, lacking) = self.encoding.encode(packet);
        self.bytes.extend_from_slice(&bytes);
        (!lacking && !bytes.is_empty() && is_line(&bytes)).then_some(())
    }

    fn take_text(&self, packet: &mut String) -> Option<()> {
        let text =
            self.encoding.decode_without_bom_handling_and_without_replacement(&self.bytes)?;
        packet.clear();
        packet.push_str(&text);
        if self.encoding == BIG5 && has_supplement(&self.bytes) {
            return None;
        }
        is_line(&self.bytes).then_some(())
    }

    fn pack(&self, halves: &[u8], mut put: impl FnMut(u8)) {
        let half = |byte: &u8| halves.iter().position(|each| each == byte).map(|at| at as u8 + 1);
        if self.packs {
            let runs = self.bytes.chunk_by(|a, b| half(a).is_some() == half(b).is_some());
            for chunk in runs.flat_map(|run| run.chunks(126)) {
                if half(&chunk[0]).is_none() {
                    put_literal(chunk, &mut put);
                    continue;
                }
                put(0x80 | chunk.len() as u8);
                for pair in chunk.chunks(2) {
                    let [high, low] = [0, 1].map(|at| pair.get(at).and_then(half).unwrap_or(0));
                    put(high << 4 | low);
                }
            }
        } else {
            self.bytes.chunks(126).for_each(|chunk| put_literal(chunk, &mut put));
        }
        put(0xFF);
    }

    fn unpack(&mut self, mut frame: impl Iterator<Item = u8>, halves: &[u8]) -> Option<()> {
        let character = |half: u8| halves.get(usize::from(half.checked_sub(1)?)).copied();
        self.bytes.clear();
        while let Some(head) = frame.next() {
            let mut left = head & 0x7F;
            while left > 0 {
                let byte = frame.next()?;
                left -= 1;
                if head & 0x80 == 0 {
                    self.bytes.push(!byte);
                    continue;
                }
                self.bytes.push(character(byte >> 4)?);
                if left > 0 {
                    self.bytes.push(character(byte & 0x0F)?);
                    left -= 1;
                } else if byte & 0x0F != 0 {
                    return None;
                }
            }
        }
        Some(())
    }
}

fn put_literal(chunk: &[u8], put: &mut impl FnMut(u8)) {
    put(chunk.len() as u8);
    chunk.iter().for_each(|byte| put(!byte));
}

fn is_line(bytes: &[u8]) -> bool {
    bytes.iter().all(|&byte| byte != 0 && byte != b'\n')
}

fn has_supplement(big5: &[u8]) -> bool {
    match big5 {
        [0x80..0xA1, ..] => true,
        [0xA1..=0xFF, _, rest @ ..] | [_, rest @ ..] => has_supplement(rest),
        [] => false,
    }
}
