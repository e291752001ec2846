//! Finding the line that reads or writes a file of the learner's own machine.

use crate::syntax::{Outline, Token, words};
use crate::text;

/// A source with one of these may choose between a file and standard input.
const SWITCHES: &str = "ONLINE_JUDGE BOJ LOCAL DEBUG ifdef ifndef defined platform getenv environ \
    getProperty argv exists existsSync isfile isatty Exists isTTY cfg";

/// The line, counted from 1, if the file is opened whatever the machine. `openers` are the
/// language's functions and classes that take a file's name.
pub fn line_in(outline: &Outline, openers: &[String]) -> Option<usize> {
    let opens = |token: &Token| openers.iter().any(|word| word == token.text);
    let is_switch = |word: &str| SWITCHES.split_whitespace().any(|it| it == word);
    let mut code = outline.tokens.iter().filter(|token| !token.is_literal);
    if !outline.tokens.iter().any(opens) || code.any(|it| words(it.text).any(is_switch)) {
        return None;
    }
    let names_file = |(at, token): &(usize, &Token)| {
        let is_stream = pattern!(r"dev/(std|fd)|proc/self").is_match(token.text);
        let is_data = pattern!(r#"(?i)\.(txt|in|inp|out|ans|dat)["'`]$"#).is_match(token.text);
        // `open("…")`, or `ifstream file("…")`.
        let callee = &outline.tokens[at.saturating_sub(3)..*at];
        let is_opened = token.before == "(" && callee.iter().any(opens);
        token.is_literal && !is_stream && (is_data || is_opened)
    };
    let (_, name) = outline.tokens.iter().enumerate().find(names_file)?;
    Some(text::line_at(outline.code.as_bytes(), name.at))
}
