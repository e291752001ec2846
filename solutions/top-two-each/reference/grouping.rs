//! Group the games by genre, sort the genres by total, and take the best two of each.
//! Time O(N log N) for N games. Memory O(N).

use std::cmp::Reverse;
use std::collections::HashMap;

#[derive(Default)]
struct Genre {
    total: i32,
    games: Vec<usize>,
}

fn solution(genres: Vec<String>, plays: Vec<i32>) -> Vec<i32> {
    let mut by_name: HashMap<String, Genre> = HashMap::new();
    for (game, name) in genres.into_iter().enumerate() {
        let genre = by_name.entry(name).or_default();
        genre.total += plays[game];
        genre.games.push(game);
    }
    let mut ranked: Vec<Genre> = by_name.into_values().collect();
    ranked.sort_by_key(|genre| Reverse(genre.total));

    let mut shelf = Vec::new();
    for mut genre in ranked {
        // More plays come first; the number settles a tie.
        genre
            .games
            .sort_by_key(|&game| (Reverse(plays[game]), game));
        shelf.extend(genre.games.iter().take(2).map(|&game| game as i32));
    }
    shelf
}
