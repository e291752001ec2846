//! Places a small connected graph on a lattice, so that every edge is a straight line in one of
//! eight directions and passes through no node.

use std::collections::BTreeSet;

/// Column and row.
pub type Spot = (i32, i32);

/// Sideways and downward first, so that a graph reads from its first node onward.
const DIRECTIONS: [Spot; 8] = [
    (1, 0),
    (0, 1),
    (-1, 0),
    (1, 1),
    (-1, 1),
    (0, -1),
    (1, -1),
    (-1, -1),
];
/// How many places one search may try.
const PATIENCE: usize = 40_000;

#[derive(Clone, Copy)]
pub struct Room {
    pub width: i32,
    pub may_cross: bool,
}

/// `neighbours` lists nodes by their place in it, and every node but the first has an earlier
/// neighbour. The result starts at column 0 and row 0.
pub fn place(neighbours: &[Vec<usize>], limits: Room) -> Option<Vec<Spot>> {
    let tries = [(1, false), (2, false), (1, true), (3, false), (2, true)];
    let allowed = |(_, crossing): &(i32, bool)| limits.may_cross || !crossing;
    tries
        .into_iter()
        .filter(allowed)
        .find_map(|(reach, may_cross)| {
            let mut search = Search {
                neighbours,
                limits: Room {
                    may_cross,
                    ..limits
                },
                reach,
                points: vec![(0, 0)],
                taken: BTreeSet::from([(0, 0)]),
                patience: PATIENCE,
            };
            search.extend().then_some(())?;
            let left = search.points.iter().map(|point| point.0).min()?;
            let top = search.points.iter().map(|point| point.1).min()?;
            let points = search.points.into_iter();
            Some(points.map(|(x, y)| (x - left, y - top)).collect())
        })
}

struct Search<'a> {
    neighbours: &'a [Vec<usize>],
    limits: Room,
    /// The longest edge.
    reach: i32,
    points: Vec<Spot>,
    /// What nodes and edges cover, in half steps.
    taken: BTreeSet<Spot>,
    patience: usize,
}

impl Search<'_> {
    fn extend(&mut self) -> bool {
        let node = self.points.len();
        let Some(neighbours) = self.neighbours.get(node) else {
            return true;
        };
        let placed = neighbours.iter().filter_map(|near| self.points.get(*near));
        let placed: Vec<Spot> = placed.copied().collect();
        let Some(&(x, y)) = placed.first() else {
            return false;
        };
        for length in 1..=self.reach {
            for (right, down) in DIRECTIONS {
                let Some(patience) = self.patience.checked_sub(1) else {
                    return false;
                };
                self.patience = patience;
                let point = (x + right * length, y + down * length);
                let mut claimed = Vec::new();
                if self.claim(point, &placed, &mut claimed) {
                    self.points.push(point);
                    if self.extend() {
                        return true;
                    }
                    self.points.pop();
                }
                claimed.iter().for_each(|half| _ = self.taken.remove(half));
            }
        }
        false
    }

    /// Takes the room for a node and for its edges to the nodes that are placed.
    fn claim(&mut self, (x, y): Spot, placed: &[Spot], claimed: &mut Vec<Spot>) -> bool {
        let is_too_far = |(other, _): &Spot| (other - x).abs() >= self.limits.width;
        if self.points.iter().any(is_too_far) {
            return false;
        }
        let mut wanted = vec![(2 * x, 2 * y)];
        for (to_x, to_y) in placed {
            let (right, down) = (to_x - x, to_y - y);
            let length = right.abs().max(down.abs());
            if length > self.reach || !(right == 0 || down == 0 || right.abs() == down.abs()) {
                return false;
            }
            let along = |half: i32| (2 * x + half * right.signum(), 2 * y + half * down.signum());
            wanted.extend((1..2 * length).map(along));
        }
        wanted.into_iter().all(|half| {
            let is_free = self.taken.insert(half);
            claimed.extend(is_free.then_some(half));
            is_free || (self.limits.may_cross && half.0 % 2 != 0 && half.1 % 2 != 0)
        })
    }
}
