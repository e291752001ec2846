//! Hides an order of the sauces and reveals a part of it, so that some places are certain.
//! Shapes: `random`; `groups`, small groups in a known order; `one-line`, only the neighbours in
//! the order; `most-notes`, as many different notes as allowed.

mod kote_tool;

use kote_tool::{Random, Request};

/// Pairs of places in the hidden order, the hotter first.
fn groups(random: &mut Random, n: usize) -> Vec<[usize; 2]> {
    let mut pairs = Vec::new();
    let mut previous = 0..0;
    while previous.end < n {
        let size = *random.pick(&[1, 1, 1, 2, 3]);
        let group = previous.end..n.min(previous.end + size);
        for hotter in previous {
            pairs.extend(group.clone().map(|milder| [hotter, milder]));
        }
        previous = group;
    }
    for _ in 0..n / 4 + 1 {
        let hotter = random.below(n - 1);
        let pair = [hotter, hotter + 1 + random.below(n - 1 - hotter)];
        if !pairs.contains(&pair) {
            pairs.push(pair);
        }
    }
    pairs
}

fn main() {
    let request = Request::read();
    let mut random = Random(request.seed);
    let n = request.scaled(3, 100);
    let mut pairs: Vec<[usize; 2]> = match request.shape.as_str() {
        "one-line" => (1..n).map(|place| [place - 1, place]).collect(),
        "most-notes" => (0..n).flat_map(|b| (0..b).map(move |a| [a, b])).collect(),
        _ => groups(&mut random, n),
    };
    random.shuffle(&mut pairs);
    pairs.truncate(4500);
    if request.shape == "random" && pairs.len() > 1 && random.below(2) == 0 {
        pairs.pop();
    }
    let mut sauces: Vec<usize> = (1..=n).collect();
    random.shuffle(&mut sauces);
    let notes: Vec<[usize; 2]> = pairs.iter().map(|pair| pair.map(|at| sauces[at])).collect();
    println!("{n}\n{notes:?}");
}
