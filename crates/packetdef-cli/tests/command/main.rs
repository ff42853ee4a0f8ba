//! The `packetdef` command, run as users run it.

mod check;
mod decode;
mod encode;
mod godot;
mod infer;
mod input;
mod logs;
#[cfg(unix)]
mod manual;
mod reader;
mod schema;
mod secrets;
mod shell;
mod stats;
mod stored;
mod streams;
#[cfg(feature = "view")]
mod view;

use std::io::Write;
use std::process::{Child, Command, Stdio};

use serde_json::Value;

const PROGRAM: &str = env!("CARGO_BIN_EXE_packetdef");
const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

struct Run {
    status: i32,
    data: Vec<u8>,
    messages: String,
}

impl Run {
    fn text(&self) -> &str {
        str::from_utf8(&self.data).expect("the output is text")
    }

    fn rows(&self) -> Vec<Value> {
        self.text().lines().map(|row| serde_json::from_str(row).expect("a row is JSON")).collect()
    }
}

fn command(arguments: &str) -> Command {
    let mut command = Command::new(PROGRAM);
    command.args(arguments.split(' ')).current_dir(ROOT).env_remove("CLICOLOR_FORCE");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn start(arguments: &str) -> Child {
    command(arguments).spawn().expect("the command starts")
}

fn run(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    finish(start(arguments), input.as_ref())
}

fn finish(mut child: Child, input: &[u8]) -> Run {
    let mut pipe = child.stdin.take().expect("its input is piped");
    let output = std::thread::scope(|scope| {
        // A command that reads files, or cannot run, closes its input.
        scope.spawn(move || pipe.write_all(input).ok());
        child.wait_with_output().expect("the command ends")
    });
    Run {
        status: output.status.code().expect("no signal ended it"),
        data: output.stdout,
        messages: String::from_utf8(output.stderr).expect("messages are text"),
    }
}
