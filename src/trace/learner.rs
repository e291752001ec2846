//! Runs a learner's solution to see its search.

use serde_json::Value;

use super::events;
use super::findings::{self, Circumstances, Observation};
use super::follow::{self, Followed};
use super::reading;
use super::track::Track;
use super::world::{Shape, World};
use crate::error::{Error, Result};
use crate::harness;
use crate::judge::Bench;
use crate::language::{Family, Language, driver_file};
use crate::problem::File;
use crate::program::{BuildFailure, Program};
use crate::text;
use crate::verdict::Verdict;
use crate::workspace::Code;

/// For a language that gives no statement of its own.
const PLAIN_MARKER: &str = "@visit« #»";
/// A run that reports its steps gets this many times the usual time.
const SLACK: u32 = 3;
/// With about 15 bytes to an event, this stays within the usual output limit.
const MOST_EVENTS: usize = 3_000_000;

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
    /// It is Python, but no search in it fits the input.
    NotRecognised,
    EndedFirst,
}

/// Where a step of a learner's track came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Origin {
    /// Counted from 1, or 0 if it is not known.
    pub line: u32,
    /// How many events the run had reported when the step was whole.
    pub events: u32,
}

pub struct Watched {
    pub own: Own,
    pub tracks: Vec<Track>,
    /// For each track, the origin of each step. Markers have none.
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

    /// `reachable` is kote's own breadth-first search of the same world.
    pub fn watch(
        &self,
        world: &World,
        input: &str,
        reachable: &Track,
        verdict: Option<Verdict>,
    ) -> Result<Watched> {
        let plain = self.bench.grader().run_on(&self.program, input, 1)?;
        let mut cut_short = plain.execution.fault.is_some();
        let markers = events::markers(&plain.stderr, world.axes());
        let from_markers = markers.as_ref().is_ok_and(|markers| !markers.is_empty());
        let (mut runs, why) = match markers {
            Ok(markers) if from_markers => {
                (vec![follow::markers(world, &markers)], NoTrace::NoMarkers)
            }
            Err(line) => (Vec::new(), NoTrace::BadMarker(text::clip(line, 60))),
            Ok(_) if !is_traced(self.program.language()) => (Vec::new(), NoTrace::NoMarkers),
            Ok(_) => {
                let (runs, finished) = self.record(world, input)?;
                let why = if cut_short {
                    NoTrace::EndedFirst
                } else {
                    NoTrace::NotRecognised
                };
                cut_short = !finished;
                (runs, why)
            }
        };
        runs.retain(|run| run.track.visits > 0);
        let known = Circumstances {
            answer_is_wrong: verdict == Some(Verdict::Wa),
            ran_to_its_end: !cut_short,
            from_markers,
        };
        let name = self.code.main.path.file_name().unwrap_or_default();
        let own = Own {
            name: name.to_string_lossy().into_owned(),
            verdict,
            with_all_sets: None,
            findings: findings::find(world, &runs, reachable, known),
            cut_short,
            no_trace: runs.is_empty().then_some(why),
            marker_code: marker_code(self.program.language(), world.axes()),
        };
        Ok(Watched {
            own,
            origins: vec![Vec::new(); runs.len()],
            tracks: runs.into_iter().map(|run| run.track).collect(),
            answer_changed: false,
        })
    }

    /// The searches of a Python solution, and whether it ran to its end.
    fn record(&self, world: &World, input: &str) -> Result<(Vec<Followed>, bool)> {
        let wrapper = File::in_memory(&self.code.main.path, self.wrapper(world)?);
        let code = Code {
            main: wrapper,
            ..self.code.clone()
        };
        let program = Learner::build(self.bench, &code)?.program;
        let ran = self.bench.grader().run_on(&program, input, SLACK)?;
        let (recordings, was_stopped) = events::recordings(&ran.stderr);
        let interpret = |recording| reading::interpret(world, recording);
        let mut runs: Vec<Followed> = recordings.iter().filter_map(interpret).collect();
        // A loop that never moves is taken for the search only if there is nothing else.
        let moves = |run: &Followed| run.track.visited().any(|entry| entry.parent.is_some());
        if runs.iter().any(moves) {
            runs.retain(moves);
        }
        Ok((runs, !was_stopped && ran.execution.fault.is_none()))
    }

    /// A Python program that runs the solution with the recorder in it.
    fn wrapper(&self, world: &World) -> Result<String> {
        // A JSON string is a Python one too.
        let [instrument, recorder] = ["python/kote_instrument.py", "python/kote_recorder.py"]
            .map(|it| Value::from(driver_file(it)));
        let source = self.code.main.source_text()?;
        let header = self.header(&source);
        let source = Value::from(source);
        let edges = match &world.shape {
            Shape::Network(network) => network.links.iter().map(Vec::len).sum(),
            Shape::Board(_) => 0,
        };
        // Ample for a search that ends, and soon reached by one that does not.
        let limit = (20_000 + 60 * world.size() + 8 * edges).min(MOST_EVENTS);
        // The test calls at the top of a function solution are on other inputs.
        let from_the_top = u8::from(self.bench.problem.signature.is_none());
        Ok(format!(
            "{header}\
             _kote = [{{'__name__': __name__}}, {{'__name__': __name__}}]\n\
             exec({instrument}, _kote[0])\n\
             exec({recorder}, _kote[1])\n\
             _kote[1]['run'](*_kote[0]['instrument']({source}, __file__), {limit}, {from_the_top}, globals())\n"
        ))
    }

    /// The function's first line, from which the harness learns the order of its parameters.
    fn header(&self, source: &str) -> String {
        let Some(signature) = &self.bench.problem.signature else {
            return String::new();
        };
        let name = &signature.name;
        let names: Vec<String> =
            match harness::declared_signature(self.program.language(), source, name) {
                Some(declared) => declared.params.into_iter().map(|it| it.name).collect(),
                None => signature.params.iter().map(|it| it.name.clone()).collect(),
            };
        let used = &names[..names.len().min(signature.params.len())];
        format!("def {name}({}): pass\n", used.join(", "))
    }
}

/// Whether a search in this language is followed without markers.
pub fn is_traced(language: &Language) -> bool {
    language.recipe.driver == Some(Family::Python)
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
