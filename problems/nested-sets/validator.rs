//! Checks that the string lists the sets of the first 1, 2, … of some different numbers.

mod kote_tool;

use kote_tool::{input, require, strings};
use std::collections::BTreeSet;

fn record(text: &str) -> BTreeSet<u32> {
    let mut tickets = BTreeSet::new();
    for word in text.split(',') {
        let ticket = word.parse().unwrap_or(0);
        require(
            (1..=100_000).contains(&ticket) && !word.starts_with('0'),
            "a record must list numbers from 1 to 100000, without leading zeros",
        );
        require(tickets.insert(ticket), "a record holds a number twice");
    }
    tickets
}

fn main() {
    let input = input();
    let printout = strings(&input).concat();
    let inside = printout
        .strip_prefix("{{")
        .and_then(|rest| rest.strip_suffix("}}"));
    require(inside.is_some(), "s must start with {{ and end with }}");
    let mut records: Vec<_> = inside.unwrap_or("").split("},{").map(record).collect();
    require(records.len() <= 500, "there are more than 500 records");
    records.sort_by_key(BTreeSet::len);
    let mut before = BTreeSet::new();
    for record in records {
        require(
            record.len() == before.len() + 1 && record.is_superset(&before),
            "by size, each record must add exactly one number to the one before",
        );
        before = record;
    }
}
