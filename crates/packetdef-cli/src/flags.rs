//! The flags that several commands have.

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use packetdef::game::Sender;
use packetdef::log::Encoding;
use packetdef_tools::{Filter, Input};

use crate::files::Files;
use crate::session::Session;

/// The files of a game's packets, and how they are read.
#[derive(Args)]
pub(crate) struct InputFlags {
    #[command(flatten)]
    pub(crate) files: Files,
    /// The encoding of input with no byte-order mark, such as windows-1252 [default: utf-8]
    #[arg(long, value_name = "LABEL", value_parser = encoding)]
    encoding: Option<&'static Encoding>,
    /// Who sent the packets whose lines do not say
    #[arg(long, value_parser = sender())]
    sender: Option<Sender>,
}

impl InputFlags {
    pub(crate) fn input(&self, session: &Session) -> Input {
        let mut input = session.input();
        (input.encoding, input.sender) = (self.encoding, self.sender);
        input
    }
}

#[derive(Args)]
pub(crate) struct FilterFlags {
    /// Show only packets with one of these headers
    #[arg(long = "header", value_name = "A,B", value_delimiter = ',')]
    headers: Vec<String>,
    /// Show only the packets of this sender
    #[arg(long, value_name = "SENDER", value_parser = sender())]
    from: Option<Sender>,
}

impl FilterFlags {
    pub(crate) fn filter(self) -> Filter {
        let mut filter = Filter::default();
        (filter.headers, filter.from) = (self.headers, self.from);
        filter
    }
}

/// The parser of a flag that names a sender.
pub(crate) fn sender() -> impl TypedValueParser<Value = Sender> {
    PossibleValuesParser::new(Sender::BOTH.map(Sender::name))
        .try_map(|name| Sender::from_name(&name).ok_or("no such sender"))
}

/// The parser of a flag that names an encoding.
pub(crate) fn encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or("expected a label such as utf-8, utf-16le, windows-1250 or windows-1252")
}
