//! A line of a NosTale server.

#![no_main]

libfuzzer_sys::fuzz_target!(|line: &str| packetdef_fuzz::text::server(line));
