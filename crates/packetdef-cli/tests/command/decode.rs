use serde_json::{Value, json};

use crate::{command, finish, run};

fn column(rows: &[Value], key: &str) -> Value {
    rows.iter().map(|row| row[key].clone()).collect()
}

#[test]
fn the_sample_is_all_typed_and_exact() {
    let counts = &run("check --json samples/session.plog", "").rows()[0];
    assert_eq!(counts["packets"], 14);
    assert_eq!((&counts["typed"], &counts["exact"]), (&json!(14), &json!(14)));
}

#[test]
fn a_bad_packet_gets_a_caret_and_the_run_goes_on() {
    let decoded = run("decode --json", "[Send]\twalk 40 x 0 11\n[Send]\twalk 40 52 0 11\n");
    let rows = decoded.rows();
    assert_eq!(decoded.status, 1);
    assert_eq!((&rows[0]["header"], &rows[0]["raw"]), (&json!("walk"), &json!("walk 40 x 0 11")));
    assert_eq!(
        (&rows[0]["error"]["path"], &rows[0]["error"]["offset"]),
        (&json!("walk.y"), &json!(8))
    );
    assert_eq!(rows[1]["fields"]["y"], 52);
    assert!(decoded.messages.starts_with("error: <stdin>:1: walk.y at byte 8: expected "));
    assert!(decoded.messages.ends_with("  | walk 40 x 0 11\n  |         ^\n"));
}

#[test]
fn the_caret_allows_for_wide_escaped_and_distant_text() {
    let shown = |line: &[u8]| {
        run("decode", line).messages.lines().skip(1).take(2).collect::<Vec<_>>().join("\n")
    };
    let line = ["say 日本\t".as_bytes(), b"\xE9"].concat();
    assert_eq!(shown(&line), "  | say 日本\\t\\xe9\n  |           ^^^^");
    let line = ["€".repeat(100).as_bytes(), b"\xE9"].concat();
    assert_eq!(shown(&line), format!("  | ...{}\\xe9\n  | {}^^^^", "€".repeat(14), " ".repeat(17)));
}

#[test]
fn a_line_with_no_sender_is_tried_as_the_servers_first() {
    let log = "say 1 42 0 hi\nsay hi\n#walk^1^2^0^9\nwalk 1\nmv 3\nnovel 1\n[Send]\tmv 3\n";
    let rows = run("decode --json", log).rows();
    let senders = json!(["server", "client", "client", "client", "server", null, "client"]);
    assert_eq!(column(&rows, "from"), senders);
    assert_eq!(column(&rows, "guessed"), json!([true, true, true, true, true, true, null]));
    assert_eq!(column(&rows, "returned"), json!([null, null, true, null, null, null, null]));
    let failed: Vec<_> = rows.iter().map(|row| row.get("error").is_some()).collect();
    assert_eq!(failed, [false, false, false, true, true, false, false]);
}

#[test]
fn the_sender_flag_settles_only_lines_that_name_none() {
    let rows =
        run("decode --json --sender client", "say 1 42 0 hi\n[Recv]\tsay 1 42 0 hi\n").rows();
    assert_eq!(column(&rows, "from"), json!(["client", "server"]));
    assert_eq!(column(&rows, "guessed"), json!([null, null]));
}

#[test]
fn filters_pick_by_header_and_sender() {
    let log = "[Send]\tsay hi\n[Recv]\tsay 1 42 0 hi\n[Send]\t#novel^1\n[Send]\twalk x\n";
    let filtered = run("decode --json --header say,novel --from client", log);
    assert_eq!((filtered.status, column(&filtered.rows(), "line")), (0, json!([1, 3])));
}

#[test]
fn rows_name_their_file_when_there_are_several() {
    let rows = run("decode --json --header msg - samples/session.plog", "msg 0 hi").rows();
    assert_eq!(column(&rows, "file"), json!(["<stdin>", "samples/session.plog"]));
    assert_eq!(column(&rows, "line"), json!([1, 16]));
}

#[test]
fn control_characters_are_shown_escaped() {
    let text = "\x1b[2J\u{9b}\r\x07\u{202e}!";
    let log = format!("say {text}\nnovel {text}\nwalk {text}\n");
    for shown in [run("decode", &log), run("check", &log), run(&format!("explain {text}"), "")] {
        let all = shown.text().to_owned() + &shown.messages;
        assert!(all.contains("\\r") && all.is_ascii(), "{all}");
        assert!(!all.chars().any(|c| c.is_control() && c != '\n'), "{all:?}");
    }
}

#[test]
fn colour_is_for_terminals_and_never_in_json() {
    let has_colour = |arguments, forced| {
        let mut command = command(arguments);
        command.env_remove("NO_COLOR").envs(Some(("CLICOLOR_FORCE", "1")).filter(|_| forced));
        finish(command.spawn().unwrap(), b"say hi").data.contains(&0x1b)
    };
    assert!(has_colour("decode", true));
    assert!(!has_colour("decode", false));
    assert!(!has_colour("decode --json", true));
}
