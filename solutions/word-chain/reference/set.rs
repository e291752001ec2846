//! Check each word against the one before it and the set of words called so far.
//! Time and memory O(W × L) for W words of up to L letters.

use std::collections::HashSet;

fn solution(n: i32, words: Vec<String>) -> Vec<i32> {
    let mut called = HashSet::from([&words[0]]);
    for (index, pair) in (1..).zip(words.windows(2)) {
        let (previous, word) = (&pair[0], &pair[1]);
        let follows = word.chars().next() == previous.chars().last();
        let is_new = called.insert(word);
        if !follows || !is_new {
            // The index counts from 0, but guards and turns count from 1.
            return vec![index % n + 1, index / n + 1];
        }
    }
    vec![0, 0]
}
