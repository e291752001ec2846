//! Fills in the fields of templates.

use std::collections::HashSet;

use super::Maker;
use super::words::Vocabulary;
use crate::input::frame::Frame;
use crate::input::plan::WordRules;
use crate::input::template::{self, Part, Slot};

/// How many rows in a row may break a rule before the whole is given up.
const CLASHES: usize = 200;

/// A piece of a row: the column that it is in, its slot unless it is a literal, and its text.
type Piece<'t> = (usize, Option<&'t Slot>, String);

impl Maker<'_> {
    pub(super) fn texts(
        &mut self,
        words: &WordRules,
        frame: &Frame,
        vocabulary: &mut Vocabulary,
    ) -> Option<Vec<Vec<i64>>> {
        let count = words.count.as_ref().map_or(Some(1), |it| it.size(frame))?;
        let (mut rows, mut seen, mut clashes) = (Vec::new(), HashSet::new(), 0);
        while rows.len() < count {
            let mut pieces = self.pieces(words, frame, vocabulary, clashes > 4)?;
            let are_apart = arrange(words, &mut pieces);
            let mut row = vec![Vec::new(); words.width()];
            for (column, _, text) in &pieces {
                row[*column].extend(template::codes(text));
            }
            self.wasted += row.iter().map(Vec::len).sum::<usize>() / 8;
            let is_new = match () {
                () if words.distinct_keys => seen.insert(vec![template::key(&row).to_vec()]),
                () => !words.distinct || seen.insert(row.clone()),
            };
            clashes = if are_apart && is_new { 0 } else { clashes + 1 };
            rows.extend((clashes == 0).then_some(row));
            (clashes < CLASHES && self.wasted <= super::PATIENCE).then_some(())?;
        }
        if words.sorted {
            rows.sort();
        }
        Some(rows.concat())
    }

    fn pieces<'t>(
        &mut self,
        words: &'t WordRules,
        frame: &Frame,
        vocabulary: &mut Vocabulary,
        anywhere: bool,
    ) -> Option<Vec<Piece<'t>>> {
        let mut pieces = Vec::new();
        for (column, choices) in words.templates.iter().enumerate() {
            for part in &choices[self.dice.below(choices.len())].parts {
                match part {
                    Part::Literal(text) => pieces.push((column, None, text.clone())),
                    Part::Fields(count, slot) => {
                        for index in 0..self.draw_length(count, frame, words.count.is_none())? {
                            pieces.extend((index > 0).then(|| (column, None, " ".to_owned())));
                            let value = self.field(slot, frame, vocabulary, anywhere)?;
                            self.wasted += value.len() / 8 + 1;
                            (self.wasted <= super::PATIENCE).then_some(())?;
                            pieces.push((column, Some(slot), value));
                        }
                    }
                }
            }
        }
        Some(pieces)
    }

    fn field(
        &mut self,
        slot: &Slot,
        frame: &Frame,
        vocabulary: &mut Vocabulary,
        anywhere: bool,
    ) -> Option<String> {
        Some(match slot {
            Slot::Number(range, notation) => {
                let (low, high) = range.bounds(frame)?;
                notation.write(self.draw_value(low, high, anywhere))
            }
            Slot::Choice(words) => words[self.dice.below(words.len())].clone(),
            Slot::Word(length, alphabet) => {
                let length = self.draw_length(length, frame, false)?;
                (length <= super::PATIENCE as i64).then_some(())?;
                vocabulary.widen(usize::from(anywhere));
                template::spell(&self.letters(length, alphabet, vocabulary))
            }
            Slot::From { list, width } => {
                let rows = frame[*list].words();
                let row = self.dice.below(rows.len() / width) * width;
                template::spell(template::key(rows.get(row..row + width)?))
            }
        })
    }
}

/// Puts the values of each slot in order if they must be, and says whether they differ enough.
fn arrange(words: &WordRules, pieces: &mut [Piece]) -> bool {
    let mut slots: Vec<&Slot> = Vec::new();
    for slot in pieces.iter().filter_map(|(_, slot, _)| *slot) {
        slots.extend((!slots.contains(&slot)).then_some(slot));
    }
    slots.into_iter().all(|slot| {
        let mut alike = Vec::from_iter(pieces.iter_mut().filter(|it| it.1 == Some(slot)));
        let mut values = Vec::from_iter(alike.iter().map(|piece| piece.2.clone()));
        values.sort_by(|left, right| slot.rank(left).cmp(&slot.rank(right)));
        let are_apart = !words.different || values.windows(2).all(|pair| pair[0] != pair[1]);
        for (piece, value) in alike.iter_mut().zip(values).filter(|_| words.ascending) {
            piece.2 = value;
        }
        are_apart
    })
}
