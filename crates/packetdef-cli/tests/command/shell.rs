use crate::{command, finish, run};

#[test]
fn completions_know_the_commands_and_the_protocols() {
    for shell in ["bash", "zsh", "fish"] {
        let script = run(&format!("completions {shell}"), "");
        assert!(["stats", "godot-unnamed"].iter().all(|word| script.text().contains(word)));
    }
}

#[test]
fn each_help_has_an_example() {
    for name in ["decode", "encode", "check", "explain", "schema", "stats", "completions"] {
        let help = run(&format!("{name} --help"), "");
        let (_, examples) = help.text().split_once("\nExample").expect(name);
        assert!(examples.contains(&format!("packetdef {name}")));
    }
}

#[test]
fn no_color_turns_colour_off() {
    for (no_color, coloured) in [("", true), ("1", false)] {
        let mut stats = command("stats");
        let child = stats.env("CLICOLOR_FORCE", "1").env("NO_COLOR", no_color).spawn().unwrap();
        assert_eq!(finish(child, b"").data.contains(&0x1b), coloured);
    }
}
