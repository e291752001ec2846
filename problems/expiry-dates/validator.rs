//! Checks that no jar is from the future, and that at least one has expired.

mod kote_tool;

use kote_tool::{input, integers, require, strings};

fn day_number(text: &str) -> i64 {
    let date = integers(text);
    (date[0] * 12 + date[1]) * 28 + date[2]
}

fn main() {
    let input = input();
    let lines: Vec<&str> = input.lines().collect();
    let today = day_number(lines[0]);
    let terms = strings(lines[1]);
    let mut any_expired = false;
    for jar in strings(lines[2]) {
        let sealed = day_number(jar);
        require(sealed <= today, "a jar's date is later than today");
        let mut own_terms = terms.iter().filter(|term| jar.ends_with(&term[..1]));
        any_expired |= own_terms.any(|term| sealed + integers(term)[0] * 28 <= today);
    }
    require(any_expired, "no jar has expired");
}
