//! `generator SEED SIZE SHAPE` fills a crate with piles of tiles, one for each colour.
//! Shapes: `random`; `piles`, of up to 12 tiles; `large-piles`; `all-different`.

mod kote_tool;
use kote_tool::{Random, Request};
use std::collections::HashSet;

fn main() {
    let request = Request::read();
    let mut random = Random(request.seed);
    let count = request.scaled(1, 100_000);
    let (largest_pile, k) = match request.shape.as_str() {
        "piles" => (12, count - count / 3),
        "large-piles" => (1 + count / 50, count - count / 4),
        "all-different" => (1, count),
        _ => (2 + random.below(4), 1 + random.below(count)),
    };
    let largest_code = request.scaled(9, 10_000_000);
    let mut codes = HashSet::new();
    let mut tiles = Vec::new();
    while tiles.len() < count {
        let code = 1 + random.below(largest_code);
        if codes.insert(code) {
            tiles.extend(vec![code; 1 + random.below(largest_pile)]);
        }
    }
    tiles.truncate(count);
    random.shuffle(&mut tiles);
    println!("{k}\n{tiles:?}");
}
