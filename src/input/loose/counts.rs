//! Guesses which number counts what, so that both can change in step.

use super::tree::{Loose, Place, Stretch};
use crate::value::items;

/// The numbers of a longer line are data, but for its first.
const MOST_IN_A_HEADER: usize = 6;
/// These bound the work on a large input. More are found once it has shrunk.
const MOST_LINES: usize = 60;
const EFFORT: usize = 20_000;

/// Stretches that grow and shrink together, with the number that says how long they are.
pub struct Group {
    pub counter: Option<Place>,
    /// Each comes before any that holds it or lies before it, so that no edit moves a later one.
    pub stretches: Vec<Stretch>,
}

impl Group {
    fn new(counter: Option<&Place>, mut stretches: Vec<Stretch>) -> Option<Self> {
        stretches.sort_by_key(|it| std::cmp::Reverse((it.of.len(), it.span.start)));
        let counter = counter.cloned();
        Some(Self { counter, stretches }).filter(|group| group.length() > 0)
    }

    pub fn length(&self) -> usize {
        let lengths = self.stretches.iter().map(|stretch| stretch.span.len());
        lengths.min().unwrap_or(0)
    }

    /// The input with the items that `order` lists in place of each stretch's own.
    pub fn rearranged(&self, input: &Loose, order: &[usize]) -> Loose {
        let (mut copy, length) = (input.clone(), self.length());
        if let Some((place, count)) =
            (self.counter.iter()).find_map(|it| Some((it, input.number(it)?)))
        {
            copy.set_number(place, count + order.len() as i64 - length as i64);
        }
        for Stretch { of, span } in self.stretches.clone() {
            let span = span.start..span.start + length;
            copy.rearrange(&Stretch { of, span }, order);
        }
        copy
    }
}

impl Loose {
    /// The counted groups first, then whatever may have a length of its own.
    pub(super) fn groups(&self) -> Vec<Group> {
        let top = items(&self.root).len();
        let outer = Vec::from_iter((0..top).map(|index| self.whole(vec![index])));
        let inner = |index: usize| {
            let places = (0..items(self.at(&[index])).len()).map(move |item| vec![index, item]);
            places.map(|place| self.whole(place))
        };
        let mut groups = Vec::new();
        for place in self.counters() {
            groups.extend(self.counted_by(&place, &outer));
        }
        let mut uncounted = Vec::new();
        if self.is_function {
            let like = |one: &Stretch| {
                outer
                    .iter()
                    .filter(|it| it.span == one.span)
                    .cloned()
                    .collect()
            };
            uncounted.extend(outer.iter().map(like));
            uncounted.extend((0..top).map(|index| inner(index).collect()));
        } else {
            uncounted.push(vec![self.whole(Vec::new())]);
        }
        let words = (0..top)
            .flat_map(inner)
            .filter(|it| self.number(&it.of).is_none());
        let alone = outer
            .iter()
            .take(MOST_LINES)
            .cloned()
            .chain(words.take(MOST_LINES));
        uncounted.extend(alone.map(|stretch| vec![stretch]));
        groups.extend(uncounted.into_iter().filter_map(|it| Group::new(None, it)));
        groups
    }

    fn counters(&self) -> Vec<Place> {
        let lines = items(&self.root);
        let most = (EFFORT / lines.len().max(1)).clamp(2, MOST_LINES);
        let lines = lines.iter().enumerate().take(most);
        let places = lines.flat_map(|(index, line)| match items(line).len() {
            _ if self.is_function => vec![vec![index]],
            length @ ..=MOST_IN_A_HEADER => (0..length).map(|token| vec![index, token]).collect(),
            _ => vec![vec![index, 0]],
        });
        places
            .filter(|place| self.number(place) > Some(0))
            .collect()
    }

    fn counted_by(&self, counter: &Place, outer: &[Stretch]) -> Vec<Group> {
        let count = self.number(counter).unwrap_or(0) as usize;
        let after = if self.is_function { 0 } else { counter[0] + 1 };
        let mut groups = Vec::new();
        // A tree has one line less than it has nodes.
        for length in [count, count - 1] {
            let later = outer[after..].iter();
            let rows = Vec::from_iter(later.clone().filter(|it| it.span.len() == length).cloned());
            let lone = later.filter(|line| line.span.len() == 1 && !self.is_function);
            let words = lone.map(|line| self.whole(vec![line.of[0], 0]));
            let words = Vec::from_iter(words.filter(|word| word.span.len() == length));
            let across = if rows.is_empty() || length == 1 {
                words
            } else {
                rows
            };
            let mut choices = vec![across.clone()];
            if !self.is_function {
                for block in blocks(outer, after, length) {
                    choices.push([&across[..], std::slice::from_ref(&block)].concat());
                    choices.push(vec![block]);
                }
                let (line, token) = (&outer[counter[0]], counter[1]);
                let rest = Stretch {
                    span: token + 1..line.span.end,
                    of: line.of.clone(),
                };
                choices.push(Vec::from_iter((rest.span.len() == count).then_some(rest)));
            }
            choices.push(across.into_iter().take(1).collect());
            choices.dedup();
            groups.extend(
                choices
                    .into_iter()
                    .filter_map(|it| Group::new(Some(counter), it)),
            );
        }
        groups
    }
}

/// Runs of `length` lines from `after` on: the one that starts there, and those of one width.
fn blocks(lines: &[Stretch], after: usize, length: usize) -> Vec<Stretch> {
    let width = |index: usize| lines.get(index).map(|line| line.span.len());
    let starts = (after..lines.len().saturating_sub(length) + 1).filter(|&start| {
        let is_even = || (start..start + length).all(|index| width(index) == width(start));
        let is_apart = || width(start - 1) != width(start) || width(start + length) != width(start);
        start + length <= lines.len() && (start == after || is_apart() && is_even())
    });
    let block = |start| Stretch {
        of: Vec::new(),
        span: start..start + length,
    };
    starts.take(3).map(block).collect()
}
