//! A problem made ready for judging. It keeps what is costly to make, and lends it to the parts
//! that do the work.

use std::sync::OnceLock;

use super::build::Builder;
use super::cases::{Cases, Generated};
use super::generate::Generator;
use super::grade::Grader;
use super::reference::Reference;
use super::sources::Source;
use super::tools::{Heat, LazyTool, Tool};
use super::validate::Validator;
use super::{Judge, parallel};
use crate::error::Result;
use crate::problem::{CleanCase, Extras, Problem};
use crate::workspace::Code;
use crate::workspace::collection::InputSource;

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
    /// The programs that the learner trusts.
    against: Vec<(Code, OnceLock<Result<Tool>>)>,
    /// The problem's second reference, for a second opinion.
    second: OnceLock<Option<(Code, OnceLock<Result<Tool>>)>>,
    sources: Vec<Source>,
    is_collected: bool,
}

impl Judge<'_> {
    /// Fails if the problem is broken. A problem without cases is not, until it is judged.
    pub fn bench(&self, problem: Problem) -> Result<Bench<'_>> {
        let stored = problem.cases.iter().map(|case| problem.clean(case));
        Ok(Bench {
            stored: stored.collect::<Result<_>>()?,
            checker: Builder::new(self, &problem).tool("checker")?,
            ..self.bare_bench(problem)?
        })
    }

    /// One that can build and run a solution, but has no cases and no checker.
    pub(crate) fn bare_bench(&self, problem: Problem) -> Result<Bench<'_>> {
        let collected = self.workspace.collected(&problem)?;
        let sources = collected
            .iter()
            .flat_map(|it| it.sources(&self.workspace.languages));
        Ok(Bench {
            judge: self,
            stored: Vec::new(),
            sources: sources.map(|origin| Source::new(origin, false)).collect(),
            is_collected: collected.is_some(),
            against: Vec::new(),
            second: OnceLock::new(),
            generated: problem.generated.iter().map(|_| OnceLock::new()).collect(),
            extras: problem.extras()?,
            checker: None,
            generator: OnceLock::new(),
            validator: OnceLock::new(),
            reference: OnceLock::new(),
            problem,
        })
    }
}

impl Bench<'_> {
    /// With the learner's programs in place of the reference and of all that makes inputs.
    pub(crate) fn with(mut self, against: &[Code], generator: Option<&Code>) -> Self {
        self.against = against
            .iter()
            .map(|code| (code.clone(), OnceLock::new()))
            .collect();
        if let Some(code) = generator {
            self.sources
                .push(Source::new(InputSource::Seeded(code.clone()), true));
        }
        self
    }

    pub(crate) fn is_against(&self) -> bool {
        !self.against.is_empty()
    }

    /// Whether a collection lends it programs and cases.
    pub(crate) fn is_collected(&self) -> bool {
        self.is_collected
    }

    /// Whether it is a collection's problem with no reference to answer more than its samples.
    pub(crate) fn has_only_samples(&self) -> bool {
        self.is_collected
            && self.problem.generated.is_empty()
            && !self.judge.workspace.is_on_disk(&self.problem.id)
    }

    /// The source of the validator, if a collection lends it.
    pub(crate) fn collection_validator(&self) -> Option<String> {
        self.problem
            .folder
            .file("validator.cpp")
            .filter(|_| self.is_collected)?
            .source_text()
            .ok()
    }

    /// Fails if nothing could answer an input. It builds nothing.
    pub(crate) fn require_trusted(&self) -> Result<()> {
        let has_any =
            self.is_against() || !self.judge.workspace.references(&self.problem)?.is_empty();
        has_any
            .then_some(())
            .ok_or_else(|| self.reference().missing())
    }

    /// The programs whose answers count, built. The first is the one to ask.
    pub(crate) fn trusted(&self, wants_second: bool) -> Result<Vec<Reference<'_>>> {
        let standing_in = |(code, tool)| Reference {
            code: Some(code),
            tool,
            ..self.reference()
        };
        let mut all = Vec::from_iter(
            self.against
                .iter()
                .map(|(code, tool)| standing_in((code, tool))),
        );
        if all.is_empty() {
            let first = self.reference().path()?;
            let second = wants_second.then(|| {
                self.second.get_or_init(|| {
                    let references = self.judge.workspace.references(&self.problem).ok()?;
                    // From the end, since Python sorts after Java and needs no compiler.
                    let mut others =
                        (references.into_iter().rev()).filter(|code| code.main.path != first);
                    let second = others.find(|code| self.builder().solution(code).is_ok())?;
                    Some((second, OnceLock::new()))
                })
            });
            let second = second
                .into_iter()
                .flatten()
                .map(|(code, tool)| standing_in((code, tool)));
            all.extend(
                [self.reference()]
                    .into_iter()
                    .chain(second.filter(|it| it.program().is_ok())),
            );
        }
        all.iter().try_for_each(|it| it.program().map(drop))?;
        Ok(all)
    }

    /// Does `work` while the programs that a search needs are built. Their faults show at their use.
    pub(crate) fn beside_tools<T: Send>(&self, work: impl Fn() -> T + Sync) -> T {
        let steps = parallel::map(self.judge.options.jobs, 0..2, |step| match step {
            0 => Some(work()),
            _ => {
                self.cases().build_tools(self.is_against());
                drop(self.trusted(false));
                None
            }
        });
        steps.into_iter().flatten().next().unwrap_or_else(work)
    }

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
            heat: Heat::Fresh,
            is_lent: self.is_collected,
        }
    }

    pub(crate) fn generator(&self) -> Generator<'_> {
        Generator {
            builder: self.builder(),
            validator: self.validator(),
            tool: &self.generator,
            sources: &self.sources,
        }
    }

    pub(crate) fn reference(&self) -> Reference<'_> {
        Reference {
            builder: self.builder(),
            grader: self.grader(),
            tool: &self.reference,
            code: None,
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
