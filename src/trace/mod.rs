//! Searches recorded for replay: kote's own, and the learner's. See `docs/replay.md`.

mod board;
mod events;
mod findings;
mod follow;
mod hooks;
mod learner;
mod reading;
mod recorder;
mod reference;
mod request;
mod scene;
mod spec;
mod track;
mod world;

pub use board::Ground;
pub(crate) use findings::{Misstep, Observation};
pub use findings::{Misstep as Fault, Observation as Finding};
pub(crate) use hooks::{SearchHooks, search_hooks};
pub use learner::{NoTrace, Own};
pub(crate) use learner::{Origin, is_traced};
pub use request::ReplayRequest as Request;
pub(crate) use request::ReplayRequest;
pub use spec::Moves;
pub(crate) use track::Conclusion;
pub use track::{Conclusion as Outcome, Entry, Method, NEVER, Track};
pub use world::{Network, Node, Shape, World};

use crate::error::Result;
use crate::judge::Bench;
use crate::messages::Localized;
use crate::problem::{CleanCase, Problem};
use crate::verdict::Verdict;

use learner::Learner;
use reference::reference;
use scene::{Scene, Stage};

/// How many cases, or sets of a case, are tried in search of one that a solution fails.
const MOST_TRIES: usize = 20;

#[derive(Clone, Debug)]
pub struct Replay {
    pub problem: String,
    pub title: Localized,
    pub case: String,
    /// Which test set, from 0, and of how many.
    pub set: (usize, usize),
    pub world: World,
    /// In pairs to compare: BFS and DFS, or each of the learner's with one of kote's.
    pub tracks: Vec<Track>,
    pub own: Option<Own>,
}

/// A replay, with what its released type has no room for.
#[derive(Clone, Debug)]
pub(crate) struct Recorded {
    pub replay: Replay,
    /// For each of the learner's tracks, which are the even ones, the origin of each step.
    pub origins: Vec<Vec<Origin>>,
    pub answer_changed: bool,
}

impl Recorded {
    /// Nothing if the problem has no `[search]` table.
    pub fn of(bench: &Bench, request: ReplayRequest) -> Result<Option<Self>> {
        let problem = &bench.problem;
        let Some(stage) = Stage::of(problem)? else {
            return Ok(None);
        };
        let build = |code| Learner::build(bench, code);
        let learner = request.solution.map(build).transpose()?;
        let grade = |case: &CleanCase| {
            Some(
                bench
                    .grader()
                    .grade(&learner.as_ref()?.program, case)
                    .verdict,
            )
        };
        let (case, verdict) = match request.case {
            Some(case) if request.unanswered => (case, None),
            Some(case) => (case, grade(case)),
            None => {
                let cases = stage.ranked(bench.cases().stored);
                let graded = cases.into_iter().map(|case| (case, grade(case)));
                let first = || bench.cases().at(0).map(|case| (case, grade(case)));
                problem.require_cases()?;
                failing_or_first(graded).map_or_else(first, Ok)?
            }
        };
        let text = case.input.text()?;
        let scene = stage
            .read(&text)
            .map_err(|error| error.in_file(&case.path))?;
        let grade_alone = |set: usize| {
            let input = scene.alone(set).filter(|_| learner.is_some())?;
            grade(&bench.reference().case(&case.name, &input).ok()?)
        };
        let (set, set_verdict) = choose_set(&scene, request.set, verdict, grade_alone);
        let world = scene.world(set)?;
        let bfs = reference(&world, Method::Queue)?;
        let input = scene.alone(set).unwrap_or(text.into_owned());
        let watch = |learner: &Learner| learner.watch(&world, &input, &bfs, set_verdict);
        let (own, tracks, origins, answer_changed) =
            match learner.as_ref().map(watch).transpose()? {
                Some(it) => (Some(it.own), it.tracks, it.origins, it.answer_changed),
                None => Default::default(),
            };
        let dfs = if request.stack_dfs {
            Method::Stack
        } else {
            Method::Recursion
        };
        let replay = Replay {
            problem: problem.id.clone(),
            title: problem.title.clone(),
            case: case.name.clone(),
            set: (set, scene.sets()),
            tracks: paired(&world, tracks, bfs, dfs)?,
            world,
            own: own.map(|own| Own {
                with_all_sets: verdict.filter(|_| verdict != set_verdict),
                ..own
            }),
        };
        Ok(Some(Self {
            replay,
            origins,
            answer_changed,
        }))
    }
}

impl From<Replay> for Recorded {
    fn from(replay: Replay) -> Self {
        Self {
            replay,
            origins: Vec::new(),
            answer_changed: false,
        }
    }
}

impl Replay {
    /// Nothing if the problem has no `[search]` table.
    pub fn record(bench: &Bench, request: ReplayRequest) -> Result<Option<Self>> {
        Ok(Recorded::of(bench, request)?.map(|it| it.replay))
    }

    /// The last step; the first is 0.
    pub fn steps(&self) -> usize {
        self.tracks.iter().map(Track::steps).max().unwrap_or(1)
    }

    pub fn findings(&self) -> &[Observation] {
        self.own.as_ref().map_or(&[], |own| &own.findings)
    }
}

/// Fails if the problem's `[search]` table, where it has one, does not fit a valid input.
pub fn check(problem: &Problem, input: &str) -> Result<()> {
    let Some(stage) = Stage::of(problem)? else {
        return Ok(());
    };
    let scene = stage.read(input)?;
    (0..scene.sets()).try_for_each(|set| scene.world(set).map(drop))
}

type Graded<T> = (T, Option<Verdict>);

fn failing_or_first<T: Copy>(graded: impl Iterator<Item = Graded<T>>) -> Option<Graded<T>> {
    let mut graded = graded.take(MOST_TRIES).peekable();
    let first = graded.peek().copied();
    let failing = graded.find(|(_, verdict)| verdict.is_some_and(Verdict::is_failure));
    failing.or(first)
}

fn choose_set(
    scene: &Scene,
    asked: Option<usize>,
    whole: Option<Verdict>,
    grade_alone: impl Fn(usize) -> Option<Verdict>,
) -> Graded<usize> {
    let set = asked.unwrap_or(0);
    match whole {
        _ if scene.sets() == 1 => (set, whole),
        Some(verdict) if verdict.is_failure() && asked.is_none() => {
            let graded = (0..scene.sets()).map(|set| (set, grade_alone(set)));
            failing_or_first(graded).unwrap_or_default()
        }
        Some(verdict) if verdict.is_failure() => (set, grade_alone(set)),
        _ => (set, whole),
    }
}

fn paired(world: &World, own: Vec<Track>, bfs: Track, dfs: Method) -> Result<Vec<Track>> {
    if own.is_empty() {
        return Ok(vec![bfs, reference(world, dfs)?]);
    }
    // Where distances decide the answer, a DFS is best seen beside the BFS that it should be.
    let needs_bfs = world.spec.goal.is_some() || (world.starts.len() > 1 && !world.is_in_pieces());
    let mut tracks = Vec::new();
    for track in own {
        let counterpart = match track.method {
            Method::Stack | Method::Recursion if !needs_bfs => reference(world, track.method)?,
            _ => bfs.clone(),
        };
        tracks.extend([track, counterpart]);
    }
    Ok(tracks)
}
