use serde_json::{Value, json};

use crate::run;

fn stats(arguments: &str, log: &str) -> Value {
    run(&format!("stats --json {arguments}"), log).rows().remove(0)
}

#[test]
fn traffic_is_counted_by_sender_and_header() {
    let log = "walk 1 2 0 9\nwalk 1 x 0 9\nnovel\n".repeat(5000);
    let counted = run("stats --json", log);
    let headers = json!([
        {"from": "client", "header": "walk", "packets": 10_000, "bytes": 120_000, "unknown": 0, "failed": 5000},
        {"from": null, "header": "novel", "packets": 5000, "bytes": 25_000, "unknown": 5000, "failed": 0},
    ]);
    assert_eq!((counted.status, &counted.rows()[0]["headers"]), (1, &headers));
}

#[test]
fn endless_unknown_headers_share_a_row_and_known_ones_keep_theirs() {
    let log: String = (0..20_000).map(|number| format!("novel{number}\n")).collect();
    let report = stats("--sender client", &(log + "novel0\nwalk 1 2 0 9\n"));
    let headers = report["headers"].as_array().unwrap();
    assert_eq!((headers.len(), &report["packets"]), (1002, &json!(20_002)));
    assert_eq!((&headers[0]["header"], &headers[0]["packets"]), (&Value::Null, &json!(19_000)));
    assert_eq!((&headers[1]["header"], &headers[1]["packets"]), (&json!("novel0"), &json!(2)));
    assert_eq!(headers[1001]["header"], "walk");
}

#[test]
fn endless_values_give_marked_estimates_wherever_the_chunks_end() {
    let id = |line| if line >= 20_000 && line % 4 == 0 { -7 } else { line };
    let log: String = (0..40_000).map(|line| format!("out 3 {}\n", id(line))).collect();
    let report = stats("--header out", &log);
    assert_eq!(report, stats("--header out", &log.replace('\n', "\n\n\n")));
    let (kind, id) = (&report["fields"][0], &report["fields"][1]);
    assert_eq!(kind["exact"], true);
    assert_eq!(kind["commonest"], json!([{"value": "monster", "count": 40_000}]));
    assert_eq!([&id["min"], &id["max"], &id["exact"]], [&json!(-7), &json!(39_999), &json!(false)]);
    assert!(id["distinct"].as_u64().unwrap().abs_diff(35_001) < 3500);
    let common = &id["commonest"][0];
    assert_eq!(common["value"], -7);
    let bounds = common["count"].as_u64().unwrap()..=common["at_most"].as_u64().unwrap();
    assert!(bounds.contains(&5000));
    assert!(run("stats --header out", &log).text().contains("~ marks an estimate"));
}

#[test]
fn long_texts_are_cut_but_told_apart() {
    let start = "é".repeat(32);
    let report = stats("--header say --sender client", &format!("say {start}a\nsay {start}b\n"));
    assert_eq!(report["fields"][0]["distinct"], 2);
    assert_eq!(report["fields"][0]["commonest"][0]["value"], json!({"starts_with": start}));
}

#[test]
fn binary_floats_have_a_range_without_nan() {
    let messages = "09000000 0000c07f 000000c0 000080bf\n09000000 0000803f 00000040 00000000\n";
    let report = stats("--protocol variant --hex --header variant", messages);
    let numbers = report["fields"].as_array().unwrap().last().unwrap();
    assert_eq!([&numbers["min"], &numbers["max"]], [-2.0, 2.0]);
    assert_eq!([&report["bytes"], &numbers["distinct"]], [32, 6]);
}

#[test]
fn control_characters_are_escaped() {
    let log = "a\x1b[2J 1\nsay \x1b[2J\n";
    let shown = run("stats --sender client --header say,a\x1b[2J", log);
    assert_eq!((shown.text().matches("[2J").count(), shown.text().contains('\x1b')), (2, false));
}
