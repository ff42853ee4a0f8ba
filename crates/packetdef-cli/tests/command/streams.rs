use std::io::{BufRead, BufReader, Write};

use crate::{run, start};

#[test]
fn many_chunks_keep_their_order_and_their_line_numbers() {
    let log: String =
        (1..=60_000).map(|line| format!("say {line}{}\n", "!".repeat(line % 40))).collect();
    let decoded = run("decode --json --sender client", &log);
    assert_eq!(decoded.text().lines().count(), 60_000);
    for (row, line) in decoded.text().lines().zip(1..) {
        assert!(row.starts_with(&format!(r#"{{"line":{line},"#)), "{row}");
    }
    assert!(run("encode", decoded.data).text() == log);
}

#[test]
fn a_trickling_pipe_shows_each_line_before_the_next_is_sent() {
    let mut child = start("decode --json");
    let mut input = child.stdin.take().unwrap();
    let mut rows = BufReader::new(child.stdout.take().unwrap()).lines();
    // The first is shorter than a byte-order mark, and the second comes with a part of the third.
    for (sent, header) in [("7\n", "7"), ("say hi\nwal", "say"), ("k 1 2 0 9\n", "walk")] {
        input.write_all(sent.as_bytes()).unwrap();
        assert!(rows.next().unwrap().unwrap().contains(&format!(r#""header":"{header}""#)));
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_output_ends_the_run_quietly_while_the_input_stays_open() {
    let mut child = start("decode");
    drop(child.stdout.take());
    let mut input = child.stdin.take().unwrap();
    // Another test's child may hold the pipe for a moment, so write until the command is gone.
    while input.write_all(b"say hi\n").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &*output.stderr), (Some(0), &b""[..]));
}
