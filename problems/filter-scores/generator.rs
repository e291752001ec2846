//! `generator SEED SIZE SHAPE` makes searches that often ask for a score that someone has.
//! Shapes: `random` and `ties`, with few different scores; `wide`, with any score; `broad`,
//! where most searches also leave every choice open, so that they match the largest group.

mod kote_tool;

use kote_tool::{Random, Request};

const CHOICES: [&[&str]; 4] = [
    &["cpp", "java", "python"],
    &["backend", "frontend"],
    &["junior", "senior"],
    &["chicken", "pizza"],
];

fn main() {
    let request = Request::read();
    let mut random = Random(request.seed);
    let (best, odds) = match request.shape.as_str() {
        "wide" => (100_000, 2),
        "broad" => (100_000, 64),
        _ => (12, 2),
    };
    let scores: Vec<i64> = (0..request.scaled(1, 50_000))
        .map(|_| random.between(1, best))
        .collect();
    let mut info = Vec::new();
    for score in &scores {
        let words = CHOICES.map(|choices| *random.pick(choices));
        info.push(format!("{} {score}", words.join(" ")));
    }
    let mut query = Vec::new();
    for _ in 0..request.scaled(1, 100_000) {
        let words = CHOICES.map(|choices| match random.below(odds) + 1 < odds {
            true => "-",
            false => *random.pick(choices),
        });
        let least = (random.pick(&scores) + random.between(-1, 1)).clamp(1, 100_000);
        query.push(format!("{} {least}", words.join(" and ")));
    }
    println!("{info:?}\n{query:?}");
}
