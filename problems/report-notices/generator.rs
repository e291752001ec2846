//! `generator SEED SIZE SHAPE` makes complaints, and a `k` that warns about half the residents.
//! Shapes: `random` and `crowded`, with many repeats; `long-names`; `spread`, with more residents.

mod kote_tool;
use kote_tool::{Random, Request};
use std::collections::HashSet;

fn main() {
    let request = Request::read();
    let mut random = Random(request.seed);
    let complaints = request.scaled(1, 200_000);
    let crowded = 2 + (complaints as f64).sqrt() as usize;
    let (residents, shortest, longest) = match request.shape.as_str() {
        "spread" => (request.scaled(2, 1000), 1, 3),
        "long-names" => (2 * crowded, 8, 10),
        _ => (crowded, 1, 3),
    };
    let mut names = Vec::new();
    while names.len() < residents {
        let length = random.between(shortest, longest) as usize;
        let name = random.word(length, "abcdefghijklmnopqrstuvwxyz");
        if !names.contains(&name) {
            names.push(name);
        }
    }
    let mut complainers = vec![HashSet::new(); residents];
    let mut report: Vec<String> = Vec::new();
    for _ in 0..complaints {
        // Among many residents, chance alone would repeat few complaints.
        if request.shape == "spread" && !report.is_empty() && random.below(2) == 0 {
            report.push(random.pick(&report).clone());
            continue;
        }
        let from = random.below(residents);
        let about = (from + 1 + random.below(residents - 1)) % residents;
        complainers[about].insert(from);
        report.push(format!("{} {}", names[from], names[about]));
    }
    let mut counts: Vec<usize> = complainers.iter().map(HashSet::len).collect();
    counts.sort_unstable();
    let k = counts[residents / 2].clamp(1, 200);
    println!("{names:?}\n{report:?}\n{k}");
}
