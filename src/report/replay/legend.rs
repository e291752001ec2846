//! What each thing in the picture means.

use serde::Serialize;

use super::moment::{CLICK, STALE, Status};
use crate::messages::Locale;
use crate::trace::{Ground, Method, Recorded, Track};

#[derive(Clone, Debug, Serialize)]
pub struct Key {
    pub state: Status,
    pub figure: Figure,
    /// Its characters on a terminal; empty if only the page draws it.
    pub mark: String,
    pub meaning: String,
}

/// How the page draws a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Figure {
    Plain,
    /// With its mark on it.
    Marked,
    Exit,
    Click,
    Stale,
    WayBack,
    Link,
    Taken,
}

/// The keys of all that this replay draws, and of nothing else.
pub fn legend(locale: Locale, recorded: &Recorded, is_linked: bool) -> Vec<Key> {
    use Figure::{Click, Exit, Link, Marked, Plain, Stale, Taken, WayBack};
    use Status::{Chased, Current, Faulty, Route, Unseen, Visited, Waiting, Wall};
    let world = &recorded.world;
    let any = |test: &dyn Fn(&Track) -> bool| recorded.tracks.iter().any(test);
    let has = |ground| world.board().is_some_and(|it| it.ground.contains(&ground));
    let letters = world.letters();
    let (is_board, is_mined) = (world.board().is_some(), world.is_minesweeper());
    let mut keys = Vec::new();
    let mut key = |occurs: bool, state, figure, mark: &str, meaning| {
        let mark = mark.to_owned();
        keys.extend(occurs.then_some(Key {
            state,
            figure,
            mark,
            meaning,
        }));
    };

    for (letter, state, meaning) in [
        ("S", Unseen, t!(in locale, "replay.key-start")),
        ("V", Unseen, t!(in locale, "replay.key-via")),
        ("G", Unseen, t!(in locale, "replay.key-goal")),
        ("E", Unseen, t!(in locale, "replay.key-exit")),
        ("F", Chased, t!(in locale, "replay.key-fire-start")),
    ] {
        let occurs = letters.contains(&letter.as_bytes()[0]);
        let figure = if letter == "E" { Exit } else { Marked };
        key(occurs, state, figure, letter, meaning);
    }
    let chased = !world.chasers.is_empty();
    key(chased, Chased, Plain, "~", t!(in locale, "replay.key-fire"));
    let click = t!(in locale, "replay.key-click");
    key(is_mined, Unseen, Click, CLICK, click);
    key(
        true,
        Current,
        Plain,
        "@",
        t!(in locale, "replay.key-current"),
    );
    let way_back = t!(in locale, "replay.key-way-back");
    key(is_board || is_linked, Current, WayBack, "", way_back);
    key(
        true,
        Waiting,
        Plain,
        "+",
        t!(in locale, "replay.key-waiting"),
    );
    let stale = any(&|track| has_stale_entries(track, world.size()));
    key(
        stale,
        Unseen,
        Stale,
        STALE,
        t!(in locale, "replay.key-stale"),
    );

    let (mark, visited) = if is_mined {
        ("2", t!(in locale, "replay.key-mines-around"))
    } else if any(&|track| track.method == Method::Visits) {
        ("2", t!(in locale, "replay.key-order"))
    } else if world.is_in_pieces() {
        ("a", t!(in locale, "replay.key-piece"))
    } else {
        ("2", t!(in locale, "replay.key-distance"))
    };
    key(true, Visited, Marked, mark, visited);
    match world.board().filter(|board| board.same) {
        Some(board) => {
            let sample = board.grid.cells.first().map_or("", String::as_str);
            key(
                true,
                Unseen,
                Marked,
                sample,
                t!(in locale, "replay.key-held"),
            );
        }
        None => {
            let mark = if is_board { "." } else { "( )" };
            key(
                true,
                Unseen,
                Plain,
                mark,
                t!(in locale, "replay.key-unseen"),
            );
        }
    }
    let routed = any(&|track| !track.route.is_empty());
    key(routed, Route, Plain, "*", t!(in locale, "replay.key-route"));
    key(
        is_linked,
        Unseen,
        Link,
        "⠂⠂",
        t!(in locale, "replay.key-link"),
    );
    key(
        is_linked,
        Visited,
        Taken,
        "⠒⠒",
        t!(in locale, "replay.key-taken"),
    );
    let faulty = !recorded.missteps().is_empty() || recorded.faults().next().is_some();
    key(
        faulty,
        Faulty,
        Marked,
        "!",
        t!(in locale, "replay.key-faulty"),
    );
    key(
        has(Ground::Wall),
        Wall,
        Plain,
        "#",
        t!(in locale, "replay.key-wall"),
    );
    key(
        has(Ground::Mine),
        Wall,
        Marked,
        "*",
        t!(in locale, "replay.key-mine"),
    );
    key(
        has(Ground::Flag),
        Wall,
        Marked,
        "F",
        t!(in locale, "replay.key-flag"),
    );
    let exploded = any(&|track| track.exploded.is_some());
    key(
        exploded,
        Faulty,
        Marked,
        "X",
        t!(in locale, "replay.key-exploded"),
    );
    keys
}

/// Whether a copy of a node is left waiting while another is visited.
fn has_stale_entries(track: &Track, nodes: usize) -> bool {
    let mut visited = vec![false; nodes + 1];
    track.visited().for_each(|entry| visited[entry.node] = true);
    let mut copies = track.entries.iter().filter(|entry| !entry.is_visited());
    copies.any(|entry| entry.node < nodes && visited[entry.node])
}
