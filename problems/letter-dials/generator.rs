//! `generator SEED SIZE SHAPE` makes a name with many As, since only they let the cursor save
//! moves. Shapes: `random`; `gaps`, which also has one long run of As.

mod kote_tool;

use kote_tool::{Random, Request};

fn main() {
    let request = Request::read();
    let mut random = Random(request.seed);
    let length = request.scaled(1, 20);
    let gap_start = 1 + random.below(length / 3 + 1);
    let gap = gap_start..gap_start + length / 2;
    let mut name = String::new();
    for place in 0..length {
        if (request.shape == "gaps" && gap.contains(&place)) || random.below(2) == 0 {
            name.push('A');
        } else {
            name += &random.word(1, "BCDEFGHIJKLMNOPQRSTUVWXYZ");
        }
    }
    println!("{name:?}");
}
