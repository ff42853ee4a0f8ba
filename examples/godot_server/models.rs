//! Trees that the client has no file for: their meshes and materials travel with them.

use std::f32::consts::TAU;

use packetdef::Result;
use packetdef_godot::variant::Color;
use packetdef_godot::{Node, Resource};

const STONE: Color = Color::new(0.72, 0.75, 0.82, 1.0);
const WATER: Color = Color::new(0.15, 0.65, 0.95, 1.0);
const GOLD: Color = Color::new(1.0, 0.85, 0.5, 1.0);

/// A basin of water with a pillar in it.
pub fn fountain() -> Result<Node<'static>> {
    let pillar = part("Pillar", cylinder(0.25, 0.5, 1.6)?, STONE)?;
    Ok(Node::new("Node3D")
        .with_child(part("Basin", cylinder(1.8, 2.0, 0.6)?, STONE)?)
        .with_child(part("Water", cylinder(1.55, 1.55, 0.64)?, WATER)?)
        .with_child(pillar.with("position", [0.0, 0.8, 0.0])?))
}

/// A ball with a ring. `hue` is an angle on the colour wheel.
pub fn planet(hue: f32) -> Result<Node<'static>> {
    let ball = Resource::new("SphereMesh").with("radius", 0.35)?.with("height", 0.7)?;
    let ring = Resource::new("TorusMesh").with("inner_radius", 0.5)?.with("outer_radius", 0.6)?;
    Ok(Node::new("Node3D")
        .with_child(part("Ball", ball, rainbow(hue))?)
        .with_child(part("Ring", ring, GOLD)?))
}

/// A sphere of so few faces that it looks cut.
pub fn gem(hue: f32) -> Result<Node<'static>> {
    let cut = Resource::new("SphereMesh")
        .with("radius", 0.3)?
        .with("height", 1.0)?
        .with("radial_segments", 4)?
        .with("rings", 1)?;
    Ok(Node::new("Node3D").with_child(part("Gem", cut, rainbow(hue))?))
}

fn part(name: &str, mesh: Resource<'static>, color: Color) -> Result<Node<'static>> {
    let material =
        Resource::new("StandardMaterial3D").with("albedo_color", color)?.with("roughness", 0.35)?;
    Node::new("MeshInstance3D").named(name)?.with("mesh", mesh.with("material", material)?)
}

fn cylinder(top: f32, bottom: f32, height: f32) -> Result<Resource<'static>> {
    Resource::new("CylinderMesh")
        .with("top_radius", top)?
        .with("bottom_radius", bottom)?
        .with("height", height)
}

fn rainbow(hue: f32) -> Color {
    let [r, g, b] = [0.0, 1.0, 2.0].map(|third| 0.55 + 0.4 * (hue + third * TAU / 3.0).cos());
    Color::new(r, g, b, 1.0)
}
