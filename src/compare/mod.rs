//! Decides whether an answer is right, and finds the first difference if not.

mod excerpt;
mod explain;
mod stream;
mod unordered;
mod values;

use std::io::{self, Read, Seek};

use serde::Deserialize;

pub use excerpt::Excerpt;

pub trait Seekable: Read + Seek {}
impl<T: Read + Seek> Seekable for T {}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    #[default]
    Lines,
    Tokens,
    Exact,
    Unordered,
    /// Kattis's default validator: tokens, with the tolerance applied to integers too.
    Kattis,
    /// The same with `space_change_sensitive`.
    KattisSpaces,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Comparison {
    pub mode: Mode,
    pub ignore_case: bool,
    pub absolute: Option<f64>,
    pub relative: Option<f64>,
}

#[derive(Clone, Debug)]
pub struct Difference {
    /// One line, such as `expected 2, got 3`.
    pub message: String,
    pub expected: Excerpt,
    pub actual: Excerpt,
    /// Whether every line that looks different is wrong, and not only the first.
    pub literal: bool,
}

/// A place in a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Position {
    offset: u64,
    /// Counted from 1.
    line: usize,
}

impl Position {
    const START: Self = Self { offset: 0, line: 1 };

    fn after(self, bytes: &[u8]) -> Self {
        Self {
            offset: self.offset + bytes.len() as u64,
            line: self.line + memchr::memchr_iter(b'\n', bytes).count(),
        }
    }
}

impl Comparison {
    /// Compares printed output with the expected text, in one pass over each if it is right.
    pub fn texts(
        &self,
        expected: &mut dyn Seekable,
        actual: &mut dyn Seekable,
    ) -> io::Result<Option<Difference>> {
        self.texts_where(false, expected, actual)
    }

    /// As `texts`; if `break_is_space`, `lines` takes a line break for a space, as Baekjoon does.
    pub(crate) fn texts_where(
        &self,
        break_is_space: bool,
        expected: &mut dyn Seekable,
        actual: &mut dyn Seekable,
    ) -> io::Result<Option<Difference>> {
        if self.mode == Mode::Unordered {
            return unordered::lines(self, expected, actual);
        }
        let Some(found) = stream::first_mismatch(self, break_is_space, expected, actual)? else {
            return Ok(None);
        };
        let wanted = Excerpt::around(expected, found.expected)?;
        let got = Excerpt::around(actual, found.actual)?;
        let loose = Self {
            mode: Mode::Tokens,
            ..*self
        };
        let only_spaces =
            found.in_space && stream::first_mismatch(&loose, false, expected, actual)?.is_none();
        Ok(Some(Difference {
            message: explain::mismatch(&found, &wanted, &got, only_spaces),
            expected: wanted,
            actual: got,
            literal: matches!(self.mode, Mode::Lines | Mode::Exact) && self.is_literal(),
        }))
    }

    fn is_literal(&self) -> bool {
        !self.ignore_case && self.absolute.is_none() && self.relative.is_none()
    }

    fn same_word(&self, expected: &[u8], actual: &[u8]) -> bool {
        expected == actual || self.ignore_case && expected.eq_ignore_ascii_case(actual)
    }

    fn same_token(&self, expected: &[u8], actual: &[u8]) -> bool {
        if self.same_word(expected, actual) {
            return true;
        }
        let in_integer = |byte: &u8| byte.is_ascii_digit() || b"+-".contains(byte);
        let is_integer = expected.iter().all(in_integer);
        if is_integer && !matches!(self.mode, Mode::Kattis | Mode::KattisSpaces) {
            return false;
        }
        number(expected)
            .zip(number(actual))
            .is_some_and(|(expected, actual)| self.is_close(expected, actual))
    }

    fn is_close(&self, expected: f64, actual: f64) -> bool {
        // Decimals are not exact in binary; without the slack, an error of just the tolerance could fail.
        let error = (expected - actual).abs() - expected.abs() * f64::EPSILON * 2.0;
        let relative = self.relative.map(|share| share * expected.abs());
        let mut allowed = self.absolute.into_iter().chain(relative);
        expected.is_finite() && actual.is_finite() && allowed.any(|most| error <= most)
    }
}

fn number(token: &[u8]) -> Option<f64> {
    let number: f64 = str::from_utf8(token).ok()?.parse().ok()?;
    number.is_finite().then_some(number)
}

/// How many items the two have in common at their starts.
pub(crate) fn common_length<I: IntoIterator<Item: PartialEq>>(left: I, right: I) -> usize {
    let pairs = left.into_iter().zip(right);
    pairs.take_while(|(a, b)| a == b).count()
}

fn is_space(byte: u8) -> bool {
    byte.is_ascii_whitespace() || byte == 0x0b
}
