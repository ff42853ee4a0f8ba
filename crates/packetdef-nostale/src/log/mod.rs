//! NosTale as a game: its two protocols, and the lines that its loggers write.
//!
//! With the `log` feature, which is on by default, `Reader` is an iterator over a log's packets.

mod formats;
mod handshake;
#[cfg(feature = "log")]
mod json_lines;

use packetdef::game::{Game, LogFormat};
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

    const LOG: LogFormat = {
        let mut log = LogFormat::BARE;
        log.split_line = formats::split;
        #[cfg(feature = "log")]
        {
            log.unescape_line = json_lines::unescape;
        }
        log.write_tags = Some(formats::write_tags);
        (log.find_stray, log.stray_bytes) = (formats::find_stray, formats::STRAY_BYTES);
        log.wrapped_header = Some("rbr");
        log.handshake_line = handshake::recognise;
        log.superseded = crate::superseded::line;
        log
    };
}
