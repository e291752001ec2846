//! Checks what the description cannot: only a player outside enters, and only one inside
//! leaves or changes a nickname.

mod kote_tool;
use kote_tool::{input, require, strings};
use std::collections::HashSet;

fn main() {
    let input = input();
    let mut inside = HashSet::new();
    for record in strings(&input) {
        let mut words = record.split(' ');
        let (action, id) = (words.next(), words.next());
        match action {
            Some("Enter") => require(inside.insert(id), "a player in the lobby enters again"),
            Some("Leave") => require(inside.remove(&id), "a player outside the lobby leaves"),
            _ => require(inside.contains(&id), "a player outside changes a nickname"),
        }
    }
}
