//! kote's own searches of a world.

use std::cell::RefCell;
use std::collections::{BTreeSet, VecDeque};
use std::thread;

use super::board::Ground;
use super::track::{Method, Track};
use super::world::{Node, World};
use crate::error::{Error, Result};
use crate::search::{self, Step};

/// Room for the frames of one level of the recursion. Only what is used takes memory.
const STACK_PER_NODE: usize = 768;

pub fn reference(world: &World, method: Method) -> Result<Track> {
    if method != Method::Recursion {
        return Ok(play(world, method));
    }
    let no_room = |cause: String| Error::new(cause).help(t!("trace.no-stack-help"));
    thread::scope(|scope| {
        thread::Builder::new()
            .stack_size((1 << 20) + world.size() * STACK_PER_NODE)
            .spawn_scoped(scope, || play(world, method))
            .map_err(|error| no_room(t!("trace.no-stack", cause = error)))
            .map(|thread| thread.join())?
            .map_err(|panic| std::panic::resume_unwind(panic))
    })
}

fn play(world: &World, method: Method) -> Track {
    let mut run = Searcher {
        world,
        track: Track::new(method, false),
        frontier: VecDeque::new(),
        current: None,
        taken: vec![false; world.size()],
    };
    if world.is_in_pieces() {
        for seed in seeds(world) {
            if world.ground(seed) == Ground::Mine {
                run.track.exploded = Some(seed);
                break;
            }
            if world.is_open(seed) && !run.taken[seed] {
                run.search(vec![seed], &world.goals);
            }
        }
    } else if world.spec.via.is_none() {
        let starts = world.chasers.iter().chain(&world.starts).copied();
        run.search(starts.collect(), &world.goals);
    } else if let Some(via) = run.search(world.starts.clone(), &world.vias) {
        run.taken.fill(false);
        run.search(vec![via], &world.goals);
        run.track.next_pass();
    }
    run.track.find_route(world);
    run.track
}

/// Where the searches of a world in pieces may begin, in turn.
fn seeds(world: &World) -> Vec<Node> {
    if world.spec.start.is_some() {
        return world.starts.clone();
    }
    let mut open: Vec<Node> = (0..world.size()).filter(|&at| world.is_open(at)).collect();
    // A numbered cell needs a click of its own only if no empty area opens it.
    open.sort_by_key(|&node| matches!(world.ground(node), Ground::Safe(1..)));
    open
}

struct Searcher<'a> {
    world: &'a World,
    track: Track,
    frontier: VecDeque<usize>,
    current: Option<usize>,
    /// Starts, and what has been visited: no search moves there.
    taken: Vec<bool>,
}

impl Searcher<'_> {
    /// One search; gives the goal that it found.
    fn search(&mut self, starts: Vec<Node>, goals: &BTreeSet<Node>) -> Option<Node> {
        self.track.next_round();
        self.frontier.clear();
        for &start in &starts {
            self.taken[start] = true;
        }
        let method = self.track.method;
        let run = RefCell::new(self);
        let is_goal = |node: &Node| goals.contains(node) && !run.borrow().is_chasing();
        let successors = |&node: &Node| run.borrow().successors(node);
        let observe = |step: Step<Node>| run.borrow_mut().record(step);
        let route = match method {
            Method::Queue | Method::Visits => search::bfs(starts, is_goal, successors, observe),
            Method::Stack => search::stack_dfs(starts, is_goal, successors, observe),
            Method::Recursion => search::recursive_dfs(starts, is_goal, successors, observe),
        };
        route?.nodes.pop()
    }

    fn is_chasing(&self) -> bool {
        let entries = &self.track.entries;
        let root = self.current.map(|at| entries[entries[at].root].node);
        root.is_some_and(|root| self.world.chasers.contains(&root))
    }

    fn successors(&self, node: Node) -> Vec<((), Node)> {
        let distance = self.current.map(|at| self.track.entries[at].distance);
        if distance == self.world.spec.max_distance {
            return Vec::new();
        }
        let onward = self.world.successors(node).into_iter();
        let free = onward.filter(|&next| !self.taken[next]);
        free.map(|next| ((), next)).collect()
    }

    fn record(&mut self, step: Step<Node>) {
        let method = self.track.method;
        match step {
            Step::Add { node, from } => {
                let parent = match method {
                    Method::Recursion => self.frontier.back().copied(),
                    _ => from.and(self.current),
                };
                self.frontier.push_back(self.track.add(*node, parent));
            }
            Step::Visit(node) => {
                self.taken[*node] = true;
                self.current = match method {
                    Method::Queue | Method::Visits => self.frontier.pop_front(),
                    Method::Stack => self.frontier.pop_back(),
                    Method::Recursion => self.frontier.back().copied(),
                };
                if let Some(entry) = self.current {
                    self.track.visit(entry);
                }
            }
            Step::Skip(_) | Step::Leave(_) => {
                if let Some(entry) = self.frontier.pop_back() {
                    self.track.remove(entry);
                }
            }
        }
    }
}
