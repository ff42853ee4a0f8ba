use serde_json::json;

use crate::run;

#[test]
fn each_kind_of_failure_is_shown_once_across_chunks() {
    let log = "walk 1 2 0 9\nwalk 1 x 0 9\ninv 1 0.x.7\ninv 1 0.5.7 1.y.7\nnovel\n".repeat(5000);
    let checked = run("check", &log);
    let outline: Vec<_> = checked.text().lines().filter(|line| !line.starts_with("  |")).collect();
    assert_eq!(checked.status, 1);
    snapbox::assert_data_eq!(
        outline.join("\n"),
        "error: <stdin>:2: walk.y at byte 7: [..]\n  = and 4999 more like it\n\n\
         error: <stdin>:3: inv.[..] at byte 8: [..]\n  = and 9999 more like it\n\n\
         25000 packets: 5000 typed (20.0%), 5000 unknown, 15000 failed"
    );
}

#[test]
fn exact_means_byte_for_byte_but_for_trailing_spaces() {
    let checked =
        run("check --json", "walk 1 2 0 9\nwalk 1 2 0 9  \nwalk 1  2 0 9\nwalk 01 2 0 9\nnovel\n");
    let counts =
        json!({"packets": 5, "typed": 4, "exact": 2, "with_extra": 0, "unknown": 1, "failed": 0});
    assert_eq!((checked.status, checked.rows()), (0, vec![counts]));
}

#[test]
fn an_empty_log_is_fine() {
    let checked = run("check", "\n##LABEL\n");
    assert_eq!((checked.status, checked.text()), (0, "0 packets: 0 typed, 0 unknown, 0 failed\n"));
}
