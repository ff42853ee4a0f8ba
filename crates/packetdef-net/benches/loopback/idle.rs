//! What a session that has gone quiet costs the process. It reads Linux's `/proc`.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::process::{Command, Stdio};

use tokio::runtime::Runtime;

use crate::game::{self, LINE};

const SESSIONS: usize = 10_000;

pub fn measure(runtime: &Runtime) {
    let server = game::server();
    let address = crate::start(runtime, {
        let server = server.clone();
        async move |listener| server.serve(listener).await
    });
    let before = resident_kib();
    // The clients are another process, whose memory is not counted.
    let mut clients = Command::new(std::env::current_exe().unwrap());
    let mut clients = clients
        .arg(address.to_string())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let connected = clients.stdout.take().unwrap().read_exact(&mut [0]);
    connected.expect("the clients could not connect: is `ulimit -n` above 10,100?");
    assert_eq!(server.app().room.len(), SESSIONS);
    let each = (resident_kib() - before) as f64 / SESSIONS as f64;
    println!("{SESSIONS} idle sessions: {each:.2} KiB each\n");
    clients.wait().unwrap();
    runtime.block_on(server.shutdown());
}

/// Opens the connections, exchanges a burst on each, says so, and waits for its input to end.
pub fn hold_connections(address: SocketAddr) {
    let open = |_| {
        let (mut stream, mut burst) = (TcpStream::connect(address).unwrap(), LINE.repeat(100));
        stream.write_all(&burst).unwrap();
        stream.read_exact(&mut burst).unwrap();
        stream
    };
    let _streams: Vec<_> = (0..SESSIONS).map(open).collect();
    println!();
    std::io::stdin().read_to_end(&mut Vec::new()).unwrap();
}

fn resident_kib() -> usize {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap();
    line.trim_end_matches("kB").trim().parse().unwrap()
}
