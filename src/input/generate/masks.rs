//! Which cells of a shaped board are open.

use std::collections::VecDeque;

use super::Maker;
use super::dice::Dice;
use super::shape::InputShape;
use crate::input::board::Extent;

impl Maker<'_> {
    pub(super) fn mask(&mut self, extent: Extent) -> Vec<bool> {
        let places = (0..extent.cells()).map(|index| extent.place(index));
        let layer = extent.one_layer();
        match self.shape {
            _ if extent.cells() == 0 => Vec::new(),
            InputShape::Empty => vec![true; extent.cells()],
            InputShape::OneRow | InputShape::OneColumn if self.small().is_none() => {
                vec![true; extent.cells()]
            }
            InputShape::Full => vec![false; extent.cells()],
            InputShape::Islands => places
                .map(|place| place.iter().all(|at| at % 2 == 0))
                .collect(),
            InputShape::Checker => places
                .map(|place| place.iter().sum::<usize>() % 2 == 0)
                .collect(),
            InputShape::Sparse => places.map(|_| self.dice.chance(80)).collect(),
            InputShape::Blocked => blocked(extent),
            InputShape::Winding => stack(&winding(layer), extent),
            InputShape::Spiral => stack(&spiral(layer), extent),
            InputShape::Maze => stack(&maze(layer, &mut self.dice), extent),
            _ => self.scatter(extent),
        }
    }

    /// Random walls. On a small board they may cling together, which makes rooms and islands.
    fn scatter(&mut self, extent: Extent) -> Vec<bool> {
        let (walls, cling) = match self.small() {
            Some(_) => (
                self.dice.pick([5, 15, 25, 25, 35, 35, 50, 50, 70]),
                self.dice.pick([0, 0, 40]),
            ),
            None => (self.dice.pick([10, 20, 30, 35, 45]), 0),
        };
        let mut open = Vec::with_capacity(extent.cells());
        for index in 0..extent.cells() {
            let clings = cling > 0 && self.dice.chance(cling);
            let back = clings.then(|| self.dice.pick([1, extent.columns]));
            let copied = back.and_then(|back| Some(open[index.checked_sub(back)?]));
            open.push(copied.unwrap_or_else(|| !self.dice.chance(walls)));
        }
        open
    }
}

fn blocked(extent: Extent) -> Vec<bool> {
    let mut open = vec![true; extent.cells()];
    extent
        .neighbours(extent.cells() - 1)
        .for_each(|index| open[index] = false);
    open
}

fn winding(layer: Extent) -> Vec<bool> {
    let is_open = |[_, row, column]: [usize; 3]| match row % 4 {
        1 => column + 1 == layer.columns,
        3 => column == 0,
        _ => true,
    };
    (0..layer.cells())
        .map(|index| is_open(layer.place(index)))
        .collect()
}

fn spiral(layer: Extent) -> Vec<bool> {
    let mut open = vec![false; layer.cells()];
    let step = |index: usize, (down, right): (isize, isize)| {
        let [_, row, column] = layer.place(index);
        let row = row.checked_add_signed(down)?;
        let column = column.checked_add_signed(right)?;
        (row < layer.rows && column < layer.columns).then(|| layer.index([0, row, column]))
    };
    let (mut at, mut heading, mut turns) = (0, (0, 1), 0);
    open[at] = true;
    while turns < 2 {
        let touches_only_us = |next: &usize| {
            let mut around = layer.neighbours(*next);
            !open[*next] && around.all(|near| near == at || !open[near])
        };
        match step(at, heading).filter(touches_only_us) {
            Some(next) => (at, turns, open[next]) = (next, 0, true),
            None => (heading, turns) = ((heading.1, -heading.0), turns + 1),
        }
    }
    open
}

/// A depth-first walk over the cells in even rows and columns.
fn maze(layer: Extent, dice: &mut Dice) -> Vec<bool> {
    let rooms = Extent {
        layers: 1,
        rows: layer.rows.div_ceil(2),
        columns: layer.columns.div_ceil(2),
    };
    let cell = |room: usize| layer.index(rooms.place(room).map(|at| at * 2));
    let mut open = vec![false; layer.cells()];
    open[0] = true;
    let mut trail = vec![0];
    while let Some(&room) = trail.last() {
        let closed = Vec::from_iter(rooms.neighbours(room).filter(|next| !open[cell(*next)]));
        match closed.get(dice.below(closed.len())) {
            Some(&next) => {
                open[cell(next)] = true;
                open[cell(room).midpoint(cell(next))] = true;
                trail.push(next);
            }
            None => _ = trail.pop(),
        }
    }
    // The last corner is a common goal, so it joins the maze even if it lies between rooms.
    let last = layer.cells() - 1;
    open[last] = true;
    if layer.rows.is_multiple_of(2) {
        open[last - layer.columns] = true;
    }
    open
}

/// Repeats a corridor on every other layer, with one hole in each floor at alternating ends.
fn stack(corridor: &[bool], extent: Extent) -> Vec<bool> {
    let far_end = farthest(corridor, extent.one_layer(), 0);
    let is_open = |index: usize| match (index / corridor.len() % 4, index % corridor.len()) {
        (1, at) => at == far_end,
        (3, at) => at == 0,
        (_, at) => corridor[at],
    };
    (0..extent.cells()).map(is_open).collect()
}

/// The open cell that takes the most steps to reach.
pub fn farthest(open: &[bool], extent: Extent, start: usize) -> usize {
    let mut unseen = open.to_vec();
    unseen[start] = false;
    let (mut queue, mut last) = (VecDeque::from([start]), start);
    while let Some(index) = queue.pop_front() {
        last = index;
        let around = extent.neighbours(index);
        queue.extend(around.filter(|next| std::mem::take(&mut unseen[*next])));
    }
    last
}
