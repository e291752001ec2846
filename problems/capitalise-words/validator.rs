//! Checks that a digit only ever starts a word, and is never a word by itself.

mod kote_tool;

use kote_tool::{input, require, strings};

fn main() {
    let input = input();
    for word in strings(&input).concat().split_whitespace() {
        require(
            !word.chars().skip(1).any(|c| c.is_ascii_digit()),
            "a digit may only be the first character of a word",
        );
        require(
            word.chars().any(|c| c.is_ascii_alphabetic()),
            "every word must hold a letter",
        );
    }
}
