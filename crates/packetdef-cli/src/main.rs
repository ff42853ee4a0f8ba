//! The `packetdef` command with the built-in protocols.

fn main() -> std::process::ExitCode {
    let cli = packetdef_cli::Cli::new();
    #[cfg(feature = "nostale")]
    let cli = cli.text::<packetdef_nostale::NosTale>("nostale");
    #[cfg(feature = "godot")]
    let cli = {
        use packetdef_godot::messages::{Godot, GodotUnnamed};
        use packetdef_godot::variant::{StoredVariants, Variant};
        cli.binary::<Godot>("godot")
            .binary::<GodotUnnamed>("godot-unnamed")
            .value::<Variant>("variant")
            .value::<StoredVariants>("store-var")
            .display::<Variant>()
            .display::<StoredVariants>()
            .outline("class", "children")
    };
    cli.run()
}
