//! Servers of a small game, on links in memory with a paused clock, and a few on loopback.

mod client;
mod frames;
mod game;
mod life_cycle;
mod limits;
mod memory;
mod problems;
mod rooms;
mod routing;
mod transports;
