//! Answering any input, by the first reference whose language is installed.

use std::path::Path;
use std::sync::OnceLock;
use std::time::Duration;

use super::build::Builder;
use super::grade::Grader;
use super::kept::STRESS_CASE;
use super::tools::Tool;
use super::ungraded::Ran;
use crate::error::{Error, Result};
use crate::problem::{Case, CleanCase};
use crate::program::{BuildFailure, Program};
use crate::text;
use crate::workspace::Code;

/// A reference that answers a case is not being judged, so a slow machine gets more time.
const SLACK: u32 = 5;
const SHOWN_LINES: usize = 24;

#[derive(Clone, Copy)]
pub struct Reference<'a> {
    pub(super) builder: Builder<'a>,
    pub(super) grader: Grader<'a>,
    pub(super) tool: &'a OnceLock<Result<Tool>>,
    /// A program that stands in for the first reference.
    pub(super) code: Option<&'a Code>,
}

impl<'a> Reference<'a> {
    fn built(self) -> Result<&'a Tool> {
        let built = self.tool.get_or_init(|| self.build());
        built.as_ref().map_err(Error::clone)
    }

    pub(super) fn missing(self) -> Error {
        let (workspace, problem) = (self.builder.judge.workspace, self.builder.problem);
        let folder = text::shown_path(&workspace.solution_dir(&problem.id).join("reference"));
        let none = Error::new(t!("judge.no-reference", id = problem.id));
        none.help(t!("judge.no-reference-help", folder = folder))
    }

    fn build(self) -> Result<Tool> {
        let (workspace, problem) = (self.builder.judge.workspace, self.builder.problem);
        if let Some(code) = self.code {
            return match self.builder.solution(code) {
                Err(BuildFailure::Rejected(why)) => Err(Error::new(t!(
                    "stress.does-not-compile",
                    detail = why.trim_end()
                ))
                .in_file(&code.main.path)
                .help(t!("stress.untrusted-help"))),
                built => Tool::new(code, built),
            };
        }
        let mut found = Err(self.missing());
        for code in workspace.references(problem)? {
            let language = workspace.languages.for_source(&code.main.path);
            let built = self.builder.solution_in(&code, language);
            let installed = !matches!(built, Err(BuildFailure::NoToolchain(_)));
            found = Tool::new(&code, built);
            if installed {
                break;
            }
        }
        found
    }

    pub fn program(self) -> Result<&'a Program> {
        Ok(&self.built()?.program)
    }

    pub fn path(self) -> Result<&'a Path> {
        Ok(&self.built()?.path)
    }

    /// Its answer to an input, in the form of a case file.
    pub fn answer(self, input: &str) -> Result<String> {
        self.outcome(input, self.grader.run_on(self.program()?, input, SLACK)?)
    }

    /// A case from a fresh process, or why it gave none, and the CPU time that it took.
    pub fn within(
        self,
        input: &str,
        limit: Option<Duration>,
    ) -> Result<(Result<CleanCase>, Duration)> {
        let ran = match limit {
            Some(limit) => self.grader.run_within(self.program()?, input, limit)?,
            None => self.grader.run_on(self.program()?, input, SLACK)?,
        };
        let cpu = ran.execution.outcome.cpu;
        Ok((
            self.outcome(input, ran)
                .and_then(|answer| self.case_of(STRESS_CASE, input, &answer)),
            cpu,
        ))
    }

    fn outcome(self, input: &str, ran: Ran) -> Result<String> {
        match &ran.execution.fault {
            Some(fault) => {
                let mut error = self.built()?.failed(&ran.execution);
                if self.code.is_some() {
                    error.cause = t!("stress.trusted-failed", detail = fault.message);
                }
                let shown = Vec::from_iter(
                    input
                        .lines()
                        .take(SHOWN_LINES)
                        .map(|it| text::clip(it, 200)),
                );
                let more = if input.lines().count() > SHOWN_LINES {
                    "\n…"
                } else {
                    ""
                };
                error.cause += &format!("\n{}\n{}{more}", t!("judge.on-input"), shown.join("\n"));
                Err(error)
            }
            None => Ok(ran.answer),
        }
    }

    /// A case made of an input and its answer to it.
    pub fn case(self, name: &str, input: &str) -> Result<CleanCase> {
        self.case_of(name, input, &self.answer(input)?)
    }

    /// Fails if the answer is not of the type that the problem's function returns.
    pub fn case_of(self, name: &str, input: &str, answer: &str) -> Result<CleanCase> {
        let case = Case::in_memory(name, input, answer);
        let path = &self.built()?.path;
        self.builder.problem.clean(&case).map_err(|mut error| {
            error.line = None;
            error.in_file(path)
        })
    }
}
