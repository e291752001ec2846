//! `generator SEED SIZE SHAPE` makes short stays close together, so that many of them touch or
//! share a time. The shapes `random` and `short-stays` are the same.

mod kote_tool;

use kote_tool::{Random, Request};

fn main() {
    let request = Request::read();
    let mut random = Random(request.seed);
    let count = request.scaled(1, 10_000);
    let latest = count as i64 / 2 + 2;
    let mut routes = Vec::new();
    for _ in 0..count {
        let arrive = random.between(-latest, latest);
        routes.push([arrive, arrive + random.between(1, 6)]);
    }
    println!("{routes:?}");
}
