//! `generator SEED SIZE SHAPE` chooses a courtyard and counts its tiles.
//! Shapes: `random` and `courtyard`, any that the size allows; `longest-border`, `square` and
//! `strip`, which have as many brown tiles as the size allows.

mod kote_tool;

use kote_tool::{Random, Request};

fn main() {
    let request = Request::read();
    let mut random = Random(request.seed);
    // A width and a height that add up to 2,502 make a border of 5,000 tiles.
    let most = request.scaled(8, 2502) as i64;
    let sides = match request.shape.as_str() {
        "longest-border" | "square" | "strip" => most,
        _ => random.between(most / 2 + 2, most),
    };
    let height = match request.shape.as_str() {
        "square" => sides / 2,
        "strip" => 3,
        _ => random.between(3, sides / 2),
    };
    let width = sides - height;
    println!("{}\n{}", 2 * sides - 4, (width - 2) * (height - 2));
}
