//! Runs the Rust examples of the README and the manual as tests. A published crate cannot do so, as
//! the pages are not in its package.

#![cfg(doctest)]

#[doc = include_str!("../README.md")]
struct Readme;

#[doc = include_str!("after-a-patch.md")]
struct AfterAPatch;

#[doc = include_str!("binary-wire.md")]
struct BinaryWire;

#[doc = include_str!("command.md")]
struct Command;

#[doc = include_str!("defining-packets.md")]
struct DefiningPackets;

#[doc = include_str!("entities.md")]
struct Entities;

#[doc = include_str!("fuzzing.md")]
struct Fuzzing;

#[doc = include_str!("limits.md")]
struct Limits;

#[doc = include_str!("logs.md")]
struct Logs;

#[doc = include_str!("nostale.md")]
struct NosTale;

#[doc = include_str!("schema.md")]
struct Schema;

#[doc = include_str!("server.md")]
struct Server;

#[doc = include_str!("text-wire.md")]
struct TextWire;

#[doc = include_str!("variant.md")]
struct Variant;
