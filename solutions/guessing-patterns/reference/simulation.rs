//! Score each parrot against its repeating pattern, then list those with the top score.
//! Time: O(N) for N questions. Memory: O(1).

const PATTERNS: [&[i32]; 3] = [
    &[1, 2, 3, 4, 5],
    &[2, 1, 2, 3, 2, 4, 2, 5],
    &[3, 3, 1, 1, 2, 2, 4, 4, 5, 5],
];

fn score(pattern: &[i32], answers: &[i32]) -> usize {
    let guesses = pattern.iter().cycle();
    guesses
        .zip(answers)
        .filter(|(guess, answer)| guess == answer)
        .count()
}

fn solution(answers: Vec<i32>) -> Vec<i32> {
    let scores = PATTERNS.map(|pattern| score(pattern, &answers));
    let best = *scores.iter().max().unwrap();
    let mut winners = Vec::new();
    for (parrot, points) in (1..).zip(scores) {
        if points == best {
            winners.push(parrot);
        }
    }
    winners
}
