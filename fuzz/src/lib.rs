//! What the fuzz targets check. Each function panics if its input breaks one of the three laws.
//!
//! [`packetdef::laws::Case`] has the checks that hold for any packet. This crate adds a bound on
//! memory and, for law 2, a plain model of each format that shares no code with its reader.

pub mod entity;
pub mod framing;
pub mod json;
pub mod log;
mod memory;
mod pieces;
pub mod text;
pub mod variant;
