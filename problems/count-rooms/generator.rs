//! Random walks. Shapes: `random` and `wandering`, which go anywhere; `hoop`, which stays in a
//! small square and so sews over itself often; `drifting`, which ends far from the start.

mod kote_tool;

use kote_tool::{Random, Request};

const STEPS: [(i64, i64); 8] = [
    (0, 1),
    (1, 1),
    (1, 0),
    (1, -1),
    (0, -1),
    (-1, -1),
    (-1, 0),
    (-1, 1),
];

fn main() {
    let request = Request::read();
    let mut random = Random(request.seed);
    let count = request.scaled(3, 100_000);
    let reach = match request.shape.as_str() {
        "hoop" => 1 + (count as f64).sqrt() as i64 / 5,
        _ => i64::MAX,
    };
    let (mut x, mut y) = (0_i64, 0_i64);
    let mut arrows = Vec::new();
    while arrows.len() < count {
        let arrow = if request.shape == "drifting" && arrows.len() % 100 < 80 {
            *random.pick(&[5, 5, 6])
        } else {
            random.below(8)
        };
        let (dx, dy) = STEPS[arrow];
        if (x + dx).abs() <= reach && (y + dy).abs() <= reach {
            (x, y) = (x + dx, y + dy);
            arrows.push(arrow);
        }
    }
    println!("{arrows:?}");
}
