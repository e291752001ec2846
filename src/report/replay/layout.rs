//! Where the nodes go, for the terminal and the page alike.

use std::f64::consts::TAU;

use serde::Serialize;

use crate::search::{self, Step};
use crate::trace::{Network, Node, Shape, World};

const ROUNDS: usize = 150;
/// Pieces of a graph are kept about this many edges further apart than their own extent.
const GAP: f64 = 1.0;

/// Nodes as cells: a board's layers as tiles, each under a row for its label, or a graph's nodes
/// in rows.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Sheet {
    pub rows: usize,
    pub columns: usize,
    tile_rows: usize,
    pub tile_columns: usize,
    across: usize,
    /// The rows above each tile.
    heading: usize,
}

impl Sheet {
    /// `room` is the number of cells that fit in a row.
    pub fn new(world: &World, room: usize) -> Self {
        let (tiles, tile_rows, tile_columns) = match &world.shape {
            Shape::Board(board) => (board.grid.layers, board.grid.rows, board.grid.columns),
            Shape::Network(_) => {
                let columns = room.min(world.size()).max(1);
                (1, world.size().div_ceil(columns), columns)
            }
        };
        let (tile_rows, tile_columns) = (tile_rows.max(1), tile_columns.max(1));
        let across = ((room + 1) / (tile_columns + 1)).clamp(1, tiles.max(1));
        let heading = usize::from(tiles > 1);
        Self {
            heading,
            rows: tiles.max(1).div_ceil(across) * (tile_rows + heading),
            columns: across * (tile_columns + 1) - 1,
            tile_rows,
            tile_columns,
            across,
        }
    }

    /// A little wider than it is high.
    pub fn compact(world: &World) -> Self {
        Self::new(world, (world.size() * 2).isqrt() + 3)
    }

    /// Where each layer's label begins.
    pub fn labels(&self, world: &World) -> Vec<(usize, usize)> {
        let firsts = (0..world.size() * self.heading).step_by(self.tile_rows * self.tile_columns);
        let above = |(row, column): (usize, usize)| (row - 1, column);
        firsts.map(|node| above(self.place(node))).collect()
    }

    pub fn place(&self, node: Node) -> (usize, usize) {
        let (line, column) = (node / self.tile_columns, node % self.tile_columns);
        let (tile, row) = (line / self.tile_rows, line % self.tile_rows);
        (
            tile / self.across * (self.tile_rows + self.heading) + self.heading + row,
            tile % self.across * (self.tile_columns + 1) + column,
        )
    }
}

/// Positions `[x, y]` from 0 to 1, with nodes about as far apart as they are in the graph.
/// O(n²) in each of its rounds, so it is for small graphs.
pub fn spread(network: &Network) -> Vec<[f64; 2]> {
    let wanted = wanted_distances(network);
    let size = wanted.len() as f64;
    // The result depends on the first positions, so a few are tried.
    let attempt = |turn: usize| {
        let around = |node: usize| {
            let angle = TAU * node as f64 * (1.0 / size + turn as f64 * 0.381_966);
            let radius = size.sqrt() * (1.0 + node as f64 / size);
            [angle.cos() * radius, angle.sin() * radius]
        };
        settle((0..wanted.len()).map(around).collect(), &wanted)
    };
    let attempts = (0..if wanted.len() <= 60 { 8 } else { 1 }).map(attempt);
    let best = attempts.min_by(|a, b| a.0.total_cmp(&b.0));
    lay_flat(best.map(|(_, spots)| spots).unwrap_or_default())
}

fn wanted_distances(network: &Network) -> Vec<Vec<f64>> {
    let mut links = network.links.clone();
    for (from, onward) in network.links.iter().enumerate() {
        onward.iter().for_each(|&to| links[to].push(from));
    }
    let hops_from = |start: Node| {
        let mut hops = vec![None; links.len()];
        let onward = |&node: &Node| links[node].iter().map(|&to| ((), to));
        let note = |step: Step<Node>| {
            if let Step::Add { node, from } = step {
                hops[*node] = Some(from.and_then(|&from| hops[from]).map_or(0.0, |d| d + 1.0));
            }
        };
        search::bfs([start], |_| false, onward, note);
        hops
    };
    let hops: Vec<Vec<Option<f64>>> = (0..links.len()).map(hops_from).collect();
    let extent = |node: Node| hops[node].iter().flatten().fold(0.0, |a: f64, &b| a.max(b));
    let extents: Vec<f64> = (0..links.len()).map(extent).collect();
    let row = |from: Node| {
        let apart = |to: Node| GAP + 0.5 + (extents[from] + extents[to]) * 0.3;
        let distance = |to: Node| hops[from][to].unwrap_or_else(|| apart(to));
        (0..links.len()).map(distance).collect()
    };
    (0..links.len()).map(row).collect()
}

/// Stress majorisation: moves each node to the weighted mean of where the others want it.
fn settle(mut spots: Vec<[f64; 2]>, wanted: &[Vec<f64>]) -> (f64, Vec<[f64; 2]>) {
    let mut stress = 0.0;
    for _ in 0..ROUNDS {
        stress = 0.0;
        for (node, wanted) in wanted.iter().enumerate() {
            let (mut sum, mut weights) = ([0.0; 2], 0.0);
            for (other, &distance) in spots.iter().zip(wanted).filter(|(_, d)| **d > 0.0) {
                let away = [0, 1].map(|axis| spots[node][axis] - other[axis]);
                let length = (away[0] * away[0] + away[1] * away[1]).sqrt().max(1e-9);
                let weight = 1.0 / (distance * distance);
                for axis in 0..2 {
                    sum[axis] += weight * (other[axis] + away[axis] / length * distance);
                }
                weights += weight;
                stress += weight * (length - distance).powi(2);
            }
            if weights > 0.0 {
                spots[node] = sum.map(|part| part / weights);
            }
        }
    }
    (stress, spots)
}

/// Turns the longest direction to the horizontal, with the first node towards the upper left.
fn lay_flat(mut spots: Vec<[f64; 2]>) -> Vec<[f64; 2]> {
    let mean =
        |of: &dyn Fn(&[f64; 2]) -> f64| spots.iter().map(of).sum::<f64>() / spots.len() as f64;
    let (x, y) = (mean(&|spot| spot[0]), mean(&|spot| spot[1]));
    let skew = mean(&|spot| (spot[0] - x) * (spot[1] - y));
    let stretch = mean(&|spot| (spot[0] - x).powi(2) - (spot[1] - y).powi(2));
    let (sin, cos) = ((2.0 * skew).atan2(stretch) / 2.0).sin_cos();
    for spot in &mut spots {
        *spot = [spot[0] * cos + spot[1] * sin, spot[1] * cos - spot[0] * sin];
    }
    for axis in 0..2 {
        let parts = || spots.iter().map(|spot| spot[axis]);
        let low = parts().fold(f64::MAX, f64::min);
        let high = parts().fold(f64::MIN, f64::max);
        // What is nearly a line stays one.
        let share = |part: f64| 0.5 + (part - (low + high) / 2.0) / (high - low).max(1.0);
        let flip = parts().next().is_some_and(|first| share(first) > 0.5);
        for spot in &mut spots {
            let share = share(spot[axis]).clamp(0.0, 1.0);
            spot[axis] = if flip { 1.0 - share } else { share };
        }
    }
    spots
}
