//! Checks a problem itself: its cases, its references and its mistakes.

mod pin;
mod standard;

pub use pin::pin;
pub(crate) use standard::shortfalls;

use std::time::Duration;

use crate::error::{Error, Result};
use crate::judge::{Bench, Run, Selection, Stop, parallel};
use crate::stress;
use crate::text;
use crate::trace;
use crate::verdict::Verdict;
use crate::workspace::{Code, Mistake};

/// How many random inputs the references must agree on.
const RANDOM_INPUTS: usize = 24;
const WARM_PATIENCE: Duration = Duration::from_secs(1);
/// A reference must need no more than this share of its time limit.
const TIME_SHARE: f64 = 0.5;

#[derive(Debug, Default)]
pub struct Report {
    pub cases: usize,
    pub references: usize,
    pub mistakes: usize,
    pub random_inputs: usize,
    /// Faults of the folder itself.
    pub broken: Vec<Error>,
    /// Programs that did not do what is expected of them.
    pub unmet: Vec<Error>,
    /// Programs that could not be run on this machine.
    pub skipped: Vec<Error>,
}

pub fn verify(bench: &Bench) -> Report {
    let mut report = Report::default();
    let result = report
        .check_cases(bench)
        .and_then(|()| match report.broken.is_empty() {
            true => report.check_programs(bench),
            false => Ok(()),
        });
    report.broken.extend(result.err());
    report
}

impl Report {
    fn check_cases(&mut self, bench: &Bench) -> Result<()> {
        let problem = &bench.problem;
        problem.require_cases()?;
        self.cases = problem.case_names().count();
        for case in bench.cases().stored {
            match bench.validator().invalidity(case)? {
                Some(error) => self.broken.push(error),
                None => trace::check(problem, &case.input.text()?)?,
            }
        }
        for (index, recipe) in problem.generated.iter().enumerate() {
            self.broken
                .extend(bench.cases().at(problem.cases.len() + index).err());
            if recipe.hash.is_none() {
                let error = Error::new(t!("verify.unpinned", name = recipe.name))
                    .in_file(problem.manifest_path());
                self.broken.push(error.at_line(recipe.line).help(t!(
                    "verify.unpinned-help",
                    id = text::shell_word(&problem.id)
                )));
            }
        }
        Ok(())
    }

    fn check_programs(&mut self, bench: &Bench) -> Result<()> {
        let workspace = bench.judge.workspace;
        let jobs = bench.judge.options.jobs;
        let selection = Selection {
            stop: Stop::AtFirstFailure,
            ..Selection::default()
        };
        let judge = |code: &Code| bench.try_run(code, &selection, &|_, _| {});
        let references = workspace.references(&bench.problem)?;
        let mut accepted = Vec::new();
        let runs = parallel::map(jobs, references.iter(), judge);
        for (code, run) in references.iter().zip(runs) {
            if let Some(run) = self.expect(code, run, &[Verdict::Ac]) {
                self.references += 1;
                self.unmet.extend(too_slow(bench, code, &run));
                accepted.push(code);
            }
        }
        let mistakes = workspace.mistakes(&bench.problem)?;
        let runs = parallel::map(jobs, mistakes.iter(), |mistake| {
            (!times_out_as_meant(bench, mistake)).then(|| judge(&mistake.code))
        });
        for (mistake, run) in mistakes.iter().zip(runs) {
            if mistake.explanation.get().is_empty() {
                let error = Error::new(t!("verify.unexplained")).in_file(&mistake.code.main.path);
                self.broken.push(error.help(t!("verify.unexplained-help")));
            }
            let is_caught = |run| self.expect(&mistake.code, run, &mistake.verdicts).is_some();
            let is_caught = run.is_none_or(is_caught);
            self.mistakes += usize::from(is_caught);
        }
        let can_generate = bench.generator().can_make_inputs()?;
        if can_generate && !accepted.is_empty() && self.unmet.is_empty() {
            self.check_agreement(bench, &accepted)?;
        }
        Ok(())
    }

    /// The run, if it got one of the verdicts; if not, says why in the right list.
    fn expect(&mut self, code: &Code, run: Result<Run>, wanted: &[Verdict]) -> Option<Run> {
        let of_case = |run: &Run| run.first_failure()?.error.clone();
        let run = run.and_then(|run| of_case(&run).map_or(Ok(run), |error| Err(*error)));
        let run = match run {
            Ok(run) if wanted.contains(&run.verdict) => return Some(run),
            Ok(run) => run,
            Err(mut error) => {
                error.path.get_or_insert_with(|| code.main.path.clone());
                self.broken.push(error);
                return None;
            }
        };
        let detail = match run.first_failure() {
            Some(case) => format!("{}: {}", case.name, case.message.as_deref().unwrap_or("")),
            None => run.message.unwrap_or_default(),
        };
        let wanted = Vec::from_iter(wanted.iter().map(|verdict| verdict.code())).join("/");
        let wrong = t!("verify.wrong-verdict", wanted = wanted, got = run.verdict);
        let (list, error) = match run.verdict {
            Verdict::Skip => (&mut self.skipped, Error::new(detail)),
            Verdict::Ac => (
                &mut self.unmet,
                Error::new(wrong).help(t!("verify.uncaught-help")),
            ),
            _ => {
                let error = Error::new(format!("{wrong} ({})", detail.trim_end()));
                (&mut self.unmet, error.help(t!("verify.wrong-verdict-help")))
            }
        };
        list.push(error.in_file(&code.main.path));
        None
    }

    /// The first reference answers random inputs, and each must be accepted against those answers.
    fn check_agreement(&mut self, bench: &Bench, references: &[&Code]) -> Result<()> {
        let jobs = bench.judge.options.jobs;
        let inputs = stress::small_inputs(bench, 0, RANDOM_INPUTS)?;
        let cases = parallel::map(jobs, inputs.iter(), |input| {
            bench.reference().case("random", input)
        });
        let cases = cases.into_iter().collect::<Result<Vec<_>>>()?;
        self.random_inputs = cases.len();
        for (code, program) in references
            .iter()
            .filter_map(|code| Some((code, bench.builder().solution(code).ok()?)))
        {
            let results = parallel::map(jobs, cases.iter(), |case| {
                // A warm runtime is quick, and whatever it does not get right is judged afresh.
                let warm = bench.grader().pass(&program, case, WARM_PATIENCE);
                (warm.ok().and_then(|passed| passed.ok()))
                    .unwrap_or_else(|| bench.grader().grade(&program, case))
            });
            if let Some((input, result)) = inputs
                .iter()
                .zip(results)
                .find(|(_, result)| !matches!(result.verdict, Verdict::Ac | Verdict::Skip))
            {
                let detail = result.message.unwrap_or_default();
                let error = Error::new(t!(
                    "verify.disagree",
                    verdict = result.verdict,
                    detail = detail,
                    input = input.trim_end()
                ));
                self.unmet.push(
                    error
                        .in_file(&code.main.path)
                        .help(t!("verify.disagree-help")),
                );
            }
        }
        Ok(())
    }
}

/// Waiting is most of a verify, so a mistake that is meant to be slow meets one case at a time,
/// and is not timed again when it has run well past its limit.
fn times_out_as_meant(bench: &Bench, mistake: &Mistake) -> bool {
    let first_failure = |program| {
        let cases =
            (0..bench.problem.case_names().count()).map_while(|at| bench.cases().at(at).ok());
        let mut verdicts = cases.map(|case| bench.grader().grade_in_haste(&program, case).verdict);
        verdicts.find(|verdict| *verdict != Verdict::Ac)
    };
    let build = || bench.builder().solution(&mistake.code).ok();
    mistake.verdicts == [Verdict::Tle] && build().and_then(first_failure) == Some(Verdict::Tle)
}

fn too_slow(bench: &Bench, code: &Code, run: &Run) -> Option<Error> {
    let limit = bench.grader().time_limit(bench.judge.language_of(code)?);
    let slowest = run
        .cases
        .iter()
        .max_by_key(|case| case.cpu)
        .filter(|case| case.cpu > limit.mul_f64(TIME_SHARE))?;
    let used = format!("{:.2}", slowest.cpu.as_secs_f64());
    let error = Error::new(t!(
        "verify.slow",
        name = slowest.name,
        used = used,
        limit = limit.as_secs_f32()
    ));
    Some(error.in_file(&code.main.path).help(t!("verify.slow-help")))
}
