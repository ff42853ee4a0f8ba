//! The packets of both senders.

mod allocations;
mod examples;
mod laws;
mod meaning;
mod serialize;
