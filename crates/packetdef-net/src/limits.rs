//! What one client, or all together, may cost a server.

use std::time::Duration;

/// The limits of a [`Server`](crate::Server). `None` turns one off.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Limits {
    /// Bytes in one frame from a client. The default is 64 KiB.
    pub frame_size: usize,
    /// Connections at once. The default is 16,384.
    pub connections: usize,
    /// Connections at once from one IPv4 address or one IPv6 /64. The default is 64.
    pub connections_per_address: usize,
    /// From connecting until the handshake or the first packet is whole. The default is 10 seconds.
    pub handshake_time: Option<Duration>,
    /// From one whole frame until the next. The default is 3 minutes.
    pub idle_time: Option<Duration>,
    /// Frames a second from one client, with a second's worth at once. A faster client is read more
    /// slowly, and loses nothing. A frame counts once for each KiB that it starts. The default is 200.
    pub packets_per_second: Option<u32>,
    /// Bytes that may wait for one client, besides those being written. A send that finds more
    /// than this waiting disconnects the client. The default is 1 MiB.
    pub outgoing_queue: usize,
    /// How long a closed session's queue has to drain. The default is 5 seconds.
    pub closing_time: Duration,
    /// The limits of reading and writing each packet.
    pub packets: packetdef::Limits,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            frame_size: 64 << 10,
            connections: 16_384,
            connections_per_address: 64,
            handshake_time: Some(Duration::from_secs(10)),
            idle_time: Some(Duration::from_secs(180)),
            packets_per_second: Some(200),
            outgoing_queue: 1 << 20,
            closing_time: Duration::from_secs(5),
            packets: packetdef::Limits::DEFAULT,
        }
    }
}
