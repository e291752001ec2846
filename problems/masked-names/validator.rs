//! Checks what the description cannot: that every entry has a `*`, and that the entries can be
//! given to different members.

mod kote_tool;

use kote_tool::{input, require, strings};

fn fits(name: &str, entry: &str) -> bool {
    let mut pairs = name.bytes().zip(entry.bytes());
    name.len() == entry.len() && pairs.all(|(actual, shown)| shown == b'*' || shown == actual)
}

fn can_assign(names: &[&str], entries: &[&str], chosen: u32) -> bool {
    let Some((entry, rest)) = entries.split_first() else {
        return true;
    };
    names.iter().enumerate().any(|(member, name)| {
        let bit = 1 << member;
        chosen & bit == 0 && fits(name, entry) && can_assign(names, rest, chosen | bit)
    })
}

fn main() {
    let input = input();
    let (names, entries) = input.split_once('\n').unwrap_or_default();
    let (names, entries) = (strings(names), strings(entries));
    require(names.len() <= 8, "there are more than 8 members");
    require(
        entries.iter().all(|entry| entry.contains('*')),
        "an entry has no *",
    );
    require(
        can_assign(&names, &entries, 0),
        "the entries cannot all stand for different members",
    );
}
