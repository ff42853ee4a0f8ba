//! A user's own protocol, one packet of which borrows, gets the command from a five-line `main`.
//! This program is both that command and, when the variable below is not set, its test.

mod binary;

use std::process::ExitCode;

use packetdef::game::Game;
use packetdef::prelude::*;
use snapbox::IntoData;
use snapbox::cmd::{Command, OutputAssert};

const BE_THE_COMMAND: &str = "PACKETDEF_TEST_BE_THE_COMMAND";

/// A piece moves.
#[derive(Packet)]
#[packet(header = "move", alias = "m")]
struct Move {
    from: u8,
    to: u8,
    #[packet(extra)]
    extra: Extra,
}

#[derive(Packet)]
#[packet(header = "hello")]
struct Hello<'a> {
    name: &'a str,
}

#[derive(Protocol)]
enum Client {
    Move(Move),
}

#[derive(Protocol)]
enum Server<'a> {
    Hello(Hello<'a>),
}

struct Chess;

impl Game for Chess {
    type Client = Client;
    type Server = Server<'static>;
}

fn main() -> ExitCode {
    if std::env::var_os(BE_THE_COMMAND).is_some() {
        let cli = packetdef_cli::Cli::new().text::<Chess>("chess");
        return cli.binary::<binary::Quest>("quest").value::<binary::Goal>("goal").run();
    }
    let rows = concat!(
        r#"{"line":1,"from":"server","guessed":true,"header":"hello","fields":{"name":"Ann"}}"#,
        "\n",
        r#"{"line":2,"from":"client","guessed":true,"header":"move","returned":true,"fields":{"from":12,"to":28}}"#,
        "\n",
    );
    let log = "hello Ann\n#move^12^28\n";
    run("decode --json", log).success().stdout_eq(rows);
    run("encode --protocol chess", rows).success().stdout_eq(log);
    run("decode --header m", log).success().stdout_eq("2   client? #move from=12 to=28\n");
    run("check --json", "move 1 2 \nm 1 2\nmove 1 2 queen\nresign\nmove 1\n").code(1).stdout_eq(
        "{\"packets\":5,\"typed\":3,\"exact\":2,\"with_extra\":1,\"unknown\":1,\"failed\":1}\n",
    );
    run("schema", "").success().stdout_eq("server  hello\nclient  move   A piece moves.\n");
    run("schema --protocol nostale", "").code(2);
    run("stats --json --header move", "move 1 2\nmove 7 2\n")
        .success()
        .stdout_eq("[..]\"path\":\"move.from\"[..]\n");
    run("infer", "castle 1\ncastle 2\n").success().stdout_eq("...\npub struct Castle {\n...\n");
    binary::test();
    ExitCode::SUCCESS
}

fn run(arguments: &str, input: impl IntoData) -> OutputAssert {
    let this = std::env::current_exe().expect("a test has a path");
    let command = Command::new(this).env(BE_THE_COMMAND, "1").env("NO_COLOR", "1");
    command.args(arguments.split(' ')).stdin(input).assert()
}
