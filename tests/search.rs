//! The searches against naive versions, on random directed graphs.

use std::collections::BTreeSet;

use kote::search::{Route, Step, bfs, recursive_dfs, stack_dfs};
use proptest::collection::vec;
use proptest::prelude::*;

#[derive(Debug)]
struct Puzzle {
    nodes: usize,
    /// An action is the index of its edge. Loops and repeats occur.
    edges: Vec<(usize, usize)>,
    starts: Vec<usize>,
    goals: Vec<usize>,
}

fn puzzles() -> impl Strategy<Value = Puzzle> {
    (1..12usize).prop_flat_map(|nodes| {
        let edges = vec((0..nodes, 0..nodes), 0..30);
        (edges, vec(0..nodes, 0..4), vec(0..nodes, 0..3)).prop_map(move |(edges, starts, goals)| {
            Puzzle {
                nodes,
                edges,
                starts,
                goals,
            }
        })
    })
}

#[derive(Default)]
struct Seen {
    route: Option<Route<usize, usize>>,
    added: Vec<usize>,
    visited: Vec<usize>,
    skipped: Vec<usize>,
    left: Vec<usize>,
}

macro_rules! run {
    ($search:ident, $puzzle:expr) => {{
        let mut seen = Seen::default();
        seen.route = $search(
            $puzzle.starts.clone(),
            |node| $puzzle.goals.contains(node),
            |&node| $puzzle.successors(node),
            |step| match step {
                Step::Add { node, from } => {
                    match from {
                        Some(from) => assert!($puzzle.edges.contains(&(*from, *node))),
                        None => assert!($puzzle.starts.contains(node)),
                    }
                    seen.added.push(*node);
                }
                Step::Visit(node) => {
                    assert!(seen.added.contains(node));
                    seen.visited.push(*node);
                }
                Step::Skip(node) => seen.skipped.push(*node),
                Step::Leave(node) => seen.left.push(*node),
            },
        );
        seen
    }};
}

impl Puzzle {
    fn successors(&self, node: usize) -> Vec<(usize, usize)> {
        let edges = self.edges.iter().enumerate();
        let leaving = edges.filter(|(_, edge)| edge.0 == node);
        leaving.map(|(index, edge)| (index, edge.1)).collect()
    }

    /// Relaxes every edge as often as there are nodes: no queue and no marks.
    fn distances(&self) -> Vec<Option<usize>> {
        let start = |node| self.starts.contains(&node).then_some(0);
        let mut distances: Vec<_> = (0..self.nodes).map(start).collect();
        for _ in 0..self.nodes {
            for &(from, to) in &self.edges {
                let through = distances[from].map(|distance| distance + 1);
                distances[to] = distances[to].into_iter().chain(through).min();
            }
        }
        distances
    }

    /// Always goes on from the latest visited node that has an unvisited successor.
    fn depth_first_order(&self) -> Vec<usize> {
        let mut order: Vec<usize> = Vec::new();
        while !order.last().is_some_and(|node| self.goals.contains(node)) {
            let onward = order.iter().rev().flat_map(|&node| self.successors(node));
            let mut candidates = onward.map(|(_, to)| to).chain(self.starts.clone());
            match candidates.find(|node| !order.contains(node)) {
                Some(node) => order.push(node),
                None => break,
            }
        }
        order
    }

    fn assert_sound(&self, seen: &Seen) {
        let distances = self.distances();
        let reachable = (0..self.nodes).filter(|&node| distances[node].is_some());
        let reachable: BTreeSet<_> = reachable.collect();
        let visited: BTreeSet<_> = seen.visited.iter().copied().collect();
        assert_eq!(visited.len(), seen.visited.len(), "visited twice");
        let Some(route) = &seen.route else {
            assert!(self.goals.iter().all(|goal| !reachable.contains(goal)));
            assert_eq!(visited, reachable);
            return;
        };
        assert!(self.starts.contains(&route.nodes[0]));
        assert!(self.goals.contains(route.nodes.last().unwrap()));
        assert_eq!(route.nodes.last(), seen.visited.last());
        let by_nodes: Vec<_> = route.nodes.windows(2).map(|w| (w[0], w[1])).collect();
        let by_actions: Vec<_> = route.actions.iter().map(|&edge| self.edges[edge]).collect();
        assert_eq!(by_nodes, by_actions);
    }
}

proptest! {
    #![proptest_config(crate::support::seeded(2000))]

    #[test]
    fn bfs_goes_by_distance_and_finds_a_shortest_route(puzzle in puzzles()) {
        let seen = run!(bfs, puzzle);
        puzzle.assert_sound(&seen);
        let distances = puzzle.distances();
        let fewest = puzzle.goals.iter().filter_map(|&goal| distances[goal]).min();
        prop_assert_eq!(seen.route.map(|route| route.actions.len()), fewest);
        prop_assert!(seen.visited.is_sorted_by_key(|&node| distances[node]));
        prop_assert!(seen.added.starts_with(&seen.visited));
        prop_assert_eq!(seen.added.iter().collect::<BTreeSet<_>>().len(), seen.added.len());
    }

    #[test]
    fn both_dfs_go_depth_first_by_the_same_route(puzzle in puzzles()) {
        let (stack, calls) = (run!(stack_dfs, puzzle), run!(recursive_dfs, puzzle));
        for seen in [&stack, &calls] {
            puzzle.assert_sound(seen);
            prop_assert_eq!(&seen.visited, &puzzle.depth_first_order());
        }
        prop_assert_eq!(&stack.route, &calls.route);
        let open_calls = calls.route.map_or(0, |route| route.nodes.len());
        prop_assert_eq!(calls.left.len() + open_calls, calls.visited.len());
        if stack.route.is_none() {
            prop_assert_eq!(stack.visited.len() + stack.skipped.len(), stack.added.len());
        }
    }
}
