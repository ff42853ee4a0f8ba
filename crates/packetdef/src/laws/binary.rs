//! The laws on the binary wire.

use fastrand::Rng;

use super::random::{DIFFICULTIES, Random};
use super::{Case, Subject, Verdict, ensure};
use crate::reflect::{Build, Reflect};
use crate::shape::{Shaped, Wire};
use crate::{FromBinary, Limits, Result, ToBinary};

const MUTANTS_PER_MESSAGE: usize = 4;

/// Tests a value, a packet or every member of a protocol with `rounds` random values each, and
/// with damaged copies of their bytes.
///
/// It is meant for tests: so that `P` may borrow, the messages are never freed.
///
/// # Panics
/// With the seed and the case, if a law is broken or no value could be written.
#[track_caller]
pub fn check_binary<P>(seed: u64, rounds: usize)
where
    P: FromBinary<'static> + ToBinary + Build<'static> + Reflect + Shaped,
{
    let members = Subject::members_of(P::SHAPE, Wire::Binary, seed)
        .map(|members| members.into_iter().map(|(member, _)| member));
    for subject in
        members.map_or(vec![Subject { name: P::NAME, member: None, seed }], Vec::from_iter)
    {
        let rng = &mut Rng::with_seed(seed);
        let (mut writable, mut refusal) = (false, None);
        for difficulty in DIFFICULTIES.into_iter().cycle().take(rounds) {
            let written =
                P::build(&mut Random::new(rng, difficulty, subject.member)).and_then(|value| {
                    subject.judge(&value.value(), || check_value(Case::leaked(), &value))
                });
            match written {
                Ok(message) => {
                    writable = true;
                    check_damage::<P>(subject, message, rng);
                }
                Err(error) => refusal = Some(error),
            }
        }
        subject.judge(&refusal, || {
            ensure!(writable, "no random value could be written");
            Ok(())
        });
    }
}

/// Law 1, through JSON too. Gives the message of `value`, or why it has none.
pub(super) fn check_value<'a, P>(case: &'a Case, value: &P) -> Verdict<Result<&'a [u8]>>
where
    P: FromBinary<'a> + ToBinary + Build<'a> + Reflect,
{
    const EARLIER: &[u8] = b"earlier";
    case.survives_json(value)?;
    let mut buffer = EARLIER.to_vec();
    if let Err(error) = value.write_binary(&mut buffer) {
        ensure!(buffer == EARLIER, "law 1: it is refused, but leaves {buffer:02x?} in the buffer");
        return Ok(Err(error));
    }
    let message =
        case.messages.keep(buffer).strip_prefix(EARLIER).ok_or("law 1: it does not append")?;
    let size = value.binary_size();
    ensure!(
        size == message.len(),
        "its size is given as {size}, but it is written as {message:02x?}"
    );
    let back = P::from_binary(message);
    let back = back.as_ref().map(P::value);
    ensure!(
        back == Ok(value.value()),
        "law 1: it is written as {message:02x?}, which reads as {back:?}"
    );
    Ok(Ok(message))
}

#[track_caller]
fn check_damage<P>(subject: Subject, message: &'static [u8], rng: &mut Rng)
where
    P: FromBinary<'static> + ToBinary + Build<'static> + Reflect,
{
    let longer: &[u8] = [message, &[rng.u8(..)]].concat().leak();
    let shorter = rng.choice(0..message.len()).map(|length| &message[..length]);
    for uneven in shorter.into_iter().chain([longer]) {
        subject.judge(&format_args!("{uneven:02x?}"), || {
            ensure!(
                P::from_binary(uneven).is_err(),
                "law 2: it is read, though {message:02x?} is too"
            );
            check_message::<P>(Case::leaked(), uneven)
        });
    }
    for _ in 0..MUTANTS_PER_MESSAGE {
        let mutant: &[u8] = mutate(message, rng).leak();
        subject
            .judge(&format_args!("{mutant:02x?}"), || check_message::<P>(Case::leaked(), mutant));
    }
}

fn mutate(message: &[u8], rng: &mut Rng) -> Vec<u8> {
    /// Where a length or a tag changes its meaning.
    const EDGES: [u8; 9] = [0, 1, 2, 4, 0x3F, 0x40, 0x7F, 0x80, 0xFF];
    let mut bytes = message.to_vec();
    for _ in 0..rng.u8(1..3) {
        let at = rng.usize(..=bytes.len());
        let byte = if rng.bool() { EDGES[rng.usize(..EDGES.len())] } else { rng.u8(..) };
        match (rng.u8(..5), bytes.get_mut(at)) {
            (0, _) | (_, None) => bytes.insert(at, byte),
            (1, _) => _ = bytes.remove(at),
            (2, Some(old)) => *old ^= 1 << (byte % 8),
            (_, Some(old)) => *old = byte,
        }
    }
    bytes
}

/// Laws 2 and 3 and, if the message is read, law 1. Gives what it is then written as.
pub(super) fn check_message<'a, P>(case: &'a Case, message: &'a [u8]) -> Verdict<Option<&'a [u8]>>
where
    P: FromBinary<'a> + ToBinary + Build<'a> + Reflect,
{
    let read = P::from_binary(message);
    let checked = P::from_binary_checked(message, &Limits::DEFAULT);
    let explanation = P::explain_binary(message, &Limits::DEFAULT);
    let [plainly, checked, explained] =
        [&read, &checked, &explanation.result].map(|read| read.as_ref().map(P::value));
    ensure!(checked == explained, "it reads as {checked:?}, but is explained as {explained:?}");
    ensure!(
        checked.is_err() || checked == plainly,
        "it reads as {plainly:?}, but is checked as {checked:?}"
    );
    for error in [plainly, checked].into_iter().filter_map(Result::err) {
        ensure!(
            message.get(error.span()).is_some(),
            "law 3: {:?} is not in the message: {error}",
            error.span()
        );
    }
    let mut reached = 0;
    for span in &explanation.spans {
        ensure!(
            span.range.start == reached,
            "law 2: the bytes from {reached} to {span:?} have no label"
        );
        reached = span.range.end;
    }
    ensure!(
        checked.is_err() || reached == message.len(),
        "law 2: the bytes from {reached} on have no label"
    );

    let Ok(value) = &read else { return Ok(None) };
    check_value(case, value)?
        .map(Some)
        .map_err(|error| format!("law 2: it reads as {plainly:?}, which is not written: {error}"))
}
