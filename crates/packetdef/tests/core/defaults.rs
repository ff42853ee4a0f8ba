//! Defaults, and the constructors that they give.

use packetdef::ErrorKind;
use packetdef::prelude::*;
use packetdef::schema::{Body, Schema, Wire};

#[derive(Packet, Debug, PartialEq)]
#[packet(text)]
#[repr(u8)]
enum Facing {
    North,
    South,
}

#[derive(Packet, Debug, PartialEq)]
#[packet(header = "at")]
struct At {
    id: i64,
    #[packet(default = Facing::South)]
    facing: Facing,
    name: String,
    #[packet(default = "none")]
    title: CompactString,
    r#type: u8,
    #[packet(optional, default = Some(-1))]
    song: Option<i8>,
    #[packet(optional)]
    volume: Option<u8>,
    #[packet(extra)]
    extra: Extra,
}

#[derive(Packet, Debug, PartialEq)]
#[packet(header = "go")]
enum Go<'a> {
    #[packet(tag = 1, new)]
    ToMap {
        map: &'a str,
        #[packet(optional)]
        x: Option<u8>,
    },
    #[packet(tag = 2)]
    Move {
        #[packet(default = 3)]
        steps: u8,
    },
}

#[test]
fn a_constructor_takes_the_required_fields_that_have_no_default() {
    assert_eq!(At::new(7, "Ann", 2).to_text().unwrap(), "at 7 1 Ann none 2 -1");
    let turned = At { facing: Facing::North, ..At::new(7, "Ann", 2) };
    assert_eq!(turned.to_text().unwrap(), "at 7 0 Ann none 2 -1");
    assert_eq!(Go::to_map("cave").to_text().unwrap(), "go 1 cave");
    assert_eq!(Go::r#move().to_text().unwrap(), "go 2 3");
}

#[test]
fn reading_never_uses_a_default() {
    assert_eq!(At::from_text("at 7").unwrap_err().kind(), ErrorKind::Missing);
    assert_eq!(At::from_text("at 7 1 Ann none 2").unwrap().song, None);
}

#[test]
fn the_schema_has_the_defaults() {
    let schema = Schema::of::<At>(Wire::Text);
    let Some(Body::Record(at)) = schema.get("At").map(|it| &it.body) else { panic!() };
    let defaults: Vec<_> = at.fields.iter().filter_map(|it| it.default.as_deref()).collect();
    assert_eq!(defaults, ["Facing::South", r#""none""#, "Some(-1)"]);
}
