//! Makes words that are one letter away from each other, as random ones never would be.

use std::collections::HashSet;

use super::Maker;
use super::shape::InputShape;
use crate::input::frame::Frame;
use crate::input::plan::{FieldKind, WordRules};

type Word = Vec<i64>;

/// The words of a section so far.
#[derive(Default)]
pub struct Vocabulary {
    known: Vec<Word>,
    /// The steps between single words, which the next list should hold.
    promised: Vec<Word>,
    /// How many letters of the alphabet are in use.
    letters: usize,
    steps: usize,
}

impl Maker<'_> {
    pub(super) fn words(
        &mut self,
        words: &WordRules,
        frame: &Frame,
        vocabulary: &mut Vocabulary,
    ) -> Option<Vec<Word>> {
        if vocabulary.letters == 0 {
            vocabulary.letters = self.dice.pick([2, 3, 3, 4, usize::MAX]);
        }
        let Some(count) = &words.count else {
            return Some(vec![self.single_word(words, frame, vocabulary)?]);
        };
        let count = count.size(frame)? * words.width();
        let (mut all, mut seen, mut clashes) = (Vec::new(), HashSet::new(), 0);
        let mut promised = std::mem::take(&mut vocabulary.promised);
        while all.len() < count {
            let word = match promised.pop().filter(|word| fits(words, word, frame)) {
                Some(word) => word,
                None => self.next_word(words, frame, vocabulary, clashes > 8)?,
            };
            if words.distinct && !seen.insert(word.clone()) {
                clashes += 1;
                vocabulary.letters = vocabulary.letters.saturating_add(clashes / 8);
                self.wasted += word.len();
                (clashes < 1000).then_some(())?;
            } else {
                clashes = 0;
                all.push(word);
            }
        }
        self.dice.shuffle(&mut all);
        Some(all)
    }

    /// A later single word is a goal: the end of a walk from the one before.
    fn single_word(
        &mut self,
        words: &WordRules,
        frame: &Frame,
        vocabulary: &mut Vocabulary,
    ) -> Option<Word> {
        let list = self.plan.kinds().find_map(|kind| match kind {
            FieldKind::Words(list) => list.count.as_ref()?.size(frame),
            _ => None,
        });
        let Some(listed) = list.filter(|_| !vocabulary.known.is_empty()) else {
            return self.next_word(words, frame, vocabulary, false);
        };
        let is_chain = self.shape == InputShape::Chain;
        let steps = match is_chain {
            true => listed.max(1),
            false => 1 + self.dice.below(listed),
        };
        let mut word = vocabulary.known.last()?.clone();
        for _ in 0..steps {
            word = match fits(words, &word, frame) {
                true => self.changed(word, words, vocabulary),
                false => self.fresh(words, frame, vocabulary)?,
            };
            vocabulary.known.push(word.clone());
            vocabulary.promised.push(word.clone());
        }
        if !is_chain && self.dice.chance(25) {
            vocabulary.promised.remove(self.dice.below(steps));
        }
        Some(word)
    }

    fn next_word(
        &mut self,
        words: &WordRules,
        frame: &Frame,
        vocabulary: &mut Vocabulary,
        anew: bool,
    ) -> Option<Word> {
        let known = &vocabulary.known;
        let near = match self.shape {
            _ if anew => None,
            InputShape::Chain => known.last(),
            _ if self.dice.chance(75) => known.get(self.dice.below(known.len())),
            _ => None,
        };
        let word = match near.filter(|near| fits(words, near, frame)).cloned() {
            Some(near) => self.changed(near, words, vocabulary),
            None => self.fresh(words, frame, vocabulary)?,
        };
        vocabulary.known.push(word.clone());
        Some(word)
    }

    fn fresh(&mut self, words: &WordRules, frame: &Frame, vocabulary: &Vocabulary) -> Option<Word> {
        let (shortest, longest) = words.length.bounds(frame)?;
        let length = match self.small() {
            Some(size) => self.dice.between(shortest, longest.min(size as i64)),
            None if words.count.is_none() => longest,
            None => self.dice.between(shortest, longest),
        };
        let letters = vocabulary.letters.min(words.alphabet.count());
        let letter = |_| words.alphabet.nth(self.dice.below(letters));
        Some((0..length).map(letter).collect())
    }

    /// A chain goes round the positions and on through the alphabet, so it has no short cut.
    fn changed(&mut self, mut word: Word, words: &WordRules, vocabulary: &mut Vocabulary) -> Word {
        let (alphabet, dice) = (&words.alphabet, &mut self.dice);
        let used = vocabulary.letters.min(alphabet.count());
        let (position, letters, jump) = match self.shape {
            InputShape::Chain => (vocabulary.steps % word.len().max(1), alphabet.count(), 1),
            _ => (dice.below(word.len()), used, 1 + dice.below(used - 1)),
        };
        vocabulary.steps += 1;
        if let Some(letter) = word.get_mut(position) {
            *letter = alphabet.nth((alphabet.rank(*letter) + jump) % letters);
        }
        word
    }
}

fn fits(words: &WordRules, word: &[i64], frame: &Frame) -> bool {
    let long_enough = |(low, high)| (low..=high).contains(&(word.len() as i64));
    words.length.bounds(frame).is_some_and(long_enough)
        && word.iter().all(|code| words.alphabet.contains(*code))
}
