//! The range, the number of distinct values and the commonest ones of a field, in bounded memory.
//!
//! All is exact until a field has too many distinct values. From then on the commonest are found
//! as Misra and Gries do, and the distinct ones are estimated from their smallest hashes.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use foldhash::fast::RandomState;
use indexmap::IndexMap;
use serde::Serialize;

use super::sample::{Sample, fingerprint};

/// How many distinct values are counted at once.
const MOST_VALUES: usize = 1500;
/// The estimate's standard error is one over the root of this: 3%.
const MOST_HASHES: usize = 1024;
const COMMONEST: usize = 5;

struct Candidate {
    /// How often it has come since it was last let in.
    count: u64,
    /// How many rounds of eviction there had been by then. It lost at most one count in each.
    missed: u64,
}

#[derive(Default)]
pub(super) struct Summary {
    count: u64,
    least: Option<(i128, Sample)>,
    greatest: Option<(i128, Sample)>,
    candidates: IndexMap<Sample, Candidate, RandomState>,
    /// Where in `candidates` the last value was. Most fields repeat it, which spares a hash.
    last: usize,
    evictions: u64,
    smallest_hashes: BTreeSet<u64>,
}

#[derive(Serialize)]
pub(super) struct Findings<'a> {
    pub(super) count: u64,
    pub(super) min: Option<&'a Sample>,
    pub(super) max: Option<&'a Sample>,
    pub(super) distinct: u64,
    /// Otherwise `distinct` is an estimate, and `commonest` may lack values.
    pub(super) exact: bool,
    pub(super) commonest: Vec<Common<'a>>,
}

#[derive(Serialize)]
pub(super) struct Common<'a> {
    pub(super) value: &'a Sample,
    /// A lower bound, if `at_most` is there.
    pub(super) count: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) at_most: Option<u64>,
}

impl Summary {
    #[inline]
    pub(super) fn add(&mut self, sample: &Sample) {
        self.count += 1;
        match self.candidates.get_index_mut(self.last) {
            Some((last, candidate)) if last == sample => candidate.count += 1,
            _ => self.add_changed(sample),
        }
    }

    fn add_changed(&mut self, sample: &Sample) {
        if let Some((place, _, candidate)) = self.candidates.get_full_mut(sample) {
            self.last = place;
            candidate.count += 1;
            return;
        }
        self.widen_range(sample);
        self.note_hash(fingerprint(sample));
        if self.candidates.len() < MOST_VALUES {
            self.candidates.insert(sample.clone(), Candidate { count: 1, missed: self.evictions });
        } else {
            // A round uses up one count of each candidate, so the time stays linear.
            self.evictions += 1;
            self.candidates.retain(|_, it| it.count + it.missed > self.evictions);
        }
    }

    fn widen_range(&mut self, sample: &Sample) {
        let Some(rank) = sample.rank() else { return };
        if self.least.as_ref().is_none_or(|(least, _)| rank < *least) {
            self.least = Some((rank, sample.clone()));
        }
        if self.greatest.as_ref().is_none_or(|(greatest, _)| rank > *greatest) {
            self.greatest = Some((rank, sample.clone()));
        }
    }

    fn note_hash(&mut self, hash: u64) {
        let hashes = &mut self.smallest_hashes;
        if hashes.len() < MOST_HASHES {
            hashes.insert(hash);
        } else if hashes.last().is_some_and(|&last| hash < last) && hashes.insert(hash) {
            hashes.pop_last();
        }
    }

    fn distinct(&self) -> u64 {
        match self.smallest_hashes.last() {
            Some(&last) if self.evictions > 0 => {
                let estimate = (MOST_HASHES - 1) as f64 * (u64::MAX as f64 / last as f64);
                (estimate as u64).clamp(MOST_VALUES as u64 + 1, self.count)
            }
            _ => self.candidates.len() as u64,
        }
    }

    /// `None` if it has had no value.
    pub(super) fn findings(&self) -> Option<Findings<'_>> {
        // One that may have missed more than it has counted is only known to be recent.
        let proven = self.candidates.iter().filter(|(_, it)| it.count > it.missed);
        let mut commonest: Vec<_> = proven
            .map(|(value, &Candidate { count, missed })| Common {
                value,
                count,
                at_most: (missed > 0).then_some(count + missed),
            })
            .collect();
        commonest.sort_unstable_by_key(|common| (Reverse(common.count), common.value));
        commonest.truncate(COMMONEST);
        (self.count > 0).then(|| Findings {
            count: self.count,
            min: self.least.as_ref().map(|(_, sample)| sample),
            max: self.greatest.as_ref().map(|(_, sample)| sample),
            distinct: self.distinct(),
            exact: self.evictions == 0,
            commonest,
        })
    }
}
