//! A line of a NosTale client, in the `#` form too.

#![no_main]

libfuzzer_sys::fuzz_target!(|line: &str| packetdef_fuzz::text::client(line));
