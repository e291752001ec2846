//! `generator SEED SIZE SHAPE` threads beads of a limited number of colours.
//! Shapes: `random` and `mixed`, with any colour anywhere; `drifting`, whose colours come and
//! go along the string, around a stretch in the middle where every cut is fair.

mod kote_tool;
use kote_tool::{Random, Request};

fn main() {
    let request = Request::read();
    let mut random = Random(request.seed);
    let count = request.scaled(1, 1_000_000);
    let topping: Vec<usize> = if request.shape == "drifting" {
        let part = 1 + count / 3;
        let mut left: Vec<usize> = (0..part)
            .map(|at| 1 + at * 4000 / part + random.below(40))
            .collect();
        // The right has other colours, but as many of them.
        let right: Vec<usize> = left.iter().map(|colour| 10_001 - colour).collect();
        let shared = [left[0], right[0]];
        left.push(right[0]);
        left.extend((0..part / 2).map(|_| *random.pick(&shared)));
        [left, vec![shared[0]], right].concat()
    } else {
        let most_colours = (3 + count / 10).min(10_000);
        let colours = match request.shape.as_str() {
            "mixed" => most_colours,
            _ => 1 + random.below(most_colours + 2).min(9999),
        };
        (0..count).map(|_| 1 + random.below(colours)).collect()
    };
    println!("{topping:?}");
}
