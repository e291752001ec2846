//! Work upwards: the best score from a peg is its points plus the better one below it.
//! Time: O(H²) for H rows. Memory: O(H).

fn solution(triangle: Vec<Vec<i32>>) -> i32 {
    // It starts as a row of zeros below the bottom row.
    let mut best = vec![0; triangle.len() + 1];
    for row in triangle.iter().rev() {
        // From left to right, best[col] and best[col + 1] still belong to the row below.
        for (col, points) in row.iter().enumerate() {
            best[col] = points + best[col].max(best[col + 1]);
        }
    }
    best[0]
}
