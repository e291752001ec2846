//! `generator SEED SIZE SHAPE` deals items out among a chosen number of kinds.
//! Shapes: `random`; `few-kinds`; `many-kinds`; `all-differ`, with the largest answer.

mod kote_tool;
use kote_tool::{Random, Request};

fn different_words(count: usize, longest: usize, random: &mut Random) -> Vec<String> {
    let mut words = Vec::new();
    while words.len() < count {
        let length = 1 + random.below(longest);
        let word = random.word(length, "abcdefghijklmnopqrstuvwxyz_");
        if !words.contains(&word) {
            words.push(word);
        }
    }
    words
}

fn main() {
    let request = Request::read();
    let mut random = Random(request.seed);
    let count = request.scaled(1, 30);
    let kind_count = match request.shape.as_str() {
        "few-kinds" => 1 + count / 6,
        "many-kinds" => 1 + count / 2,
        "all-differ" => count,
        _ => 1 + random.below(count),
    };
    let longest = request.scaled(2, 20);
    let names = different_words(count, longest, &mut random);
    let mut kinds = different_words(kind_count, longest, &mut random);
    while kinds.len() < count {
        kinds.push(random.pick(&kinds[..kind_count]).clone());
    }
    random.shuffle(&mut kinds);
    let clothes: Vec<_> = (0..count).map(|i| [&names[i], &kinds[i]]).collect();
    println!("{clothes:?}");
}
