//! The replay of a search, which moves with the steps.

use super::tape::Tape;
use crate::judge::Bench;
use crate::trace::{Origin, Recorded, ReplayRequest, given_case};
use crate::workspace::Code;

/// Nothing unless the problem has a search, the input is valid, and the learner's search was followed.
pub fn recorded(bench: &Bench, code: &Code, input: &str) -> Option<Recorded> {
    bench.problem.search.as_ref()?;
    let case = given_case(bench, t!("show.given-input").as_ref(), input).ok()?;
    let request = ReplayRequest {
        case: Some(&case),
        unanswered: true,
        // Its events come first in a run of the whole input too.
        set: Some(0),
        solution: Some(code),
        stack_dfs: false,
    };
    let recorded = Recorded::without_answers(bench, request).ok()??;
    let is_followed = recorded.origins.iter().any(|it| !it.is_empty());
    (is_followed && !recorded.answer_changed).then_some(recorded)
}

/// For each of the learner's tracks, after how many events each of its steps is shown, and is whole.
pub struct Cues(Vec<Vec<(u64, u64)>>);

impl Cues {
    /// A step is shown from when its cell is taken, so that the board and the variables are at the
    /// same cell. That is the last time at its line before the step is whole.
    pub fn of(recorded: &Recorded, tape: &Tape) -> Self {
        let track = |origins: &Vec<Origin>| {
            let mut previous = 0;
            let cue = |origin: &Origin| {
                let (since, whole) = (previous, u64::from(origin.events));
                previous = whole;
                let before = &tape.reports[..tape.reports.partition_point(|it| it.events < whole)];
                let mut turn = before.iter().rev().take_while(|it| it.events >= since);
                let taking = turn.find(|it| tape.sites[&it.site].line == origin.line as usize);
                (taking.map_or(whole, |it| it.events + 1), whole)
            };
            origins.iter().map(cue).collect()
        };
        Self(recorded.origins.iter().map(track).collect())
    }

    /// The track that moved last and its step, and how many events of that step are still to come.
    /// The last events of a step are its additions, which the board holds back until then.
    pub fn position(&self, events: u64) -> ((usize, usize), u64) {
        let reached = self.0.iter().enumerate().filter_map(|(pair, cues)| {
            let passed = cues.iter().take_while(|(shown, _)| *shown <= events);
            let (step, (shown, whole)) = passed.enumerate().last()?;
            (*shown > 0).then_some((shown, ((pair, step), whole.saturating_sub(events))))
        });
        reached
            .max()
            .map(|(_, position)| position)
            .unwrap_or_default()
    }
}
