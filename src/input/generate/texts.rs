//! Fills in the fields of templates.

use std::collections::HashSet;

use super::Maker;
use super::words::Vocabulary;
use crate::input::frame::{Frame, MAX_VALUES};
use crate::input::plan::WordRules;
use crate::input::template::{self, Part, Slot};

/// How many rows in a row may break a rule before the whole is given up.
const CLASHES: usize = 200;
/// A row that is thrown away costs as much as this many plain values.
const CLASH_COST: usize = 200;
/// The most fields in a run, and the most letters in a field.
const MOST_FIELDS: i64 = 1 << 20;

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
        if words.once {
            let mut stock = words.stock(frame);
            self.dice.shuffle(&mut stock);
            let mut taken =
                Vec::from_iter(stock.get(..count)?.iter().map(|string| string.to_vec()));
            if words.sorted {
                taken.sort();
            }
            return Some(taken);
        }
        let mut letters = 0;
        let (mut rows, mut seen, mut clashes) = (Vec::new(), HashSet::new(), 0);
        while rows.len() < count {
            let mut pieces = self.pieces(words, frame, vocabulary, clashes > 4)?;
            let are_apart = arrange(words, &mut pieces);
            let mut row = vec![Vec::new(); words.width()];
            for (column, _, text) in &pieces {
                row[*column].extend(template::codes(text));
            }
            letters += row.iter().map(Vec::len).sum::<usize>();
            let is_new = match () {
                () if words.distinct_keys => seen.insert(vec![template::key(&row).to_vec()]),
                () => !words.distinct || seen.insert(row.clone()),
            };
            clashes = if are_apart && is_new { 0 } else { clashes + 1 };
            rows.extend((clashes == 0).then_some(row));
            self.wasted += usize::from(clashes > 0) * CLASH_COST;
            if clashes == CLASHES || letters > MAX_VALUES {
                self.wasted += letters;
                return None;
            }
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
                        let count = self.draw_length(count, frame, words.count.is_none())?;
                        (count <= MOST_FIELDS).then_some(())?;
                        for index in 0..count {
                            pieces.extend((index > 0).then(|| (column, None, " ".to_owned())));
                            let value = self.field(slot, frame, vocabulary, anywhere)?;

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
                notation.write(range.snap(self.draw_value(low, high, anywhere), low))
            }
            Slot::Choice(words) => words[self.dice.below(words.len())].clone(),
            Slot::Word(length, alphabet) => {
                let length = self.draw_length(length, frame, false)?;
                (length <= MOST_FIELDS).then_some(())?;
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
    if !(words.ascending || words.different) {
        return true;
    }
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
