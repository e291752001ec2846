//! `generator SEED SIZE SHAPE` keeps the counts near the number of songs, where they matter.
//! Shapes: `random` and `near`; `ties`, with few different counts.

mod kote_tool;

use kote_tool::{Random, Request};

fn main() {
    let request = Request::read();
    let mut random = Random(request.seed);
    let songs = request.scaled(1, 1000);
    let step = if request.shape == "ties" { 10 } else { 1 };
    let citations: Vec<usize> = (0..songs)
        .map(|_| random.below(songs + 3) / step * step)
        .collect();
    println!("{citations:?}");
}
