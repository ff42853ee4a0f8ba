//! The packets of both senders.

mod allocations;
mod examples;
mod faults;
mod laws;
mod login;
mod meaning;
mod serialize;
mod text_fields;
mod world;
