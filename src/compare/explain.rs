//! Puts a difference into one line, naming what the eye would miss.

use unicode_normalization::UnicodeNormalization;

use super::stream::Mismatch;
use super::{Excerpt, common_length, number};
use crate::text;

const QUOTE_COLUMNS: usize = 32;

pub fn mismatch(
    found: &Mismatch,
    expected: &Excerpt,
    actual: &Excerpt,
    only_spaces: bool,
) -> String {
    let wanted = String::from_utf8_lossy(&found.expected_token);
    let got = String::from_utf8_lossy(&found.actual_token);
    let what = if found.in_space {
        let (wanted, got) = (space(&found.gaps.0), space(&found.gaps.1));
        match only_spaces {
            true => t!("compare.only-space", expected = wanted, actual = got),
            false => t!("compare.expected-got", expected = wanted, actual = got),
        }
    } else if got.is_empty() && actual.whole().is_some_and(|all| all.trim().is_empty()) {
        return t!("compare.no-output", expected = quote(&wanted));
    } else if got.is_empty() {
        t!("compare.too-short", expected = quote(&wanted))
    } else if wanted.is_empty() {
        t!("compare.too-long", actual = quote(&got))
    } else {
        words(&wanted, &got)
    };
    let is_one_line = |excerpt: &Excerpt| excerpt.first_line == 1 && excerpt.lines.len() <= 1;
    if is_one_line(expected) && is_one_line(actual) {
        return what;
    }
    t!("core.at-line", line = actual.line_number(), cause = what)
}

/// `expected 2, got 3`, and why if the two look alike.
pub fn words(expected: &str, actual: &str) -> String {
    let same = common_length(expected.chars(), actual.chars());
    let is_long = text::width(expected).max(text::width(actual)) > QUOTE_COLUMNS;
    let (lead, skip) = match is_long && same > QUOTE_COLUMNS / 3 {
        true => ("…", same - 4),
        false => ("", 0),
    };
    let from = |word: &str| {
        let rest: String = word.chars().skip(skip).take(QUOTE_COLUMNS * 2).collect();
        format!("{lead}{}", quote(&rest))
    };
    let (wanted, got) = (from(expected), from(actual));
    let plain = t!("compare.expected-got", expected = wanted, actual = got);
    match likeness(expected, actual, same) {
        Some(why) => format!("{plain} ({why})"),
        None => plain,
    }
}

fn likeness(expected: &str, actual: &str, same: usize) -> Option<String> {
    let differing = [actual, expected].map(|word| word.chars().nth(same));
    if differing[0] == Some(char::REPLACEMENT_CHARACTER) {
        return Some(t!("compare.not-utf8"));
    }
    let is_hidden = |c: &char| text::visible_char(*c).is_some() || c.is_whitespace() && *c != ' ';
    if let Some(c) = differing.into_iter().flatten().find(is_hidden) {
        let code = format!("U+{:04X}", u32::from(c));
        return Some(t!("compare.invisible", code = code));
    }
    let squeezed = |word: &str| word.split_whitespace().collect::<String>();
    let numbers = number(expected.as_bytes()).zip(number(actual.as_bytes()));
    let has_fraction = expected.contains('.') || actual.contains(['.', 'e', 'E']);
    if squeezed(expected) == squeezed(actual) {
        Some(t!("compare.space"))
    } else if expected.to_lowercase() == actual.to_lowercase() {
        Some(t!("compare.case"))
    } else if expected.nfkc().eq(actual.nfkc()) {
        Some(t!("compare.look-alike"))
    } else if has_fraction && numbers.is_some_and(|(a, b)| a == b && a.abs() < 1e15) {
        Some(t!("compare.number-form"))
    } else {
        None
    }
}

pub fn quote(word: &str) -> String {
    let shown = text::visible(&text::clip(word, QUOTE_COLUMNS));
    text::clip(&shown, QUOTE_COLUMNS)
}

fn space(gap: &[u8]) -> String {
    let all = |wanted: u8| gap.iter().all(|byte| *byte == wanted);
    match gap.len() {
        0 => t!("compare.nothing"),
        count if all(b' ') => t!("compare.spaces", count = count),
        count if all(b'\n') => t!("compare.line-breaks", count = count),
        count if all(b'\t') => t!("compare.tabs", count = count),
        _ => format!("\"{}\"", quote(&String::from_utf8_lossy(gap))),
    }
}
