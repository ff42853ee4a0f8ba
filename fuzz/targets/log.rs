//! A NosTale log, in several encodings.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| packetdef_fuzz::log::check(input));
