//! `generator SEED SIZE SHAPE` prints a floor with June inside it, away from the border.
//! Shapes: `random`; `open-floor`; `long-corridor`, with the fire just behind her; `many-fires`.

mod kote_tool;

use kote_tool::{Random, Request};

/// Walls and fires, each on the given number of cells in a thousand.
fn scattered(
    random: &mut Random,
    rows: usize,
    cols: usize,
    walls: usize,
    fires: usize,
) -> Vec<Vec<u8>> {
    let mut cell = || match random.below(1000) {
        roll if roll < walls => b'#',
        roll if roll < walls + fires => b'F',
        _ => b'.',
    };
    (0..rows)
        .map(|_| (0..cols).map(|_| cell()).collect())
        .collect()
}

fn long_corridor(side: usize) -> Vec<Vec<u8>> {
    let mut floor = vec![vec![b'#'; side]; side];
    for row in (1..side - 1).step_by(2) {
        floor[row][1..side - 1].fill(b'.');
        let turn = if row % 4 == 1 { side - 2 } else { 1 };
        floor[row + 1][turn] = b'.';
        if row + 3 == side {
            floor[row + 2][turn] = b'.';
        }
    }
    floor[1][1] = b'F';
    floor[1][2] = b'J';
    floor
}

fn main() {
    let Request { seed, size, shape } = Request::read();
    let (mut random, shape) = (Random(seed), shape.as_str());
    let side = 5 + size * size * 995 / 10_000;
    let middle = side / 2;

    let floor = match shape {
        "long-corridor" => long_corridor(side),
        "open-floor" => {
            let mut floor = vec![vec![b'.'; side]; side];
            floor[0][0] = b'F';
            floor[middle][middle] = b'J';
            floor
        }
        // The top third is ablaze, and June runs ahead of it.
        "many-fires" => {
            let mut floor = scattered(&mut random, side / 3, side, 100, 100);
            floor.extend(scattered(&mut random, side - side / 3, side, 100, 0));
            floor[middle][middle] = b'J';
            floor
        }
        _ => {
            let (rows, cols) = (3 + random.below(side - 2), 3 + random.below(side - 2));
            let (walls, fires) = (random.below(500), random.below(2 + 500 / side));
            let mut floor = scattered(&mut random, rows, cols, walls, fires);
            floor[1 + random.below(rows - 2)][1 + random.below(cols - 2)] = b'J';
            floor
        }
    };
    println!("{} {}", floor.len(), floor[0].len());
    for row in floor {
        println!("{}", String::from_utf8_lossy(&row));
    }
}
