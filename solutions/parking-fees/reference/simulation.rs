//! Replay the log to add up each boat's minutes, and only then work out the bills.
//! Time: O(N log N) for N records. Memory: O(N).

use std::collections::{BTreeMap, HashMap};

const LAST_MINUTE: i32 = 23 * 60 + 59;

fn minutes_since_midnight(time: &str) -> i32 {
    let (hour, minute) = time.split_once(':').unwrap();
    hour.parse::<i32>().unwrap() * 60 + minute.parse::<i32>().unwrap()
}

fn bill(minutes: i32, fees: &[i32]) -> i32 {
    let (base_time, base_fee, unit_time, unit_fee) = (fees[0], fees[1], fees[2], fees[3]);
    let extra = (minutes - base_time).max(0);
    let units = (extra + unit_time - 1) / unit_time; // Division that rounds up.
    base_fee + units * unit_fee
}

fn solution(fees: Vec<i32>, records: Vec<String>) -> Vec<i32> {
    let mut inside_since = HashMap::new();
    // A BTreeMap keeps its keys sorted, and four-digit numbers sort rightly as text.
    let mut total: BTreeMap<&str, i32> = BTreeMap::new();
    for record in &records {
        let fields: Vec<&str> = record.split(' ').collect();
        let (now, boat) = (minutes_since_midnight(fields[0]), fields[1]);
        if fields[2] == "IN" {
            inside_since.insert(boat, now);
        } else {
            *total.entry(boat).or_default() += now - inside_since.remove(boat).unwrap();
        }
    }
    for (boat, since) in inside_since {
        *total.entry(boat).or_default() += LAST_MINUTE - since;
    }
    total
        .values()
        .map(|&minutes| bill(minutes, &fees))
        .collect()
}
