//! Runs each `$` line of the manual in a shell, and compares what it prints.

use std::path::Path;
use std::process::Command;

use snapbox::IntoData;

use crate::{PROGRAM, ROOT};

#[test]
fn the_examples_print_what_the_manual_shows() {
    let read = |page| std::fs::read_to_string(format!("{ROOT}/docs/{page}.md")).unwrap();
    let manual = ["after-a-patch", "command", "logs"].map(read).concat();
    let folder = Path::new(PROGRAM).parent().unwrap().display();
    let path = format!("{folder}:{}", std::env::var("PATH").unwrap());
    let blocks = manual.split("```console").skip(1).filter_map(|rest| rest.split("\n```").next());
    let examples: Vec<_> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
    assert_eq!(examples.len(), manual.matches("\n$ ").count());
    assert!(!examples.is_empty());
    for example in examples {
        let (line, shown) = example.split_once('\n').unwrap_or((example, ""));
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("exec 2>&1; {line}")]).current_dir(ROOT);
        let output = shell.env("PATH", &path).env("NO_COLOR", "1").output().unwrap();
        snapbox::assert_data_eq!(String::from_utf8(output.stdout).unwrap().trim_end(), shown.raw());
    }
}
