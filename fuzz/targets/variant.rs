//! The bytes of a Variant.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| packetdef_fuzz::variant::check(bytes));
