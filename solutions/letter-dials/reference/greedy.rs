//! Turn each letter the shorter way, and try each run of As as the cursor's gap.
//! Time: O(n²) for n letters. Memory: O(1).

fn solution(name: String) -> i32 {
    let letter_presses: i32 = name
        .bytes()
        .map(|letter| i32::from(letter - b'A'))
        .map(|ups| ups.min(26 - ups))
        .sum();

    let mut fewest_moves = name.len() - 1;
    for right in 0..name.len() {
        // What is still to set after this run of As is reached by going left.
        let left = name[right + 1..].trim_start_matches('A').len();
        // The side that is visited first is walked twice.
        fewest_moves = fewest_moves.min(2 * right + left).min(right + 2 * left);
    }
    letter_presses + fewest_moves as i32
}
