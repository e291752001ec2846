//! `generator SEED SIZE SHAPE` makes a tariff and a valid log.
//! Shapes: `random` and `few-boats`, whose boats visit often; `many-boats`; `busy-minutes`, with
//! many records at equal times just before midnight; `all-stay`, in which no boat goes out.

mod kote_tool;

use kote_tool::{Random, Request};
use std::collections::BTreeSet;

const LAST_MINUTE: i64 = 23 * 60 + 59;

fn main() {
    let request = Request::read();
    let mut random = Random(request.seed);
    let shape = request.shape.as_str();
    let count = request.scaled(1, 1000);
    let span = if shape == "busy-minutes" {
        30
    } else {
        LAST_MINUTE
    };
    let fees = [
        random.between(1, span / 2),
        random.between(0, request.scaled(10, 100_000) as i64),
        random.between(1, span / 10),
        random.between(1, request.scaled(10, 10_000) as i64),
    ];

    let mut boats: Vec<usize> = (0..10_000).collect();
    random.shuffle(&mut boats);
    let mut entries = Vec::new();
    for boat in boats {
        let most = match shape {
            "all-stay" => 1,
            "many-boats" => 4,
            "busy-minutes" => 8,
            _ => 3 + count / 8,
        };
        let wanted = (1 + random.below(most)).min(count - entries.len());
        // An even number of records ends with OUT, which may fall on the last minute.
        let latest = LAST_MINUTE - (wanted % 2) as i64;
        let mut times = BTreeSet::new();
        while times.len() < wanted {
            times.insert(random.between(LAST_MINUTE - span, latest));
        }
        for (index, time) in times.into_iter().enumerate() {
            entries.push((time, boat, ["IN", "OUT"][index % 2]));
        }
    }
    entries.sort_by_key(|&(time, ..)| time);
    let records: Vec<String> = entries
        .iter()
        .map(|(time, boat, way)| format!("{:02}:{:02} {boat:04} {way}", time / 60, time % 60))
        .collect();
    println!("{fees:?}\n{records:?}");
}
