//! A connection of the engine's, with or without TLS, as a stream of bytes that never blocks.

use std::io::{self, ErrorKind, Read, Write};

use godot::classes::ip::ResolverStatus;
use godot::classes::{Ip, StreamPeer, StreamPeerTcp, StreamPeerTls, stream_peer_tls};
use godot::global::Error;
use godot::prelude::*;

/// The values of the status of a `StreamPeerTCP`, whose type has moved between versions.
const CONNECTING: i64 = 1;
const CONNECTED: i64 = 2;

pub(super) struct Stream {
    host: GString,
    port: u16,
    /// The engine's number for the host while it is being looked up.
    lookup: Option<i32>,
    /// Those that have not been tried, the next last.
    addresses: Vec<GString>,
    tcp: Gd<StreamPeerTcp>,
    tls: Option<Gd<StreamPeerTls>>,
    has_connected: bool,
}

impl Stream {
    pub fn new(host: &str, port: u16, is_secure: bool) -> Self {
        let host = GString::from(host);
        let is_address = host.is_valid_ip_address();
        Self {
            lookup: (!is_address).then(|| Ip::singleton().resolve_hostname_queue_item(&host)),
            addresses: Vec::from_iter(is_address.then(|| host.clone())),
            tcp: StreamPeerTcp::new_gd(),
            tls: is_secure.then(StreamPeerTls::new_gd),
            has_connected: false,
            host,
            port,
        }
    }

    /// The peer that the bytes go through, once it is connected.
    fn peer(&mut self) -> io::Result<Gd<StreamPeer>> {
        if !self.has_connected {
            self.connect()?;
        }
        let Some(tls) = &mut self.tls else {
            return (self.status() == CONNECTED)
                .then(|| self.tcp.clone().upcast())
                .ok_or_else(ended);
        };
        use stream_peer_tls::Status;
        if matches!(tls.get_status(), Status::HANDSHAKING | Status::CONNECTED) {
            tls.poll();
        }
        match tls.get_status() {
            Status::CONNECTED => Ok(tls.clone().upcast()),
            Status::HANDSHAKING => Err(ErrorKind::WouldBlock.into()),
            Status::DISCONNECTED => Err(ended()),
            _ => Err(io::Error::other(
                "TLS failed, as it does for a certificate that is not trusted",
            )),
        }
    }

    fn connect(&mut self) -> io::Result<()> {
        if let Some(lookup) = self.lookup {
            let mut ip = Ip::singleton();
            if ip.get_resolve_item_status(lookup) == ResolverStatus::WAITING {
                return Err(ErrorKind::WouldBlock.into());
            }
            self.addresses.extend(
                ip.get_resolve_item_addresses(lookup).iter_shared().map(|it| it.stringify()),
            );
            self.addresses.reverse();
            self.lookup = None;
            ip.erase_resolve_item(lookup);
        }
        loop {
            match self.status() {
                CONNECTED => break,
                CONNECTING => return Err(ErrorKind::WouldBlock.into()),
                _ => {
                    let address = self.addresses.pop().ok_or(ErrorKind::ConnectionRefused)?;
                    self.tcp = StreamPeerTcp::new_gd();
                    self.tcp.connect_to_host(&address, self.port.into());
                }
            }
        }
        self.has_connected = true;
        self.tcp.set_no_delay(true);
        if let Some(tls) = &mut self.tls {
            tls.connect_to_stream(&self.tcp, &self.host);
        }
        Ok(())
    }

    fn status(&mut self) -> i64 {
        self.tcp.call("poll", &[]);
        self.tcp.call("get_status", &[]).to()
    }
}

impl Read for Stream {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut peer = self.peer()?;
        // Asked for more, TLS would drop what it had read on coming to the end of the connection.
        let count = peer.get_available_bytes().min(buffer.len().try_into().unwrap_or(i32::MAX));
        if count <= 0 {
            return Err(ErrorKind::WouldBlock.into());
        }
        let bytes: PackedByteArray = outcome(&peer.get_partial_data(count))?;
        bytes.as_slice().read(buffer)
    }
}

impl Write for Stream {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match outcome::<i64>(&self.peer()?.put_partial_data(&bytes.into()))? {
            0 => Err(ErrorKind::WouldBlock.into()),
            sent => Ok(sent as usize),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        if let Some(lookup) = self.lookup {
            Ip::singleton().erase_resolve_item(lookup);
        }
    }
}

/// The engine gives an error code and a result in one array.
fn outcome<T: FromGodot>(pair: &VarArray) -> io::Result<T> {
    if pair.at(0).to::<Error>() == Error::OK { Ok(pair.at(1).to()) } else { Err(ended()) }
}

fn ended() -> io::Error {
    ErrorKind::ConnectionReset.into()
}
