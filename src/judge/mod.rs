//! Solutions × cases → results. Prints nothing.

mod bench;
mod build;
mod cases;
mod checker;
mod generate;
mod glance;
mod grade;
pub(crate) mod kept;
mod observe;
pub mod parallel;
mod reference;
mod released;
mod results;
mod run;
mod slots;
mod sources;
mod tools;
mod ungraded;
mod validate;
mod variant;

use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

pub use bench::Bench;
pub use cases::pin_of;
pub use kept::STRESS_CASE;
pub(crate) use reference::Reference;
pub use results::{CaseResult, Evidence, Run};
pub(crate) use run::OnCase;
pub use run::{Selection, Stop};
pub use ungraded::Ran;
pub(crate) use variant::{Peek, Variants};

use crate::cache::Cache;
use crate::error::Result;
use crate::language::Language;
use crate::process::{Cancel, Runner};
use crate::program::{BuildFailure, Call, Glimpse, Program, WarmCompilers};
use crate::verdict::Verdict;
use crate::workspace::{Code, Workspace};
use slots::{Slot, Slots};

pub type Built = std::result::Result<Program, BuildFailure>;

#[derive(Clone, Debug)]
pub struct Options {
    /// How many programs may run at once.
    pub jobs: usize,
    pub confined: bool,
    /// Stands in for each problem's own limit.
    pub time_limit: Option<Duration>,
    /// The id of a language that runs the files it has an extension for: `pypy` for `.py`.
    pub language: Option<String>,
    pub cancel: Cancel,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            jobs: thread::available_parallelism().map_or(1, usize::from),
            confined: true,
            time_limit: None,
            language: None,
            cancel: Cancel::default(),
        }
    }
}

pub struct Judge<'w> {
    pub workspace: &'w Workspace,
    pub options: Options,
    pub cache: Cache,
    slots: Slots,
    warm_compilers: Arc<WarmCompilers>,
    idle: Mutex<Vec<Runner>>,
}

impl<'w> Judge<'w> {
    pub fn new(workspace: &'w Workspace, options: Options) -> Result<Self> {
        let slots = Slots::new(options.jobs.max(1));
        let warm_compilers = WarmCompilers::new(options.cancel.clone(), options.confined);
        Ok(Self {
            workspace,
            warm_compilers: Arc::new(warm_compilers),
            options,
            cache: Cache::open()?,
            slots,
            idle: Mutex::default(),
        })
    }

    pub fn language_of(&self, code: &Code) -> Option<&Language> {
        let languages = &self.workspace.languages;
        let by_extension = languages.for_source(&code.main.path)?;
        let chosen = self.options.language.as_ref();
        let chosen = chosen.and_then(|id| languages.named(id).ok());
        let is_shared = |extension: &String| by_extension.extensions.contains(extension);
        let shares_files = |chosen: &&Language| chosen.extensions.iter().any(is_shared);
        Some(chosen.filter(shares_files).unwrap_or(by_extension))
    }

    /// The run of a solution that met no case.
    pub(crate) fn unjudged(
        &self,
        id: Option<&str>,
        code: &Code,
        verdict: Verdict,
        why: String,
    ) -> Run {
        Run {
            language: self.language_of(code).map(|language| language.id.clone()),
            ..Run::without_cases(id, code.main.path.clone(), verdict, why)
        }
    }

    /// Lends a runner once a slot is free. `work` must not ask for a second one.
    pub fn with_runner<T>(&self, work: impl FnOnce(&mut Runner) -> Result<T>) -> Result<T> {
        self.with_slot(false, |runner, _| work(runner))
    }

    fn glance(&self, program: &Program, call: &Call, input: &str) -> Glimpse {
        let _slot = program.is_warm().then(|| self.slots.take(false));
        program.glance(call, input, self.options.confined)
    }

    fn with_slot<T>(
        &self,
        alone: bool,
        work: impl FnOnce(&mut Runner, &Slot) -> Result<T>,
    ) -> Result<T> {
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let slot = self.slots.take(alone);
        let spare = idle().pop();
        let mut runner = spare.map_or_else(|| Runner::new(self.options.confined), Ok)?;
        let result = work(&mut runner, &slot);
        // A runner that failed may be broken; the next run gets a new one.
        if result.is_ok() {
            idle().push(runner);
        }
        result
    }
}
