//! Pairs expected items with actual ones, in about linear time.
//!
//! Items are sorted by a keyed hash of all that must be equal, so the sort never goes back to the
//! text. Those with one hash are then told apart by their numbers, which need only be close.

use std::hash::{BuildHasher, DefaultHasher, Hash, Hasher, RandomState};

use super::close::{self, Number};
use crate::compare::Comparison;

/// The indices of items that have no partner, in order. Both are empty if the sides are the same.
#[derive(Default)]
pub struct Leftovers {
    pub missing: Vec<usize>,
    pub extra: Vec<usize>,
}

/// The expected items and then the actual ones, as they are described part by part.
pub struct Items<'a> {
    rule: &'a Comparison,
    keys: RandomState,
    /// The hash of the item that is being described.
    hasher: DefaultHasher,
    numbers: Vec<Number>,
    /// Where each item's numbers start, and where the last one's end.
    starts: Vec<usize>,
    expected: usize,
}

/// An item, and the hash of all in it that must be equal.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    key: u64,
    item: usize,
}

impl Leftovers {
    pub fn of<T>(
        rule: &Comparison,
        expected: &[T],
        actual: &[T],
        describe: impl Fn(&T, &mut Items),
    ) -> Self {
        let keys = RandomState::new();
        let mut items = Items {
            rule,
            hasher: keys.build_hasher(),
            keys,
            numbers: Vec::new(),
            starts: vec![0],
            expected: expected.len(),
        };
        let described = expected
            .iter()
            .chain(actual)
            .enumerate()
            .map(|(item, source)| {
                describe(source, &mut items);
                items.starts.push(items.numbers.len());
                let key = std::mem::replace(&mut items.hasher, items.keys.build_hasher()).finish();
                Entry { key, item }
            });
        let mut entries: Vec<Entry> = described.collect();
        let mut leftovers = Self::default();
        if !items.are_identical(&entries) {
            entries.sort_unstable();
            for alike in entries.chunk_by(|a, b| a.key == b.key) {
                items.pair(alike, &mut leftovers);
            }
        }
        leftovers.missing.sort_unstable();
        leftovers.extra.sort_unstable();
        leftovers
    }
}

impl Items<'_> {
    pub fn has_tolerance(&self) -> bool {
        self.rule.absolute.or(self.rule.relative).is_some()
    }

    /// A part that must be equal.
    pub fn exact(&mut self, part: impl Hash) {
        part.hash(&mut self.hasher);
    }

    pub fn word(&mut self, word: &str) {
        match self.rule.ignore_case {
            true => self.exact((b'w', word.to_ascii_lowercase())),
            false => self.exact((b'w', word)),
        }
    }

    /// A finite number. The tolerance does not apply where an integer is expected.
    pub fn number(&mut self, value: f64, form: impl Hash, is_integer: bool) {
        self.exact(b'n');
        if !self.has_tolerance() {
            return self.exact(form);
        }
        self.numbers.push(Number {
            value,
            form: self.keys.hash_one(form),
            is_exact: is_integer || self.starts.len() > self.expected,
        });
    }

    fn numbers(&self, item: usize) -> &[Number] {
        &self.numbers[self.starts[item]..self.starts[item + 1]]
    }

    /// A sum does not depend on order, so most right answers need no sorting.
    fn are_identical(&self, entries: &[Entry]) -> bool {
        let whole = |entry: &Entry| {
            let forms = self.numbers(entry.item).iter().map(|number| number.form);
            u128::from(forms.fold(entry.key, |all, form| self.keys.hash_one((all, form))))
        };
        let (expected, actual) = entries.split_at(self.expected);
        expected.len() == actual.len()
            && expected.iter().map(whole).sum::<u128>() == actual.iter().map(whole).sum()
    }

    /// Pairs items that differ at most in their numbers. They come in their first order.
    fn pair(&self, alike: &[Entry], leftovers: &mut Leftovers) {
        let mut leave = |item: usize| match item.checked_sub(self.expected) {
            None => leftovers.missing.push(item),
            Some(index) => leftovers.extra.push(index),
        };
        if self.numbers.is_empty() || self.numbers(alike[0].item).is_empty() {
            let (wanted, got) = alike.split_at(alike.partition_point(|it| it.item < self.expected));
            let paired = wanted.len().min(got.len());
            let rest = wanted[paired..].iter().chain(&got[paired..]);
            return rest.for_each(|entry| leave(entry.item));
        }
        let rows = alike
            .iter()
            .map(|entry| (entry.item, self.numbers(entry.item)));
        close::unpaired(self.rule, self.expected, rows)
            .into_iter()
            .for_each(leave);
    }
}
