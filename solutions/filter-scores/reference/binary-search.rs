//! File each score under the 16 filters that match it, sort once, and binary search.
//! Time: O((N + Q) log N) for N entrants and Q searches. Memory: O(N + Q).

use std::collections::HashMap;

fn split_score(line: &str) -> (&str, i32) {
    let (words, score) = line.rsplit_once(' ').unwrap();
    (words, score.parse().unwrap())
}

fn solution(info: Vec<String>, query: Vec<String>) -> Vec<i32> {
    // Only 24 kinds of entrant exist, so group them before listing their filters.
    let mut by_kind: HashMap<&str, Vec<i32>> = HashMap::new();
    for entrant in &info {
        let (kind, score) = split_score(entrant);
        by_kind.entry(kind).or_default().push(score);
    }

    let mut by_filter: HashMap<String, Vec<i32>> = HashMap::new();
    for (kind, scores) in &by_kind {
        // Each of the four bits says whether one word gives way to a dash.
        for dashes in 0..16 {
            let words: Vec<&str> = kind
                .split(' ')
                .enumerate()
                .map(|(bit, word)| if dashes & (1 << bit) != 0 { "-" } else { word })
                .collect();
            by_filter
                .entry(words.join(" and "))
                .or_default()
                .extend(scores);
        }
    }
    for scores in by_filter.values_mut() {
        scores.sort_unstable();
    }

    query
        .iter()
        .map(|search| {
            let (wanted, least) = split_score(search);
            by_filter.get(wanted).map_or(0, |scores| {
                (scores.len() - scores.partition_point(|&score| score < least)) as i32
            })
        })
        .collect()
}
