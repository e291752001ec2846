//! `generator SEED SIZE SHAPE` shuffles equal numbers of both brackets.
//! Shapes: `random` and `shuffled`, in one go; `short-pieces`, a few pairs at a time, which gives
//! many heads.

mod kote_tool;

use kote_tool::{Random, Request};

fn main() {
    let request = Request::read();
    let mut random = Random(request.seed);
    let mut pairs_left = request.scaled(1, 500);
    let mut ribbon = String::new();
    while pairs_left > 0 {
        let pairs = match request.shape.as_str() {
            "short-pieces" => pairs_left.min(1 + random.below(8)),
            _ => pairs_left,
        };
        let mut piece = ['(', ')'].repeat(pairs);
        random.shuffle(&mut piece);
        ribbon.extend(piece);
        pairs_left -= pairs;
    }
    println!("{ribbon:?}");
}
