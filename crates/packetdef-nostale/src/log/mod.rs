//! NosTale as a game: its two protocols, and the lines that its loggers write.

mod formats;

use packetdef::game::{Game, LogLine};

use crate::{Client, Server};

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

    #[inline]
    fn split_line(line: &str) -> Option<LogLine<'_>> {
        formats::split(line)
    }
}
