//! Two seedlings crowd each other when a cell that is no stone is within a step of both, so
//! count the seedlings on and beside each such cell.
//! Time: O(B × N²) for B beds of N × N cells. Memory: O(B).

const SIDE: i32 = 5;
const SELF_AND_SIDES: [(i32, i32); 5] = [(0, 0), (-1, 0), (1, 0), (0, -1), (0, 1)];

/// Everything outside the bed counts as stone.
fn cell(bed: &[String], row: i32, column: i32) -> u8 {
    if (0..SIDE).contains(&row) && (0..SIDE).contains(&column) {
        bed[row as usize].as_bytes()[column as usize]
    } else {
        b'X'
    }
}

fn is_well_planted(bed: &[String]) -> bool {
    for row in 0..SIDE {
        for column in 0..SIDE {
            let seedlings = SELF_AND_SIDES
                .iter()
                .filter(|(down, right)| cell(bed, row + down, column + right) == b'P');
            if cell(bed, row, column) != b'X' && seedlings.count() >= 2 {
                return false;
            }
        }
    }
    true
}

fn solution(places: Vec<Vec<String>>) -> Vec<i32> {
    places
        .iter()
        .map(|bed| i32::from(is_well_planted(bed)))
        .collect()
}
