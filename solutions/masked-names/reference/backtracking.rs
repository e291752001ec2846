//! Give each entry an unused member who fits it, and collect the groups in a set.
//! Time: O(N! × N × L) for N members with names of up to L characters. Memory: O(2^N).

use std::collections::HashSet;

fn fits(name: &str, entry: &str) -> bool {
    let mut pairs = name.chars().zip(entry.chars());
    name.len() == entry.len() && pairs.all(|(actual, shown)| shown == '*' || shown == actual)
}

/// Bit i of `chosen` says whether member i is taken. Bits do not record who was taken first,
/// so a group that is reached in many ways is kept once.
fn assign(names: &[String], entries: &[String], chosen: u32, groups: &mut HashSet<u32>) {
    let Some((entry, later_entries)) = entries.split_first() else {
        groups.insert(chosen);
        return;
    };
    for (member, name) in names.iter().enumerate() {
        let bit = 1 << member;
        if chosen & bit == 0 && fits(name, entry) {
            assign(names, later_entries, chosen | bit, groups);
        }
    }
}

fn solution(user_id: Vec<String>, banned_id: Vec<String>) -> i32 {
    let mut groups = HashSet::new();
    assign(&user_id, &banned_id, 0, &mut groups);
    groups.len() as i32
}
