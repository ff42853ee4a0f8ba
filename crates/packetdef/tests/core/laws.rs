//! The property tests themselves can fail.

use std::fmt::Write;

use packetdef::laws::check_text;
use packetdef::prelude::*;
use packetdef::text::Codec;

/// Defines a packet `T` whose one field is read by `$read` and written in decimal.
macro_rules! read_by {
    ($read:expr) => {
        struct Faulty;
        impl Codec<u8> for Faulty {
            const EXPECTED: &'static str = "a number";

            fn read(token: &str) -> Option<u8> {
                let read: fn(&str) -> Option<u8> = $read;
                read(token)
            }

            fn write(value: &u8, token: &mut impl Write) -> std::fmt::Result {
                write!(token, "{value}")
            }
        }
        #[derive(Packet)]
        #[packet(header = "t")]
        struct T {
            #[packet(with = Faulty)]
            number: u8,
        }
    };
}

#[test]
#[should_panic(expected = "law 2: it writes back as")]
fn a_guess_is_found() {
    read_by!(|token| Some(token.parse().unwrap_or_default()));
    check_text::<T>(1, 100);
}

#[test]
#[should_panic(expected = "`t` fails with seed 7\n  case: \"")]
fn a_panic_is_reported_with_its_seed_and_its_line() {
    read_by!(|token| Some(token.parse().unwrap()));
    check_text::<T>(7, 100);
}

#[test]
#[should_panic(expected = "no random value could be written")]
fn a_packet_that_can_never_be_written_is_found() {
    read_by!(|_| None);
    check_text::<T>(1, 100);
}

#[test]
#[should_panic(expected = "this example is refused: t.number at byte 2")]
fn a_wrong_example_is_found() {
    #[derive(Packet)]
    #[packet(header = "t", example = "t 256")]
    struct T {
        number: u8,
    }
    check_text::<T>(1, 0);
}
