//! The login and world streams: their ciphers, counter, handshake and code pages. No I/O.
//!
//! A packet is one line with no NUL. Any other text is refused, going out or coming in, so none can
//! end or forge a frame. No error quotes a stream.
//!
//! ```
//! use packetdef::framing::Framing;
//! use packetdef_nostale::framing::{CodePage, Login};
//!
//! let mut stream = Vec::new();
//! Login::encode_server("failc 1", CodePage::default(), &mut stream)?;
//! assert_eq!(stream, [0x75, 0x70, 0x78, 0x7B, 0x72, 0x2F, 0x40, 0x19]);
//! # Ok::<(), packetdef::Error>(())
//! ```

mod chunks;
mod code_page;
mod handshake;
mod line;
mod login;
mod shift;
mod world;

pub use code_page::CodePage;
pub use handshake::{Handshake, Proof};
pub use login::Login;
pub use world::World;
