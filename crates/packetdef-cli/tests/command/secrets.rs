//! Passwords and tokens stay out of all that is meant for people.

use crate::logs::TAGS;
use crate::run;

const SECRET: &str = "Sesame77";
const FOR_PEOPLE: [&str; 9] = [
    "decode",
    "check",
    "check --json",
    "explain",
    "stats",
    "stats --header NoS0575,NoS0577,Char_DEL,twk",
    "stats --json --header NoS0575,NoS0577,Char_DEL,twk",
    "infer",
    "infer --all",
];

/// Logs with `{s}` for a server's tags, `{c}` for a client's and `{p}` for the secret.
const LOGS: [&str; 22] = [
    "{c}NoS0575 1234 ann {p} 00A1B2C3\x0B0.9.3.3086",
    "{c}NoS0577 {p}  NONE 00A1B2C3 2\x0B0.9.3.3100 0 ABCDEF",
    "{c}Char_DEL 0 my {p} too",
    "{c}#Char_DEL^0^{p}",
    "{s}twk 1 42 ann Ann {p}",
    // The fields have shifted, or the sender is wrong.
    "{c}NoS0575 {p}",
    "{c}NoS0575 1234 {p}",
    "{s}Char_DEL 0 {p}",
    "{s}out 3 17{c}Char_DEL 0 {p}",
    "?? Char_DEL 0 {p}",
    "{c}31\n{c}ann ORG 0\n{c}{p}",
    "{c}31\n{c}ann\n\n{s}out 3 17\n{c}{p} and more",
    "{c}ann GF 2\n{c}:{p}",
    "{c}31\n{c}say GF 2\n{c}walk {p}",
    "{s}out 3 17\r{c}31\r{c}ann ORG 0\r{c}{p}",
    "{c}31\n{c}0\n{c}ann\n{c}{p}",
    "{c}31\n{c}walk\n{c}{p}",
    "{c}21003 31\n{c}21004 ann\n{c}21005 {p}",
    "{c}31\r{c}ann\r{c}{p}\r{c}select 0",
    "{c}char_del 0 {p}",
    "{c}Char_DEL0 {p}",
    "?? 31\n?? ann ORG 0\n?? {p}",
];

fn leaks(arguments: &str, log: impl AsRef<[u8]>) -> bool {
    let shown = run(arguments, log);
    let all = (shown.text().to_owned() + &shown.messages).replace("\\u0000", "");
    all.to_lowercase().contains(&SECRET.to_lowercase())
}

#[test]
fn no_command_shows_one_unless_it_is_asked_to() {
    for [server, client] in [TAGS[0], TAGS[3], ["< ", "> "]] {
        let logs = LOGS
            .map(|log| log.replace("{s}", server).replace("{c}", client).replace("{p}", SECRET));
        for log in &logs {
            assert!(leaks("decode --show-secrets", log), "{log:?}");
            assert!(!leaks("decode", log), "{log:?}");
            let faithful = run("decode --json", log);
            assert!(
                faithful.text().contains(SECRET) && !faithful.messages.contains(SECRET),
                "{log:?}"
            );
        }
        let all = logs.join("\nout 3 1\n");
        FOR_PEOPLE.iter().for_each(|arguments| assert!(!leaks(arguments, &all), "{arguments}"));
    }
}

#[test]
fn a_password_is_hidden_in_the_wrong_encoding_too() {
    let log = format!("31\nann ORG 0\n{SECRET}\nChar_DEL 0 {SECRET}\n");
    let utf16: Vec<_> = log.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin: Vec<_> = log
        .replace("77\n", "77\u{1}\n")
        .bytes()
        .map(|it| if it == 1 { 0xE9 } else { it })
        .collect();
    assert!(!leaks("decode", utf16) && !leaks("decode", latin));
}

#[test]
fn a_handshake_is_known_wherever_a_batch_ends() {
    let log = format!("[Send]\t31\n[Send]\tann\n[Send]\t{SECRET}\n").repeat(20_000);
    assert!(!leaks("decode", log));
}

#[test]
fn what_is_no_secret_is_still_shown() {
    let log = "[Send]\t31\n[Send]\tann ORG 0\n[Send]\tpw\n[Send]\tnovel\n[Send]\t32\n[Send]\tselect 1\n\
        [Send]\tChar_DEL 2 pw\n[Recv]\tNsTeST ann 4242 -1:-1:-1:10000.10000.1\n";
    snapbox::assert_data_eq!(
        run("decode", log).text(),
        "1   client (handshake, hidden)\n2   client (handshake, hidden)\n3   client (handshake, hidden)\n\
         4   client (unknown) novel\n5   client (handshake, hidden)\n6   client select slot=1\n\
         7   client Char_DEL slot=2 password=\"<hidden>\"\n8   server NsTeST [..] ticket={session=\"<hidden>\" [..]\n"
    );
}

#[test]
fn a_row_that_does_not_encode_keeps_its_secret() {
    for row in [
        r#"{"fields":{"password":"{p}","slot":999},"header":"Char_DEL"}"#,
        r#"{"header":"NoS0577","fields":{"token":"{p} x","client":{"kind":"bare","nonce":"0","build":{"version":{"major":0,"minor":9,"patch":3,"build":1}}}}}"#,
        r#"{"raw":"{p}","lime":1}"#,
        "{p}",
        r#""Char_DEL 0 {p}""#,
    ] {
        let row = row.replace("{p}", SECRET);
        assert!(run("encode", &row).status == 1 && !leaks("encode", &row), "{row}");
        assert!(leaks("encode --show-secrets", &row), "{row}");
    }
}
