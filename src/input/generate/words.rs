//! Makes words that are one letter away from each other, as random ones never would be.

use std::collections::HashSet;

use super::Maker;
use super::shape::InputShape;
use crate::input::alphabet::Alphabet;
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
    /// Where in the alphabet a small input takes its few letters from, if not from the start.
    palette: Option<[usize; 4]>,
    steps: usize,
}

impl Vocabulary {
    pub fn widen(&mut self, letters: usize) {
        self.letters = self.letters.saturating_add(letters);
    }

    /// The letter of this rank among those in use.
    fn letter(&self, alphabet: &Alphabet, rank: usize) -> i64 {
        match self.palette.filter(|palette| self.letters <= palette.len()) {
            // The ends of each run are the letters that a range test gets wrong.
            Some(palette) => {
                let (first, last) = alphabet.runs[palette[rank] % alphabet.runs.len()];
                let inside = first + (palette[rank] / 1000) as i64 % (last - first + 1);
                [first, last, inside, inside][palette[rank] / 100 % 4]
            }
            None => alphabet.nth(rank),
        }
    }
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
            if self.small().is_some() && self.dice.chance(50) {
                vocabulary.palette = Some([(); 4].map(|()| self.dice.below(1 << 30)));
            }
        }
        if !words.templates.is_empty() {
            return self.texts(words, frame, vocabulary);
        }
        let Some(count) = &words.count else {
            let word = self.single_word(words, frame, vocabulary)?;
            return Some(vec![self.ruled(word, words)]);
        };
        let count = count.size(frame)? * words.width();
        let (mut all, mut seen, mut clashes) = (Vec::new(), HashSet::new(), 0);
        let mut promised = std::mem::take(&mut vocabulary.promised);
        while all.len() < count {
            let word = match promised.pop().filter(|word| fits(words, word, frame)) {
                _ if words.triangle => {
                    self.letters(all.len() as i64 + 1, &words.alphabet, vocabulary)
                }
                Some(word) => word,
                None => self.next_word(words, frame, vocabulary, clashes > 8)?,
            };
            let word = self.ruled(word, words);
            if words.distinct && !seen.insert(word.clone()) {
                clashes += 1;
                vocabulary.widen(clashes / 8);
                self.wasted += word.len();
                (clashes < 1000).then_some(())?;
            } else {
                clashes = 0;
                all.push(word);
            }
        }
        if words.sorted {
            let mut rows = Vec::from_iter(all.chunks(words.width()));
            rows.sort();
            return Some(rows.concat());
        }
        if !words.triangle {
            self.dice.shuffle(&mut all);
        }
        Some(all)
    }

    /// The word, changed as the rules for its own letters ask.
    fn ruled(&mut self, mut word: Word, words: &WordRules) -> Word {
        if let Some((first, letter)) = words.first.as_ref().zip(word.first_mut())
            && !first.contains(*letter)
        {
            *letter = first.nth(self.dice.below(first.count()));
        }
        let (alphabet, mut used) = (&words.alphabet, HashSet::new());
        for letter in word.iter_mut().filter(|_| words.different) {
            while !used.insert(*letter) && used.len() < alphabet.count() {
                *letter = alphabet.nth(self.dice.below(alphabet.count()));
            }
        }
        if words.ascending {
            word.sort_unstable();
        }
        word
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
        let is_echo = !words.distinct && self.shape != InputShape::Chain && self.echoes();
        let echo = is_echo
            .then(|| known.get(self.dice.below(known.len())))
            .flatten();
        if let Some(echo) = echo.filter(|echo| fits(words, echo, frame)) {
            return Some(echo.clone());
        }
        let near = match self.shape {
            _ if anew || words.alphabet.numeric => None,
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
        let length = self.draw_length(&words.length, frame, words.count.is_none())?;
        Some(self.letters(length, &words.alphabet, vocabulary))
    }

    pub(super) fn letters(
        &mut self,
        length: i64,
        alphabet: &Alphabet,
        vocabulary: &Vocabulary,
    ) -> Word {
        let (used, last) = (
            vocabulary.letters.min(alphabet.count()),
            alphabet.count() as i64 - 1,
        );
        let letter = |_| match alphabet.numeric {
            true => alphabet.nth(self.draw_value(0, last, false) as usize),
            false => vocabulary.letter(alphabet, self.dice.below(used)),
        };
        (0..length).map(letter).collect()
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
            let rank = (alphabet.rank(*letter) + jump) % letters;
            *letter = match self.shape {
                InputShape::Chain => alphabet.nth(rank),
                _ => vocabulary.letter(alphabet, rank),
            };
        }
        word
    }
}

fn fits(words: &WordRules, word: &[i64], frame: &Frame) -> bool {
    let long_enough = |(low, high)| (low..=high).contains(&(word.len() as i64));
    words.length.bounds(frame).is_some_and(long_enough)
        && word.iter().all(|code| words.alphabet.contains(*code))
}
