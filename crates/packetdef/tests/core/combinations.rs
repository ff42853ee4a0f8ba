//! Attributes in unlikely company, where a layout that compiles might still break a law.

use packetdef::prelude::*;

parts! {
    struct Pair { a: i8, b: Option<String> }
    struct Tail { #[packet(optional)] a: Option<u8>, #[packet(optional)] b: Option<Option<u8>> }
    struct Listed { id: u8, #[packet(separator = ',')] list: Vec<Option<u8>> }
    #[packet(ignore_extra)] struct Lenient { id: u8 }
    #[packet(separator = '|')] struct Blanks { #[packet(null = "")] a: Option<u8>, #[packet(null = "")] b: Option<String> }
    #[packet(separator = '|')] struct Rest { #[packet(to_end)] text: String }
    #[packet(separator = '|')] struct OnlyList { list: Vec<u8> }
    enum Shaped { One(u8), Word(String), Two(Pair) }
    enum Mixed { #[packet(tag = 1)] One, #[packet(tag = "x")] Word { a: u8 }, Any { a: String, b: u8 } }
    enum Maybe { Nothing, Something { id: u8 } }
    enum Open { Numbers(Vec<u8>), Text { #[packet(to_end)] text: String } }
    enum Bounded { Short { #[packet(length = 1..=2)] name: String }, Long { name: String } }
}

/// Holds a packet with each of these bodies to the laws, as a test of its own.
macro_rules! bodies {
    ($($test:ident $body:tt)*) => {$(
        #[test]
        fn $test() {
            packets! { #[packet(header = "t")] struct T $body }
        }
    )*};
}

bodies! {
    nullable_lists { a: Option<Vec<Option<i8>>>, b: Option<Vec<i8>> }
    nullable_records_in_a_list { a: Vec<Option<Pair>> }
    nullable_counted_list { #[packet(counted)] a: Option<Vec<u8>>, b: u8 }
    nullable_rest { a: u8, #[packet(to_end)] b: Option<String> }
    optional_rest { a: u8, #[packet(optional, to_end)] b: Option<String> }
    optional_lists { #[packet(optional)] a: Option<Vec<u8>>, #[packet(optional)] b: Option<Vec<Pair>> }
    optional_tail_of_optionals { #[packet(optional)] a: Option<Tail> }
    optional_after_a_gap { a: u8, #[packet(index = 2, optional)] b: Option<u8> }
    optional_after_before { a: String, #[packet(before = '/', optional)] b: Option<Vec<u8>>, #[packet(optional)] c: Option<u8> }
    optional_double_space { a: u8, #[packet(optional, double_space)] b: Option<Vec<u8>> }
    lists_inside_items { a: Vec<Listed> }
    lenient_items { a: Vec<Lenient> }
    blank_fields { a: Blanks, b: Vec<Blanks> }
    blank_items { #[packet(null = "")] a: Vec<Option<u8>>, #[packet(null = "", counted)] b: Vec<Option<u8>>, c: u8 }
    blank_array { #[packet(null = "")] a: [Option<u8>; 1], b: u8 }
    blank_records { a: Rest, b: OnlyList, c: Vec<Rest> }
    counted_lists_of_lists { #[packet(counted)] a: Vec<Vec<u8>>, b: u8 }
    sentinel_in_a_token { #[packet(end = "0")] a: Vec<Option<u8>>, #[packet(end = "end")] b: Vec<String> }
    list_before_another_separator { a: Vec<Pair>, #[packet(before = '/')] b: Vec<u8>, #[packet(before = ':')] c: u8 }
    escaped_text { #[packet(space = '^')] a: Vec<Option<String>>, #[packet(space = '\x0B', to_end)] b: String }
    shaped_items { a: Vec<Option<Shaped>> }
    shaped_last { a: u8, b: Shaped }
    tags_and_shapes { a: Mixed, b: Vec<Mixed> }
    a_variant_with_nothing { a: u8, b: Maybe }
    open_variants { a: Open }
    bounded_variants { a: Bounded, b: u8 }
    floats { #[packet(separator = '|')] a: Vec<Option<f32>>, #[packet(null = "0")] b: Option<f64> }
    extra_after_a_list { a: Vec<u8>, #[packet(extra)] b: Extra }
    extra_after_a_count { #[packet(counted)] a: Vec<Pair>, #[packet(extra)] b: Extra }
}
