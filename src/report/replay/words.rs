//! What a replay says. The page holds both languages, so each text is made for a given one.

use serde::Serialize;

use super::moment::Status;
use crate::messages::Locale;
use crate::text::grouped;
use crate::trace::{Conclusion, Ground, Method, Misstep, NoTrace, Observation, Own, Replay, Track};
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

#[derive(Debug, Serialize)]
pub struct Note {
    pub text: String,
    /// For a finding, when it first shows.
    pub step: Option<usize>,
}

fn count(number: usize) -> String {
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
    let is_bfs = |other: &&Track| !other.own && other.method == Method::Queue;
    let bfs = replay.tracks.iter().find(is_bfs);
    let fewest = bfs.and_then(|bfs| bfs.route.len().checked_sub(1));
    let is_overrun = !replay.world.chasers.is_empty() && track.method != Method::Queue;
    match track.outcome(&replay.world) {
        Conclusion::Route { moves } => match fewest.filter(|&fewest| fewest < moves) {
            Some(fewest) => {
                let more = count(moves - fewest);
                t!(in locale, "replay.long-route", moves = count(moves), more = more)
            }
            None => t!(in locale, "replay.route", moves = count(moves)),
        },
        _ if track.own && replay.own.as_ref().is_some_and(|own| own.cut_short) => {
            t!(in locale, "replay.unfinished")
        }
        Conclusion::AtGoal => t!(in locale, "replay.at-goal"),
        Conclusion::NoRoute if is_overrun => t!(in locale, "replay.overrun"),
        Conclusion::NoRoute => t!(in locale, "replay.no-route"),
        Conclusion::Pieces(pieces) if track.own => {
            t!(in locale, "replay.searches", n = count(pieces))
        }
        Conclusion::Pieces(pieces) => t!(in locale, "replay.pieces", n = count(pieces)),
        Conclusion::Opened { cells, .. } if track.exploded.is_some() => {
            t!(in locale, "replay.exploded", cells = count(cells))
        }
        Conclusion::Opened { cells, clicks } => {
            t!(in locale, "replay.opened", cells = count(cells), clicks = count(clicks))
        }
        Conclusion::Reached { nodes, farthest } if track.method == Method::Queue => {
            t!(in locale, "replay.reached", n = count(nodes), farthest = count(farthest))
        }
        Conclusion::Reached { nodes, farthest } => {
            t!(in locale, "replay.descended", n = count(nodes), deepest = count(farthest))
        }
        Conclusion::Visited(nodes) => t!(in locale, "replay.visited-in-all", n = count(nodes)),
    }
}

/// The states that occur in this replay, each with its character on a terminal and its meaning.
pub fn legend(locale: Locale, replay: &Replay) -> Vec<(Status, char, String)> {
    let world = &replay.world;
    let any = |test: fn(&Track) -> bool| replay.tracks.iter().any(test);
    let has = |ground| (0..world.size()).any(|node| world.ground(node) == ground);
    let visited = if world.is_minesweeper() {
        t!(in locale, "replay.key-mines-around")
    } else if any(|track| track.method == Method::Visits) {
        t!(in locale, "replay.key-order")
    } else if world.is_in_pieces() {
        t!(in locale, "replay.key-piece")
    } else {
        t!(in locale, "replay.key-distance")
    };
    let marked = |state: Status, meaning, occurs| (state, state.mark(), meaning, occurs);
    let wall = |mark, meaning, ground| (Status::Wall, mark, meaning, has(ground));
    let is_lettered = world.is_in_pieces() && !world.is_minesweeper();
    let digit = if is_lettered { 'a' } else { '2' };
    let (routed, chased) = (any(|it| !it.route.is_empty()), !world.chasers.is_empty());
    let faulty = !replay.findings().is_empty();
    [
        marked(Status::Current, t!(in locale, "replay.key-current"), true),
        marked(Status::Waiting, t!(in locale, "replay.key-waiting"), true),
        (Status::Visited, digit, visited, true),
        marked(Status::Route, t!(in locale, "replay.key-route"), routed),
        marked(Status::Chased, t!(in locale, "replay.key-chased"), chased),
        marked(Status::Faulty, t!(in locale, "replay.key-faulty"), faulty),
        wall('#', t!(in locale, "replay.key-wall"), Ground::Wall),
        wall('*', t!(in locale, "replay.key-mine"), Ground::Mine),
        wall('F', t!(in locale, "replay.key-flag"), Ground::Flag),
    ]
    .into_iter()
    .filter_map(|(state, mark, meaning, occurs)| occurs.then_some((state, mark, meaning)))
    .collect()
}

/// What there is to say about the learner's run.
pub fn notes(locale: Locale, replay: &Replay) -> Vec<Note> {
    let Some(own) = &replay.own else {
        return Vec::new();
    };
    let plain = |text| Note { text, step: None };
    let mut notes = Vec::new();
    notes.extend(own.verdict.map(|verdict| {
        plain(match verdict == Verdict::Ac && !own.findings.is_empty() {
            true => t!(in locale, "replay.right-anyway", file = own.name),
            false => t!(in locale, "replay.verdict", file = own.name, verdict = verdict),
        })
    }));
    if let Some(verdict) = own.with_all_sets {
        let text = t!(in locale, "replay.with-all-sets", verdict = verdict);
        notes.push(plain(text));
    }
    notes.extend(own.findings.iter().map(|found| Note {
        text: finding(locale, replay, found),
        step: Some(found.step),
    }));
    if let Some(why) = &own.no_trace {
        notes.extend(no_trace(locale, replay, own, why).into_iter().map(plain));
    } else if own.cut_short {
        notes.push(plain(t!(in locale, "replay.cut-short")));
    } else if own.findings.is_empty() {
        notes.push(plain(t!(in locale, "replay.no-findings")));
    }
    notes
}

fn finding(locale: Locale, replay: &Replay, found: &Observation) -> String {
    let world = &replay.world;
    let at = world.name(found.at);
    let what = match found.fault {
        Misstep::QueuedAgain { times } => {
            t!(in locale, "replay.queued-again", at = at, n = count(times))
        }
        Misstep::VisitedAgain { times } => {
            t!(in locale, "replay.visited-again", at = at, n = count(times))
        }
        Misstep::IntoWall if world.is_minesweeper() => t!(in locale, "replay.into-mine", at = at),
        Misstep::IntoWall => t!(in locale, "replay.into-wall", at = at),
        Misstep::Outside if world.board().is_some() => t!(in locale, "replay.off-board", at = at),
        Misstep::Outside => t!(in locale, "replay.no-such-node", at = at),
        Misstep::NoSuchMove { from } => {
            t!(in locale, "replay.no-such-move", from = world.name(from), at = at)
        }
        Misstep::Missed => t!(in locale, "replay.missed", at = at),
    };
    match found.nodes.len() {
        0 | 1 => what,
        places => t!(in locale, "replay.and-more", what = what, n = count(places - 1)),
    }
}

fn no_trace(locale: Locale, replay: &Replay, own: &Own, why: &NoTrace) -> [String; 2] {
    let file = &own.name;
    let why = match why {
        NoTrace::NoMarkers => t!(in locale, "replay.no-markers", file = file),
        NoTrace::NotRecognised => t!(in locale, "replay.not-recognised", file = file),
        NoTrace::EndedFirst => t!(in locale, "replay.ended-first", file = file),
        NoTrace::BadMarker(line) => t!(in locale, "replay.bad-marker", file = file, line = line),
    };
    let code = &own.marker_code;
    let how = match replay.world.axes() {
        1 => t!(in locale, "replay.mark-node", code = code),
        2 => t!(in locale, "replay.mark-cell", code = code),
        _ => t!(in locale, "replay.mark-layer", code = code),
    };
    [why, how]
}
