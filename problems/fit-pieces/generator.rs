//! Scatters turned and mirrored copies of some random shapes over the floor and the tray.
//! Shapes: `random`; `mixed`, of 1 to 6 cells; `large`, of 5 or 6; `single-cells`, chessboards.

mod kote_tool;

use kote_tool::{Random, Request};

type Shape = Vec<(i64, i64)>;

const STEPS: [(i64, i64); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

fn grow(random: &mut Random, size: usize) -> Shape {
    let mut shape = vec![(0, 0)];
    while shape.len() < size {
        let (from, step) = (*random.pick(&shape), *random.pick(&STEPS));
        let cell = (from.0 + step.0, from.1 + step.1);
        if !shape.contains(&cell) {
            shape.push(cell);
        }
    }
    shape
}

/// A grid with `value` on the shapes, which do not touch, and the other value elsewhere.
fn scatter(random: &mut Random, side: usize, shapes: &[Shape], value: usize) -> Vec<Vec<usize>> {
    let mut grid = vec![vec![1 - value; side]; side];
    let range = 0..side as i64;
    let inside = |(row, column): (i64, i64)| range.contains(&row) && range.contains(&column);
    for _ in 0..side * side {
        let mut shape = random.pick(shapes).clone();
        let (turns, mirrored) = (random.below(4), random.below(4) == 0);
        let corner = (random.below(side) as i64, random.below(side) as i64);
        for cell in &mut shape {
            for _ in 0..turns {
                *cell = (cell.1, -cell.0);
            }
            if mirrored {
                cell.1 = -cell.1;
            }
            *cell = (cell.0 + corner.0, cell.1 + corner.1);
        }
        let taken =
            |cell: (i64, i64)| inside(cell) && grid[cell.0 as usize][cell.1 as usize] == value;
        let free = |&cell: &(i64, i64)| {
            let touches = |step: &(i64, i64)| taken((cell.0 + step.0, cell.1 + step.1));
            inside(cell) && !taken(cell) && !STEPS.iter().any(touches)
        };
        if shape.iter().all(free) {
            for (row, column) in shape {
                grid[row as usize][column as usize] = value;
            }
        }
    }
    if !grid.concat().contains(&value) {
        grid[0][0] = value;
    }
    grid
}

fn main() {
    let request = Request::read();
    let mut random = Random(request.seed);
    let side = request.scaled(3, 50);
    if request.shape == "single-cells" {
        let row = |row: usize| (0..side).map(|column| (row + column) % 2).collect();
        let grid: Vec<Vec<usize>> = (0..side).map(row).collect();
        println!("{grid:?}\n{grid:?}");
        return;
    }
    let smallest = if request.shape == "large" { 5 } else { 1 };
    let mut shapes = Vec::new();
    for _ in 0..side * side / 8 + 1 {
        // Small shapes fit anywhere and would crowd out the others, so they are made rarer.
        let size = random.between(smallest, 6).max(random.between(smallest, 6));
        shapes.push(grow(&mut random, size as usize));
    }
    println!("{:?}", scatter(&mut random, side, &shapes, 0));
    println!("{:?}", scatter(&mut random, side, &shapes, 1));
}
