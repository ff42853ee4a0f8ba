use crate::run;

#[test]
fn every_packet_comes_back_whatever_came_of_it() {
    let packets: [&[u8]; 8] = [
        b"mv 3 1701 40 52 5",
        b"#walk^1^2^0^9",
        b"say \"quoted\" \\ \x1b\t\x0b  caf\xC3\xA9 ",
        b"novel  Title\rStory ",
        b"walk 1 x",
        b"say caf\xE9",
        b"\xFF\x00",
        b"#novel^1",
    ];
    for tag in ["", "[Send]\t", "[12:00:01]\t[Recv]\t"] {
        let log = packets.map(|packet| [tag.as_bytes(), packet, b"\r\n"].concat()).concat();
        let encoded = run("encode", run("decode --json", log).data);
        assert_eq!((encoded.status, &*encoded.messages), (0, ""));
        assert_eq!(encoded.data, packets.map(|packet| [packet, b"\n"].concat()).concat());
    }
}

#[test]
fn a_bad_row_writes_nothing_and_names_its_cause() {
    let walk = r#""header":"walk","fields":{"x":1,"y":2,"checksum":0,"speed":9}"#;
    let with_walk = |members: &str| format!("{{{walk},{members}}}");
    for (row, cause) in [
        (r#"{"raw":"say hi\nwalk 1 2 0 9"}"#.into(), "raw: expected one line"),
        (r#"{"raw_hex":"610a62"}"#.into(), "raw_hex: expected one line"),
        (
            r#"{"from":"client","header":"say","fields":{"message":"hi\nwalk 1 2 0 9"}}"#.into(),
            r"\n",
        ),
        (r#"{"header":"walk 1\nwalk","fields":{}}"#.into(), "header: expected the header of"),
        (r#"{"raw":""}"#.into(), "found a blank"),
        (r#"{"raw":7}"#.into(), "raw: expected a string"),
        (r#"{"raw_hex":"6"}"#.into(), "hexadecimal"),
        (r#"{"raw":"a","raw":"b"}"#.into(), "each key once"),
        (r#"{"header":"say","fields":{}}"#.into(), "as both send"),
        (r#"{"fields":{}}"#.into(), r#"a "header""#),
        (r#"{"line":1}"#.into(), "none of them"),
        (with_walk(r#""raw":"a""#), "found several"),
        (with_walk(r#""retruned":true"#), r#"found "retruned""#),
        (with_walk(r#""returned":1"#), "returned: expected true or false"),
        (with_walk(r#""returned":true,"from":"server""#), "the # form"),
        (with_walk(r#""from":"server""#), "the header of a server packet"),
        (with_walk(r#""from":"nobody""#), r#"found "nobody""#),
        (format!("{{{}}}", walk.replace(":9", ":99999")), "walk.speed: expected an integer"),
        ("walk 1 2 0 9".into(), "JSON"),
        ("[".repeat(100_000), "expected"),
    ] {
        let encoded = run("encode", format!("{row}\n\n{}\n", with_walk(r#""raw":null"#)));
        assert_eq!((encoded.status, encoded.text()), (1, "walk 1 2 0 9\n"), "{row}");
        let message = encoded.messages.lines().next().unwrap_or_default();
        assert!(message.starts_with("error: <stdin>:1: ") && message.contains(cause), "{message}");
    }
}

#[test]
fn tags_and_an_encoding_give_a_log_its_own_bytes() {
    let log = b"[12:00:01]\t[Send]\tsay caf\xE9 \x80\n[Recv]\tout 3 17\nwalk 1 2 0 9\n[9:00:01]\t[Recv]\tnovel \xE9\n";
    let rows = run("decode --json --encoding windows-1252", log).data;
    let encoded = run("encode --tags --encoding windows-1252", rows);
    assert_eq!((encoded.status, &*encoded.data), (0, &log[..]));
}

#[test]
fn what_a_log_cannot_hold_fails() {
    for (flags, row, status, cause) in [
        (
            "--encoding windows-1252",
            r#"{"raw":"say Ж"}"#,
            1,
            "at byte 4: expected text that windows-1252",
        ),
        ("--encoding shift_jis", r#"{"raw":"say ¥"}"#, 1, "Shift_JIS"),
        (
            "--tags",
            r#"{"time":"1]\t[Send]\tsay","from":"server","raw":"a"}"#,
            1,
            "would not read back",
        ),
        ("--encoding utf-16le", "", 2, "can be written"),
        ("--tags --protocol godot --hex", "", 2, "have tags"),
    ] {
        let encoded = run(&format!("encode {flags}"), row);
        assert_eq!((encoded.status, encoded.text()), (status, ""), "{flags}");
        assert!(encoded.messages.contains(cause), "{}", encoded.messages);
    }
}

#[test]
fn a_whole_document_gets_one_message() {
    for document in
        ["[\n  {\n    \"raw\": \"a\"\n  }\n]\n", r#"[{"raw":"a"}]"#, "\n{\n  \"raw\": \"a\"\n}\n"]
    {
        let encoded = run("encode", document);
        assert_eq!((encoded.status, encoded.messages.lines().count()), (2, 1));
        assert!(encoded.messages.contains("a row of JSON on each line"));
    }
}

#[test]
fn an_entity_is_spelled_alike_where_it_comes_and_where_it_goes() {
    let rows = run("decode --json", "in 9 1012 90001 71 33 3 1 42\nout 9 90001\nout 7 1\n").rows();
    assert!(rows[0]["fields"]["kind"] == "object" && rows[1]["fields"]["kind"] == "object");
    assert_eq!(rows[2]["fields"]["kind"], 7);
}
