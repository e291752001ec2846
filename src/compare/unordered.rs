//! `compare = "unordered"`: the same lines, or list items, in any order.

use std::cmp::Ordering;
use std::io;

use super::{Comparison, Difference, Excerpt, Seekable, explain, number};

/// The index of an item that has no partner.
pub enum Unmatched {
    Missing(usize),
    Extra(usize),
}

/// Pairs the items off. `order` must put items that may be `same` near each other.
pub fn pair_off<T>(
    expected: &[T],
    actual: &[T],
    order: impl Fn(&T, &T) -> Ordering,
    same: impl Fn(&T, &T) -> bool,
) -> Option<Unmatched> {
    let sorted = |items: &[T]| {
        let mut indices: Vec<usize> = (0..items.len()).collect();
        indices.sort_by(|a, b| order(&items[*a], &items[*b]));
        indices
    };
    let mut unused = std::collections::VecDeque::from(sorted(actual));
    for wanted in sorted(expected) {
        let is_partner = |got: &usize| same(&expected[wanted], &actual[*got]);
        match unused.iter().position(is_partner) {
            Some(found) => unused.remove(found),
            None => return Some(Unmatched::Missing(wanted)),
        };
    }
    unused.into_iter().min().map(Unmatched::Extra)
}

pub fn lines(
    rule: &Comparison,
    expected: &mut dyn Seekable,
    actual: &mut dyn Seekable,
) -> io::Result<Option<Difference>> {
    let (expected, actual) = (read(expected)?, read(actual)?);
    let (wanted, got) = (split(&expected), split(&actual));
    let has_tolerance = rule.absolute.or(rule.relative).is_some();
    let order = |a: &&str, b: &&str| match (has_tolerance, rule.ignore_case) {
        (true, _) => numbers(a).cmp(numbers(b)).then_with(|| a.cmp(b)),
        (false, true) => a.to_ascii_lowercase().cmp(&b.to_ascii_lowercase()),
        (false, false) => a.cmp(b),
    };
    let same = |a: &&str, b: &&str| {
        let same_token = |(a, b): (&str, &str)| rule.same_token(a.as_bytes(), b.as_bytes());
        a.split(' ').count() == b.split(' ').count()
            && a.split(' ').zip(b.split(' ')).all(same_token)
    };
    let offset =
        |text: &str, index: usize| text.split_inclusive('\n').take(index).map(str::len).sum();
    let (message, left, right) = match pair_off(&wanted, &got, order, same) {
        None => return Ok(None),
        Some(Unmatched::Missing(index)) => {
            let stray = match pair_off(&got, &wanted, order, |a, b| same(b, a)) {
                Some(Unmatched::Missing(stray)) => stray,
                _ => got.len(),
            };
            let item = explain::quote(wanted[index]);
            (t!("compare.missing", item = item), index, stray)
        }
        Some(Unmatched::Extra(index)) => {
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

/// A sort key: each token as a number in its total order, or else as text.
fn numbers(line: &str) -> impl Iterator<Item = Result<i64, &str>> {
    line.split(' ').map(|token| {
        let bits = number(token.as_bytes()).ok_or(token)?.to_bits() as i64;
        Ok(if bits < 0 { bits ^ i64::MAX } else { bits })
    })
}
