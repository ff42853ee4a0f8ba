//! The lines to time.

use std::fs::File;
use std::io;

use fastrand::Rng;
use packetdef_nostale::log::{Reader, Sender};

use crate::{Line, Sent};

/// The packets of logs, but for those that are not text or have no known sender.
pub fn from_logs(paths: &[String]) -> Result<Vec<Line>, String> {
    let mut lines = Vec::new();
    for path in paths {
        read_log(path, &mut lines).map_err(|error| format!("{path}: {error}"))?;
    }
    Ok(lines)
}

fn read_log(path: &str, lines: &mut Vec<Line>) -> io::Result<()> {
    for row in Reader::new(File::open(path)?)? {
        let row = row?;
        match (row.sender, String::from_utf8(row.raw)) {
            (Some(Sender::Client), Ok(text)) => lines.push(Sent::Client(text)),
            (Some(Sender::Server), Ok(text)) => lines.push(Sent::Server(text)),
            _ => {}
        }
    }
    Ok(())
}

/// Made-up packets in a seeded order, each as often as in logs of 2023.
pub fn made_up() -> Vec<Line> {
    let mut rng = Rng::with_seed(2023);
    let mut lines = Vec::new();
    for &(count, pattern) in SERVER {
        lines.extend((0..count).map(|_| Sent::Server(fill(pattern, &mut rng))));
    }
    for &(count, pattern) in CLIENT {
        lines.extend((0..count).map(|_| Sent::Client(fill(pattern, &mut rng))));
    }
    rng.shuffle(&mut lines);
    lines
}

/// Draws a value for each capital: an `I`d, a `C`oordinate, a `P`ercentage or level, a `V`num,
/// `H`ealth, a `N`ame, and a team's `T`allies or `R`oster.
fn fill(pattern: &str, rng: &mut Rng) -> String {
    let team = |member: &str, rng: &mut Rng| fill(&member.repeat(rng.usize(6..=15))[1..], rng);
    let draw = |symbol| match symbol {
        'I' if rng.bool() => rng.u32(1000..40_000).to_string(),
        'I' => rng.i32(1..).to_string(),
        'C' => rng.u8(1..180).to_string(),
        'P' => rng.u8(1..=100).to_string(),
        'V' => rng.u16(1..5000).to_string(),
        'H' => rng.u32(100..40_000).to_string(),
        'N' => (0..rng.usize(4..=12)).map(|_| rng.alphabetic()).collect(),
        'T' => team(" I.P.P", rng),
        'R' => team(" P.12.2.0.N.1.I.P", rng),
        other => other.to_string(),
    };
    pattern.chars().map(draw).collect()
}

const CLIENT: &[(usize, &str)] = &[
    (136, "ncif 3 I"),
    (90, "walk C C 1 12"),
    (77, "ptctl 145 2 I C C I C C I 12"),
    (1, "mtlist 2 3 I 3 I"),
    (1, "say hello N"),
];

const SERVER: &[(usize, &str)] = &[
    (9671, "mv 3 I C C 5"),
    (5406, "out 3 I"),
    (3273, "in 3 V I C C 2 100 100 0 0 0 -1 1 0 -1 - 2 -1 0 0 0 0 0 0 0 0 0 0"),
    (2353, "in 3 V I C C 2 100 100 0 0 0 -1 1 0 0 - 0 -1 0 0 0 0 0 0 0 0"),
    (3308, "in 2 V I C C 2 P 100 0 0 3 I 1 0 -1 N 2 -1 0 0 0 0 0 0 0 0 0 0"),
    (468, "in 2 V I C C 4 100 100 P 0 0 -1 1 0 -1 @ 0 -1 0 0 0 0 0 0 0 0 0 0 0"),
    (
        1594,
        "in 1 N - I C C 2 0 1 0 P 2 V.V.V.V.V.V.V.V.-1.-1 P 100 0 -1 4 3 0 5 0 12 97 86 V.917 N \
         25 0 12 0 3 P 9 0|0|0 0 0 10 P 0",
    ),
    (151, "in 9 V I C C 1 0 I"),
    (2053, "raid 3 T"),
    (95, "raid 2 I"),
    (120, "raidf 3 I.P.P I.P.P"),
    (148, "raidmbf 6 2 4 1 9 12 25"),
    (2031, "rboss 3 I VV 9000000 V"),
    (202, "rdlst 70 99 20 R"),
    (573, "pst 2 I 1 100 100 H V 0 0 0 "),
    (517, "pst 1 I 3 P 100 H V 2 1 12"),
    (56, "pinit 2 2|I|0|P|N|-1|V|-1|0|-1 1|I|2|P|N|6|1|2|12|P|0"),
    (333, "cond 1 I 0 0 11"),
    (276, "c_mode 1 I V 12 3 0 10 0"),
    (88, "c_info N - -1 V.917 N I 0 1 0 P 2 20 0 12 0 9 0 0"),
    (242, "stat H H V V 0 1024"),
    (135, "st 1 I P P P 100 H V"),
    (20, "su 1 I 3 I V 8 11 V 0 0 1 P V 0 0"),
    (206, "sc_p 1 V I P 1000 0 0 0 C C C 4 70 0 C C C C C 1 P P P P H H V V 0 H 0 N 0 0"),
    (
        97,
        "sc_n 0 V I P 1000 0 -1 -1 -1 -1 0 0 1 0 C C C 0 0 0 C C C C C 0 0 0 0 0 H H H H 0 I N \
         -1 0 V.0 V.3 V.4 V.5 0 0 0 0 0",
    ),
    (15, "equip 75 5 0.V.5.7.0.0 1.V.5.0.0.0 5.V.0.0.0.0 12.V.0.15.0.0"),
    (21, "inv 0 0.V.0.0.0.0 1.V.3.5.0.0 2.V.0.0.0.0"),
    (21, "inv 1 0.V.P.0 1.V.P.0 2.V.P.0 3.V.P.0"),
    (19, "say 1 I 10 you may use that again in P seconds"),
    (3, "dlg #pjoin^3^I #pjoin^4^I will you join N?"),
    (1, "msg 0 the gate is open"),
];
