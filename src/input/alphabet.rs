//! The values that a cell or a letter may take.

use std::fmt::{self, Write};

/// How a description writes the one letter that would end a token.
const SPACE: &str = "space";

/// Numbers stand for themselves, and characters are held as their code points.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Alphabet {
    /// First and last value of each run, in the order of the description.
    pub runs: Vec<(i64, i64)>,
    pub numeric: bool,
}

impl Alphabet {
    /// For text that a template governs. It lists no letter, and spells any.
    pub const ANY: Self = Self {
        runs: Vec::new(),
        numeric: false,
    };

    /// Reads `0 -1 1` or `X 1..9`; an error is the token that is neither.
    pub fn parse<'a>(tokens: &[&'a str], numeric: bool) -> Result<Self, &'a str> {
        let mut alphabet = Self::of(Vec::new(), numeric);
        for token in tokens {
            let (first, last) = token.split_once("..").unwrap_or((token, token));
            let run = alphabet.code(first).zip(alphabet.code(last));
            let fits = |&(first, last): &(i64, i64)| match numeric {
                true => i32::try_from(first).is_ok() && i32::try_from(last).is_ok(),
                false => last < 0xd800 || first > 0xdfff,
            };
            let run = run.filter(fits).filter(|(first, last)| first <= last);
            alphabet.runs.push(run.ok_or(*token)?);
        }
        Ok(alphabet)
    }

    pub fn of(runs: Vec<(i64, i64)>, numeric: bool) -> Self {
        Self { runs, numeric }
    }

    /// The value written as `token`, whether or not it is in the alphabet.
    pub fn code(&self, token: &str) -> Option<i64> {
        if self.numeric {
            return token.parse().ok();
        }
        let mut letters = if token == SPACE { " " } else { token }.chars();
        let letter = letters.next().filter(|_| letters.next().is_none())?;
        Some(u32::from(letter).into())
    }

    fn push(&self, code: i64, text: &mut String) {
        match code {
            0..=9 if self.numeric => text.push(char::from(b'0' + code as u8)),
            _ if self.numeric => _ = write!(text, "{code}"),
            _ => text.push(letter(code)),
        }
    }

    pub fn text(&self, code: i64) -> String {
        self.spell(&[code], "")
    }

    /// A word or a row as text.
    pub fn spell(&self, codes: &[i64], between: &str) -> String {
        let mut text = String::with_capacity(codes.len());
        for (index, code) in codes.iter().enumerate() {
            text += if index == 0 { "" } else { between };
            self.push(*code, &mut text);
        }
        text
    }

    pub fn contains(&self, code: i64) -> bool {
        (self.runs.iter()).any(|(first, last)| (*first..=*last).contains(&code))
    }

    pub fn count(&self) -> usize {
        let length = |(first, last): &(i64, i64)| (last - first + 1) as usize;
        self.runs.iter().map(length).fold(0, usize::saturating_add)
    }

    pub fn codes(&self) -> impl Iterator<Item = i64> + '_ {
        self.runs.iter().flat_map(|(first, last)| *first..=*last)
    }

    /// Past the end, the last value.
    pub fn nth(&self, index: usize) -> i64 {
        let mut rest = index as i64;
        for (first, last) in &self.runs {
            if rest <= last - first {
                return first + rest;
            }
            rest -= last - first + 1;
        }
        self.runs.last().map_or(0, |run| run.1)
    }

    /// How many values are listed before `code`.
    pub fn rank(&self, code: i64) -> usize {
        let mut before = 0;
        for (first, last) in &self.runs {
            if (*first..=*last).contains(&code) {
                return (before + code - first) as usize;
            }
            before += last - first + 1;
        }
        before as usize
    }
}

fn letter(code: i64) -> char {
    let letter = u32::try_from(code).ok().and_then(char::from_u32);
    letter.unwrap_or(char::REPLACEMENT_CHARACTER)
}

impl fmt::Display for Alphabet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let run = |&(first, last): &(i64, i64)| match first == last {
            true => self.text(first).replace(' ', SPACE),
            false => format!("{}..{}", self.text(first), self.text(last)),
        };
        let runs: Vec<String> = self.runs.iter().map(run).collect();
        f.write_str(&crate::text::visible(&runs.join(" ")))
    }
}
