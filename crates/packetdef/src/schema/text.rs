//! A field's attributes for the text wire.

/// How one field is laid out on the text wire. Most members are the attribute of the same name.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TextFormat {
    /// Unnamed positions between the previous field and this one.
    pub gap: usize,
    /// The field's position on the wire, where `index` attributes set one.
    pub index: Option<usize>,
    /// What stands before this field in place of the record's separator.
    pub before: Option<u8>,
    /// The `before` of the next field.
    pub until: Option<u8>,
    /// Whether no further field follows after the record's separator.
    pub last: bool,
    /// Whether two spaces stand before the field.
    pub double_space: bool,
    /// Whether it takes the rest of the line or record.
    pub to_end: bool,
    /// Whether it is a packet in the `#` form.
    pub return_packet: bool,
    /// The name of its [`Codec`](crate::text::Codec).
    pub codec: Option<&'static str>,
    /// What joins a record's fields or a list's items.
    pub separator: Option<u8>,
    /// What joins the parts of each item of a list.
    pub item_separator: Option<u8>,
    /// Whether a list's items continue the enclosing record, as surplus tokens do.
    pub inline: bool,
    /// Whether a list's length stands before it.
    pub counted: bool,
    /// The sentinel that follows a list's last item.
    pub end: Option<&'static str>,
    /// How `None` is spelled.
    pub null: Option<&'static str>,
    /// What stands for a space in text.
    pub space: Option<u8>,
    /// The least and greatest number allowed.
    pub range: Option<(i128, i128)>,
    /// The fewest and most characters of a text, or items of a list.
    pub length: Option<(usize, usize)>,
}

impl TextFormat {
    /// A field with no attributes.
    pub const PLAIN: Self = Self {
        gap: 0,
        index: None,
        before: None,
        until: None,
        last: false,
        double_space: false,
        to_end: false,
        return_packet: false,
        codec: None,
        separator: None,
        item_separator: None,
        inline: false,
        counted: false,
        end: None,
        null: None,
        space: None,
        range: None,
        length: None,
    };
}
