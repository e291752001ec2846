//! Find the smallest and largest value of every stretch by trying each sign last.
//! Time: O(n³) for n numbers. Memory: O(n²).

fn solution(arr: Vec<String>) -> i32 {
    let count = arr.len() / 2 + 1;
    // The smallest and largest value of the numbers from first to last.
    let mut extremes = vec![vec![(0, 0); count]; count];
    for (i, card) in arr.iter().step_by(2).enumerate() {
        let number: i32 = card.parse().unwrap();
        extremes[i][i] = (number, number);
    }

    for length in 2..=count {
        for first in 0..=count - length {
            let last = first + length - 1;
            let (mut smallest, mut largest) = (i32::MAX, i32::MIN);
            for split in first..last {
                let (left_low, left_high) = extremes[first][split];
                let (right_low, right_high) = extremes[split + 1][last];
                // This is the sign between the numbers split and split + 1.
                let (low, high) = if arr[2 * split + 1] == "+" {
                    (left_low + right_low, left_high + right_high)
                } else {
                    (left_low - right_high, left_high - right_low)
                };
                smallest = smallest.min(low);
                largest = largest.max(high);
            }
            extremes[first][last] = (smallest, largest);
        }
    }
    extremes[0][count - 1].1
}
