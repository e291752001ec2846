//! Answering any input, by the first reference whose language is installed.

use std::sync::OnceLock;

use super::build::Builder;
use super::grade::Grader;
use super::tools::Tool;
use crate::error::{Error, Result};
use crate::problem::{Case, CleanCase};
use crate::program::{BuildFailure, Program};
use crate::text;

/// A reference that answers a case is not being judged, so a slow machine gets more time.
const SLACK: u32 = 5;
const SHOWN_LINES: usize = 24;

#[derive(Clone, Copy)]
pub struct Reference<'a> {
    pub(super) builder: Builder<'a>,
    pub(super) grader: Grader<'a>,
    pub(super) tool: &'a OnceLock<Result<Tool>>,
}

impl<'a> Reference<'a> {
    fn built(self) -> Result<&'a Tool> {
        let built = self.tool.get_or_init(|| self.build());
        built.as_ref().map_err(Error::clone)
    }

    fn build(self) -> Result<Tool> {
        let (workspace, problem) = (self.builder.judge.workspace, self.builder.problem);
        let folder = text::shown_path(&workspace.solution_dir(&problem.id).join("reference"));
        let none = Error::new(t!("judge.no-reference", id = problem.id));
        let mut found = Err(none.help(t!("judge.no-reference-help", folder = folder)));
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

    /// Its answer to an input, in the form of a case file.
    pub fn answer(self, input: &str) -> Result<String> {
        let reference = self.built()?;
        let ran = self.grader.run_on(&reference.program, input, SLACK)?;
        match ran.execution.fault {
            Some(_) => {
                let mut error = reference.failed(&ran.execution);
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
        let case = Case::in_memory(name, input, &self.answer(input)?);
        let path = &self.built()?.path;
        self.builder.problem.clean(&case).map_err(|mut error| {
            error.line = None;
            error.in_file(path)
        })
    }
}
