//! `generator SEED SIZE SHAPE` plants an avenue.
//! Shapes: `random` and `mixed`, a few species with names of any length; `rare-last`, where one
//! species stands only at the far end; `many-species`, with three species for every five trees;
//! `all-different`, with one tree of each.

mod kote_tool;

use kote_tool::{Random, Request};

/// A, B, …, Z, AA, AB, …: the shortest different names.
fn name(mut number: usize) -> String {
    let mut name = String::new();
    loop {
        name.insert(0, char::from(b'A' + (number % 26) as u8));
        if number < 26 {
            return name;
        }
        number = number / 26 - 1;
    }
}

fn main() {
    let request = Request::read();
    let mut random = Random(request.seed);
    let count = request.scaled(3, 100_000);
    let mut trees: Vec<String> = Vec::new();
    match request.shape.as_str() {
        "rare-last" => {
            trees.extend((1..count).map(|_| name(random.below(25))));
            trees.push(name(25));
        }
        "many-species" => {
            // Every species stands in the middle three fifths, and some again on both sides.
            let species = count * 3 / 5;
            let mut middle: Vec<String> = (0..species).map(name).collect();
            random.shuffle(&mut middle);
            trees.extend((0..count / 5).map(|_| name(random.below(species))));
            trees.extend(middle);
            trees.resize_with(count, || name(random.below(species)));
        }
        "all-different" => {
            trees.extend((0..count).map(name));
            random.shuffle(&mut trees);
        }
        _ => {
            let mut species = Vec::new();
            for _ in 0..2 + request.size / 4 + random.below(3) {
                let length = 1 + random.below(10);
                species.push(random.word(length, "ABZ"));
            }
            trees.extend((0..count).map(|_| random.pick(&species).clone()));
        }
    }
    println!("{trees:?}");
}
