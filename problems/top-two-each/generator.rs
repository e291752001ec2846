//! `generator SEED SIZE SHAPE` deals games out among genres whose totals all differ.
//! Shapes: `ties`, with few different counts; `large-counts`; `random`, with fewer genres.

mod kote_tool;
use kote_tool::{Random, Request};

fn main() {
    let request = Request::read();
    let mut random = Random(request.seed);
    let count = request.scaled(1, 10_000);
    let most_genres = (1 + count / 8).min(99);
    let (genre_count, most_plays) = match request.shape.as_str() {
        "ties" => (most_genres, 4),
        "large-counts" => (most_genres, 190_000),
        _ => (1 + random.below((1 + count / 2).min(99)), 9),
    };
    let mut names = Vec::new();
    while names.len() < genre_count {
        let length = 1 + random.below(request.scaled(2, 20));
        let name = random.word(length, "abcdefghijklmnopqrstuvwxyz");
        if !names.contains(&name) {
            names.push(name);
        }
    }
    let genres: Vec<&String> = (0..count).map(|_| random.pick(&names)).collect();
    let mut plays: Vec<i64> = (0..count).map(|_| random.between(1, most_plays)).collect();
    let mut totals = Vec::new();
    for name in &names {
        let games: Vec<usize> = (0..count).filter(|&game| genres[game] == name).collect();
        if games.is_empty() {
            continue;
        }
        let mut total: i64 = games.iter().map(|&game| plays[game]).sum();
        while totals.contains(&total) {
            plays[*random.pick(&games)] += 1;
            total += 1;
        }
        totals.push(total);
    }
    println!("{genres:?}\n{plays:?}");
}
