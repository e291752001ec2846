//! The linear pass: skips the bytes that are the same, then compares token by token.

use std::io::{self, BufRead, BufReader, Read, SeekFrom};

use std::iter;

use super::{Comparison, Mode, Position, Seekable, common_length, is_space};

const CHUNK: u64 = 64 << 10;
const BOM: &[u8] = "\u{feff}".as_bytes();

pub struct Mismatch {
    pub expected: Position,
    pub actual: Position,
    /// The tokens at these places; empty at the end of a text.
    pub expected_token: Vec<u8>,
    pub actual_token: Vec<u8>,
    /// Whether it is the white space before the tokens that differs.
    pub in_space: bool,
    /// The two stretches of white space.
    pub gaps: (Vec<u8>, Vec<u8>),
}

pub fn first_mismatch(
    rule: &Comparison,
    break_is_space: bool,
    expected: &mut dyn Seekable,
    actual: &mut dyn Seekable,
) -> io::Result<Option<Mismatch>> {
    let Some(start) = end_of_common_tokens(expected, actual)? else {
        return Ok(None);
    };
    let (mut wanted, mut got) = (Tokens::from(expected, start)?, Tokens::from(actual, start)?);
    if start.offset == 0 && rule.mode != Mode::Exact && got.reader.fill_buf()?.starts_with(BOM) {
        got.reader.consume(BOM.len());
        got.place = got.place.after(BOM);
    }
    loop {
        wanted.advance()?;
        got.advance()?;
        let ended = wanted.token.is_empty() && got.token.is_empty();
        let one_ended = !ended && (wanted.token.is_empty() || got.token.is_empty());
        let same_space = match rule.mode {
            Mode::Lines
                if break_is_space
                    && iter::zip(widths(&wanted.gap), widths(&got.gap)).any(|(a, b)| a == b) =>
            {
                true
            }
            Mode::Lines => ended || layout(&wanted.gap) == layout(&got.gap),
            Mode::Exact | Mode::KattisSpaces => same_bytes(&wanted.gap, &got.gap),
            _ => true,
        };
        let in_space = !same_space && !one_ended;
        if in_space || !rule.same_token(&wanted.token, &got.token) {
            let (expected, actual) = if in_space {
                let same = common_space(rule.mode, &wanted.gap, &got.gap);
                (
                    wanted.place.after(&wanted.gap[..same.0]),
                    got.place.after(&got.gap[..same.1]),
                )
            } else {
                let same = common_length(&wanted.token, &got.token);
                (
                    wanted.within_token(same, &got),
                    got.within_token(same, &wanted),
                )
            };
            return Ok(Some(Mismatch {
                expected,
                actual,
                expected_token: wanted.token,
                actual_token: got.token,
                in_space,
                gaps: (wanted.gap, got.gap),
            }));
        }
        if ended {
            return Ok(None);
        }
    }
}

/// On Windows the runtime, not the solution, writes `\r\n` for `\n`.
fn same_bytes(expected: &[u8], actual: &[u8]) -> bool {
    let without_returns = actual.iter().filter(|byte| **byte != b'\r');
    expected == actual || cfg!(windows) && expected.iter().eq(without_returns)
}

/// What `lines` sees of white space: the number of line ends, and the spaces after the last.
fn layout(gap: &[u8]) -> (usize, &[u8]) {
    let count = |end: u8, bytes: &[u8]| bytes.iter().filter(|byte| **byte == end).count();
    let tail = gap.rsplit(|byte| *byte == b'\n').next().unwrap_or(gap);
    let spaces = tail.rsplit(|byte| *byte == b'\r').next().unwrap_or(tail);
    (count(b'\n', gap) + count(b'\r', tail), spaces)
}

/// How many spaces a gap is where a line break counts as one: without the spaces that end a
/// line, and with them.
fn widths(gap: &[u8]) -> [usize; 2] {
    let (breaks, spaces) = layout(gap);
    let tabs = |bytes: &[u8]| bytes.iter().filter(|byte| **byte == b'\t').count();
    let all = gap.iter().filter(|byte| **byte != b'\r').count();
    // A tab stands for no number of spaces.
    [breaks + spaces.len(), all].map(|width| width + (tabs(spaces) << 24))
}

/// How much of each gap lies before their first difference that counts.
fn common_space(mode: Mode, expected: &[u8], actual: &[u8]) -> (usize, usize) {
    let lines = match mode {
        Mode::Lines => layout(expected).0.min(layout(actual).0),
        _ => 0,
    };
    let skip = |gap: &[u8]| {
        let ends = memchr::memchr_iter(b'\n', gap).take(lines);
        ends.last().map_or(0, |at| at + 1)
    };
    let (left, right) = (skip(expected), skip(actual));
    let same = common_length(&expected[left..], &actual[right..]);
    (left + same, right + same)
}

/// The end of the last token in the texts' common start, or nothing if they are the same.
fn end_of_common_tokens(
    expected: &mut dyn Seekable,
    actual: &mut dyn Seekable,
) -> io::Result<Option<Position>> {
    expected.rewind()?;
    actual.rewind()?;
    let (mut left, mut right) = (Vec::new(), Vec::new());
    let (mut place, mut token_end) = (Position::START, Position::START);
    loop {
        left.clear();
        right.clear();
        Read::take(&mut *expected, CHUNK).read_to_end(&mut left)?;
        Read::take(&mut *actual, CHUNK).read_to_end(&mut right)?;
        let equal = left == right;
        if equal && (left.len() as u64) < CHUNK {
            return Ok(None);
        }
        let same = match equal {
            true => &left[..],
            false => &left[..common_length(&left, &right)],
        };
        let end = same
            .windows(2)
            .rposition(|pair| !is_space(pair[0]) && is_space(pair[1]));
        let (tokens, rest) = same.split_at(end.map_or(0, |end| end + 1));
        place = place.after(tokens);
        if end.is_some() {
            token_end = place;
        }
        if !equal {
            return Ok(Some(token_end));
        }
        place = place.after(rest);
    }
}

struct Tokens<'a> {
    reader: BufReader<&'a mut dyn Seekable>,
    /// Where `gap` starts.
    place: Position,
    gap: Vec<u8>,
    token: Vec<u8>,
}

impl<'a> Tokens<'a> {
    fn from(text: &'a mut dyn Seekable, place: Position) -> io::Result<Self> {
        text.seek(SeekFrom::Start(place.offset))?;
        let reader = BufReader::with_capacity(CHUNK as usize, text);
        Ok(Self {
            reader,
            place,
            gap: Vec::new(),
            token: Vec::new(),
        })
    }

    fn advance(&mut self) -> io::Result<()> {
        self.place.offset += (self.gap.len() + self.token.len()) as u64;
        self.place.line += self.gap.iter().filter(|byte| **byte == b'\n').count();
        for (piece, spaces) in [(&mut self.gap, true), (&mut self.token, false)] {
            piece.clear();
            loop {
                let buffer = self.reader.fill_buf()?;
                let other = buffer.iter().position(|byte| is_space(*byte) != spaces);
                let length = other.unwrap_or(buffer.len());
                piece.extend_from_slice(&buffer[..length]);
                let finished = other.is_some() || buffer.is_empty();
                self.reader.consume(length);
                if finished {
                    break;
                }
            }
        }
        Ok(())
    }

    /// The place `length` bytes into the token. A text that has ended has no token, and
    /// differs on its last line if the other text goes on in that line.
    fn within_token(&self, length: usize, other: &Self) -> Position {
        if !self.token.is_empty() {
            return self.place.after(&self.gap).after(&self.token[..length]);
        }
        let offset = match other.gap.contains(&b'\n') {
            true => self.place.after(&self.gap).offset,
            false => self.place.offset,
        };
        let line = self.place.line + layout(&other.gap).0;
        Position { offset, line }
    }
}
