//! Floyd-Warshall finds every pair whose order follows from the notes. A place is certain when
//! the sauce's order with all n - 1 others is known.
//! Time: O(n³ + M) for M notes. Memory: O(n²).

fn solution(n: i32, results: Vec<Vec<i32>>) -> i32 {
    let n = n as usize;
    let mut hotter = vec![vec![false; n]; n];
    for note in results {
        hotter[note[0] as usize - 1][note[1] as usize - 1] = true;
    }

    // The middle sauce must be the outer loop, or some long chains are missed.
    for middle in 0..n {
        let below_middle: Vec<usize> = (0..n).filter(|&last| hotter[middle][last]).collect();
        for row in &mut hotter {
            if row[middle] {
                for &last in &below_middle {
                    row[last] = true;
                }
            }
        }
    }

    let is_certain = |&sauce: &usize| {
        (0..n).all(|other| other == sauce || hotter[sauce][other] || hotter[other][sauce])
    };
    (0..n).filter(is_certain).count() as i32
}
