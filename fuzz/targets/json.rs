//! JSON, as each type that can be built from it.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| packetdef_fuzz::json::check(text));
