//! `compare = "unordered"`: the same lines, or list items, in any order.

mod close;
mod matching;
mod pairing;

use std::io;

pub use pairing::{Items, Leftovers};

use super::{Comparison, Difference, Excerpt, Seekable, explain, number};

pub fn lines(
    rule: &Comparison,
    expected: &mut dyn Seekable,
    actual: &mut dyn Seekable,
) -> io::Result<Option<Difference>> {
    let (expected, actual) = (read(expected)?, read(actual)?);
    let (wanted, got) = (split(&expected), split(&actual));
    let Leftovers { missing, extra } = Leftovers::of(rule, &wanted, &got, describe);
    let offset =
        |text: &str, index: usize| text.split_inclusive('\n').take(index).map(str::len).sum();
    let least = |indices: &[usize], lines: &[&str]| {
        indices.iter().copied().min_by_key(|index| lines[*index])
    };
    let (message, left, right) = match (least(&missing, &wanted), extra.first()) {
        (None, None) => return Ok(None),
        (Some(index), _) => {
            let stray = least(&extra, &got).unwrap_or(got.len());
            let item = explain::quote(wanted[index]);
            (t!("compare.missing", item = item), index, stray)
        }
        (None, Some(&index)) => {
            let item = explain::quote(got[index]);
            (t!("compare.extra", item = item), wanted.len(), index)
        }
    };
    Ok(Some(Difference {
        message,
        expected: Excerpt::at(&expected, offset(&expected, left)),
        actual: Excerpt::at(&actual, offset(&actual, right)),
        literal: false,
    }))
}

fn read(text: &mut dyn Seekable) -> io::Result<String> {
    let mut bytes = Vec::new();
    text.rewind()?;
    text.read_to_end(&mut bytes)?;
    let text = String::from_utf8_lossy(&bytes);
    let text = text.trim_start_matches('\u{feff}');
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

fn split(text: &str) -> Vec<&str> {
    let lines = text.trim_ascii_end().lines();
    lines.map(str::trim_ascii_end).collect()
}

fn describe(line: &&str, items: &mut Items) {
    if !items.has_tolerance() {
        return items.word(line);
    }
    for token in line.split(' ') {
        let is_integer = !token.contains(['.', 'e', 'E']);
        match number(token.as_bytes()) {
            Some(value) => items.number(value, token, is_integer),
            None => items.word(token),
        }
    }
}
