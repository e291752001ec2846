//! From "wrong" to why: finds a failing input, shrinks it, and names the mistake.

mod budget;
mod clues;
mod found;
mod growth;
mod ladder;
mod naming;
mod replay;
mod shrink;

use std::collections::{BTreeMap, HashSet};
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

pub use budget::Budget;
pub use clues::{Clue, Pattern};
pub(crate) use found::HuntSummary;
pub use found::{Finding, HuntSummary as Outcome, Shrunk, Trial};
pub use growth::{Step, steepest};
pub use ladder::small_inputs;
pub use replay::watched;

use crate::error::Result;
use crate::input::{Instance, Request};
use crate::judge::{Bench, CaseResult, parallel};
use crate::problem::CleanCase;
use crate::program::Program;
use crate::verdict::Verdict;

use budget::Spending;
use ladder::Rung;
use naming::Behaviour;

/// An input of more lines or bytes than this is too big to read.
const READABLE: (usize, usize) = (24, 600);

pub fn is_readable(input: &str) -> bool {
    input.len() <= READABLE.1 && input.lines().count() <= READABLE.0
}

/// One solution under stress.
pub struct Hunt<'a> {
    bench: &'a Bench<'a>,
    program: &'a Program,
    budget: Budget,
    spending: Spending,
    runs: AtomicUsize,
    /// Hears of every run of the solution.
    on_run: &'a (dyn Fn() + Sync),
    /// What the solution did on each small input so far, which naming reuses.
    seen: Mutex<BTreeMap<String, (CleanCase, Behaviour)>>,
}

impl<'a> Hunt<'a> {
    pub fn new(
        bench: &'a Bench<'a>,
        program: &'a Program,
        budget: Budget,
        on_run: &'a (dyn Fn() + Sync),
    ) -> Result<Self> {
        if !bench.generator().can_make_inputs()? {
            return Err(bench.generator().undescribed());
        }
        bench.reference().program()?;
        Ok(Self {
            bench,
            program,
            budget,
            spending: Spending::default(),
            runs: AtomicUsize::new(0),
            on_run,
            seen: Mutex::default(),
        })
    }

    /// Tries small inputs, then the problem's own cases, then large ones, up to the first failure.
    pub fn search(&self) -> Result<HuntSummary> {
        let mut summary = HuntSummary::default();
        let rungs = ladder::everything(self.bench, self.budget.seed, self.budget.inputs);
        let fails = |result: &CaseResult| result.verdict.is_failure();
        if let Some((trial, origin)) =
            self.first_failure(rungs, self.full_limit(), fails, &mut summary)?
        {
            summary.finding = Some(self.look_into(trial, origin)?);
        }
        summary.runs = self.runs.load(Ordering::Relaxed);
        Ok(summary)
    }

    /// Explains a failure that `check` met on one of the problem's cases.
    pub fn explain(&self, result: &CaseResult) -> Result<Finding> {
        let case = self.bench.cases().named(&result.name, None)?;
        let mut trial = Trial {
            input: case.input.text()?.into_owned(),
            case,
            result: result.clone(),
        };
        if !is_readable(&trial.input) && shrink::is_answer_fault(result.verdict) {
            let rungs = ladder::small(self.bench, self.budget.seed).take(self.budget.inputs);
            let wanted = |found: &CaseResult| shrink::is_answer_fault(found.verdict);
            let limit = self.quick_limit(Duration::ZERO);
            let small = self.first_failure(rungs, limit, wanted, &mut HuntSummary::default())?;
            trial = small.map_or(trial, |(small, _)| small);
        }
        let place = (self.bench.problem.case_names()).position(|name| name == result.name);
        let origin = place.and_then(|index| Rung::Case(index).request(self.bench));
        self.look_into(trial, origin)
    }

    fn look_into(&self, found: Trial, origin: Option<Request>) -> Result<Finding> {
        let (trial, shrunk) = self.shrink(found)?;
        let mut finding = Finding {
            size: self.read(&trial.input).map(|instance| instance.size()),
            trial,
            shrunk,
            mistake: None,
            alike: 0,
            clue: None,
            growth: Vec::new(),
        };
        let Trial { input, result, .. } = &finding.trial;
        match result.verdict {
            // A program that waits for something uses no time, and has a hint of its own.
            Verdict::Tle if result.cpu < self.full_limit() / 2 => {}
            Verdict::Tle | Verdict::Mle if self.is_tiny(input) => {
                finding.clue = Some(Clue::Endless)
            }
            Verdict::Tle => finding.growth = self.growth(&finding.trial, origin.as_ref())?,
            Verdict::Mle => {}
            _ => match self.name_mistake(&finding.trial)? {
                Some((mistake, alike)) => (finding.mistake, finding.alike) = (Some(mistake), alike),
                None => finding.clue = self.clue(&finding.trial)?,
            },
        }
        let Trial { case, result, .. } = &mut finding.trial;
        self.bench.grader().pinpoint(self.program, case, result);
        Ok(finding)
    }

    /// The first input, in the rungs' order, on which the result is `wanted`, with the request
    /// that made it.
    fn first_failure(
        &self,
        rungs: impl Iterator<Item = Rung>,
        limit: Duration,
        wanted: impl Fn(&CaseResult) -> bool,
        summary: &mut HuntSummary,
    ) -> Result<Option<(Trial, Option<Request>)>> {
        let deadline = self.deadline();
        let (mut made, mut out_of_time) = (HashSet::new(), false);
        // The problem's own cases are tried even when time is up: `stress` must find what `check` does.
        let inputs = rungs
            .filter(|rung| {
                let is_late = !rung.is_own_case() && deadline.has_passed();
                out_of_time |= is_late;
                !is_late
            })
            .filter_map(|rung| {
                let input = rung.input(self.bench).transpose()?;
                let is_new = input
                    .as_ref()
                    .map_or(true, |input| made.insert(blake3::hash(input.as_bytes())));
                is_new.then_some((rung, input))
            });
        let attempt = |(rung, input): (Rung, Result<String>)| {
            let input = input?;
            let case = rung.case(self.bench, &input)?;
            Ok((self.trial_on(input, case, limit)?, rung))
        };
        let jobs = self.bench.judge.options.jobs;
        let count = |tried: Result<(Trial, Rung)>| {
            let Ok((trial, rung)) = &tried else {
                return ControlFlow::Break(tried);
            };
            summary.tried += 1;
            summary.cases += usize::from(rung.is_own_case());
            summary.undecided += usize::from(trial.result.verdict == Verdict::Skip);
            summary.largest_bytes = summary.largest_bytes.max(trial.input.len());
            match wanted(&trial.result) {
                true => ControlFlow::Break(tried),
                false => ControlFlow::Continue(()),
            }
        };
        let found = parallel::in_order(jobs, jobs, inputs, attempt, count).transpose()?;
        summary.out_of_time = out_of_time;
        Ok(found.map(|(trial, rung)| (trial, rung.request(self.bench))))
    }

    fn trial(&self, input: String, limit: Duration) -> Result<Trial> {
        let case = self
            .bench
            .reference()
            .case(crate::judge::STRESS_CASE, &input)?;
        self.trial_on(input, case, limit)
    }

    fn trial_on(&self, input: String, case: CleanCase, limit: Duration) -> Result<Trial> {
        let result = match limit < self.full_limit() {
            true => self.bench.grader().grade_within(self.program, &case, limit),
            false => self.bench.grader().grade(self.program, &case),
        };
        self.spending.add(&result);
        self.runs.fetch_add(1, Ordering::Relaxed);
        (self.on_run)();
        if let Some(error) = result.error {
            return Err(*error);
        }
        if input.len() <= naming::PROBE_BYTES {
            self.seen()
                .insert(input.clone(), (case.clone(), Behaviour::of(&result)));
        }
        Ok(Trial {
            input,
            case,
            result,
        })
    }

    fn seen(&self) -> std::sync::MutexGuard<'_, BTreeMap<String, (CleanCase, Behaviour)>> {
        self.seen.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn read(&self, input: &str) -> Option<Instance> {
        self.bench.problem.description.as_ref()?.read(input).ok()
    }

    /// For inputs that the search has not tried. Naming and clues share them, and so their runs.
    fn probe_seed(&self) -> u64 {
        self.budget.seed ^ 1
    }

    fn deadline(&self) -> budget::Deadline<'_> {
        self.spending
            .deadline(self.budget.time, self.bench.judge.options.jobs)
    }

    fn full_limit(&self) -> Duration {
        self.bench.grader().time_limit(self.program.language())
    }

    /// Enough for a run like one that took `cpu`, without waiting out an endless loop.
    fn quick_limit(&self, cpu: Duration) -> Duration {
        (cpu * 3)
            .max(Duration::from_millis(700))
            .min(self.full_limit())
    }
}
