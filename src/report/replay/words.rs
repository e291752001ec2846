//! What a replay says. The page holds both languages, so each text is made for a given one.

use serde::Serialize;

use crate::messages::Locale;
use crate::text::grouped;
use crate::trace::{Asked, Conclusion, Entry, Method, Replay, Track, World};
use crate::verdict::Verdict;

/// The fixed texts around one track's picture.
#[derive(Debug, Serialize)]
pub struct Caption {
    pub name: String,
    pub how: String,
    /// Empty where the frontier is not known.
    pub frontier: String,
    pub distance: String,
    pub outcome: String,
}

pub fn count(number: usize) -> String {
    grouped(number as u64)
}

pub fn subtitle(locale: Locale, replay: &Replay) -> String {
    let case = format!("{} · {}", replay.problem, replay.case);
    match replay.set {
        (_, 1) => case,
        (set, sets) => t!(in locale, "replay.set", case = case, set = set + 1, sets = sets),
    }
}

pub fn caption(locale: Locale, replay: &Replay, track: &Track) -> Caption {
    let (search, how, frontier) = match track.method {
        Method::Queue => (
            "BFS",
            t!(in locale, "replay.by-queue"),
            t!(in locale, "replay.queue"),
        ),
        Method::Stack => (
            "DFS",
            t!(in locale, "replay.by-stack"),
            t!(in locale, "replay.stack"),
        ),
        Method::Recursion => (
            "DFS",
            t!(in locale, "replay.by-calls"),
            t!(in locale, "replay.calls"),
        ),
        Method::Visits => ("", t!(in locale, "replay.by-markers"), String::new()),
    };
    Caption {
        name: match &replay.own {
            Some(own) if track.own => own.name.clone(),
            Some(_) => t!(in locale, "replay.reference", search = search),
            None => search.to_owned(),
        },
        how,
        frontier,
        distance: match track.method {
            Method::Queue => t!(in locale, "replay.distance"),
            Method::Stack | Method::Recursion => t!(in locale, "replay.depth"),
            Method::Visits => String::new(),
        },
        outcome: outcome(locale, replay, track),
    }
}

fn outcome(locale: Locale, replay: &Replay, track: &Track) -> String {
    let world = &replay.world;
    let routes = replay
        .tracks
        .iter()
        .filter(|it| !it.own && it.method == Method::Queue);
    let fewest = routes
        .filter_map(|bfs| bfs.route.len().checked_sub(1))
        .min();
    let is_overrun = !world.chasers.is_empty() && !track.own && fewest.is_some();
    let cut_short = replay.own.as_ref().filter(|own| track.own && own.cut_short);
    let ended_well =
        cut_short.is_some_and(|own| matches!(own.verdict, Some(Verdict::Ac | Verdict::Wa)));
    match track.outcome(world) {
        Conclusion::Route { moves } => {
            let route = route(locale, world.spec.asked, moves);
            match fewest.filter(|&fewest| fewest < moves) {
                Some(fewest) => {
                    t!(in locale, "replay.long-route", route = route, more = count(moves - fewest))
                }
                None => route,
            }
        }
        _ if ended_well => t!(in locale, "replay.unrecorded"),
        _ if cut_short.is_some() => t!(in locale, "replay.unfinished"),
        // Right solutions spread it to different extents, so a count would only mislead.
        _ if track.only_chases(world) => t!(in locale, "replay.burnt"),
        Conclusion::AtGoal => t!(in locale, "replay.at-goal"),
        Conclusion::NoRoute if is_overrun => t!(in locale, "replay.overrun"),
        Conclusion::NoRoute => t!(in locale, "replay.no-route"),
        Conclusion::Pieces(pieces) if track.own => {
            t!(in locale, "replay.searches", n = count(pieces))
        }
        Conclusion::Pieces(pieces) => t!(in locale, "replay.pieces", n = count(pieces)),
        Conclusion::Opened { cells, clicks } if track.exploded.is_some() => {
            t!(in locale, "replay.exploded", cells = count(cells), click = count(clicks))
        }
        Conclusion::Opened { cells, clicks } => {
            t!(in locale, "replay.opened", cells = count(cells), clicks = count(clicks))
        }
        Conclusion::Reached { nodes, farthest } => reach(locale, world, track, nodes, farthest),
        Conclusion::Visited(nodes) => t!(in locale, "replay.visited-in-all", n = count(nodes)),
    }
}

/// A route, counted as the problem counts it.
fn route(locale: Locale, asked: Option<Asked>, moves: usize) -> String {
    match asked {
        Some(Asked::Cells) => t!(in locale, "replay.route-cells", cells = count(moves + 1)),
        Some(Asked::Exit) => t!(in locale, "replay.route-out", moves = count(moves + 1)),
        _ => t!(in locale, "replay.route", moves = count(moves)),
    }
}

/// What a search with no goal came to, as the problem counts it.
fn reach(locale: Locale, world: &World, track: &Track, nodes: usize, farthest: usize) -> String {
    let open = || {
        (0..world.size())
            .filter(|&node| world.is_open(node))
            .count()
    };
    let left = || open().saturating_sub(nodes);
    let distinct = |test: &dyn Fn(&Entry) -> bool| {
        let mut seen = vec![false; world.size() + 1];
        // A spread may stop as soon as its last cell is queued.
        let counts = |entry: &&Entry| entry.is_visited() || world.spec.asked == Some(Asked::Time);
        let entries = track
            .entries
            .iter()
            .filter(counts)
            .filter(|entry| test(entry));
        entries.for_each(|entry| seen[entry.node] = true);
        seen.into_iter().filter(|&seen| seen).count()
    };
    match world.spec.asked {
        Some(Asked::Others) => {
            let others = nodes.saturating_sub(distinct(&|entry| entry.parent.is_none()));
            t!(in locale, "replay.reached-others", n = count(others))
        }
        Some(Asked::Unreached) => t!(in locale, "replay.unreached", n = count(left())),
        Some(Asked::Time) if open() > distinct(&|_| true) => {
            t!(in locale, "replay.not-all-reached")
        }
        _ if track.method != Method::Queue => {
            t!(in locale, "replay.descended", n = count(nodes), deepest = count(farthest))
        }
        Some(Asked::Time) => {
            let last = track.entries.iter().map(|entry| entry.distance).max();
            t!(in locale, "replay.all-reached", moves = count(last.unwrap_or(0)))
        }
        Some(Asked::Farthest) => {
            let n = count(distinct(&|entry| entry.distance == farthest));
            t!(in locale, "replay.farthest", n = n, distance = count(farthest))
        }
        _ => t!(in locale, "replay.reached", n = count(nodes), farthest = count(farthest)),
    }
}
