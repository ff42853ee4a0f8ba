//! Work on an input's chunks on several cores, with the results in order.
//!
//! Each worker reads a chunk and works on it while it is still in that core's cache. As it reads,
//! it takes a place in a bounded queue, which keeps the order and the memory. The calling thread
//! hands the results on as their turns come, so a line that trickles in is shown at once.

use std::io::{self, Read};
use std::num::NonZero;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread;

use anyhow::{Context, Result};
use packetdef::Limits;
use packetdef::log::{Chunk, Chunks};

use crate::input::Portion;

/// More would only wait for the one reader and the one writer, and hold memory.
const MOST_WORKERS: usize = 4;

/// A level of nesting may hold a lazy value's level, and each takes several levels of JSON.
const STACK_PER_LEVEL: usize = 64 << 10;

/// A thread with the stack for the deepest value that `limits` allow.
pub(crate) fn deep_thread(limits: &Limits) -> thread::Builder {
    let levels = limits.nesting.min(limits.binary_message).max(Limits::DEFAULT.nesting);
    thread::Builder::new().stack_size(levels.saturating_mul(STACK_PER_LEVEL))
}

/// What a command does to each chunk. Every worker has a clone of its own.
pub(crate) trait Job: Clone + Send + 'static {
    /// What a chunk yields. It comes back for reuse, as the consumer left it.
    type Output: Default + Send + 'static;

    /// Adds what `portion`, of the input named `file`, yields to `output`.
    fn work(&mut self, file: &str, portion: Portion<'_>, output: &mut Self::Output);
}

/// A place in the order, where a chunk's output will arrive.
type Turn<T> = Receiver<io::Result<T>>;

struct Shared<R, T> {
    file: String,
    /// `None` after the input has ended or failed.
    chunks: Mutex<Option<Chunks<R>>>,
    spare: Mutex<Vec<T>>,
}

/// Does `job` on every chunk, and gives each output to `consume`, which must leave it empty.
pub(crate) fn run<J: Job>(
    file: &str,
    chunks: Chunks<impl Read + Send + 'static>,
    limits: &Limits,
    job: &J,
    mut consume: impl FnMut(&mut J::Output) -> Result<()>,
) -> Result<()> {
    let workers = thread::available_parallelism().map_or(1, NonZero::get).min(MOST_WORKERS);
    let (queue, turns) = mpsc::sync_channel::<Turn<J::Output>>(2 * workers);
    let chunks = Mutex::new(Some(chunks));
    let shared = Arc::new(Shared { file: file.to_owned(), chunks, spare: Mutex::default() });
    // They are not joined: after a closed output, one may be waiting on a silent input.
    for _ in 0..workers {
        let (shared, job, queue) = (Arc::clone(&shared), job.clone(), queue.clone());
        deep_thread(limits).spawn(move || work(&shared, job, &queue))?;
    }
    drop(queue);
    for turn in turns {
        let output = turn.recv().context("a worker thread panicked")?;
        let mut output = output.with_context(|| format!("cannot read {file}"))?;
        consume(&mut output)?;
        if let Ok(mut spare) = shared.spare.lock() {
            spare.push(output);
        }
    }
    anyhow::ensure!(!shared.chunks.is_poisoned(), "a worker thread panicked");
    Ok(())
}

/// Goes on until the input ends or nobody takes the output.
fn work<J: Job>(
    shared: &Shared<impl Read, J::Output>,
    mut job: J,
    queue: &SyncSender<Turn<J::Output>>,
) -> Option<()> {
    let mut chunk = Chunk::default();
    loop {
        let (deliver, turn) = mpsc::sync_channel(1);
        let filled = {
            let mut chunks = shared.chunks.lock().ok()?;
            let filled = chunks.as_mut()?.fill(&mut chunk);
            if !matches!(filled, Ok(true)) {
                *chunks = None;
            }
            queue.send(turn).ok()?;
            filled
        };
        let mut output = shared.spare.lock().ok()?.pop().unwrap_or_default();
        let result = filled.map(|_| {
            job.work(&shared.file, Portion::Lines(&chunk), &mut output);
            output
        });
        deliver.send(result).ok()?;
    }
}
