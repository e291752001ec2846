//! One search from beginning to end.
//!
//! Time is counted in visits. Each entry says when it came and went, so any moment can be drawn
//! without playing the ones before it.

use serde::Serialize;

use super::board::Ground;
use super::world::{Node, World};

/// The time of what does not happen.
pub const NEVER: usize = usize::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Method {
    Queue,
    Stack,
    Recursion,
    /// Only the visits are known: no frontier, parents or distances.
    Visits,
}

/// One stay of a node in the frontier.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub node: Node,
    /// The entry that was being visited when this one was added.
    pub parent: Option<usize>,
    /// The entry without a parent that this one comes from.
    pub root: usize,
    pub distance: usize,
    /// Which search, counted from 0, it is part of.
    pub round: usize,
    pub added: usize,
    pub visited: usize,
    pub removed: usize,
}

impl Entry {
    pub fn is_visited(&self) -> bool {
        self.visited != NEVER
    }
}

#[derive(Clone, Debug)]
pub struct Track {
    pub method: Method,
    /// Whether it is the learner's, and not kote's.
    pub own: bool,
    /// In the order of their adding.
    pub entries: Vec<Entry>,
    /// The first entry of each pass. A pass begins with nothing visited.
    pub passes: Vec<usize>,
    pub visits: usize,
    /// From the start to the goal; empty if there is none.
    pub route: Vec<Node>,
    /// The mine that a click hit.
    pub exploded: Option<Node>,
    round: usize,
}

/// What a search came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conclusion {
    Route {
        moves: usize,
    },
    /// It got to the goal, or next to it, but by no known route.
    AtGoal,
    NoRoute,
    Pieces(usize),
    Opened {
        cells: usize,
        clicks: usize,
    },
    Reached {
        nodes: usize,
        farthest: usize,
    },
    Visited(usize),
}

impl Track {
    pub(super) fn new(method: Method, own: bool) -> Self {
        Self {
            method,
            own,
            entries: Vec::new(),
            passes: vec![0],
            visits: 0,
            route: Vec::new(),
            exploded: None,
            round: 0,
        }
    }

    pub(super) fn add(&mut self, node: Node, parent: Option<usize>) -> usize {
        let index = self.entries.len();
        let above = parent.map(|parent| self.entries[parent]);
        // A call, or a later search's start, appears with its visit and not with the one before.
        let waits = matches!(self.method, Method::Queue | Method::Stack);
        let early = waits && (parent.is_some() || self.visits == 0);
        let latest = self.entries.last().map_or(0, |entry| entry.added);
        self.entries.push(Entry {
            node,
            parent,
            root: above.map_or(index, |above| above.root),
            distance: above.map_or(0, |above| above.distance + 1),
            round: self.round,
            added: latest.max(self.visits + usize::from(!early)),
            visited: NEVER,
            removed: NEVER,
        });
        index
    }

    pub(super) fn visit(&mut self, entry: usize) {
        self.visits += 1;
        self.entries[entry].visited = self.visits;
        if self.method != Method::Recursion {
            self.entries[entry].removed = self.visits;
        }
    }

    pub(super) fn remove(&mut self, entry: usize) {
        self.entries[entry].removed = self.visits + 1;
    }

    pub(super) fn next_round(&mut self) {
        let last = self.entries.last();
        self.round = last.map_or(0, |entry| entry.round + 1);
    }

    /// Begins a pass with the entries of the current round.
    pub(super) fn next_pass(&mut self) {
        let first = self.entries.partition_point(|old| old.round < self.round);
        if self.passes.last() != Some(&first) {
            self.passes.push(first);
        }
    }

    /// Follows the parents back from the goal.
    pub(super) fn find_route(&mut self, world: &World) {
        if self.method == Method::Visits || world.goals.is_empty() {
            return;
        }
        let is_start = |node| world.starts.contains(&node);
        let is_goal = |node| world.goals.contains(&node);
        let is_via = |node| world.vias.contains(&node);
        let route = match world.spec.via {
            None => self.leg(is_start, is_goal),
            Some(_) => self.leg(is_start, is_via).and_then(|first| {
                let second = self.leg(|node| first.last() == Some(&node), is_goal)?;
                Some([&first[..], &second[1..]].concat())
            }),
        };
        self.route = route.unwrap_or_default();
    }

    fn leg(&self, from: impl Fn(Node) -> bool, to: impl Fn(Node) -> bool) -> Option<Vec<Node>> {
        let arrives = |entry: &&Entry| to(entry.node) && from(self.entries[entry.root].node);
        let arrivals = self.entries.iter().filter(arrives);
        let end = arrivals.min_by_key(|entry| entry.visited)?;
        let back = std::iter::successors(Some(end), |entry| self.entries.get(entry.parent?));
        let mut nodes: Vec<Node> = back.map(|entry| entry.node).collect();
        nodes.reverse();
        Some(nodes)
    }

    pub fn visited(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|entry| entry.is_visited())
    }

    pub(crate) fn visit_at(&self, step: usize) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.visited == step)
    }

    pub(super) fn each_pass(&self) -> impl Iterator<Item = &[Entry]> {
        let ends = self.passes.iter().skip(1).copied();
        let ends = ends.chain([self.entries.len()]);
        (self.passes.iter().zip(ends)).map(|(&first, end)| &self.entries[first..end])
    }

    /// Whether a start is added only after the search from another is under way.
    pub(crate) fn starts_in_turns(&self) -> bool {
        self.visited().any(|it| it.parent.is_none() && it.added > 1)
    }

    /// Whether an entry comes from a chaser, and not from a start.
    pub(crate) fn is_chasing(&self, world: &World, entry: &Entry) -> bool {
        world.chasers.contains(&self.entries[entry.root].node)
    }

    /// Whether it follows the chasers and nothing else.
    pub(crate) fn only_chases(&self, world: &World) -> bool {
        !world.chasers.is_empty() && self.entries.iter().all(|it| self.is_chasing(world, it))
    }

    /// The cells that are clicked on a minesweeper board, in turn, up to one that hits a mine.
    pub(crate) fn clicks(&self, world: &World) -> Vec<Node> {
        if !world.is_minesweeper() {
            return Vec::new();
        }
        if world.spec.start.is_some() {
            let is_mine = |&node: &Node| world.ground(node) == Ground::Mine;
            let fatal = world.starts.iter().position(is_mine);
            return world.starts[..fatal.map_or(world.starts.len(), |at| at + 1)].to_vec();
        }
        let is_click = |it: &&Entry| it.parent.is_none() && self.method != Method::Visits;
        self.visited().filter(is_click).map(|it| it.node).collect()
    }

    /// Whether it came to a goal or to a node beside one, where many right searches stop.
    pub(super) fn comes_to_goal(&self, world: &World) -> bool {
        let ours = |entry: &&Entry| !self.is_chasing(world, entry);
        let is_goal = |node: &Node| world.goals.contains(node);
        let near = |node: Node| is_goal(&node) || world.successors(node).iter().any(is_goal);
        !world.goals.is_empty() && self.visited().filter(ours).any(|entry| near(entry.node))
    }

    pub fn outcome(&self, world: &World) -> Conclusion {
        let visited = || self.visited().filter(|entry| entry.node != world.outside());
        let mut seen = vec![false; world.size()];
        visited().for_each(|entry| seen[entry.node] = true);
        let nodes = seen.into_iter().filter(|&seen| seen).count();
        let mut last = None;
        let begins = |entry: &&Entry| last.replace(entry.round) != Some(entry.round);
        let rounds = visited().filter(begins).count();
        let plain_goal = world.spec.via.is_none() && world.spec.chaser.is_none();
        let farthest = visited().map(|entry| entry.distance).max().unwrap_or(0);
        match self.route.len().checked_sub(1) {
            Some(moves) => Conclusion::Route { moves },
            None if self.only_chases(world) => Conclusion::Visited(nodes),
            None if self.own && plain_goal && self.comes_to_goal(world) => Conclusion::AtGoal,
            None if world.spec.goal.is_some() && (plain_goal || !self.own) => Conclusion::NoRoute,
            None if self.method == Method::Visits || !plain_goal => Conclusion::Visited(nodes),
            // A learner's code may open a numbered cell without visiting it.
            None if world.is_minesweeper() && self.own => Conclusion::Visited(nodes),
            None if world.is_minesweeper() => Conclusion::Opened {
                cells: nodes,
                clicks: self.clicks(world).len(),
            },
            None if world.is_in_pieces() => Conclusion::Pieces(rounds),
            None if rounds > 1 => Conclusion::Visited(nodes),
            None => Conclusion::Reached { nodes, farthest },
        }
    }

    /// The visits, one step to see the frontier empty, and the way back along the route.
    pub fn steps(&self) -> usize {
        self.visits + 1 + self.route.len().saturating_sub(1)
    }

    /// The entries of the pass that is under way at `step`, as far as they have been added.
    pub fn entries_at(&self, step: usize) -> &[Entry] {
        let end = self.entries.partition_point(|entry| entry.added <= step);
        let first = self.passes.iter().rev().find(|&&first| first < end);
        &self.entries[first.copied().unwrap_or(0)..end]
    }

    /// The end of the route, as far as it has been traced back at `step`.
    pub fn route_at(&self, step: usize) -> &[Node] {
        let shown = step.saturating_sub(self.visits).min(self.route.len());
        &self.route[self.route.len() - shown..]
    }
}
