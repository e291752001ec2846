//! `generator SEED SIZE SHAPE` makes mostly light trucks, so that many share the belt, with a
//! heavy one now and then. The shapes `random` and `mixed` are the same.

mod kote_tool;
use kote_tool::{Random, Request};

fn main() {
    let request = Request::read();
    let mut random = Random(request.seed);
    let length = 1 + request.size / 5;
    let limit = request.scaled(3, 10_000);
    let light = limit.min(1 + 3 * limit / length);
    let mut trucks = Vec::new();
    for _ in 0..request.scaled(1, 10_000) {
        let heaviest = if random.below(12) == 0 { limit } else { light };
        trucks.push(1 + random.below(heaviest));
    }
    println!("{length}\n{limit}\n{trucks:?}");
}
