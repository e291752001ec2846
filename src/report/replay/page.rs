//! The replay as one HTML page that needs nothing else.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use pulldown_cmark::Event;

use super::data::{Framing, data};
use crate::error::{At, Error, Result};
use crate::messages::Locale;
use crate::problem::Problem;
use crate::trace::{Recorded, Replay};
use crate::{embedded, files};

const TEMPLATE: &str = "page.html";
/// Each after those that it imports.
const MODULES: [&str; 9] = [
    "model.js", "track.js", "paint.js", "draw.js", "stage.js", "text.js", "pane.js", "frame.js",
    "page.js",
];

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
