//! `generator SEED SIZE SHAPE` makes short orders, so that arrivals and choices interleave.
//! Shapes: `random`; `light`, with idle spells; `busy`, with a little more work than time;
//! `bursts`, whose orders arrive in groups.

mod kote_tool;

use kote_tool::{Random, Request};

fn main() {
    let request = Request::read();
    let mut random = Random(request.seed);
    let count = request.scaled(1, 500) as i64;
    let (longest, latest, step) = match request.shape.as_str() {
        "light" => (20, count * 12, 1),
        "busy" => (12, count * 5, 1),
        "bursts" => (12, count * 7, 50),
        _ => (9, count * random.between(1, 7), 1),
    };
    let jobs: Vec<[i64; 2]> = (0..count)
        .map(|_| {
            let arrival = random.between(0, latest.min(1000)) / step * step;
            [arrival, random.between(1, longest)]
        })
        .collect();
    println!("{jobs:?}");
}
