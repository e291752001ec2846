//! Strings made of fields, such as `"{00:00..23:59} {0000..9999} {IN|OUT}"`.

use std::collections::{HashMap, HashSet};
use std::ops::Range as Span;

use super::alphabet::Alphabet;
use super::expr::Range;
use super::frame::{Frame, Id};

#[derive(Debug, PartialEq, Eq)]
pub struct Template {
    pub parts: Vec<Part>,
    /// As it was written.
    pub text: String,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Part {
    Literal(String),
    /// So many of a slot, with spaces between them.
    Fields(Range, Slot),
}

#[derive(Debug, PartialEq, Eq)]
pub enum Slot {
    Number(Range, Notation),
    Choice(Vec<String>),
    Word(Range, Alphabet),
    /// The key of a row of this earlier list.
    From {
        list: Id,
        width: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    Plain,
    /// With leading zeros, to this many digits.
    Padded(usize),
    /// This many pairs of digits between colons; the number counts the smallest unit.
    Clock(u32),
}

impl Notation {
    pub fn write(self, number: i64) -> String {
        match self {
            Self::Plain => number.to_string(),
            Self::Padded(digits) => format!("{number:0digits$}"),
            Self::Clock(0 | 1) => format!("{number:02}"),
            Self::Clock(pairs) => {
                let larger = Self::Clock(pairs - 1).write(number / 60);
                format!("{larger}:{:02}", number % 60)
            }
        }
    }

    /// The number at the start of `text`, and how many bytes it takes.
    pub fn read(self, text: &str) -> Option<(i64, usize)> {
        let length = match self {
            Self::Plain => {
                let digits = text.strip_prefix('-').unwrap_or(text);
                text.len()
                    - digits
                        .trim_start_matches(|c: char| c.is_ascii_digit())
                        .len()
            }
            Self::Padded(digits) => digits,
            Self::Clock(pairs) => 3 * pairs as usize - 1,
        };
        let written = text.get(..length)?;
        let mut pairs = written.split(':').map(|pair| pair.parse::<i64>().ok());
        let number = pairs.try_fold(0_i64, |all, pair| all.checked_mul(60)?.checked_add(pair?))?;
        (self.write(number) == written).then_some((number, length))
    }
}

/// What stands for a row: its first string, up to a space.
pub fn key(row: &[Vec<i64>]) -> &[i64] {
    let mut pieces = row[0].split(|code| *code == i64::from(b' '));
    pieces.next().unwrap_or_default()
}

pub fn spell(codes: &[i64]) -> String {
    Alphabet::ANY.spell(codes, "")
}

pub fn codes(text: &str) -> Vec<i64> {
    text.chars().map(|letter| letter as i64).collect()
}

/// A slot, and where its value stands in a string.
pub type Filled<'t> = (&'t Slot, Span<usize>);

/// Splits strings into their fields. A field takes as much as it can, and gives nothing back.
pub struct Splitter<'a> {
    frame: &'a Frame,
    /// The keys of each list that was looked into, and the length of the longest.
    keys: HashMap<Id, (HashSet<String>, usize)>,
}

impl<'a> Splitter<'a> {
    pub fn new(frame: &'a Frame) -> Self {
        let keys = HashMap::new();
        Self { frame, keys }
    }

    /// The fields by the first of these templates that fits.
    pub fn split<'t>(&mut self, choices: &'t [Template], text: &str) -> Option<Vec<Filled<'t>>> {
        (choices.iter()).find_map(|template| self.split_by(template, text))
    }

    fn split_by<'t>(&mut self, template: &'t Template, text: &str) -> Option<Vec<Filled<'t>>> {
        let (mut fields, mut at) = (Vec::new(), 0);
        for part in &template.parts {
            match part {
                Part::Literal(literal) => {
                    text[at..].strip_prefix(literal)?;
                    at += literal.len();
                }
                Part::Fields(count, slot) => {
                    let (fewest, most) = count.bounds(self.frame)?;
                    let mut found = 0;
                    while found < most && (found == 0 || text[at..].starts_with(' ')) {
                        let start = at + usize::from(found > 0);
                        let Some(length) = self.take(slot, &text[start..]) else {
                            break;
                        };
                        (at, found) = (start + length, found + 1);
                        fields.push((slot, start..at));
                    }
                    (found >= fewest).then_some(())?;
                }
            }
        }
        (at == text.len()).then_some(fields)
    }

    fn take(&mut self, slot: &Slot, text: &str) -> Option<usize> {
        match slot {
            Slot::Number(range, notation) => {
                let ((low, high), (number, length)) =
                    (range.bounds(self.frame)?, notation.read(text)?);
                ((low..=high).contains(&number) && number % range.step == 0).then_some(length)
            }
            Slot::Choice(words) => {
                let fitting = words.iter().filter(|word| text.starts_with(*word));
                fitting.map(String::len).max()
            }
            Slot::Word(length, alphabet) => {
                let (shortest, longest) = length.bounds(self.frame)?;
                let letters = text.chars().take(usize::try_from(longest).ok()?);
                let word = String::from_iter(letters.take_while(|c| alphabet.contains(*c as i64)));
                (word.chars().count() as i64 >= shortest).then_some(word.len())
            }
            Slot::From { list, width } => {
                let (keys, longest) = self.keys.entry(*list).or_insert_with(|| {
                    let rows = self.frame[*list].words().chunks(*width);
                    let keys = HashSet::from_iter(rows.map(|row| spell(key(row))));
                    let longest = keys.iter().map(String::len).max().unwrap_or(0);
                    (keys, longest)
                });
                (0..=*longest).rfind(|end| text.get(..*end).is_some_and(|it| keys.contains(it)))
            }
        }
    }
}

impl Slot {
    /// Puts the values of one slot in their natural order.
    pub fn rank<'v>(&self, value: &'v str) -> (Option<i64>, &'v str) {
        match self {
            Self::Number(_, notation) => (notation.read(value).map(|(number, _)| number), value),
            _ => (None, value),
        }
    }
}
