//! A problem made ready for judging. It keeps what is costly to make, and lends it to the parts
//! that do the work.

use std::sync::OnceLock;

use super::Judge;
use super::build::Builder;
use super::cases::{Cases, Generated};
use super::generate::Generator;
use super::grade::Grader;
use super::reference::Reference;
use super::tools::{LazyTool, Tool};
use super::validate::Validator;
use crate::error::Result;
use crate::problem::{CleanCase, Extras, Problem};

pub struct Bench<'j> {
    pub judge: &'j Judge<'j>,
    pub problem: Problem,
    stored: Vec<CleanCase>,
    generated: Vec<OnceLock<Result<Generated>>>,
    extras: Extras,
    checker: Option<Tool>,
    generator: LazyTool,
    validator: LazyTool,
    reference: OnceLock<Result<Tool>>,
}

impl Judge<'_> {
    /// Fails if the problem is broken. A problem without cases is not, until it is judged.
    pub fn bench(&self, problem: Problem) -> Result<Bench<'_>> {
        let stored = problem.cases.iter().map(|case| problem.clean(case));
        Ok(Bench {
            judge: self,
            stored: stored.collect::<Result<_>>()?,
            generated: problem.generated.iter().map(|_| OnceLock::new()).collect(),
            extras: problem.extras()?,
            checker: Builder::new(self, &problem).tool("checker")?,
            generator: OnceLock::new(),
            validator: OnceLock::new(),
            reference: OnceLock::new(),
            problem,
        })
    }
}

impl Bench<'_> {
    pub(crate) fn builder(&self) -> Builder<'_> {
        Builder::new(self.judge, &self.problem)
    }

    pub(crate) fn grader(&self) -> Grader<'_> {
        Grader {
            judge: self.judge,
            problem: &self.problem,
            extras: &self.extras,
            checker: self.checker.as_ref(),
        }
    }

    pub(crate) fn validator(&self) -> Validator<'_> {
        Validator {
            builder: self.builder(),
            tool: &self.validator,
        }
    }

    pub(crate) fn generator(&self) -> Generator<'_> {
        Generator {
            builder: self.builder(),
            validator: self.validator(),
            tool: &self.generator,
        }
    }

    pub(crate) fn reference(&self) -> Reference<'_> {
        Reference {
            builder: self.builder(),
            grader: self.grader(),
            tool: &self.reference,
        }
    }

    pub(crate) fn cases(&self) -> Cases<'_> {
        Cases {
            judge: self.judge,
            problem: &self.problem,
            stored: &self.stored,
            generated: &self.generated,
            generator: self.generator(),
            reference: self.reference(),
        }
    }
}
