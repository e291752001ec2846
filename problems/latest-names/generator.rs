//! `generator SEED SIZE SHAPE` lets random players do something that is possible for them.
//! Shapes: `random` and `few-players`, who share nicknames; `long-names`; `many-players`.

mod kote_tool;
use kote_tool::{Random, Request};
use std::collections::HashSet;

const ALL: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

fn main() {
    let request = Request::read();
    let mut random = Random(request.seed);
    let count = request.scaled(1, 100_000);
    let (players, letters, id_length, name_length) = match request.shape.as_str() {
        "long-names" => (1 + count / 5, ALL, 10, 10),
        "many-players" => (1 + count / 5, ALL, 3, 2),
        _ => (2 + count / 12, "aAbB1", 3, 1),
    };
    let ids: Vec<String> = (0..players)
        .map(|_| random.word(id_length, letters))
        .collect();
    let mut inside = HashSet::new();
    let mut record = Vec::new();
    for _ in 0..count {
        let id = random.pick(&ids);
        let name = random.word(name_length, letters);
        record.push(if inside.insert(id) {
            format!("Enter {id} {name}")
        } else if random.below(2) == 0 {
            format!("Change {id} {name}")
        } else {
            inside.remove(id);
            format!("Leave {id}")
        });
    }
    println!("{record:?}");
}
