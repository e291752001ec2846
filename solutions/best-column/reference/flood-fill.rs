//! Flood-fill each bunch once, and add its size to every column that it occupies.
//! Time and memory: O(n × m).

/// Removes one bunch from the wall, and adds its size to the totals of its columns.
fn burst(land: &mut [Vec<i32>], start: (usize, usize), totals: &mut [i32]) {
    let (mut size, mut left, mut right) = (0, start.1, start.1);
    land[start.0][start.1] = 0;
    let mut stack = vec![start];
    while let Some((row, column)) = stack.pop() {
        size += 1;
        left = left.min(column);
        right = right.max(column);
        // Below 0 an index wraps round to a huge one, which fails the test of the bounds.
        let (above, before) = (row.wrapping_sub(1), column.wrapping_sub(1));
        for (r, c) in [
            (above, column),
            (row + 1, column),
            (row, before),
            (row, column + 1),
        ] {
            if r < land.len() && c < totals.len() && land[r][c] == 1 {
                land[r][c] = 0;
                stack.push((r, c));
            }
        }
    }
    // A bunch is connected, so it skips no column between its two ends.
    for total in &mut totals[left..=right] {
        *total += size;
    }
}

fn solution(mut land: Vec<Vec<i32>>) -> i32 {
    let (rows, columns) = (land.len(), land[0].len());
    let mut totals = vec![0; columns];
    for row in 0..rows {
        for column in 0..columns {
            if land[row][column] == 1 {
                burst(&mut land, (row, column), &mut totals);
            }
        }
    }
    totals.into_iter().max().unwrap_or(0)
}
