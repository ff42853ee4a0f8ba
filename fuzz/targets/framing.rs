//! A stream of each framing, in both directions.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| packetdef_fuzz::framing::check(input));
