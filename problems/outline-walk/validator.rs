//! Checks how the pits lie to each other, and that the two points are on the outer bank.

mod kote_tool;

use kote_tool::{input, integers, require};

const SIDE: i64 = 52;

fn overlap(a: &[i64], b: &[i64]) -> bool {
    a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3]
}

fn main() {
    let numbers = integers(&input());
    require(numbers.len() >= 8, "a pit and two points are needed");
    let (corners, points) = numbers.split_at(numbers.len() - 4);
    let pits: Vec<&[i64]> = corners.chunks_exact(4).collect();
    for (index, a) in pits.iter().enumerate() {
        for b in &pits[..index] {
            let shared = (0..4).any(|at| a[at] == b[at] || a[at] == b[at ^ 2]);
            require(!shared, "two pits share an x or a y coordinate");
            let inside =
                |a: &[i64], b: &[i64]| b[0] < a[0] && b[1] < a[1] && a[2] < b[2] && a[3] < b[3];
            require(!inside(a, b) && !inside(b, a), "a pit is inside another");
        }
    }
    let mut joined = vec![pits[0]];
    for _ in &pits {
        let touches = |pit: &&[i64]| joined.iter().any(|other| overlap(pit, other));
        joined = pits.iter().copied().filter(touches).collect();
    }
    require(joined.len() == pits.len(), "the pond is not in one piece");

    // A unit square is named by its lower left corner.
    let wet = |x: i64, y: i64| pits.iter().any(|pit| overlap(pit, &[x, y, x + 1, y + 1]));
    let mut outside = [[false; SIDE as usize]; SIDE as usize];
    let mut stack = vec![(0, 0)];
    while let Some((x, y)) = stack.pop() {
        let on_map = (0..SIDE).contains(&x) && (0..SIDE).contains(&y);
        if on_map && !wet(x, y) && !outside[x as usize][y as usize] {
            outside[x as usize][y as usize] = true;
            stack.extend([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]);
        }
    }
    require(points[..2] != points[2..], "the two points are the same");
    for point in points.chunks(2) {
        let (x, y) = (point[0], point[1]);
        let around = [(x - 1, y - 1), (x - 1, y), (x, y - 1), (x, y)];
        let on_bank = around.iter().any(|&(x, y)| wet(x, y))
            && around.iter().any(|&(x, y)| outside[x as usize][y as usize]);
        require(on_bank, "a point is not on the outer bank");
    }
}
