//! Checks the range of each fee, and that the log is one that a real day could give.

mod kote_tool;

use kote_tool::{input, integers, require, strings};
use std::collections::HashMap;

fn main() {
    let input = input();
    let (fees, records) = input.split_once('\n').unwrap_or_default();
    let ranges = [
        (1..=1439, "the base time must be from 1 to 1439"),
        (0..=100_000, "the base fee must be from 0 to 100000"),
        (1..=1439, "the unit time must be from 1 to 1439"),
        (1..=10_000, "the unit fee must be from 1 to 10000"),
    ];
    for (value, (range, reason)) in integers(fees).iter().zip(ranges) {
        require(range.contains(value), reason);
    }

    let mut now = "00:00";
    let mut latest = HashMap::new();
    for record in strings(records) {
        let (time, boat, way) = (&record[..5], &record[6..10], &record[11..]);
        require(now <= time, "the records must be in order of time");
        now = time;
        let (last_time, last_way) = latest.insert(boat, (time, way)).unwrap_or(("", "OUT"));
        require(
            last_time != time,
            "a boat has two records with the same time",
        );
        require(
            last_way != way,
            "each boat must go IN and OUT in turn, starting with IN",
        );
        require(
            (time, way) != ("23:59", "IN"),
            "no boat may come in at 23:59",
        );
    }
}
