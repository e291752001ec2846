//! One program on an input whose answer is not known.

use std::fs;
use std::path::Path;
use std::time::Duration;

use super::grade::Grader;
use crate::error::{At, Result};
use crate::problem::CleanText;
use crate::process::{Ending, Runner};
use crate::program::{Call, Execution, Program};
use crate::value::Value;
use crate::verdict::Verdict;

/// Of a program that prints without end, only the start is worth keeping.
const FLOOD_BYTES: usize = 2048;

/// A run with all that it wrote, not judged.
pub struct Ran {
    pub execution: Execution,
    /// What it printed, or for a function what it returned, in the form of a case file.
    pub answer: String,
    /// All of standard error, as it was written.
    pub stderr: String,
}

fn read(path: &Path) -> Result<String> {
    Ok(String::from_utf8_lossy(&fs::read(path).at(path)?).replace("\r\n", "\n"))
}

pub(super) fn run(
    program: &Program,
    runner: &mut Runner,
    call: &Call,
    shape: Option<&Value>,
) -> Result<Ran> {
    let mut ended = program.run_with_cause(runner, call, shape)?;
    ended.blame_thread();
    let execution = ended.execution;
    let answer = match &execution.returned {
        Some(json) => Value::parse(json).map_or(json.clone(), |it| it.to_string()) + "\n",
        None => read(&execution.outcome.stdout)?,
    };
    Ok(Ran {
        answer,
        stderr: read(&execution.outcome.stderr)?,
        execution,
    })
}

impl Grader<'_> {
    /// Runs a program on any input, with `slack` times its usual time.
    pub fn run_on(&self, program: &Program, input: &str, slack: u32) -> Result<Ran> {
        let language = program.language();
        let allowed = language.time_limit(self.problem.time_limit);
        self.run_within(
            program,
            input,
            allowed.max(self.time_limit(language)) * slack,
        )
    }

    pub fn run_within(&self, program: &Program, input: &str, limit: Duration) -> Result<Ran> {
        self.calling(program, input, limit, |runner, call| {
            run(program, runner, call, None)
        })
    }

    /// Runs it under the usual limits for the learner to see, and finds the line of a crash.
    /// What a function prints is given apart from its answer.
    pub fn run_alone(
        &self,
        program: &Program,
        input: &str,
        shape: Option<&Value>,
    ) -> Result<(Ran, String)> {
        self.calling(
            program,
            input,
            self.time_limit(program.language()),
            |runner, call| {
                let mut ran = run(program, runner, call, shape)?;
                let mut prints = match self.problem.signature {
                    Some(_) => read(&ran.execution.outcome.stdout)?,
                    None => std::mem::take(&mut ran.answer),
                };
                if ran.execution.outcome.ending == Ending::OutputLimit {
                    prints = String::from_iter(prints.chars().take(FLOOD_BYTES)) + "…\n";
                }
                if let Some(fault) = ran
                    .execution
                    .fault
                    .as_mut()
                    .filter(|it| it.verdict == Verdict::Re && it.line.is_none())
                    && let Some(located) = program.locate(&self.judge.cache, runner, call, shape)
                {
                    *fault = located;
                }
                match self.problem.signature {
                    None => ran.answer = std::mem::take(&mut prints),
                    Some(_) if ran.execution.returned.is_none() => ran.answer.clear(),
                    Some(_) => {}
                }
                Ok((ran, prints))
            },
        )
    }

    fn calling<T>(
        &self,
        program: &Program,
        input: &str,
        limit: Duration,
        work: impl FnOnce(&mut Runner, &Call) -> Result<T>,
    ) -> Result<T> {
        self.judge.with_runner(|runner| {
            let input = CleanText::new(input.to_owned()).as_file(runner.scratch().join("input"))?;
            work(runner, &self.call(program, &input, self.terms(limit)))
        })
    }
}
