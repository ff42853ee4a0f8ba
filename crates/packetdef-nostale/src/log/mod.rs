//! NosTale as a game: its two protocols, and the lines that its loggers write.
//!
//! With the `log` feature, which is on by default, `Reader` is an iterator over a log's packets.

mod formats;

use packetdef::game::{Game, LogLine, Stray};
pub use packetdef::game::{Message, Outcome, Sender};
#[cfg(feature = "log")]
pub use packetdef::log::{Encoding, Options};

use crate::{Client, Server};

/// An iterator over the packets of a log, in any of the loggers' formats.
///
/// ```
/// use packetdef_nostale::Server;
/// use packetdef_nostale::log::{Message, Outcome, Reader};
///
/// let row = Reader::new(&b"##START\n[12:00:01] [RECV] out 3 17"[..])?.next().expect("a row")?;
/// assert_eq!((row.line, row.time.as_deref()), (2, Some("12:00:01")));
/// assert!(matches!(row.outcome, Outcome::Typed(Message::Server(Server::Out(_)))));
/// # Ok::<(), std::io::Error>(())
/// ```
#[cfg(feature = "log")]
pub type Reader<R> = packetdef::log::Reader<NosTale, R>;

/// What a [`Reader`] yields.
#[cfg(feature = "log")]
pub type Row = packetdef::log::Row<Message<Client, Server>>;

/// The game, for the `packetdef` command and for readers of logs.
///
/// ```
/// use packetdef::game::{Game, Sender};
/// use packetdef_nostale::NosTale;
///
/// let line = NosTale::split_line("[12:00:01]\t[Recv]\tout 3 17").expect("it is no label");
/// assert_eq!(line.time, Some("12:00:01"));
/// assert_eq!((line.sender, line.packet), (Some(Sender::Server), "out 3 17"));
/// ```
#[derive(Debug, Clone, Copy)]
pub struct NosTale;

impl Game for NosTale {
    type Client = Client;
    type Server = Server;

    const WRAPPED_HEADER: Option<&'static str> = Some("rbr");

    #[inline]
    fn split_line(line: &str) -> Option<LogLine<'_>> {
        formats::split(line)
    }

    #[inline]
    fn find_stray(packet: &str) -> Option<Stray> {
        formats::find_stray(packet)
    }
}
