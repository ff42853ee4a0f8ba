//! From a source to a sink on several cores, with the results in order.
//!
//! Each worker reads a batch and works on it while it is still in that core's cache. As it reads,
//! it takes a place in a bounded queue, which keeps the order and the memory. The calling thread
//! hands the results on as their turns come, so a line that trickles in is shown at once.

use std::io::{self, Read};
use std::num::NonZero;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread;

use packetdef::Limits;

use crate::input::{Format, Input};
use crate::sink::{Output, RowSink};
use crate::source::{HexLines, JsonLines, Log, Message, RowSource};

/// More would only wait for the one reader and the one writer, and hold memory.
const MOST_WORKERS: usize = 4;
/// A batch of more bytes is worked on alone, so that memory depends on one message and not on four.
const LARGE_BATCH: usize = 1 << 20;
/// The parts that a worker may make before its turn, which is all that an ordinary batch gives.
const PARTS_AHEAD: usize = 4;
/// A level of nesting may hold a lazy value's level, and each takes several levels of JSON.
const STACK_PER_LEVEL: usize = 64 << 10;

/// A thread with the stack for the deepest value that `limits` allow.
pub fn deep_thread(limits: &Limits) -> thread::Builder {
    let levels = limits.nesting.min(limits.binary_message).max(Limits::DEFAULT.nesting);
    thread::Builder::new().stack_size(levels.saturating_mul(STACK_PER_LEVEL))
}

/// How many rows an input had, wanted or not.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Totals {
    /// All of them.
    pub rows: u64,
    /// Those whose header or id has a definition.
    pub known: u64,
}

/// A part of what a batch yields. The last one comes with the batch's totals.
type Delivery<P> = io::Result<(P, Option<Totals>)>;
/// A place in the order, where the parts of one batch will arrive.
type Turn<P> = Receiver<Delivery<P>>;

struct Shared<R, P> {
    input: Input,
    /// `None` after it has ended or failed.
    source: Mutex<Option<R>>,
    /// Parts that have been consumed, whose memory can be used again.
    spare: Mutex<Vec<P>>,
}

impl Input {
    /// Gives each row of `bytes` to a clone of `sink`, and each part that those make to `consume`,
    /// in order. `consume` must leave the part empty, as it is used again.
    pub fn read<S: RowSink, E: From<io::Error>>(
        &self,
        bytes: impl Read + Send + 'static,
        sink: &S,
        mut consume: impl FnMut(&mut S::Part) -> Result<(), E>,
    ) -> Result<Totals, E> {
        let bytes: Box<dyn Read + Send> = Box::new(bytes);
        let consume: &mut dyn FnMut(&mut S::Part) -> _ = &mut consume;
        let unreadable = |error| self.unreadable(error);
        match self.format {
            Format::Log => {
                self.read_from(Log::new(bytes, self).map_err(unreadable)?, sink, consume)
            }
            Format::Message => self.read_from(Message::new(bytes, self), sink, consume),
            Format::HexLines => {
                self.read_from(HexLines::new(bytes, self).map_err(unreadable)?, sink, consume)
            }
            Format::JsonLines => {
                self.read_from(JsonLines::new(bytes, self).map_err(unreadable)?, sink, consume)
            }
        }
    }

    /// The same for any source, whatever this input's format says.
    pub fn read_from<R: RowSource, S: RowSink, E: From<io::Error>>(
        &self,
        source: R,
        sink: &S,
        mut consume: impl FnMut(&mut S::Part) -> Result<(), E>,
    ) -> Result<Totals, E> {
        let (queue, turns) = mpsc::sync_channel::<Turn<S::Part>>(MOST_WORKERS);
        let source = Mutex::new(Some(source));
        let shared = Arc::new(Shared { input: self.clone(), source, spare: Mutex::default() });
        // They are not joined: after a closed output, one may be waiting on a silent input.
        let start_worker = |queue: Arc<SyncSender<_>>| {
            let (shared, sink) = (Arc::clone(&shared), sink.clone());
            deep_thread(self.game.limits()).spawn(move || work(&shared, sink, &queue))
        };
        let queue = Arc::new(queue);
        let open_queue = Arc::downgrade(&queue);
        start_worker(queue)?;
        let panicked = || io::Error::other("a worker thread panicked");
        let mut totals = Totals::default();
        for (earlier, turn) in turns.into_iter().enumerate() {
            // An input of one batch is done sooner than more threads could start.
            if earlier == 1 {
                let cores = thread::available_parallelism().map_or(1, NonZero::get);
                for queue in (1..cores.min(MOST_WORKERS)).filter_map(|_| open_queue.upgrade()) {
                    start_worker(queue)?;
                }
            }
            let of_batch = loop {
                let delivery = turn.recv().map_err(|_| panicked())?;
                let (mut part, of_batch) = delivery.map_err(|error| self.unreadable(error))?;
                consume(&mut part)?;
                shared.spare.lock().map_err(|_| panicked())?.push(part);
                if let Some(of_batch) = of_batch {
                    break of_batch;
                }
            };
            totals =
                Totals { rows: totals.rows + of_batch.rows, known: totals.known + of_batch.known };
        }
        if shared.source.is_poisoned() { Err(panicked().into()) } else { Ok(totals) }
    }

    fn unreadable(&self, error: io::Error) -> io::Error {
        io::Error::new(error.kind(), format!("cannot read {}: {error}", self.name))
    }
}

/// Goes on until the input ends or nobody takes the output.
fn work<R: RowSource, S: RowSink>(
    shared: &Shared<R, S::Part>,
    mut sink: S,
    queue: &SyncSender<Turn<S::Part>>,
) -> Option<()> {
    let mut batch = R::Batch::default();
    loop {
        let mut source = shared.source.lock().ok()?;
        let filled = source.as_mut()?.fill(&mut batch).transpose();
        if !matches!(filled, Some(Ok(_))) {
            *source = None;
        }
        let (filled, (deliver, turn)) = (filled?, mpsc::sync_channel(PARTS_AHEAD));
        queue.send(turn).ok()?;
        let size = match filled {
            Ok(size) => size,
            Err(error) => return deliver.send(Err(error)).ok(),
        };
        let held = (size > LARGE_BATCH).then_some(source);
        work_on::<R, S>(&batch, shared, &mut sink, &deliver)?;
        if held.is_some() {
            batch = R::Batch::default();
        }
    }
}

fn work_on<R: RowSource, S: RowSink>(
    batch: &R::Batch,
    Shared { input, spare, .. }: &Shared<R, S::Part>,
    sink: &mut S,
    deliver: &SyncSender<Delivery<S::Part>>,
) -> Option<()> {
    let fresh = || spare.lock().ok().and_then(|mut spare| spare.pop()).unwrap_or_default();
    // If nobody takes a part, nobody takes the last one either, and that ends the worker.
    let hand_on =
        &mut |part: &mut _| _ = deliver.send(Ok((std::mem::replace(part, fresh()), None)));
    let (mut output, mut totals) = (Output { input, part: fresh(), hand_on }, Totals::default());
    let is_faithful = S::FAITHFUL || input.show_secrets;
    R::rows(batch, input, &mut |row| {
        totals.rows += 1;
        totals.known += u64::from(row.origin.schema.is_some());
        if !input.filter.admits(row) {
            return;
        }
        if is_faithful {
            sink.add(row, &mut output);
        } else {
            input.game.hide_secrets(row, |row| sink.add(row, &mut output));
        }
    });
    sink.end_batch(&mut output);
    deliver.send(Ok((output.part, Some(totals)))).ok()
}
