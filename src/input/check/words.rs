//! The rules of words, of lists of lists, and of strings made of fields.

use std::collections::HashMap;

use super::{Checked, all_distinct, has_length, in_order, known, not_a_cell};
use crate::input::frame::Frame;
use crate::input::plan::WordRules;
use crate::input::template::{self, Splitter};
use crate::text;

pub fn check(words: &WordRules, all: &[Vec<i64>], frame: &Frame) -> Checked {
    if let Some(count) = &words.count {
        has_length(count, all.len() / words.width(), frame)?;
    }
    let (rows, mut splitter) = (|| all.chunks(words.width()), Splitter::new(frame));
    for (index, row) in rows().enumerate() {
        let checked = match words.templates.is_empty() {
            true => (row.iter()).try_for_each(|word| letters(words, word, index, frame)),
            false => fields(words, row, &mut splitter),
        };
        checked.map_err(|(_, cause)| (index, cause))?;
    }
    if words.distinct {
        all_distinct(rows())?;
    }
    if words.distinct_keys {
        all_distinct(rows().map(template::key))?;
    }
    let mut left = HashMap::<_, usize>::new();
    words
        .stock(frame)
        .into_iter()
        .for_each(|string| *left.entry(string).or_default() += 1);
    for (index, string) in all.iter().enumerate().filter(|_| words.once) {
        match left.get_mut(&string[..]) {
            Some(count @ 1..) => *count -= 1,
            _ => {
                return Err((
                    index,
                    t!("input.used-up", text = shown(&template::spell(string))),
                ));
            }
        }
    }
    in_order(rows().filter(|_| words.sorted))
}

fn shown(word: &str) -> String {
    text::clip(&text::visible(word), 24)
}

fn letters(words: &WordRules, word: &[i64], row: usize, frame: &Frame) -> Checked {
    let alphabet = &words.alphabet;
    let (low, high) = match words.triangle {
        true => (row as i64 + 1, row as i64 + 1),
        false => known(words.length.bounds(frame))?,
    };
    if !(low..=high).contains(&(word.len() as i64)) {
        let found = word.len();
        let wanted = match low == high {
            true => low.to_string(),
            false => format!("{low}..{high}"),
        };
        let word = shown(&alphabet.spell(word, ""));
        let cause = match alphabet.numeric {
            true => t!("input.length", wanted = wanted, found = found),
            false => t!(
                "input.word-length",
                word = word,
                found = found,
                wanted = wanted
            ),
        };
        return Err((0, cause));
    }
    let first = words.first.iter().zip(word);
    let mut places = word.iter().map(|code| (alphabet, code)).chain(first);
    if let Some((alphabet, code)) = places.find(|(alphabet, code)| !alphabet.contains(**code)) {
        return Err((0, not_a_cell(alphabet, *code)));
    }
    parts(words, word)
}

fn fields(words: &WordRules, row: &[Vec<i64>], splitter: &mut Splitter) -> Checked {
    let strings = Vec::from_iter(row.iter().map(|codes| template::spell(codes)));
    let mut found = Vec::new();
    for (string, choices) in strings.iter().zip(&words.templates) {
        let Some(fields) = splitter.split(choices, string) else {
            let forms = Vec::from_iter(choices.iter().map(|it| format!("\"{}\"", it.text)));
            let cause = t!(
                "input.misfit",
                text = shown(string),
                forms = forms.join(", ")
            );
            return Err((0, cause));
        };
        found.extend(fields.into_iter().map(|(slot, at)| (slot, &string[at])));
    }
    let mut done = Vec::new();
    for (slot, _) in found.iter().filter(|_| words.ascending || words.different) {
        if !done.contains(slot) {
            let alike = found.iter().filter(|(other, _)| other == slot);
            parts(words, &Vec::from_iter(alike.map(|(_, it)| slot.rank(it))))?;
            done.push(slot);
        }
    }
    Ok(())
}

/// The letters of one word, or the fields of one row that have the same slot.
fn parts<T: Ord + std::hash::Hash>(words: &WordRules, parts: &[T]) -> Checked {
    all_distinct(parts.iter().filter(|_| words.different))?;
    in_order(parts.iter().filter(|_| words.ascending))
}
