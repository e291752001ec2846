//! Follows the robot's rules literally, one turn or one step at a time.
//! It backs up less than N + M cells between two new cells. Time: O(N × M × (N + M)) at most.

use std::io;

const DULL: usize = 0;
const WALL: usize = 1;
const POLISHED: usize = 2;

/// The hall has walls all round, so a step from the floor never leaves the grid.
fn step((row, col): (usize, usize), direction: usize) -> (usize, usize) {
    match direction {
        0 => (row - 1, col),
        1 => (row, col + 1),
        2 => (row + 1, col),
        _ => (row, col - 1),
    }
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = input.split_whitespace().map(|word| word.parse().unwrap());
    let mut next = || -> usize { numbers.next().unwrap() };
    let (rows, cols) = (next(), next());
    let mut robot = (next(), next());
    let mut facing = next();
    let mut hall: Vec<Vec<usize>> = (0..rows)
        .map(|_| (0..cols).map(|_| next()).collect())
        .collect();

    let mut polished = 0;
    loop {
        if hall[robot.0][robot.1] == DULL {
            hall[robot.0][robot.1] = POLISHED;
            polished += 1;
        }
        let look = |direction| {
            let (row, col) = step(robot, direction);
            hall[row][col]
        };
        if (0..4).any(|direction| look(direction) == DULL) {
            // Three right turns make one left turn.
            facing = (facing + 3) % 4;
            if look(facing) == DULL {
                robot = step(robot, facing);
            }
        } else {
            let behind = (facing + 2) % 4;
            if look(behind) == WALL {
                break;
            }
            robot = step(robot, behind);
        }
    }
    println!("{polished}");
}
