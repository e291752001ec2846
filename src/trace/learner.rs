//! Runs a learner's solution to see its search.

use super::events;
pub use super::events::Origin;
use super::findings::{self, Circumstances, Misstep, Observation};
use super::follow;
use super::recorder::{self, Reported};
use super::track::{Entry, NEVER, Track};
use super::world::World;
use crate::error::{Error, Result};
use crate::judge::Bench;
use crate::language::{Family, Language};
use crate::program::{BuildFailure, Program};
use crate::text;
use crate::verdict::Verdict;
use crate::workspace::Code;

/// For a language that gives no statement of its own.
const PLAIN_MARKER: &str = "@visit« #»";

/// What is known of the learner's run, besides its tracks.
#[derive(Clone, Debug)]
pub struct Own {
    /// The file's name.
    pub name: String,
    /// On the input that is replayed; absent if its right answer is not known.
    pub verdict: Option<Verdict>,
    /// On the whole case, if one of its sets is replayed and fares differently alone.
    pub with_all_sets: Option<Verdict>,
    pub findings: Vec<Observation>,
    pub cut_short: bool,
    pub no_trace: Option<NoTrace>,
    /// A statement that prints a marker, in the solution's language.
    pub marker_code: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NoTrace {
    NoMarkers,
    BadMarker(String),
    /// Its language is followed without markers, but no search in it fits the input.
    NotRecognised,
    EndedFirst,
}

pub struct Watched {
    pub own: Own,
    pub tracks: Vec<Track>,
    /// For each track, the origin of each step from 0 to the last. Markers have none.
    pub origins: Vec<Vec<Origin>>,
    /// The run that reported its search gave another answer than the plain run.
    pub answer_changed: bool,
}

pub struct Learner<'a> {
    bench: &'a Bench<'a>,
    code: &'a Code,
    pub program: Program,
}

impl<'a> Learner<'a> {
    pub fn build(bench: &'a Bench<'a>, code: &'a Code) -> Result<Self> {
        let failed =
            |cause: String, help: String| Error::new(cause).in_file(&code.main.path).help(help);
        let program = bench
            .builder()
            .solution(code)
            .map_err(|failure| match failure {
                BuildFailure::Judge(error) => error,
                BuildFailure::NoToolchain(why) => failed(t!("trace.cannot-run"), why),
                BuildFailure::Rejected(why) => {
                    let cause = t!("trace.does-not-compile", detail = why.trim_end());
                    failed(cause, t!("trace.does-not-compile-help"))
                }
            })?;
        Ok(Self {
            bench,
            code,
            program,
        })
    }

    pub fn watch(&self, world: &World, input: &str, verdict: Option<Verdict>) -> Result<Watched> {
        let plain = self.bench.grader().run_on(&self.program, input, 1)?;
        let mut cut_short = plain.execution.fault.is_some();
        let markers = events::markers(&plain.stderr, world.axes());
        let from_markers = markers.as_ref().is_ok_and(|markers| !markers.is_empty());
        let (found, why) = match markers {
            Ok(markers) if from_markers => {
                let run = (follow::markers(world, &markers), Vec::new());
                (Reported::of(vec![run]), NoTrace::NoMarkers)
            }
            Err(line) => (
                Reported::default(),
                NoTrace::BadMarker(text::clip(line, 60)),
            ),
            Ok(_) if !is_traced(self.program.language()) => {
                (Reported::default(), NoTrace::NoMarkers)
            }
            Ok(_) => {
                let found = recorder::record(self.bench, &self.program, world, (input, &plain))?;
                let why = if cut_short {
                    NoTrace::EndedFirst
                } else {
                    NoTrace::NotRecognised
                };
                cut_short = found.cut_short;
                (found, why)
            }
        };
        let visiting = found
            .runs
            .into_iter()
            .filter(|(run, _)| run.track.visits > 0);
        let (runs, origins): (Vec<_>, Vec<_>) = visiting.unzip();
        let known = Circumstances {
            answer_is_wrong: verdict == Some(Verdict::Wa),
            ran_to_its_end: !cut_short,
            from_markers,
        };
        // What another run did says nothing about the one that was judged.
        let mut findings = match found.answer_changed {
            true => Vec::new(),
            false => findings::find(world, &runs, known),
        };
        // With no goal to stop at, a right search may still stop as soon as it knows its answer.
        let is_left = |it: &Entry| it.parent.is_some() && it.removed == NEVER;
        let stops_early = runs.iter().any(|run| run.track.entries.iter().any(is_left));
        if stops_early && world.goals.is_empty() && verdict == Some(Verdict::Ac) {
            findings.retain(|it| it.fault != Misstep::Missed);
        }
        let name = self.code.main.path.file_name().unwrap_or_default();
        let own = Own {
            name: name.to_string_lossy().into_owned(),
            verdict,
            with_all_sets: None,
            findings,
            cut_short,
            no_trace: runs.is_empty().then_some(why),
            marker_code: marker_code(self.program.language(), world.axes()),
        };
        Ok(Watched {
            own,
            origins,
            tracks: runs.into_iter().map(|run| run.track).collect(),
            answer_changed: found.answer_changed,
        })
    }
}

/// Whether a search in this language is followed without markers.
pub fn is_traced(language: &Language) -> bool {
    use Family::{Cpp, Java, JavaScript, Python};
    matches!(
        language.recipe.driver,
        Some(Python | Java | Cpp | JavaScript)
    )
}

fn marker_code(language: &Language, axes: usize) -> String {
    let names: &[&str] = match axes {
        1 => &["node"],
        2 => &["row", "col"],
        _ => &["layer", "row", "col"],
    };
    let parts = language.recipe.marker.as_deref().unwrap_or(PLAIN_MARKER);
    let fill = |(index, part): (usize, &str)| match index % 2 {
        0 => part.to_owned(),
        _ => names.iter().map(|name| part.replace('#', name)).collect(),
    };
    parts.split(['«', '»']).enumerate().map(fill).collect()
}
