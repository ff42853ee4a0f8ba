//! The property tests themselves can fail.

use std::fmt::Write;

use packetdef::laws::{Case, check_text};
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
#[should_panic(expected = "law 2: it writes back as \"t 0\"")]
fn a_guess_is_found_in_one_line() {
    read_by!(|token| Some(token.parse().unwrap_or_default()));
    Case::default().check_line::<T>("t 256");
}

#[test]
#[should_panic(expected = "law 1: it is written as \"t 7\"")]
fn one_value_that_does_not_read_back_is_found() {
    use std::sync::atomic::{AtomicBool, Ordering};
    // The writer reads its token back too, so only a reader that changes its mind gets past it.
    static ASKED: AtomicBool = AtomicBool::new(false);
    read_by!(|_| Some(7 + u8::from(ASKED.swap(true, Ordering::Relaxed))));
    Case::default().check_text_value(T { number: 7 });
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

#[test]
#[should_panic(expected = "no random value could be written")]
fn an_example_does_not_stand_in_for_random_values() {
    struct Only;
    impl Codec<String> for Only {
        const EXPECTED: &'static str = "one word";

        fn read(token: &str) -> Option<String> {
            (token == "example").then(|| token.to_owned())
        }

        fn write(value: &String, token: &mut impl Write) -> std::fmt::Result {
            token.write_str(value)
        }
    }
    #[derive(Packet)]
    #[packet(header = "t", example = "t example")]
    struct T {
        #[packet(with = Only)]
        word: String,
    }
    check_text::<T>(1, 100);
}

#[test]
fn text_that_changes_is_found_even_if_it_looks_like_the_same_number() {
    struct Padded;
    impl Codec<String> for Padded {
        const EXPECTED: &'static str = "a word";

        fn read(token: &str) -> Option<String> {
            Some(format!("0{}", token.trim_start_matches('0').to_lowercase()))
        }

        fn write(value: &String, token: &mut impl Write) -> std::fmt::Result {
            token.write_str(value)
        }
    }
    #[derive(Packet)]
    #[packet(header = "t")]
    struct T {
        #[packet(with = Padded)]
        word: String,
    }
    Case::default().check_line::<T>("t 0dead");
    for line in ["t Dead", "t 7"] {
        let breach =
            std::panic::catch_unwind(|| Case::default().check_line::<T>(line)).unwrap_err();
        assert!(breach.downcast_ref::<String>().unwrap().starts_with("law 2: it writes back as"));
    }
}
