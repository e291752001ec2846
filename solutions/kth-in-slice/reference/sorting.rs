//! For each question, sort a copy of the stretch and pick its k-th item.
//! Time: O(Q × N log N) for Q questions on N saplings. Memory: O(N + Q).

fn solution(array: Vec<i32>, commands: Vec<Vec<usize>>) -> Vec<i32> {
    commands
        .iter()
        .map(|command| {
            let (first, last, rank) = (command[0], command[1], command[2]);
            // Places count from 1, and a range leaves out its end.
            let mut stretch = array[first - 1..last].to_vec();
            stretch.sort_unstable();
            stretch[rank - 1]
        })
        .collect()
}
