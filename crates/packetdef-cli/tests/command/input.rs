use serde_json::json;

use crate::run;

const CLEAN: &str = "[Send]\tsay café\n\n##LABEL é\n \t\n[Recv]\tmsg 0 one\rtwo\n";

#[test]
fn a_log_reads_alike_however_it_was_saved() {
    let clean = run("decode --json", CLEAN);
    assert_eq!((clean.status, clean.rows().len(), &clean.rows()[1]["line"]), (0, 2, &json!(5)));
    let marked = format!("\u{FEFF}{CLEAN}");
    let latin = CLEAN.chars().map(|character| character as u8).collect();
    let saved: [(&str, Vec<u8>); 9] = [
        ("", CLEAN.replace('\n', "\r\n").into()),
        ("", CLEAN.trim_end().into()),
        ("", marked.clone().into()),
        ("", CLEAN.replace("[Recv]", "\u{FEFF}[Recv]").into()),
        ("", marked.encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("", marked.encode_utf16().flat_map(u16::to_be_bytes).collect()),
        (" --encoding utf-16le", CLEAN.encode_utf16().flat_map(u16::to_le_bytes).collect()),
        (" --encoding windows-1252", latin),
        (" --encoding windows-1252", marked.clone().into()),
    ];
    for (flags, bytes) in saved {
        assert_eq!(run(&format!("decode --json{flags}"), &bytes).text(), clean.text(), "{bytes:?}");
    }
}

#[test]
fn a_line_in_another_encoding_fails_alone() {
    let decoded = run("decode --json", b"[1:02:03]\t[Send]\tsay \xE9\n##\xE9\nsay \xEF\xBF\xBD\n");
    let rows = decoded.rows();
    assert_eq!((decoded.status, rows.len()), (1, 2));
    assert!(decoded.messages.contains("--encoding"));
    let parts = ["time", "from", "header", "raw_hex"].map(|key| rows[0][key].as_str());
    assert_eq!(parts, ["1:02:03", "client", "say", "73617920e9"].map(Some));
    assert_eq!(rows[0]["error"]["offset"], 4);
    // In UTF-8 a replacement character is what the file really holds.
    assert!(rows[1].get("fields").is_some());
}

#[test]
fn what_the_transcoder_replaces_fails() {
    let decoded = run("decode --json --encoding shift_jis", b"say \x82\xA0\nsay \xFF\n");
    let failed: Vec<_> = decoded.rows().iter().map(|row| row.get("error").is_some()).collect();
    assert_eq!((decoded.status, failed), (1, vec![false, true]));
    assert!(decoded.messages.contains("Shift_JIS") && decoded.messages.contains("--encoding"));
}

#[test]
fn an_over_long_line_is_reported_and_never_passed_on_in_part() {
    for (length, end) in [(67_000, "\nsay hi\n"), (3 << 20, "\nsay hi\n"), (3 << 20, "")] {
        let decoded =
            run("decode --json", format!("say hi\n[Send]\tsay {}{end}", "é".repeat(length / 2)));
        let rows = decoded.rows();
        assert_eq!((decoded.status, rows.len()), (1, 2 + usize::from(!end.is_empty())));
        assert_eq!(rows.last().unwrap()["line"], rows.len());
        assert!(
            decoded
                .messages
                .starts_with("error: <stdin>:2: expected a line of at most 66560 bytes")
        );
        assert!(decoded.messages.len() < 300 && decoded.data.len() < 500);
        let encoded = run("encode", &decoded.data);
        assert_eq!((encoded.status, encoded.text()), (1, &*"say hi\n".repeat(rows.len() - 1)));
    }
}

#[test]
fn what_cannot_run_exits_with_2() {
    for (arguments, cause) in [
        ("decode no-such.plog", "cannot read no-such.plog"),
        ("check samples", "cannot read samples"),
        ("decode --encoding klingon", "windows-1252"),
        ("decode --protocol chess", "nostale"),
        ("schema novel", "no nostale packet has the header"),
        ("explain ##LABEL", "expected a packet"),
    ] {
        let failed = run(arguments, "");
        assert_eq!((failed.status, failed.text()), (2, ""), "{arguments}");
        assert!(failed.messages.contains(cause), "{}", failed.messages);
    }
}
