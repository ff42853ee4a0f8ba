//! A log that cannot hold the server up. If its reader stalls or its disk is full, lines are lost.

use std::sync::mpsc;
use std::time::Duration;
use std::{io, thread};

use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};

/// How many lines may wait to be written.
const BACKLOG: usize = 4096;

/// Dropping it writes the lines that still wait.
pub struct Log(Option<WorkerGuard>);

/// Sends `tracing`'s events to standard output, from a thread of its own.
pub fn start() -> Log {
    let builder = NonBlockingBuilder::default().buffered_lines_limit(BACKLOG);
    let (writer, guard) = builder.finish(io::stdout());
    tracing_subscriber::fmt().with_target(false).with_writer(writer).init();
    Log(Some(guard))
}

impl Drop for Log {
    fn drop(&mut self) {
        // If the output has stalled, the guard says so on that same output and never returns.
        let (guard, (done, finished)) = (self.0.take(), mpsc::channel::<()>());
        thread::spawn(move || drop((guard, done)));
        _ = finished.recv_timeout(Duration::from_secs(2));
    }
}
