//! Names a mistake when a solution behaves exactly like it, and like no other.

use std::time::Duration;

use super::ladder::Rung;
use super::{Hunt, Trial, shrink};
use crate::error::Result;
use crate::judge::{CaseResult, parallel};
use crate::language::Cause;
use crate::problem::CleanCase;
use crate::program::Program;
use crate::verdict::Verdict;
use crate::workspace::Mistake;

/// Larger inputs are not kept for comparing behaviour.
pub const PROBE_BYTES: usize = 64 << 10;
/// A name needs the same wrong answer on this many inputs,
const WRONG_ALIKE: usize = 5;
/// and no difference on this many new inputs, besides the problem's cases.
const FRESH: usize = 36;
/// How many more new inputs are tried while the evidence is short or fits two mistakes.
const EXTRA: usize = 64;
/// How many of the failing inputs met earlier are compared too.
const REUSED: usize = 12;

/// What a program did on an input, in a form that holds across languages.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Behaviour {
    Right,
    Wrong(Vec<String>),
    Crash(Cause),
    /// A crash of no known cause, by the runtime's name for it.
    OddCrash(String),
    Endless,
}

impl Behaviour {
    pub fn of(result: &CaseResult) -> Self {
        match (result.verdict, &result.evidence) {
            (Verdict::Ac, _) => Self::Right,
            (Verdict::Wa, Some(evidence)) => {
                let tokens = evidence
                    .actual
                    .lines
                    .iter()
                    .flat_map(|line| line.split_whitespace());
                Self::Wrong(tokens.map(str::to_owned).collect())
            }
            (Verdict::Re, _) => {
                let message = result.message.as_deref().unwrap_or_default();
                let odd = || Self::OddCrash(String::from_iter(message.split(':').next()));
                result.cause.map_or_else(odd, Self::Crash)
            }
            _ => Self::Endless,
        }
    }

    pub fn is_right(&self) -> bool {
        *self == Self::Right
    }
}

struct Suspects {
    left: Vec<(Program, Mistake)>,
    wrong_alike: usize,
}

impl Hunt<'_> {
    /// The mistake, and on how many inputs it went wrong in the same way.
    pub(super) fn name_mistake(&self, found: &Trial) -> Result<Option<(Mistake, usize)>> {
        let (bench, jobs) = (self.bench, self.bench.judge.options.jobs);
        let mistakes = bench.judge.workspace.mistakes(&bench.problem)?;
        let shows = |it: &Mistake| it.verdicts.iter().copied().any(shrink::is_answer_fault);
        let build = |it: Mistake| Some((bench.builder().solution(&it.code).ok()?, it));
        let built = parallel::map(jobs, mistakes.into_iter().filter(shows), build);
        let mut suspects = Suspects {
            left: built.into_iter().flatten().collect(),
            wrong_alike: 0,
        };
        let deadline = self.deadline();
        let limit = self.quick_limit(found.result.cpu);

        let first = (found.case.clone(), Behaviour::of(&found.result));
        self.compare(&mut suspects, &[first], limit);

        let mut compared = vec![found.input.clone()];
        let mut earlier = Vec::from_iter(self.seen().clone());
        earlier.retain(|(input, (_, did))| !did.is_right() && *input != found.input);
        earlier.sort_by_key(|(input, _)| std::cmp::Reverse(input.len()));
        for (input, probe) in earlier.into_iter().take(REUSED) {
            self.compare(&mut suspects, &[probe], limit);
            compared.push(input);
        }
        if suspects.left.is_empty() {
            return Ok(None);
        }

        let mut probes = Vec::new();
        for index in 0..bench.cases().stored.len() {
            let input = self.ladder.input(&Rung::Case(index))?;
            probes.extend(input.filter(|input| input.len() <= PROBE_BYTES));
        }
        let (required, seed) = (probes.len() + FRESH, self.probe_seed());
        probes.extend(self.ladder.small_inputs(seed, FRESH + EXTRA, None)?);
        let is_settled =
            |suspects: &Suspects| suspects.left.len() == 1 && suspects.wrong_alike >= WRONG_ALIKE;
        let batch = jobs.max(4);
        for (index, inputs) in probes.chunks(batch).enumerate() {
            if suspects.left.is_empty() || index * batch >= required && is_settled(&suspects) {
                break;
            } else if deadline.has_passed() {
                return Ok(None);
            }
            let new = Vec::from_iter(inputs.iter().filter(|input| !compared.contains(input)));
            let observed = parallel::map(jobs, new.iter(), |input| self.observe(input, limit));
            let observed = observed
                .into_iter()
                .filter_map(Result::transpose)
                .collect::<Result<Vec<_>>>()?;
            self.compare(&mut suspects, &observed, limit);
            compared.extend(new.into_iter().cloned());
        }
        Ok(is_settled(&suspects).then(|| (suspects.left.remove(0).1, suspects.wrong_alike)))
    }

    pub(super) fn observe(
        &self,
        input: &str,
        limit: Duration,
    ) -> Result<Option<(CleanCase, Behaviour)>> {
        if let Some(known) = self.seen().get(input) {
            return Ok(Some(known.clone()));
        }
        let trial = self.glimpsed(input.to_owned(), limit, |verdict| verdict == Verdict::Wa)?;
        Ok(trial.map(|trial| (trial.case, Behaviour::of(&trial.result))))
    }

    /// Clears every suspect that does not do what the solution did on these cases.
    fn compare(&self, suspects: &mut Suspects, probes: &[(CleanCase, Behaviour)], limit: Duration) {
        let programs = suspects.left.iter().map(|(program, _)| program);
        let pairs = programs.flat_map(|program| probes.iter().map(move |probe| (program, probe)));
        let (grader, jobs) = (self.bench.grader(), self.bench.judge.options.jobs);
        let alike = parallel::map(jobs, pairs, |(program, (case, behaviour))| {
            let warm = grader.seeming(program, case, limit).ok().flatten();
            let warm = warm.filter(|it| it.verdict != Verdict::Re);
            let result = warm.unwrap_or_else(|| grader.grade_within(program, case, limit * 2));
            self.spending.add(&result);
            Behaviour::of(&result) == *behaviour
        });
        let mut by_suspect = alike.chunks(probes.len().max(1));
        (suspects.left).retain(|_| by_suspect.next().is_none_or(|it| !it.contains(&false)));
        let is_evidence = |(_, behaviour): &&(CleanCase, Behaviour)| {
            !matches!(behaviour, Behaviour::Right | Behaviour::Endless)
        };
        suspects.wrong_alike += probes.iter().filter(is_evidence).count();
    }
}
