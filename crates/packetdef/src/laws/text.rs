//! The laws on the text wire.

use fastrand::Rng;

use super::mutate::mutate;
use super::random::{DIFFICULTIES, Difficulty, Random};
use super::{Case, Subject, Verdict, ensure, tokens};
use crate::reflect::{Build, Reflect, ValueRef};
use crate::shape::{PacketSchema, Shaped, Wire};
use crate::{Error, FromText, Incoming, Limits, Result, Span, ToText};

/// How many plain values are tried beyond the rounds, before a packet counts as unwritable.
const LAST_TRIES: usize = 200;
const MUTANTS_PER_LINE: usize = 3;
const NO_PACKET: &str = "the laws take a packet or a protocol";

/// Tests a packet, or every member of a protocol, with `rounds` random values each, and with
/// damaged copies of their lines and of the definition's `example`s.
///
/// It is meant for tests: so that `P` may borrow, the lines are never freed, which costs a few
/// kilobytes a round.
///
/// # Panics
/// With the seed and the case, if a law is broken, an example is refused, or no random value of a
/// packet could be written.
#[track_caller]
pub fn check_text<P>(seed: u64, rounds: usize)
where
    P: FromText<'static> + ToText + Build<'static> + Reflect + Shaped,
{
    let subjects = Subject::members_of(P::SHAPE, Wire::Text, seed).unwrap_or_else(|| {
        let schema = P::PACKET.expect(NO_PACKET);
        vec![(Subject { name: schema.name, member: None, seed }, schema)]
    });
    for (subject, schema) in subjects {
        check_packet::<P>(subject, schema, rounds);
    }
}

#[track_caller]
fn check_packet<P>(subject: Subject, schema: &'static PacketSchema, rounds: usize)
where
    P: FromText<'static> + ToText + Build<'static> + Reflect,
{
    let rng = &mut Rng::with_seed(subject.seed);
    let examples = schema.examples;
    for example in examples {
        subject.judge(example, || {
            let read = Incoming::<P>::from_text(example);
            read.map_err(|error| format!("this example is refused: {error}"))?;
            check_line::<P>(Case::leaked(), example)
        });
    }
    let mut writable = false;
    let mut refusal = None;
    for round in 0..rounds + LAST_TRIES {
        let difficulty = match round < rounds {
            true => DIFFICULTIES[round % DIFFICULTIES.len()],
            false if writable => return,
            false => Difficulty::Plain,
        };
        let mut lines = Vec::from_iter(rng.choice(examples).copied());
        let written = P::build(&mut Random::new(rng, difficulty, subject.member))
            .and_then(|packet| check_random(subject, packet, &mut lines));
        writable |= written.is_ok();
        refusal = written.err();
        for line in lines.iter().flat_map(|line| [line; MUTANTS_PER_LINE]) {
            let mutant: &'static str = mutate(line, rng).leak();
            subject.judge(&mutant, || check_line::<P>(Case::leaked(), mutant));
        }
    }
    subject.judge(&refusal, || {
        ensure!(
            writable,
            "no random value could be written: test values of your own with a `Case`"
        );
        Ok(())
    });
}

/// Adds the lines of a random packet to `lines`, and tells why if its plain form has none.
#[track_caller]
fn check_random<P>(subject: Subject, packet: P, lines: &mut Vec<&'static str>) -> Result<()>
where
    P: FromText<'static> + ToText + Build<'static> + Reflect,
{
    let shown = format!("{:?}", packet.value());
    let [plain, returned] =
        subject.judge(&format_args!("{shown}"), || check_value(Case::leaked(), packet));
    lines.extend(plain.iter().chain(&returned));
    plain.map(drop)
}

/// Law 1, through JSON and in both forms. Gives the plain line and the `#` one, or their refusals.
pub(super) fn check_value<'a, P>(case: &'a Case, packet: P) -> Verdict<[Result<&'a str>; 2]>
where
    P: FromText<'a> + ToText + Build<'a> + Reflect,
{
    case.survives_json(&packet)?;
    let plain = Incoming { packet, returned: false };
    let plain_line = write_and_read_back(case, &plain)?;
    Ok([plain_line, write_and_read_back(case, &Incoming { returned: true, ..plain })?])
}

/// The line of `value`, or why it has none.
fn write_and_read_back<'a, P>(case: &'a Case, value: &Incoming<P>) -> Verdict<Result<&'a str>>
where
    P: FromText<'a> + ToText + Reflect,
{
    // It ends in a space, which a writer that tidies its own line's end must leave alone.
    const EARLIER: &str = "earlier é ";
    let mut buffer = EARLIER.to_owned();
    if let Err(error) = value.write_text(&mut buffer) {
        ensure!(buffer == EARLIER, "law 1: it is refused, but leaves {buffer:?} in the buffer");
        return Ok(Err(error));
    }
    let line = buffer.strip_prefix(EARLIER).filter(|line| !line.contains('\n'));
    let line = line.ok_or_else(|| format!("law 1: it does not append one line: {buffer:?}"))?;
    let line = case.lines.keep(line.to_owned());
    let back = Incoming::<P>::from_text(line);
    let back = viewed(&back);
    let wanted = Ok((value.packet.value(), value.returned));
    ensure!(back == wanted, "law 1: it is written as {line:?}, which reads as {back:?}");
    Ok(Ok(line))
}

/// Laws 2 and 3. Gives the packet, if the line is one.
pub(super) fn check_line<'a, P>(case: &'a Case, line: &'a str) -> Verdict<Option<P>>
where
    P: FromText<'a> + ToText + Reflect,
{
    let read = Incoming::<P>::from_text(line);
    let explanation = Incoming::<P>::explain_text(line, &Limits::DEFAULT);
    let (outcome, explained) = (viewed(&read), viewed(&explanation.result));
    ensure!(outcome == explained, "it reads as {outcome:?}, but is explained as {explained:?}");
    if !line.starts_with('#') {
        let direct = P::from_text(line);
        let direct = direct.as_ref().map(|packet| (packet.value(), false));
        ensure!(outcome == direct, "it reads as {direct:?}, but as {outcome:?} in an `Incoming`");
    }
    check_places(line, &explanation.spans, read.as_ref().err())?;

    let Ok(read) = read else { return Ok(None) };
    let value = read.packet.value();
    let written = write_and_read_back(case, &read)?
        .map_err(|error| format!("law 2: it reads as {value:?}, which is not written: {error}"))?;
    let schema = if let ValueRef::Packet(member, _) = value { Some(member) } else { P::PACKET };
    let schema = schema.expect(NO_PACKET);
    ensure!(tokens::kept(line, written, schema, value), "law 2: it writes back as {written:?}");
    Ok(Some(read.packet))
}

fn viewed<P: Reflect>(read: &Result<Incoming<P>>) -> Result<(ValueRef<'_>, bool), &Error> {
    read.as_ref().map(|incoming| (incoming.packet.value(), incoming.returned))
}

/// Whatever points into the line can be used to slice it.
fn check_places(line: &str, spans: &[Span], error: Option<&Error>) -> Verdict {
    if let Some(error) = error {
        let span = error.span();
        ensure!(line.get(span.clone()).is_some(), "law 3: {span:?} is not in the line: {error}");
    }
    let mut reached = 0;
    for span in spans {
        let in_place = span.range.start >= reached && line.get(span.range.clone()).is_some();
        ensure!(in_place, "law 3: {span:?} is out of order or not in the line");
        reached = span.range.end;
    }
    Ok(())
}
