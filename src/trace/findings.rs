//! What is plainly wrong in a learner's search.
//!
//! Right solutions stop early, skip dead ends, push what they will turn away later and search
//! twice. Each rule here says nothing rather than blame one of those.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use super::board::Point;
use super::coverage::{self, Rigour};
use super::follow::Followed;
use super::reference::reference;
use super::track::{Entry, Method, NEVER, Track};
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

pub fn find(world: &World, runs: &[Followed], known: Circumstances) -> Vec<Observation> {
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
    findings.extend(missed(world, runs, known));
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
    // The goal is often taken and not visited, but a wrong answer may come from the move to it.
    let ends_route = |node| known.answer_is_wrong && track.route.last() == Some(&node);
    visits.retain(|(_, it)| it.is_visited() || (ends_route(it.node) && world.is_open(it.node)));
    visits.sort_by_key(|(_, entry)| entry.visited);
    for (index, entry) in visits {
        // Code may look at a wall's neighbours and take none; that does no harm.
        let matters = known.answer_is_wrong || went_on.contains(&index);
        if !(known.from_markers || (matters && entry.parent.is_some())) {
            continue;
        }
        let from = entry.parent.map(|parent| points[parent]);
        // A slide that stops early goes in a right direction; so does a move between unlike cells.
        let is_barred = |from: Node| world.is_open(from) && !world.joins(from, entry.node);
        let must_join = known.answer_is_wrong && !world.spec.repeats;
        let is_odd = |&from: &Point| {
            world.board().is_some_and(|board| {
                !board.is_direction(from, points[index])
                    || (must_join && board.node(from).is_some_and(is_barred))
            })
        };
        if entry.node == world.outside() {
            report(Misstep::Outside, index, entry.visited);
        } else if !world.is_open(entry.node) {
            // A click may be on a mine or a flag.
            if !(world.is_minesweeper() && world.starts.contains(&entry.node)) {
                report(Misstep::IntoWall, index, entry.visited);
            }
        } else if let Some(from) = from.filter(is_odd).filter(|_| !known.from_markers) {
            let step = if entry.is_visited() {
                entry.visited
            } else {
                entry.added
            };
            report(Misstep::NoSuchMove { from }, index, step);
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
    let step_of = |entry: &Entry| if queued { entry.added } else { entry.visited };
    let mut counts = vec![0_u8; world.size() + 1];
    for entry in track.entries.iter().filter(|it| step_of(it) != NEVER) {
        counts[entry.node] = counts[entry.node].saturating_add(1);
    }
    let mut stays: HashMap<(usize, Node), Vec<(usize, usize)>> = HashMap::new();
    for (index, entry) in track.entries.iter().enumerate() {
        let search = match known.from_markers && !world.is_minesweeper() {
            true => track.passes.partition_point(|&first| first <= index),
            false => entry.round,
        };
        if step_of(entry) != NEVER && counts[entry.node] > 1 && world.is_open(entry.node) {
            let key = (search, entry.node);
            stays.entry(key).or_default().push((step_of(entry), index));
        }
    }
    // Right solutions turn a copy away when they take it. Many also leave the start unmarked,
    // which can change a count, but not the way to a goal elsewhere.
    let start_matters = |node: &Node| world.goals.is_empty() || world.goals.contains(node);
    stays.retain(|(_, node), stays| {
        let counts_start = known.answer_is_wrong && start_matters(node);
        let entries = stays.iter().map(|&(_, index)| &track.entries[index]);
        let visits = entries.filter(|it| it.is_visited() && (counts_start || it.parent.is_some()));
        known.from_markers || visits.count() > 1
    });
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

fn missed(world: &World, runs: &[Followed], known: Circumstances) -> Option<Observation> {
    let tracks: Vec<&Track> = runs.iter().map(|run| &run.track).collect();
    let rigour = match known {
        _ if !known.ran_to_its_end => return None,
        _ if known.answer_is_wrong => Rigour::Strict,
        _ if known.from_markers => Rigour::Markers,
        _ => Rigour::Lenient,
    };
    let reachable = reference(world, Method::Queue).ok()?;
    let gap = coverage::gap(world, &tracks, &reachable, rigour)?;
    Some(Observation {
        fault: Misstep::Missed,
        at: world.point(gap.node),
        track: gap.track,
        step: gap.step,
        nodes: gap.nodes,
    })
}
