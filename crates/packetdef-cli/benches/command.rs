//! The command on a large log, beside `mawk` and `jq`. It needs both, and Linux for the memory.
//!
//! `cargo bench --profile release -p packetdef-cli -- LOG...` repeats those logs until they have 200 MB.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use packetdef_bench::Race;

const PACKETDEF: &str = env!("CARGO_BIN_EXE_packetdef");
const SIZE: usize = 200_000_000;
const READERS: [&str; 10] = [
    "check",
    "check --json",
    "decode --json",
    "decode",
    "stats",
    "stats --header mv",
    "stats --header in",
    "infer",
    "infer --header in",
    "infer --all",
];

fn main() -> Result<()> {
    let mut logs = Vec::new();
    for path in std::env::args().skip(1).filter(|argument| argument != "--bench") {
        logs.extend(fs::read(&path).with_context(|| format!("cannot read {path}"))?);
        logs.extend((!logs.ends_with(b"\n")).then_some(b'\n'));
    }
    ensure!(!logs.is_empty(), "usage: cargo bench --profile release -p packetdef-cli -- LOG...");
    let log = logs.repeat(SIZE.div_ceil(logs.len()));
    let lines = log.iter().filter(|&&byte| byte == b'\n').count();
    println!("{} MB in {lines} lines\n", log.len() / 1_000_000);

    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let (log_file, json_file) = (&folder.join("large.plog"), &folder.join("large.jsonl"));
    fs::write(log_file, &log)?;
    run(packetdef("decode --json").arg(log_file).stdout(File::create(json_file)?));

    let race = Race::new("a line of the log", lines).rounds(5).contender("mawk", || {
        run(quiet("mawk").arg("{n+=NF} END{print n}").arg(log_file));
    });
    let race = READERS.into_iter().fold(race, |race, reader| {
        race.contender(reader, move || run(packetdef(reader).arg(log_file)))
    });
    println!("{}", race.run());

    let race = Race::new("a line of its JSON", lines)
        .rounds(1)
        .contender("jq -c .", || run(quiet("jq").args(["-c", "."]).arg(json_file)))
        .contender("encode", || run(packetdef("encode").arg(json_file)));
    println!("{}", race.run());

    let race = Race::new("one packet, with start-up", 1)
        .contender("mawk", || run(quiet("mawk").arg("BEGIN{}")))
        .contender("explain", || run(packetdef("explain").arg("walk 22 10 1 2")));
    println!("{}", race.run());

    println!("{:<28} {:>10} {:>10}", "peak memory, MiB", "once", "ten times");
    let json = fs::read(json_file)?;
    for (arguments, input) in READERS.map(|it| (it, &log)).into_iter().chain([("encode", &json)]) {
        let [once, tenfold] = [1, 10].map(|times| peak_memory(arguments, input, times));
        println!("  {arguments:<26} {:>10} {:>10}", once?, tenfold?);
    }
    Ok([log_file, json_file].into_iter().try_for_each(fs::remove_file)?)
}

fn quiet(program: &str) -> Command {
    let mut command = Command::new(program);
    command.stdout(Stdio::null()).stderr(Stdio::null());
    command
}

fn packetdef(arguments: &str) -> Command {
    let mut command = quiet(PACKETDEF);
    command.args(arguments.split(' '));
    command
}

fn run(command: &mut Command) {
    let status = command.status().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    // Status 1 only says that some packet failed.
    assert!(matches!(status.code(), Some(0 | 1)), "{command:?}: {status}");
}

/// The most MiB that are resident while `input` goes through a pipe that many `times`.
fn peak_memory(arguments: &str, input: &[u8], times: usize) -> Result<u64> {
    let mut child = packetdef(arguments).stdin(Stdio::piped()).spawn()?;
    let pipe = child.stdin.as_mut().context("it has no input")?;
    (0..times).try_for_each(|_| pipe.write_all(input))?;
    let status = fs::read_to_string(format!("/proc/{}/status", child.id()))?;
    child.wait()?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
    Ok(peak.context("the kernel tells no peak")?.trim().parse::<u64>()?.div_ceil(1024))
}
