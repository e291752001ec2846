//! `generator SEED SIZE SHAPE` mixes insertions with removals from both ends.
//! Shapes: `random`; `ties`; `growing`; `waves`, which empties the box now and then; `small-pile`.
//! Programmers accepts solutions that scan the box for each removal, so it never gets very full.

mod kote_tool;

use kote_tool::{Random, Request};

fn main() {
    let request = Request::read();
    let mut random = Random(request.seed);
    let count = request.scaled(1, 1_000_000);
    let (largest, most_held) = match request.shape.as_str() {
        "ties" => (12, 40),
        "growing" | "waves" => (1_000_000_000, 2000),
        "small-pile" => (99, 12),
        _ => (12, 12),
    };
    let mut held: usize = 0;
    let mut operations = Vec::new();
    for index in 0..count {
        let draining = request.shape == "waves" && (count - index) / 100 % 2 == 1;
        let insert_percent = if draining { 20 } else { 60 };
        if held < most_held && random.below(100) < insert_percent {
            held += 1;
            operations.push(format!("I {}", random.between(-largest, largest)));
        } else {
            held = held.saturating_sub(1);
            operations.push(format!("D {}", random.pick(&[1, -1])));
        }
    }
    println!("{operations:?}");
}
