//! Long lists, made short for the page. `model.js` and `track.js` in `assets/replay` unpack them.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::Hash;

use serde::Serialize;

use crate::trace::{Entry, NEVER, Track};

/// A number is written from its lowest digit. Its last digit is a character from `LAST`, and the
/// others are from `MORE`; none of them needs an escape in JSON or in HTML.
const BASE: u32 = 31;
const MORE: u8 = b'=';
const LAST: u8 = b']';

/// A list with few distinct values: those values, the commonest first, and each item's place there.
#[derive(Serialize)]
pub struct Packed<T> {
    values: Vec<T>,
    places: String,
}

impl<T: Copy + Eq + Hash> FromIterator<T> for Packed<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut ids = HashMap::new();
        let mut tally: Vec<(T, usize)> = Vec::new();
        let items = items.into_iter();
        let mut list: Vec<u32> = Vec::with_capacity(items.size_hint().0);
        for item in items {
            let again = list.last().filter(|&&id| tally[id as usize].0 == item);
            let id = again.copied().unwrap_or_else(|| {
                *ids.entry(item).or_insert_with(|| {
                    tally.push((item, 0));
                    tally.len() as u32 - 1
                })
            });
            tally[id as usize].1 += 1;
            list.push(id);
        }
        let mut ranked = Vec::from_iter(0..tally.len());
        ranked.sort_by_key(|&id| Reverse(tally[id].1));
        let mut ranks = vec![0; ranked.len()];
        (0..).zip(&ranked).for_each(|(rank, &id)| ranks[id] = rank);
        let mut places = String::new();
        for id in list {
            let mut rest: u32 = ranks[id as usize];
            while rest >= BASE {
                places.push(char::from(MORE + (rest % BASE) as u8));
                rest /= BASE;
            }
            places.push(char::from(LAST + rest as u8));
        }
        Self {
            values: ranked.into_iter().map(|id| tally[id].0).collect(),
            places,
        }
    }
}

/// Each number as its difference from the one before.
pub fn differences(numbers: impl IntoIterator<Item = usize>) -> Packed<i32> {
    let mut last = 0;
    let difference = |number| since(&mut last, number);
    numbers.into_iter().map(difference).collect()
}

fn since(last: &mut usize, number: usize) -> i32 {
    number as i32 - std::mem::replace(last, number) as i32
}

/// Each entry as what is new in it: its parent, node, round, and when it is added, visited and
/// removed. A search does the same few things over and over, so few of these rows differ.
pub fn entries(track: &Track) -> Packed<[i32; 6]> {
    let [mut parent, mut node, mut round] = [0; 3];
    let [mut added, mut visited, mut removed] = [0; 3];
    let row = |entry: &Entry| {
        node = entry.parent.map_or(node, |at| track.entries[at].node);
        [
            since(&mut parent, entry.parent.map_or(0, |at| at + 1)),
            since(&mut node, entry.node),
            since(&mut round, entry.round),
            since(&mut added, entry.added),
            // No two visits are at one step, so 0 is free to mean never.
            match entry.visited {
                NEVER => 0,
                step => since(&mut visited, step),
            },
            match entry.removed {
                NEVER => 0,
                step if step == entry.visited => 1,
                step => match since(&mut removed, step) {
                    later @ 0.. => later + 2,
                    earlier => earlier,
                },
            },
        ]
    };
    track.entries.iter().map(row).collect()
}
