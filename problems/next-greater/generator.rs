//! `generator SEED SIZE SHAPE` makes a row of heights.
//! Shapes: `random` and `few-heights`, with many ties; `valley`, which falls for a long way and
//! then rises, but not as high as it began, so that taller trees are far away or missing.

mod kote_tool;
use kote_tool::{Random, Request};

fn main() {
    let request = Request::read();
    let mut random = Random(request.seed);
    let length = request.scaled(4, 1_000_000);
    let mut draw = |count: usize, tallest: usize| -> Vec<usize> {
        (0..count).map(|_| 1 + random.below(tallest)).collect()
    };
    let heights = if request.shape == "valley" {
        let mut falling = draw(length * 3 / 5, length);
        let mut rising = draw(length - falling.len(), length * 3 / 4);
        falling.sort_unstable();
        falling.reverse();
        rising.sort_unstable();
        [falling, rising].concat()
    } else {
        draw(length, 6)
    };
    println!("{heights:?}");
}
