//! Smaller inputs: fewer sets, lines, tokens and letters, and then lower numbers.

use std::collections::{BTreeSet, HashSet};

use super::tree::{Loose, Place};
use crate::input::shrink::simplest::nearer;
use crate::input::shrink::{halvings, runs};
use crate::value::{Value, as_text, items};

/// How many tokens the proposals of one kind may hold between them.
const EFFORT: usize = 1 << 15;

impl Loose {
    /// Inputs that are one step smaller, boldest first and each once. Steps cannot go on for ever.
    pub fn smaller(&self) -> impl Iterator<Item = String> + Send + '_ {
        let (before, leaves) = (self.weight(), self.leaves());
        let most = (EFFORT / leaves.len().max(1)).clamp(4, 256);
        let proposals = (self.one_set().take(most * 2))
            .chain(self.cuts(most))
            .chain(self.lower(leaves.clone()).take(most * 8))
            .chain(self.plainer(leaves).take(most));
        let mut seen = HashSet::new();
        let lighter = proposals.filter(move |proposal| proposal.weight() < before);
        (lighter.map(|proposal| proposal.write()))
            .filter(move |input| seen.insert(blake3::hash(input.as_bytes())))
    }

    fn weight(&self) -> (usize, usize, u128) {
        let (input, leaves) = (self.write(), self.leaves());
        let value = |place: &Place| match (self.number(place), as_text(self.at(place))) {
            (Some(number), _) => u128::from(number.unsigned_abs()),
            (_, letters) => letters.unwrap_or_default().chars().map(u128::from).sum(),
        };
        (leaves.len(), input.len(), leaves.iter().map(value).sum())
    }

    /// One test set alone. A set starts at a line that is as wide as the first set's first.
    fn one_set(&self) -> impl Iterator<Item = Self> + Send + '_ {
        let lines = items(&self.root);
        let width = |index: usize| lines.get(index).map(|line| items(line).len());
        let has_sets = !self.is_function && width(0) == Some(1) && self.number(&[0, 0]) > Some(1);
        let starts = (1..lines.len()).filter(|index| has_sets && width(*index) == width(1));
        let bounds = Vec::from_iter(starts.chain([lines.len()]));
        let spans = (1..bounds.len().min(40)).flat_map(move |step| {
            Vec::from_iter(bounds.windows(step + 1).map(|pair| pair[0]..pair[step]))
        });
        spans.map(|span| {
            let kept = lines[..1].iter().chain(&lines[span]).cloned();
            let mut copy = Self {
                root: Value::List(kept.collect()),
                is_function: false,
            };
            copy.set_number(&[0, 0], 1);
            copy
        })
    }

    /// Halves of every group come before quarters of any.
    fn cuts(&self, most: usize) -> impl Iterator<Item = Self> + Send + '_ {
        let groups = self.groups();
        let mut cuts = Vec::new();
        for (index, group) in groups.iter().enumerate() {
            let count = group.length();
            for (round, length) in halvings((count / 2).max(1)).enumerate() {
                let spans = runs(count, length).take(most);
                cuts.extend(spans.map(|run| (group.counter.is_none(), round, index, run)));
            }
        }
        cuts.sort_by_key(|(is_uncounted, round, ..)| (*round, *is_uncounted));
        cuts.into_iter()
            .take(most * 16)
            .map(move |(.., index, run)| {
                let kept = (0..groups[index].length()).filter(|item| !run.contains(item));
                groups[index].rearranged(self, &Vec::from_iter(kept))
            })
    }

    /// One value wherever it stands, which keeps ties and renames a node; then each number alone.
    fn lower(&self, leaves: Vec<Place>) -> impl Iterator<Item = Self> + Send + '_ {
        let numbered = |place: Place| Some((self.number(&place)?, place));
        let numbers = Vec::from_iter(leaves.into_iter().filter_map(numbered));
        let values = BTreeSet::from_iter(numbers.iter().map(|(value, _)| *value));
        let places = |value: i64| {
            let alike = numbers.iter().filter(|(other, _)| *other == value);
            Vec::from_iter(alike.map(|(_, place)| place.clone()))
        };
        let together = values
            .iter()
            .rev()
            .take(64)
            .map(|value| (*value, places(*value)));
        let alone = numbers
            .iter()
            .map(|(value, place)| (*value, vec![place.clone()]));
        let mut changes = Vec::new();
        for (value, places) in together.chain(alone.take(1024)) {
            let lower = [0, 1]
                .into_iter()
                .chain(nearer(value, (i64::MIN, i64::MAX)));
            let steps = lower.enumerate();
            changes.extend(steps.map(|(step, to)| (step, places.clone(), to)));
        }
        changes.sort_by_key(|(step, ..)| *step);
        changes.into_iter().map(|(_, places, to)| {
            let mut copy = self.clone();
            places.iter().for_each(|place| copy.set_number(place, to));
            copy
        })
    }

    /// Each letter becomes the lowest of its word.
    fn plainer(&self, leaves: Vec<Place>) -> impl Iterator<Item = Self> + Send + '_ {
        leaves.into_iter().flat_map(move |place| {
            let word = as_text(self.at(&place)).unwrap_or_default();
            let letters = BTreeSet::from_iter(word.chars());
            let lowest = String::from_iter(letters.first());
            letters.into_iter().rev().map(move |letter| {
                let mut copy = self.clone();
                *copy.at_mut(&place) = Value::Text(word.replace(letter, &lowest));
                copy
            })
        })
    }
}
