//! EntityData and the scene messages, named and unnamed.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| packetdef_fuzz::entity::check(bytes));
