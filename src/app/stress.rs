//! Looking for the smallest input on which a solution fails.

use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};

use serde::Serialize;

use super::forms::HuntForm;
use super::{Desk, Event, Status, Step, Subject, UseCase};
use crate::check;
use crate::error::{Error, Result};
use crate::judge::{Bench, STRESS_CASE};
use crate::problem::Problem;
use crate::program::{BuildFailure, Program};
use crate::stress::{self, Budget, Hunt, HuntSummary, Trial};
use crate::trace::Replay;
use crate::verdict::Verdict;
use crate::workspace::Code;

pub struct Stress {
    pub file: PathBuf,
    pub problem: Option<String>,
    pub budget: Budget,
    /// Whether what is found joins the learner's own cases.
    pub save: bool,
}

#[derive(Serialize)]
pub struct Hunted {
    pub subject: Subject,
    pub source: String,
    pub saved: Option<PathBuf>,
    #[serde(flatten)]
    pub form: HuntForm,
    #[serde(skip)]
    pub summary: HuntSummary,
    #[serde(skip)]
    pub problem: Problem,
    #[serde(skip)]
    pub budget: Budget,
    /// A search of the solution's in which something is plainly wrong.
    #[serde(skip)]
    pub replay: Option<Replay>,
}

impl UseCase for Stress {
    fn perform(&self, desk: &mut Desk) -> Result<Status> {
        let (workspace, judge) = (&desk.workspace, desk.judge()?);
        let (code, problem) = check::solution_at(workspace, &self.file, self.problem.as_deref())?;
        let bench = judge.bench(desk.problem_to_help_with(Some(&problem.id))?)?;
        desk.step(Step::Building);
        let program = build(&bench, &code)?;
        let runs = AtomicU64::new(1);
        let on_run = || desk.step(Step::Tried(runs.fetch_add(1, Ordering::Relaxed)));
        let summary = Hunt::new(&bench, &program, self.budget, &on_run)?.search()?;

        let found = summary.finding.as_ref();
        let trial = found.map(|found| &found.trial);
        let save = |Trial { input, case, .. }: &Trial| {
            workspace.add_own_case(&problem, STRESS_CASE, input, &case.expected.text()?)
        };
        let actual = trial.map(|trial| whole_answer(&bench, &program, trial));
        let status = match found {
            Some(_) => Status::Failed,
            None if summary.undecided > 0 => Status::Unjudged,
            None => Status::Success,
        };
        desk.emit(Event::Hunted(Box::new(Hunted {
            subject: desk.subject(&bench, &code),
            source: code.main.source_text()?,
            saved: trial.filter(|_| self.save).map(save).transpose()?,
            form: HuntForm::of(&summary, self.budget.seed, actual.transpose()?)?,
            replay: found.and_then(|found| stress::watched(&bench, &code, found)),
            budget: self.budget,
            summary,
            problem,
        })));
        Ok(status)
    }
}

fn build(bench: &Bench, code: &Code) -> Result<Program> {
    let built = bench.builder().solution(code);
    built.map_err(|failure| match failure {
        BuildFailure::Judge(error) => error,
        BuildFailure::NoToolchain(why) => Error::new(why).in_file(&code.main.path),
        BuildFailure::Rejected(why) => {
            Error::new(t!("stress.does-not-compile", detail = why.trim_end()))
                .in_file(&code.main.path)
                .help(t!("stress.does-not-compile-help"))
        }
    })
}

/// A trial holds only the start of a long answer.
fn whole_answer(bench: &Bench, program: &Program, trial: &Trial) -> Result<String> {
    let Some(evidence) = &trial.result.evidence else {
        return Ok(String::new());
    };
    match (evidence.actual.whole(), trial.result.verdict) {
        (Some(whole), _) => Ok(whole),
        (None, Verdict::Wa) => Ok(bench.grader().run_on(program, &trial.input, 1)?.answer),
        (None, _) => Ok(evidence.actual.lines.join("\n")),
    }
}
