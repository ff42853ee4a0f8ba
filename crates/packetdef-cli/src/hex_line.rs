//! A message as a line of hexadecimal digits.

use packetdef::{Error, ErrorKind, Limits, Result, quoted};

/// The most bytes that a line may have: two digits and a space for each byte, and some padding.
pub(crate) fn longest(limits: &Limits) -> usize {
    limits.binary_message.saturating_mul(3).saturating_add(1024)
}

/// Reads digits of either case into `bytes`. Spaces may stand between bytes, but not inside one.
pub(crate) fn parse<'b>(line: &str, bytes: &'b mut Vec<u8>) -> Result<&'b [u8]> {
    bytes.clear();
    let mut offset = 0;
    for run in line.split([' ', '\t']) {
        let start = bytes.len();
        bytes.resize(start + run.len() / 2, 0);
        hex::decode_to_slice(run, &mut bytes[start..]).map_err(|_| flaw(run, offset))?;
        offset += run.len() + 1;
    }
    Ok(bytes)
}

#[cold]
fn flaw(run: &str, offset: usize) -> Error {
    let (expected, found, span) = match run.match_indices(|c: char| !c.is_ascii_hexdigit()).next() {
        Some((at, other)) => ("a hexadecimal digit", quoted(other), at..at + other.len()),
        None => ("two digits for each byte", "only one".to_owned(), run.len() - 1..run.len()),
    };
    Error::new(ErrorKind::Malformed, expected, found).at(offset + span.start..offset + span.end)
}
