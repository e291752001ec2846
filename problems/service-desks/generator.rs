//! `generator SEED SIZE SHAPE` makes quick desks, many of which finish at the same moment.
//! The shapes `random` and `quick` are the same.

mod kote_tool;

use kote_tool::{Random, Request};

fn main() {
    let request = Request::read();
    let mut random = Random(request.seed);
    let visitors = random.between(1, request.scaled(10, 1_000_000_000) as i64);
    let desks = request.scaled(1, 100_000);
    let mut times: Vec<usize> = (1..=desks + 6).collect();
    random.shuffle(&mut times);
    times.truncate(desks);
    println!("{visitors}\n{times:?}");
}
