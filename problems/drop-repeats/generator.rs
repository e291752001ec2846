//! `generator SEED SIZE SHAPE` makes a log out of runs of one number.
//! Shapes: `random` and `runs`, with runs of up to 4; `long-runs`, with runs of up to 300.

mod kote_tool;
use kote_tool::{Random, Request};

fn main() {
    let request = Request::read();
    let mut random = Random(request.seed);
    let length = request.scaled(1, 1_000_000);
    let longest = if request.shape == "long-runs" { 300 } else { 4 };
    let mut log = Vec::new();
    while log.len() < length {
        let end = length.min(log.len() + 1 + random.below(longest));
        log.resize(end, random.below(10));
    }
    println!("{log:?}");
}
