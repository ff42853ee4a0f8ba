//! The types that several fields hold, which a reference describes once.

use std::collections::BTreeMap;

use super::layout::{Layout, Part};
use super::named::NamedType;

/// In the order of their names, and then of their first use.
pub(super) struct SharedTypes(Vec<NamedType>);

impl SharedTypes {
    pub(super) fn of(layouts: &[Layout]) -> Self {
        let mut uses = BTreeMap::<_, Vec<(NamedType, usize)>>::new();
        let items = layouts.iter().flat_map(|layout| layout.body.items());
        for named in items.filter_map(|item| item.part.named) {
            let namesakes = uses.entry(named.name).or_default();
            match namesakes.iter_mut().find(|(other, _)| other.is(&named)) {
                Some((_, count)) => *count += 1,
                None => namesakes.push((named, 1)),
            }
        }
        let shared = uses.into_values().flatten().filter(|&(_, count)| count > 1);
        Self(shared.map(|(named, _)| named).collect())
    }

    pub(super) fn all(&self) -> &[NamedType] {
        &self.0
    }

    /// Where the type of `part` stands in [`all`](Self::all), if it is shared.
    pub(super) fn position(&self, part: &Part) -> Option<usize> {
        let named = part.named?;
        self.0.iter().position(|shared| shared.is(&named))
    }
}
