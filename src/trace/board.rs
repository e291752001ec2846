//! A grid, and the moves on it.

use super::spec::{Moves, Spec};
use crate::input::Grid;

/// A cell in reading order, or a graph's node counted from 0.
pub type Node = usize;

/// Layer, row and column. It may lie off the board.
pub type Point = [i64; 3];

/// Up, down, left, right; then the layers above and below.
const STRAIGHT: [Point; 6] = [
    [0, -1, 0],
    [0, 1, 0],
    [0, 0, -1],
    [0, 0, 1],
    [-1, 0, 0],
    [1, 0, 0],
];
const AROUND: [Point; 8] = [
    [0, -1, -1],
    [0, -1, 0],
    [0, -1, 1],
    [0, 0, -1],
    [0, 0, 1],
    [0, 1, -1],
    [0, 1, 0],
    [0, 1, 1],
];
const KNIGHT: [Point; 8] = [
    [0, -2, -1],
    [0, -2, 1],
    [0, -1, -2],
    [0, -1, 2],
    [0, 1, -2],
    [0, 1, 2],
    [0, 2, -1],
    [0, 2, 1],
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Open,
    Wall,
    Mine,
    Flag,
    /// A safe cell of a minesweeper board, with the number of mines around it.
    Safe(u8),
}

#[derive(Clone, Debug)]
pub struct Board {
    pub grid: Grid,
    pub ground: Vec<Ground>,
    pub moves: Moves,
    /// A move joins only equal cells.
    pub same: bool,
    pub minesweeper: bool,
}

impl Board {
    pub fn new(grid: Grid, spec: &Spec) -> Self {
        let mut board = Self {
            grid,
            ground: Vec::new(),
            moves: spec.moves,
            same: spec.same,
            minesweeper: !spec.mines.is_empty(),
        };
        let cells = &board.grid.cells;
        let ground = |(node, cell)| match cell {
            _ if spec.flags.contains(cell) => Ground::Flag,
            _ if spec.mines.contains(cell) => Ground::Mine,
            _ if spec.walls.contains(cell) => Ground::Wall,
            _ if board.minesweeper => {
                let around = AROUND.iter().filter_map(|&by| board.beside(node, by));
                let mines = around.filter(|&near| spec.mines.contains(&cells[near]));
                Ground::Safe(mines.count() as u8)
            }
            _ => Ground::Open,
        };
        board.ground = cells.iter().enumerate().map(ground).collect();
        board
    }

    pub fn point(&self, node: Node) -> Point {
        let Grid { rows, columns, .. } = self.grid;
        let (line, column) = (node / columns, node % columns);
        [(line / rows) as i64, (line % rows) as i64, column as i64]
    }

    // Plain arithmetic, as this runs millions of times in a build that is not optimised.
    pub fn node(&self, [layer, row, column]: Point) -> Option<Node> {
        // A negative part becomes one that is too large.
        let (layer, row, column) = (layer as usize, row as usize, column as usize);
        let grid = &self.grid;
        let is_inside = layer < grid.layers && row < grid.rows && column < grid.columns;
        is_inside.then(|| (layer * grid.rows + row) * grid.columns + column)
    }

    pub fn is_open(&self, node: Node) -> bool {
        matches!(self.ground.get(node), Some(Ground::Open | Ground::Safe(_)))
    }

    /// The directions of a move, each one cell long if it slides.
    fn directions(&self) -> &'static [Point] {
        match self.moves {
            Moves::Four => &STRAIGHT,
            Moves::Slide => &STRAIGHT[..4],
            Moves::Eight => &AROUND,
            Moves::Knight => &KNIGHT,
        }
    }

    /// Whether a move could lead from one point to the other on an endless, empty board.
    pub fn is_direction(&self, from: Point, to: Point) -> bool {
        let by = [0, 1, 2].map(|axis| to[axis] - from[axis]);
        match self.moves {
            Moves::Slide => self.directions().contains(&by.map(i64::signum)),
            _ => self.directions().contains(&by),
        }
    }

    pub fn successors(&self, node: Node) -> Vec<Node> {
        if !matches!(self.ground.get(node), Some(Ground::Open | Ground::Safe(0))) {
            return Vec::new();
        }
        let cells = &self.grid.cells;
        let enterable = |&to: &Node| self.is_open(to) && (!self.same || cells[to] == cells[node]);
        let landing = |&by: &Point| {
            let step = |&from: &Node| self.beside(from, by).filter(enterable);
            match self.moves {
                Moves::Slide => std::iter::successors(step(&node), step).last(),
                _ => step(&node),
            }
        };
        self.directions().iter().filter_map(landing).collect()
    }

    fn beside(&self, node: Node, by: Point) -> Option<Node> {
        let at = self.point(node);
        self.node([at[0] + by[0], at[1] + by[1], at[2] + by[2]])
    }
}
