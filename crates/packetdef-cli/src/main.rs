//! The `packetdef` command with the built-in protocols.

fn main() -> std::process::ExitCode {
    let cli = packetdef_cli::Cli::new();
    #[cfg(feature = "nostale")]
    let cli = cli.text::<packetdef_nostale::NosTale>("nostale");
    cli.run()
}
