//! `generator SEED SIZE SHAPE` makes names that are much alike and smudges some of them.
//! Shapes: `random`; `alike`, with about half of the members on the list; `half-invited`, the
//! same with the longest names; `all-hidden`, where every member fits every entry.

mod kote_tool;

use kote_tool::{Random, Request};

const SYMBOLS: &str = "abcdefghijklmnopqrstuvwxyz0123456789";

fn main() {
    let request = Request::read();
    let mut random = Random(request.seed);
    let shape = request.shape.as_str();
    let count = request.scaled(2, 8);
    let longest_names = matches!(shape, "half-invited" | "all-hidden");
    let length = if longest_names {
        8
    } else {
        request.scaled(2, 5)
    };

    let base = random.word(length, SYMBOLS);
    let mut names: Vec<String> = Vec::new();
    while names.len() < count {
        let mut name = base.clone();
        for _ in 0..1 + random.below(2) {
            let at = random.below(length);
            name.replace_range(at..=at, &random.word(1, "az09"));
        }
        if !longest_names && random.below(5) == 0 {
            name.pop();
        }
        if !names.contains(&name) {
            names.push(name);
        }
    }

    let invited = match shape {
        "all-hidden" => count,
        "random" => 1 + random.below(count),
        _ => count / 2,
    };
    let mut entries: Vec<String> = Vec::new();
    for name in &names[..invited] {
        let surely_hidden = random.below(name.len());
        let smudge = |(at, symbol)| {
            let hidden = shape == "all-hidden" || at == surely_hidden || random.below(3) > 0;
            if hidden {
                '*'
            } else {
                symbol
            }
        };
        entries.push(name.chars().enumerate().map(smudge).collect());
    }
    random.shuffle(&mut names);
    println!("{names:?}\n{entries:?}");
}
