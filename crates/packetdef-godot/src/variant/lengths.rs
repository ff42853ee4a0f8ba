//! The lengths that `store_var` and `put_var` write before their values.

/// The bytes of a length, which is little-endian.
pub(super) const LENGTH: usize = size_of::<u32>();

/// The length of each value that starts in `bytes`, or `None` for a last one that is cut short.
pub(super) fn lengths(bytes: &[u8]) -> impl Iterator<Item = Option<usize>> {
    let mut rest = bytes;
    std::iter::from_fn(move || {
        let start = Some(std::mem::take(&mut rest)).filter(|start| !start.is_empty())?;
        let whole = start.split_first_chunk::<LENGTH>().and_then(|(length, after)| {
            after.split_at_checked(u32::from_le_bytes(*length) as usize)
        });
        rest = whole.map_or(&[], |(_, after)| after);
        Some(whole.map(|(value, _)| value.len()))
    })
}
