//! The first batch of edits, which is built while the failing input is still being looked for.

use std::thread::{Scope, ScopedJoinHandle};
use std::time::Duration;

use super::batch::{Batch, LIKELY};
use crate::edit::{self, Dialect, Reading, Symptoms};
use crate::judge::{Bench, Variants};
use crate::process::Cancel;
use crate::program::Program;

/// Dropping it ends the build, and all other work on edits of the program.
pub struct HeadStart<'s> {
    pub(super) cancel: Cancel,
    building: Option<ScopedJoinHandle<'s, Option<Batch>>>,
}

impl<'s> HeadStart<'s> {
    /// `time` is for the hunt and the inquiry together.
    pub fn new(
        scope: &'s Scope<'s, '_>,
        bench: &'s Bench,
        program: &'s Program,
        time: Duration,
    ) -> Self {
        let cancel = bench.judge.options.cancel.child();
        let own = cancel.clone();
        let build = move || {
            let dialect = Dialect::of(program.language()).filter(|it| !it.switching.is_loader)?;
            let code = Reading::of(&dialect, program.source().to_owned())?;
            let statement = bench.problem.statement();
            let symptoms = Symptoms {
                statement: statement.as_ref().map_or("", |it| it.get()),
                ..Symptoms::default()
            };
            let mut edits = edit::propose(&code, symptoms);
            edits.retain(|it| it.cost <= LIKELY && code.bulk(it).is_some());
            let edits = Batch::fill(&code, &mut edits.into(), Batch::room(&code, time));
            let variants = Variants {
                grader: bench.grader(),
                cancel: &own,
            };
            Batch::build((&variants, program), &code, edits)
        };
        Self {
            cancel,
            building: Some(scope.spawn(build)),
        }
    }

    pub(super) fn wait(&mut self) -> Option<Batch> {
        self.building.take()?.join().ok()?
    }
}

impl Drop for HeadStart<'_> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}
