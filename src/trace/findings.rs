//! What is plainly wrong in a learner's search.
//!
//! Right solutions stop early, skip dead ends, push what they will turn away later and search
//! twice. Each rule here says nothing rather than blame one of those.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use super::board::Point;
use super::follow::Followed;
use super::track::{Method, NEVER, Track};
use super::world::{Node, World};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Observation {
    pub fault: Misstep,
    /// The first place where it happens.
    pub at: Point,
    /// Which of the learner's tracks, and when.
    pub track: usize,
    pub step: usize,
    /// Every node where it happens, with the step from which it shows.
    pub nodes: BTreeMap<Node, usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misstep {
    QueuedAgain { times: usize },
    VisitedAgain { times: usize },
    IntoWall,
    Outside,
    NoSuchMove { from: Point },
    Missed,
}

/// What else is known of the run.
#[derive(Clone, Copy, Debug)]
pub struct Circumstances {
    pub answer_is_wrong: bool,
    pub ran_to_its_end: bool,
    /// Markers are the learner's own word that a node was visited.
    pub from_markers: bool,
}

pub fn find(
    world: &World,
    runs: &[Followed],
    reachable: &Track,
    known: Circumstances,
) -> Vec<Observation> {
    let mut findings = Vec::new();
    for (index, run) in runs.iter().enumerate() {
        let mut report = |fault: Misstep, entry: usize, step: usize| {
            let node = run.track.entries[entry].node;
            let kind = std::mem::discriminant(&fault);
            let same = |old: &&mut Observation| {
                old.track == index && std::mem::discriminant(&old.fault) == kind
            };
            match findings.iter_mut().find(same) {
                Some(old) => _ = old.nodes.entry(node).or_insert(step),
                None => findings.push(Observation {
                    fault,
                    at: run.points[entry],
                    track: index,
                    step,
                    nodes: BTreeMap::from([(node, step)]),
                }),
            }
        };
        bad_steps(world, run, known, &mut report);
        // With a second part to the state, a node rightly comes up more than once.
        if world.spec.via.is_none() && world.spec.chaser.is_none() {
            repeats(world, run, known, &mut report);
        }
    }
    findings.extend(missed(world, runs, reachable, known));
    findings
}

fn bad_steps(
    world: &World,
    Followed { track, points }: &Followed,
    known: Circumstances,
    report: &mut impl FnMut(Misstep, usize, usize),
) {
    let went_on: HashSet<usize> = track.visited().filter_map(|entry| entry.parent).collect();
    let mut visits: Vec<_> = track.entries.iter().enumerate().collect();
    visits.retain(|(_, entry)| entry.is_visited());
    visits.sort_by_key(|(_, entry)| entry.visited);
    for (index, entry) in visits {
        // Code may look at a wall's neighbours and take none; that does no harm.
        let matters = known.answer_is_wrong || went_on.contains(&index);
        if !(known.from_markers || (matters && entry.parent.is_some())) {
            continue;
        }
        let from = entry.parent.map(|parent| points[parent]);
        let is_odd = |&from: &Point| {
            world
                .board()
                .is_some_and(|board| !board.is_direction(from, points[index]))
        };
        if entry.node == world.outside() {
            report(Misstep::Outside, index, entry.visited);
        } else if !world.is_open(entry.node) {
            // A click may be on a mine or a flag.
            if !(world.is_minesweeper() && world.starts.contains(&entry.node)) {
                report(Misstep::IntoWall, index, entry.visited);
            }
        } else if let Some(from) = from.filter(is_odd).filter(|_| !known.from_markers) {
            report(Misstep::NoSuchMove { from }, index, entry.visited);
        }
    }
}

fn repeats(
    world: &World,
    Followed { track, .. }: &Followed,
    known: Circumstances,
    report: &mut impl FnMut(Misstep, usize, usize),
) {
    // A node may rightly wait on a stack several times, but not in a queue.
    let queued = track.method == Method::Queue;
    let mut stays: HashMap<(usize, Node), Vec<(usize, usize)>> = HashMap::new();
    for (index, entry) in track.entries.iter().enumerate() {
        let search = match known.from_markers && !world.is_minesweeper() {
            true => track.passes.partition_point(|&first| first <= index),
            false => entry.round,
        };
        let step = if queued { entry.added } else { entry.visited };
        if step != NEVER && world.is_open(entry.node) {
            let key = (search, entry.node);
            stays.entry(key).or_default().push((step, index));
        }
    }
    let second = |mut stays: Vec<(usize, usize)>| {
        stays.sort_unstable();
        Some((*stays.get(1)?, stays.len()))
    };
    let again: BTreeSet<_> = stays.into_values().filter_map(second).collect();
    for ((step, entry), times) in again {
        let fault = match queued {
            true => Misstep::QueuedAgain { times },
            false => Misstep::VisitedAgain { times },
        };
        report(fault, entry, step);
    }
}

fn missed(
    world: &World,
    runs: &[Followed],
    reachable: &Track,
    known: Circumstances,
) -> Option<Observation> {
    let spec = &world.spec;
    if !known.ran_to_its_end || spec.stops_early || spec.via.is_some() || spec.chaser.is_some() {
        return None;
    }
    let tracks = || runs.iter().map(|run| &run.track);
    let entries = tracks().flat_map(|track| &track.entries);
    let held = entries.filter(|entry| entry.is_visited() || entry.removed == NEVER);
    let met: HashSet<Node> = held.map(|entry| entry.node).collect();
    let came_to_goal = tracks().any(|track| track.comes_to_goal(world));
    let from_a_start = spec.start.is_none() || world.starts.iter().any(|node| met.contains(node));
    let needless = !reachable.route.is_empty() || !from_a_start;
    let due: Vec<Node> = if came_to_goal {
        let queues = tracks().filter(|track| track.method == Method::Queue);
        queues.flat_map(|track| passed_over(world, track)).collect()
    } else if needless && !known.answer_is_wrong && !known.from_markers {
        return None;
    } else {
        reachable.visited().map(|entry| entry.node).collect()
    };
    // A start, a goal or a dead end can be dealt with and never put in the frontier.
    let starts: HashSet<&Node> = world.starts.iter().collect();
    let excused = |node: &Node| match world.successors(*node).len() {
        0 if world.is_minesweeper() => true,
        0 | 1 if !known.answer_is_wrong => true,
        _ => starts.contains(node) || (came_to_goal && world.goals.contains(node)),
    };
    let is_missed = |node: &Node| !met.contains(node) && !excused(node);
    let missed: Vec<Node> = due.into_iter().filter(is_missed).collect();
    let step = runs.first()?.track.visits + 1;
    Some(Observation {
        fault: Misstep::Missed,
        at: world.point(*missed.first()?),
        track: 0,
        step,
        nodes: missed.into_iter().map(|node| (node, step)).collect(),
    })
}

/// The neighbours of the nodes that a queue was done with, which it should all have held.
fn passed_over(world: &World, track: &Track) -> Vec<Node> {
    let near_goal = |node: Node| {
        let mut onward = world.successors(node).into_iter().chain([node]);
        onward.any(|node| world.goals.contains(&node))
    };
    let arrivals = track.visited().filter(|entry| near_goal(entry.node));
    let arrival = arrivals.map(|entry| entry.visited).min().unwrap_or(0);
    let earlier = track.visited().filter(|entry| entry.visited < arrival);
    let onward = earlier.flat_map(|entry| world.successors(entry.node));
    onward.collect()
}
