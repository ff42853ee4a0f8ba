//! Logs in each logger's format, and as people leave them.

use std::io::{BufRead, BufReader, Write};

use serde_json::Value;

use crate::{ROOT, run, start};

/// What each logger writes before a packet of the server, and of the client.
pub(crate) const TAGS: [[&str; 2]; 8] = [
    ["[12:00:01]\t[Recv]\t", "[12:00:01]\t[Send]\t"],
    ["[Recv]\t", "[Send]\t"],
    ["[12:00:01] [RECV] ", "[12:00:01] [SEND] "],
    ["", ""],
    ["12:00:01.250 [RECV] ", "12:00:01.250 [MANUAL_SEND] "],
    ["[12:00:01.250] [World] [Server] ", "[12:00:01.250] [Login] [Client] "],
    ["[12:00:01.250][RECV]: ", "[12:00:01.250][SEND]: "],
    ["[WORLD][RECV] ", "[LOGIN][SEND] "],
];
pub(crate) const RBR: &str =
    "rbr 7.0.0 4 15 10.99 3 9.1 -1.0 -1.0 -1.0 -1.0 8.2 -1.0 5.1 -1.0 -1.0 90.Ann 0 0 The duel";

fn lines(rows: &[Value]) -> Vec<u64> {
    rows.iter().map(|row| row["line"].as_u64().unwrap()).collect()
}

fn packets(log: impl AsRef<[u8]>) -> String {
    run("encode", run("decode --json", log).data).text().to_owned()
}

#[test]
fn every_format_gives_the_same_packets_with_any_line_end() {
    for [server, client] in TAGS {
        for end in ["\n", "\r\n", "\n\n", "\n\r\n", "\r\r\n", "\r\r\n\r\r\n"] {
            let log = format!("=== start ===\n{server}out 3 17\n##A\n{client}walk 1 2 0 9\n");
            let rows = run("decode --json", log.replace('\n', end)).rows();
            let [out, walk] = &rows[..] else { panic!("{log:?} with {end:?}: {rows:?}") };
            assert!(out["from"] == "server" && out["fields"]["id"] == 17, "{out}");
            assert!(walk["from"] == "client" && walk["fields"]["speed"] == 9, "{walk}");
            assert_eq!(out.get("guessed").is_some(), server.is_empty());
            assert_eq!(out.get("time").is_some(), server.contains("12:00:01"));
        }
    }
}

#[test]
fn the_sample_reads_alike_after_an_editor_has_had_it() {
    let clean = std::fs::read_to_string(format!("{ROOT}/samples/session.plog")).unwrap();
    let expected = run("decode --json", &clean);
    let coloured = clean.lines().map(|line| format!("\x1b[1;32m{line}\x1b[0m\n")).collect();
    for saved in [clean.replace('\t', "    "), clean.replace('\n', "\n  "), coloured] {
        assert_eq!(run("decode --json", saved).text(), expected.text());
    }
    let checked = run("check", clean.replace('\n', "\r"));
    assert!(checked.status == 1 && checked.text().contains("bare CR"), "{}", checked.text());
}

#[test]
fn chat_that_looks_like_a_tag_or_a_note_stays_text() {
    let mut texts = TAGS.map(|[tags, _]| format!("{tags}out 3 17")).to_vec();
    texts.extend(TAGS.map(|[tags, _]| format!("see {tags}out 3 17")));
    texts.extend(["// note", "a // b", "//", "##A", "=== a ===", "a[RECV] b"].map(String::from));
    for [_, client] in TAGS {
        let log: String = texts.iter().map(|text| format!("{client}say {text}\n")).collect();
        let rows = run("decode --json --sender client", log).rows();
        let said: Vec<_> = rows.iter().map(|row| row["fields"]["message"].clone()).collect();
        assert_eq!(said, texts, "{client:?}");
    }
}

#[test]
fn a_damaged_line_fails_alone_with_its_cause() {
    for [tags, _] in TAGS {
        let mut damaged = vec![
            ("out 3 MyId".to_owned(), "\"MyId\""),
            ("out\u{a0}3\u{a0}17".to_owned(), "a plain space"),
            ("mv 3 17".to_owned(), "the end of the packet"),
            ("out 3 17 // gone".to_owned(), "a note"),
            ("out 3 17//gone".to_owned(), "a note"),
            (format!("out 3 17{tags}out 3 18"), "glued"),
            (format!("out 3 17 {tags}out 3 18"), "glued"),
        ];
        if !tags.is_empty() {
            damaged.push((format!("msg 0 Hello{tags}out 3 18"), "glued"));
            damaged.push((format!("novel 1{tags}out 3 18"), "glued"));
        }
        for (line, cause) in damaged {
            let log = format!("{tags}out 3 1\n{tags}{line}\n{tags}out 3 2\n");
            let rows = run("decode --json", &log).rows();
            let message = rows[1]["error"]["message"].as_str().unwrap_or_default();
            assert!(message.contains(cause), "{log:?}: {}", rows[1]);
            assert!(rows[1]["raw"] == line && rows[2]["fields"]["id"] == 2, "{log:?}");
        }
    }
    let checked = run("check", "##A[Recv]\tout 3 1\nout 3 1 // a\n");
    assert!(checked.text().contains("glued") && checked.text().contains("a note"));
}

#[test]
fn handshake_lines_are_unknown() {
    for [_, tags] in TAGS {
        let counts = run("check --json", format!("{tags}31\n{tags}ann ORG 0\n{tags}pw // 1\n"));
        assert!(counts.status == 0 && counts.rows()[0]["unknown"] == 3, "{}", counts.text());
    }
}

#[test]
fn a_description_on_the_lines_below_joins_its_packet() {
    let clean = format!("{RBR}\rBeat him.\r\rIn the cave, at dawn.\nout 3 17\n{RBR}\n");
    for [tags, _] in TAGS {
        for end in ["\n", "\r\n", "\r\r\n"] {
            let log = format!(
                "{tags}{RBR}\nBeat him.\n\nIn the cave, at dawn.\n\n{tags}out 3 17\n{tags}{RBR}"
            );
            let log = log.replace('\n', end);
            assert_eq!(lines(&run("decode --json", &log).rows()), [1, 6, 7]);
            assert_eq!(packets(log), clean);
        }
    }
    assert_eq!(packets(&clean), clean);
}

#[test]
fn a_packet_with_no_description_leaves_the_next_one_alone() {
    let nexts = ["out 3 17", "out 3 MyId", "say Hello.", "novel", "Novel 1 2", "#pjoin^3^5", RBR];
    for next in nexts {
        for [tags, _] in TAGS {
            let log = format!("{tags}{RBR}\n{tags}{next}\n{tags}{RBR}\n##A\nText.\n");
            assert_eq!(lines(&run("decode --json", log).rows()), [1, 2, 3, 5], "{tags}{next}");
        }
    }
}

#[test]
fn a_line_that_could_be_a_packet_is_never_part_of_a_description() {
    for next in [
        "NewPkt 12",
        "[12:00:01] [Sent] say hi",
        "12:00:01 say hi",
        "#novel^1 x",
        "walk 1 x",
        "walk x y",
        "Novel",
        "novel 1.2 Ann",
        "#pjoin^3 x",
    ] {
        for [tags, _] in TAGS {
            let log = format!("{tags}{RBR}\nBeat him.\n{next}\n");
            assert_eq!(lines(&run("decode --json", log).rows()), [1, 3], "{tags}{next}");
        }
    }
}

#[test]
fn lines_that_end_in_cr_are_never_one_packet() {
    let long = "out 3 17\r".repeat(10_000);
    for log in [
        "say hi\rwalk 1 2 0 9\r",
        "say hi\r\rNewPkt 12",
        "novel 1\rnovel 2",
        &format!("{RBR}\rout 3 17"),
        &long,
    ] {
        let checked = run("check", log);
        assert!(checked.status == 1 && checked.text().contains("bare CR"), "{}", checked.text());
    }
}

#[test]
fn a_filter_keeps_a_failed_line_that_has_a_wanted_packet_glued_to_it() {
    let log = "[Recv]\tout 3 17[Recv]\tc_map 0 1 1\nout 3 17c_map 0 1 1\n[Recv]\tout x[Recv]\tc_map 0 1 1\n\
        [Recv]\tout 3 17[Send]\tlbs 0\n[Recv]\tout x\n";
    let wanted = |filter| lines(&run(&format!("decode --json {filter}"), log).rows());
    assert_eq!(wanted("--header c_map"), [1, 2, 3]);
    assert_eq!(wanted("--header lbs --from client"), [4]);
}

#[test]
fn counters_arrows_and_json_lines_are_read() {
    let clean = "out 3 17\nsay café +1\n";
    let json = r#"{"type":"session","started":"2026-05-01T12:00:00+00:00"}
{"Id":1,"Timestamp":"2026-05-01T12:00:01.5+00:00","Connection":"World","Direction":"Receive","Raw":"out 3 17\n"}
{"Id":2,"Timestamp":"2026-05-01T12:00:02+00:00","Connection":"World","Direction":"Send","Raw":"say caf\u00E9 \u002B1"}"#;
    for log in [
        json,
        "# a comment\n< out 3 17\n> say café +1\n",
        "\n[Recv]\tout 3 17\n21004 say café +1\n",
    ] {
        let rows = run("decode --json", log).rows();
        assert!(rows[0]["from"] == "server" && rows[1]["from"] == "client", "{log}");
        assert!(rows.iter().all(|row| row.get("guessed").is_none() && row.get("fields").is_some()));
        assert_eq!((lines(&rows), packets(log)), (vec![2, 3], clean.to_owned()));
    }
    assert_eq!(run("decode --json", json).rows()[0]["time"], "2026-05-01T12:00:01.5+00:00");
}

#[test]
fn a_log_in_which_nothing_is_known_gets_a_warning() {
    for command in ["check", "decode", "decode --json", "stats", "infer"] {
        let warned = |log| run(command, log).messages.contains("no packet of <stdin> is known");
        assert!(
            warned("S: out 3 17\n") && !warned("S: out 3 17\nout 3 17\n") && !warned(""),
            "{command}"
        );
    }
}

#[test]
fn descriptions_survive_the_ends_of_chunks() {
    let log: String = (0..9000).map(|n| format!("{RBR}\nStep to {n}.\nGo on.\n")).collect();
    let decoded = run("decode --json", &log);
    assert!(lines(&decoded.rows()).into_iter().eq((1..27_000).step_by(3)));
    let joined = log.replace("\nStep", "\rStep").replace("\nGo", "\rGo");
    assert!(run("encode", decoded.data).text() == joined);
}

#[test]
fn a_description_with_no_end_fails() {
    let decoded = run("decode --json", format!("{RBR}\n{}", "And more.\n".repeat(100)));
    assert!(decoded.status == 1 && decoded.messages.contains("at most 64 lines"));
}

#[test]
fn a_trickling_pipe_holds_back_only_the_packet_that_may_go_on() {
    let mut child = start("decode --json");
    let mut input = child.stdin.take().unwrap();
    let mut rows = BufReader::new(child.stdout.take().unwrap()).lines();
    for (sent, shown) in [
        (format!("out 3 1\n{RBR}\n"), &[1][..]),
        ("Beat him.\nout 3 2\n".to_owned(), &[2, 4]),
        (format!("{RBR}\rBeat him.\n"), &[5]),
        ("Text.\n".to_owned(), &[6]),
    ] {
        input.write_all(sent.as_bytes()).unwrap();
        for line in shown {
            assert!(rows.next().unwrap().unwrap().starts_with(&format!(r#"{{"line":{line},"#)));
        }
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}
