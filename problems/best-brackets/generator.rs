//! `generator SEED SIZE SHAPE` makes a row in which numbers and signs take turns.
//! Shapes: `random` and `mixed`, with both signs equally often; `mostly-plus`; `all-minus`.

mod kote_tool;

use kote_tool::{Random, Request};

fn main() {
    let request = Request::read();
    let mut random = Random(request.seed);
    let largest = request.scaled(9, 1000) as i64;
    let signs = match request.shape.as_str() {
        "mostly-plus" => "+++++++-",
        "all-minus" => "-",
        _ => "+-",
    };
    let mut cards = vec![random.between(1, largest).to_string()];
    for _ in 1..request.scaled(2, 101) {
        cards.push(random.word(1, signs));
        cards.push(random.between(1, largest).to_string());
    }
    println!("{cards:?}");
}
