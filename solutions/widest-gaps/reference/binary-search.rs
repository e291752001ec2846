//! Binary search for the widest gap that closing at most n stops can ensure.
//! Time: O(M log M + M log distance) for M stops. Memory: O(1).

fn closures_needed(points: &[i32], gap: i32) -> i32 {
    let (mut closed, mut last_kept) = (0, 0);
    for &point in points {
        if point - last_kept < gap {
            // If this is the terminal, the last stop kept closes in its place.
            closed += 1;
        } else {
            last_kept = point;
        }
    }
    closed
}

fn solution(distance: i32, mut rocks: Vec<i32>, n: i32) -> i32 {
    rocks.sort_unstable();
    rocks.push(distance);
    let (mut low, mut high) = (1, distance);
    while low < high {
        // Rounded up, so that low = gap makes progress.
        let gap = low + (high - low + 1) / 2;
        if closures_needed(&rocks, gap) <= n {
            low = gap;
        } else {
            high = gap - 1;
        }
    }
    low
}
