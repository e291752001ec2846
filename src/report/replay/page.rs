//! The replay as one HTML page that needs nothing else.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use pulldown_cmark::Event;
use serde::Serialize;

use super::layout::{self, Sheet};
use super::moment::{Status, faults};
use super::words::{self, Caption, Note};
use crate::error::{At, Error, Result};
use crate::messages::Locale;
use crate::problem::Problem;
use crate::trace::{Entry, Ground, Method, NEVER, Node, Recorded, Replay, Shape};
use crate::{embedded, files};

const TEMPLATE: &str = "page.html";
/// Each after those that it imports.
const MODULES: [&str; 4] = ["model.js", "draw.js", "frame.js", "page.js"];
const MOST_LINKED_NODES: usize = 200;

/// Where the page stands. Inside another page it speaks with its parent; see `frame.js`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Framing {
    Alone,
    /// The whole player, without the title and the outer margins.
    Framed,
    /// Only the pictures, their frontiers and the legend. The parent moves it.
    Driven,
}

fn asset(name: &str) -> &'static str {
    embedded::text(&format!("assets/replay/{name}"))
}

/// Writes the page. A file that is already there is replaced only if it is such a page.
pub fn write_page(replay: &Replay, path: &Path) -> Result<()> {
    write_recorded(&replay.clone().into(), path)
}

pub(crate) fn write_recorded(recorded: &Recorded, path: &Path) -> Result<()> {
    write(path, &page_text(recorded, Framing::Alone))
}

/// The page for a problem that has no replay: that fact, and the terminal's drawing of its input.
pub fn write_input_page(
    problem: &Problem,
    case: &str,
    drawing: &[String],
    path: &Path,
) -> Result<()> {
    let why = |locale: Locale| t!(in locale, "show.no-replay", id = problem.id, case = case);
    let drawing = anstream::adapter::strip_str(&drawing.join("\n")).to_string();
    let parts = [
        ("<h1>", problem.name().to_owned(), "</h1>"),
        (r#"<p lang="en">"#, why(Locale::En), "</p>"),
        (r#"<p lang="ko">"#, why(Locale::Ko), "</p>"),
        ("<pre>", drawing, "</pre>"),
    ];
    let events = parts.into_iter().flat_map(|(open, text, close)| {
        [
            Event::Html(open.into()),
            Event::Text(text.into()),
            Event::Html(close.into()),
        ]
    });
    let mut body = String::new();
    pulldown_cmark::html::push_html(&mut body, events);
    write(path, &asset("input.html").replacen("<!--BODY-->", &body, 1))
}

fn write(path: &Path, page: &str) -> Result<()> {
    match is_own_page(path)? {
        true => files::replace(path, page.as_bytes()),
        false => files::create(path, page.as_bytes()),
    }
}

/// False if nothing is there, and an error if something else is.
fn is_own_page(path: &Path) -> Result<bool> {
    let opening = asset(TEMPLATE).split("<meta charset").next().unwrap_or("");
    let mut found = Vec::new();
    match path.symlink_metadata() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(false),
        Ok(metadata) if !metadata.is_file() => {}
        _ => {
            let file = File::open(path).at(path)?;
            let mut start = file.take(opening.len() as u64);
            start.read_to_end(&mut found).at(path)?;
        }
    }
    if found != opening.as_bytes() {
        let error = Error::new(t!("replay.not-a-page")).help(t!("replay.not-a-page-help"));
        return Err(error.in_file(path));
    }
    Ok(true)
}

/// The page, which opens in the current locale.
pub(crate) fn page_text(recorded: &Recorded, framing: Framing) -> String {
    let lines = MODULES.iter().flat_map(|module| asset(module).lines());
    let kept = lines.filter(|line| !line.starts_with("import "));
    let script: Vec<&str> = kept
        .map(|line| line.trim_start_matches("export "))
        .collect();
    // With no `<` in it, no name can end the element that holds the data. It goes in last, so
    // that none is taken for a placeholder.
    let data = serde_json::to_string(&data(recorded, framing));
    let data = data.expect("every key is text").replace('<', "\\u003c");
    asset(TEMPLATE)
        .replacen("/*STYLE*/", asset("page.css"), 1)
        .replacen("/*SCRIPT*/", &script.join("\n"), 1)
        .replacen("/*DATA*/", &data, 1)
}

/// What the page's script reads.
#[derive(Serialize)]
struct PageData<'a> {
    locale: &'static str,
    framing: Framing,
    words: BTreeMap<&'static str, Texts<'a>>,
    tracks: Vec<PackedTrack<'a>>,
    steps: usize,
    speed: usize,
    ground: String,
    cells: &'a [String],
    sheet: Sheet,
    axes: usize,
    first: i64,
    spots: Vec<[f64; 2]>,
    links: &'a [Vec<Node>],
    directed: bool,
    in_pieces: bool,
    landmarks: Vec<(Node, char)>,
    chasers: &'a BTreeSet<Node>,
}

#[derive(Serialize)]
struct PackedTrack<'a> {
    method: Method,
    /// Each field of the entries, as differences.
    columns: BTreeMap<&'static str, Vec<i64>>,
    passes: &'a [usize],
    visits: usize,
    route: &'a [Node],
    faults: Vec<(&'a Node, &'a usize)>,
    exploded: Option<Node>,
    /// The learner's line at each step, or 0.
    lines: Vec<u32>,
}

#[derive(Serialize)]
struct Texts<'a> {
    title: &'a str,
    subtitle: String,
    captions: Vec<Caption>,
    legend: Vec<(Status, char, String)>,
    notes: Vec<Note>,
    labels: BTreeMap<&'static str, String>,
}

fn data(recorded: &Recorded, framing: Framing) -> PageData<'_> {
    let replay = &recorded.replay;
    let world = &replay.world;
    let ground = |node| match world.ground(node) {
        Ground::Open => '.',
        Ground::Wall => '#',
        Ground::Mine => '*',
        Ground::Flag => 'F',
        Ground::Safe(mines) => char::from(b'0' + mines),
    };
    let (spots, links, directed) = match &world.shape {
        Shape::Network(network) if world.size() <= MOST_LINKED_NODES => (
            layout::spread(network),
            &network.links[..],
            network.directed,
        ),
        _ => Default::default(),
    };
    let is_korean = Locale::current() == Locale::Ko;
    let cells = world.board().filter(|board| board.same);
    let landmarks = (0..world.size()).filter_map(|node| Some((node, world.landmark(node)?)));
    let tracks = (0..replay.tracks.len()).map(|index| packed(recorded, index));
    PageData {
        locale: if is_korean { "ko" } else { "en" },
        framing,
        words: [("en", Locale::En), ("ko", Locale::Ko)]
            .map(|(tag, locale)| (tag, texts(locale, replay)))
            .into(),
        tracks: tracks.collect(),
        steps: replay.steps(),
        speed: super::usual_speed(replay.steps()),
        ground: String::from_iter((0..world.size()).map(ground)),
        cells: cells.map_or(&[][..], |board| &board.grid.cells),
        sheet: Sheet::compact(world),
        axes: world.axes(),
        first: world.board().map_or_else(|| world.point(0)[2], |_| 0),
        spots,
        links,
        directed,
        in_pieces: world.is_in_pieces(),
        landmarks: Vec::from_iter(landmarks),
        chasers: &world.chasers,
    }
}

fn packed(recorded: &Recorded, index: usize) -> PackedTrack<'_> {
    let replay = &recorded.replay;
    let track = &replay.tracks[index];
    let origins = recorded.origins.get(index / 2).filter(|_| track.own);
    // Neighbouring entries are alike, so their differences are short to write.
    let column = |field: fn(&Entry) -> usize| {
        let values = track.entries.iter().map(field);
        let signed = values.map(|value| i64::try_from(value).unwrap_or(-1));
        Vec::from_iter(signed.scan(0, |last, value| {
            Some(value - std::mem::replace(last, value))
        }))
    };
    PackedTrack {
        method: track.method,
        columns: BTreeMap::from([
            ("node", column(|entry| entry.node)),
            ("parent", column(|entry| entry.parent.unwrap_or(NEVER))),
            ("round", column(|entry| entry.round)),
            ("added", column(|entry| entry.added)),
            ("visited", column(|entry| entry.visited)),
            ("removed", column(|entry| entry.removed)),
        ]),
        passes: &track.passes,
        visits: track.visits,
        route: &track.route,
        faults: faults(replay, index).collect(),
        exploded: track.exploded,
        lines: Vec::from_iter(origins.into_iter().flatten().map(|it| it.line)),
    }
}

fn texts(locale: Locale, replay: &Replay) -> Texts<'_> {
    let caption = |track| words::caption(locale, replay, track);
    Texts {
        title: replay.title.of(locale),
        subtitle: words::subtitle(locale, replay),
        captions: Vec::from_iter(replay.tracks.iter().map(caption)),
        legend: words::legend(locale, replay),
        notes: words::notes(locale, replay),
        labels: BTreeMap::from([
            ("visits", t!(in locale, "replay.visits")),
            ("at", t!(in locale, "replay.at")),
            ("empty", t!(in locale, "replay.empty")),
            ("outside", t!(in locale, "replay.outside")),
            ("speed", t!(in locale, "replay.speed", speed = "{speed}")),
            ("play", t!(in locale, "replay.page-play")),
            ("pause", t!(in locale, "replay.page-pause")),
            ("first", t!(in locale, "replay.page-first")),
            ("back", t!(in locale, "replay.page-back")),
            ("forward", t!(in locale, "replay.page-forward")),
            ("last", t!(in locale, "replay.page-last")),
            ("step", t!(in locale, "replay.page-step")),
            ("slower", t!(in locale, "replay.page-slower")),
            ("faster", t!(in locale, "replay.page-faster")),
            ("theme", t!(in locale, "replay.page-theme")),
            ("show", t!(in locale, "replay.page-show")),
            ("keys", t!(in locale, "replay.page-keys")),
        ]),
    }
}
