//! Interleaved timing for the benchmarks of packetdef.
//!
//! Contenders take turns, round after round, so that a busy machine slows them all alike and the
//! ratio of their medians holds even when the times do not.
//!
//! ```
//! use std::hint::black_box;
//!
//! let numbers = ["7", "1701", "-2"];
//! let table = packetdef_bench::Race::new("parse", numbers.len())
//!     .rounds(3)
//!     .contender("i64", || numbers.iter().for_each(|n| _ = black_box(n.parse::<i64>())))
//!     .contender("f64", || numbers.iter().for_each(|n| _ = black_box(n.parse::<f64>())))
//!     .run();
//! println!("{table}");
//! ```

use std::fmt;
use std::time::Instant;

/// Several ways to do one job, to be timed against the first.
pub struct Race<'a> {
    job: String,
    items: usize,
    rounds: usize,
    contenders: Vec<Contender<'a>>,
}

struct Contender<'a> {
    name: String,
    work: Box<dyn FnMut() + 'a>,
    nanos: Vec<f64>,
}

impl<'a> Race<'a> {
    /// A race in which each call of a contender handles `items` items.
    pub fn new(job: impl Into<String>, items: usize) -> Self {
        assert!(items > 0, "a race needs items to time");
        Self { job: job.into(), items, rounds: 101, contenders: Vec::new() }
    }

    /// Sets how often each contender is timed. The default is 101.
    pub fn rounds(mut self, rounds: usize) -> Self {
        assert!(rounds > 0, "a race needs a round");
        self.rounds = rounds;
        self
    }

    /// Adds a contender. The first is the baseline.
    pub fn contender(mut self, name: impl Into<String>, work: impl FnMut() + 'a) -> Self {
        let nanos = Vec::new();
        self.contenders.push(Contender { name: name.into(), work: Box::new(work), nanos });
        self
    }

    /// Times the rounds. Each timed call follows one that is not timed.
    pub fn run(mut self) -> Table {
        let count = self.contenders.len();

        for round in 0..self.rounds {
            // The order rotates, so that no contender is always the first.
            for turn in 0..count {
                let contender = &mut self.contenders[(round + turn) % count];
                // Otherwise it would pay for the caches and the heap that the last one left.
                (contender.work)();
                let start = Instant::now();
                (contender.work)();
                contender.nanos.push(start.elapsed().as_nanos() as f64 / self.items as f64);
            }
        }
        let rows = self.contenders.into_iter().map(|each| Row::new(each.name, each.nanos));
        Table { job: self.job, rows: rows.collect() }
    }
}

/// What a race measured. It prints a line for each contender, with its speed over the baseline's.
#[derive(Debug)]
pub struct Table {
    job: String,
    rows: Vec<Row>,
}

#[derive(Debug)]
struct Row {
    name: String,
    median: f64,
    best: f64,
}

impl Row {
    fn new(name: String, mut nanos: Vec<f64>) -> Self {
        nanos.sort_by(f64::total_cmp);
        Self { name, median: nanos[nanos.len() / 2], best: nanos[0] }
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{:<28} {:>10} {:>10} {:>8}", self.job, "median ns", "best ns", "ratio")?;
        for Row { name, median, best } in &self.rows {
            let ratio = self.rows[0].median / median;
            writeln!(f, "  {name:<26} {median:>10.1} {best:>10.1} {ratio:>7.2}x")?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;

    #[test]
    fn contenders_warm_up_and_then_take_turns_to_go_first() {
        let calls = RefCell::new(String::new());
        Race::new("job", 1)
            .rounds(3)
            .contender("a", || calls.borrow_mut().push('a'))
            .contender("b", || calls.borrow_mut().push('b'))
            .run();
        assert_eq!(calls.into_inner(), ["aabb", "bbaa", "aabb"].concat());
    }

    #[test]
    fn the_ratio_is_of_medians() {
        let slow = Row::new("slow".into(), vec![900.0, 80.0, 100.0]);
        let fast = Row::new("fast".into(), vec![25.0, 10.0, 30.0]);
        let table = Table { job: "job".into(), rows: vec![slow, fast] }.to_string();
        let last: Vec<_> = table.lines().last().unwrap().split_whitespace().collect();
        assert_eq!(last, ["fast", "25.0", "10.0", "4.00x"]);
    }
}
