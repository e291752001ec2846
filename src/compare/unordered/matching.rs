//! Bipartite matching, where each item's possible partners lie in a known range.

use std::collections::{BTreeSet, HashMap, VecDeque};
use std::ops::Range;

pub struct Matching {
    /// The partners that no item has.
    pub free: BTreeSet<usize>,
    taken: BTreeSet<usize>,
    /// For each taken partner, its item.
    owners: Vec<usize>,
}

impl Matching {
    pub fn new(partners: usize) -> Self {
        Self {
            free: (0..partners).collect(),
            taken: BTreeSet::new(),
            owners: vec![0; partners],
        }
    }

    /// Finds `item` a partner, if need be by moving earlier items to others.
    pub fn add(
        &mut self,
        item: usize,
        near: impl Fn(usize) -> Range<usize>,
        fits: impl Fn(usize, usize) -> bool,
    ) -> bool {
        // An item that looks for a partner, and the one that it would give up.
        let mut queue = VecDeque::from([(item, None)]);
        // For each partner that was reached, who asked for it.
        let mut askers = HashMap::new();
        let mut found = None;
        while let Some(asker @ (item, _)) = queue.pop_front() {
            let suits = |partner: &usize| fits(item, *partner);
            found = self
                .free
                .range(near(item))
                .copied()
                .find(suits)
                .zip(Some(asker));
            if found.is_some() {
                break;
            }
            for partner in Vec::from_iter(self.taken.range(near(item)).copied().filter(suits)) {
                self.taken.remove(&partner);
                askers.insert(partner, asker);
                queue.push_back((self.owners[partner], Some(partner)));
            }
        }
        self.taken.extend(askers.keys());
        let Some((partner, _)) = found else {
            return false;
        };
        self.free.remove(&partner);
        self.taken.insert(partner);
        while let Some((partner, (item, given_up))) = found {
            self.owners[partner] = item;
            found = given_up.map(|partner| (partner, askers[&partner]));
        }
        true
    }
}
