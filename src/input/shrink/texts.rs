//! Simpler strings of a template: a field less, or a simpler value in one.

use super::simplest::nearer;
use crate::input::frame::Frame;
use crate::input::plan::WordRules;
use crate::input::template::{self, Slot, Splitter};

pub fn simpler<'a>(
    words: &'a WordRules,
    all: &'a [Vec<i64>],
    frame: &'a Frame,
) -> impl Iterator<Item = Vec<Vec<i64>>> + Send + 'a {
    let mut splitter = Splitter::new(frame);
    all.iter().enumerate().flat_map(move |(index, codes)| {
        let text = template::spell(codes);
        let fields = splitter.split(&words.templates[index % words.width()], &text);
        fields.into_iter().flatten().flat_map(move |(slot, at)| {
            let (before, after) = (&text[..at.start], &text[at.end..]);
            let without = match before.strip_suffix(' ') {
                Some(before) => format!("{before}{after}"),
                None => format!("{before}{}", after.trim_start()),
            };
            let values = values(slot, &text[at], frame).into_iter();
            let changed = values.map(|value| format!("{before}{value}{after}"));
            let strings = Vec::from_iter([without].into_iter().chain(changed));
            strings.into_iter().map(move |string| {
                let mut all = all.to_vec();
                all[index] = template::codes(&string);
                all
            })
        })
    })
}

fn values(slot: &Slot, value: &str, frame: &Frame) -> Vec<String> {
    match slot {
        Slot::Number(range, notation) => {
            let start = notation.read(value).zip(range.bounds(frame)).into_iter();
            let numbers = start.flat_map(|((number, _), bounds)| nearer(number, bounds));
            numbers.map(|number| notation.write(number)).collect()
        }
        Slot::Choice(words) => words.iter().take(3).cloned().collect(),
        Slot::Word(_, alphabet) => {
            let letters = template::codes(value);
            let plain = vec![alphabet.nth(0); letters.len()];
            let half = letters.len().div_ceil(2);
            let (less, rest) = (letters.len().saturating_sub(1), letters.len().min(1));
            let words = [&letters[..half], &letters[..less], &letters[rest..], &plain];
            words
                .into_iter()
                .filter(|word| !word.is_empty())
                .map(template::spell)
                .collect()
        }
        Slot::From { list, width } => {
            let rows = frame[*list].words().chunks(*width).take(3);
            rows.map(|row| template::spell(template::key(row)))
                .collect()
        }
    }
}
