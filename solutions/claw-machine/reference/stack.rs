//! Make a stack of each tube and one of the jar, and play the moves.
//! Time: O(N² + K) for K moves. Memory: O(N²).

fn solution(board: Vec<Vec<i32>>, moves: Vec<i32>) -> i32 {
    let mut tubes = vec![Vec::new(); board.len()];
    // Going from the bottom row up leaves each tube's top marble at the end of its vector.
    for row in board.iter().rev() {
        for (tube, &marble) in tubes.iter_mut().zip(row) {
            if marble != 0 {
                tube.push(marble);
            }
        }
    }

    let mut jar = Vec::new();
    let mut vanished = 0;
    for number in moves {
        let Some(marble) = tubes[number as usize - 1].pop() else {
            continue;
        };
        if jar.last() == Some(&marble) {
            jar.pop();
            vanished += 2;
        } else {
            jar.push(marble);
        }
    }
    vanished
}
