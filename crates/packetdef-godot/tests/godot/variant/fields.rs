//! The engine's math types as fields of a packet.

use packetdef::prelude::*;
use packetdef::{json, laws};
use packetdef_godot::variant::{Color, Quaternion, Transform3d, Vector2i, Vector3};

use super::unhex;

#[derive(Packet, Debug, PartialEq)]
#[packet(id = 9)]
struct Pose {
    at: Vector3,
    cell: Vector2i,
    turn: Option<Quaternion<f64>>,
    tints: Vec<Color>,
    frames: Vec<Transform3d>,
}

#[test]
fn each_is_its_numbers_in_the_order_of_the_engine() {
    let (at, cell) = (Vector3::new(1.0, 2.0, -0.5), Vector2i::new(3, -1));
    let pose = Pose { at, cell, turn: None, tints: vec![], frames: vec![] };
    let bytes = unhex("09 3f800000 40000000 bf000000 00000003 ffffffff 00 00 00");
    assert_eq!(pose.to_binary().unwrap(), bytes);
    assert!(json::to_string(&pose).starts_with(r#"{"at":[1.0,2.0,-0.5],"cell":[3,-1],"#));
    assert_eq!(Pose::from_binary(&bytes), Ok(pose));
    laws::check_binary::<Pose>(1, 200);
}
