//! A problem's cases: the stored ones, and the generated ones, which are made when first needed.

use std::path::Path;
use std::sync::OnceLock;

use super::generate::Generator;
use super::reference::Reference;
use super::{Judge, STRESS_CASE, kept, parallel};
use crate::cache::{self, Entry};
use crate::error::{Error, Result};
use crate::problem::{Case, CleanCase, CleanText, Problem, Recipe};
use crate::text;
use crate::workspace::Code;

#[derive(Clone, Copy)]
pub struct Cases<'a> {
    pub(super) judge: &'a Judge<'a>,
    pub(super) problem: &'a Problem,
    pub stored: &'a [CleanCase],
    pub(super) generated: &'a [OnceLock<Result<Generated>>],
    pub(super) generator: Generator<'a>,
    pub(super) reference: Reference<'a>,
}

pub struct Generated {
    case: CleanCase,
    _entry: Entry,
}

/// The hash that pins a generated case, input and answer both.
pub fn pin_of(case: &CleanCase) -> Result<String> {
    let key = cache::key([&*case.input.text()?, &*case.expected.text()?]);
    Ok(key[..16].to_owned())
}

impl<'a> Cases<'a> {
    /// A case by the name that the user gives it, for running `solution`.
    pub fn named(&self, name: &str, solution: Option<&Path>) -> Result<CleanCase> {
        let found = self.problem.case_named(name);
        if found.is_err() && name == STRESS_CASE {
            return match kept::last(self.judge.workspace, &self.problem.id, solution)? {
                (input, Some(answer)) => {
                    self.problem
                        .clean(&Case::in_memory(STRESS_CASE, &input, &answer))
                }
                (input, None) => self.reference.case(STRESS_CASE, &input),
            };
        }
        let name = found?;
        let index = self.problem.case_names().position(|known| known == name);
        self.at(index.unwrap_or_default()).cloned()
    }

    /// A case by its place in [`crate::problem::Problem::case_names`].
    pub fn at(&self, index: usize) -> Result<&'a CleanCase> {
        let Some(index) = index.checked_sub(self.stored.len()) else {
            return Ok(&self.stored[index]);
        };
        let made =
            self.generated[index].get_or_init(|| self.cached(&self.problem.generated[index]));
        made.as_ref().map(|made| &made.case).map_err(Error::clone)
    }

    /// Builds a collection's programs side by side, since each takes seconds. Their faults show at their use.
    pub(super) fn build_tools(&self, without_reference: bool) {
        let generator = self.generator;
        let steps = (0..generator.sources.len() + 2).filter(|_| generator.validator.is_lent);
        parallel::map(self.judge.options.jobs, steps, |step| match step {
            0 => drop(generator.validator.has_program()),
            1 if without_reference => {}
            1 => drop(self.reference.program()),
            _ => drop(generator.sources[step - 2].built(generator.builder)),
        });
    }

    /// Makes a generated case afresh, whatever its pin says.
    pub fn make(&self, recipe: &Recipe) -> Result<CleanCase> {
        let at_recipe = |error: Error| match error.path == Some(self.problem.manifest_path()) {
            true => error.at_line(recipe.line),
            false => error,
        };
        let input = self.generator.input(&recipe.request()).map_err(at_recipe)?;
        self.reference.case(&recipe.name, &input)
    }

    /// Fails if a case is not the one that its recipe is pinned to.
    pub fn check_pin(&self, recipe: &Recipe, case: &CleanCase) -> Result<()> {
        let found = pin_of(case)?;
        let Some(pinned) = recipe.hash.as_ref().filter(|pinned| **pinned != found) else {
            return Ok(());
        };
        let name = &recipe.name;
        let error = Error::new(t!("judge.pin", name = name, pinned = pinned, found = found));
        let help = t!("judge.pin-help", id = text::shell_word(&self.problem.id));
        let error = error.in_file(self.problem.manifest_path());
        Err(error.at_line(recipe.line).help(help))
    }

    fn cached(&self, recipe: &Recipe) -> Result<Generated> {
        let entry = self.judge.cache.entry("case", &self.key(recipe)?, |dir| {
            self.build_tools(false);
            let case = self.make(recipe)?;
            self.check_pin(recipe, &case)?;
            case.input.as_file(dir.join("input"))?;
            case.expected.as_file(dir.join("expected")).map(drop)
        })?;
        let case = CleanCase {
            name: recipe.name.clone(),
            path: self.problem.manifest_path(),
            input: CleanText::trusted(&entry.dir().join("input")),
            input_as_saved: None,
            expected: CleanText::trusted(&entry.dir().join("expected")),
        };
        Ok(Generated {
            case,
            _entry: entry,
        })
    }

    /// Everything that a generated case depends on. A pin vouches for the programs that made it.
    fn key(&self, recipe: &Recipe) -> Result<String> {
        let (problem, hash) = (self.problem, &recipe.hash);
        let what = format!("{:?} {hash:?} {:?}", recipe.request(), problem.signature);
        let mut parts = vec![what, problem.description_text.clone()];
        if hash.is_none() {
            let workspace = self.judge.workspace;
            let mut programs = workspace.references(problem)?;
            for role in ["generator", "validator"] {
                programs.extend(Code::tool(role, &problem.folder, &workspace.languages)?);
            }
            parts.push(env!("CARGO_PKG_VERSION").into());
            for source in self
                .generator
                .sources
                .iter()
                .filter(|it| it.origin.name() == recipe.shape)
            {
                parts.push(cache::key([source
                    .origin
                    .file()
                    .bytes(text::MAX_TEXT_BYTES)?]));
            }
            for code in &programs {
                let companions = code.companions.iter().map(|(_, file)| file);
                for file in companions.chain([&code.main]) {
                    parts.push(cache::key([file.bytes(text::MAX_TEXT_BYTES)?]));
                }
            }
        }
        Ok(cache::key(parts))
    }
}
