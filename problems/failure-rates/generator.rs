//! `generator SEED SIZE SHAPE` lets each lesson stop its own share of the students.
//! Shapes: `random`; `steep`, with so few lessons that products of counts pass 32 bits.

mod kote_tool;

use kote_tool::{Random, Request};

fn main() {
    let request = Request::read();
    let mut random = Random(request.seed);
    let lessons = if request.shape == "steep" {
        8
    } else {
        request.scaled(1, 100)
    };
    let stop_percent: Vec<i64> = (0..lessons).map(|_| random.between(0, 50)).collect();
    let stages: Vec<usize> = (0..request.scaled(1, 200_000))
        .map(|_| {
            let stop = stop_percent
                .iter()
                .position(|&percent| random.between(0, 99) < percent);
            stop.unwrap_or(lessons) + 1
        })
        .collect();
    println!("{lessons}\n{stages:?}");
}
