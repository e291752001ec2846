//! Fits a draft into a workspace: its names, and a time limit that must be measured.

use std::time::Duration;

use super::draft::{Draft, Timing};
use super::write::free_folders;
use crate::error::{Error, Result};
use crate::judge::{Judge, Options, Selection};
use crate::problem::{Folder, MAX_TIME_LIMIT, is_shipped};
use crate::verdict::Verdict;
use crate::workspace::{Code, Workspace};

/// What a submission may take while the limit is not yet known.
const WHILE_MEASURING: Duration = Duration::from_secs(60);

impl Draft {
    /// Fails if the draft cannot become a sound problem of `workspace`. An alias that another
    /// problem has stays that problem's, since its cases are more than a page's examples.
    pub fn fit_into(&mut self, workspace: &Workspace) -> Result<()> {
        free_folders(self, &workspace.root)?;
        if is_shipped(&self.id) {
            let error = Error::new(t!("import.built-in", id = self.id));
            return Err(error.help(t!("import.built-in-help", id = self.id)));
        }
        if let Some(alias) = self.settings.alias.clone()
            && let Ok(other) = workspace.resolve(&alias)
            && (is_shipped(&other) || workspace.is_on_disk(&other))
        {
            self.settings.alias = None;
            self.note(t!("import.alias-taken", alias = alias, id = other));
        }
        let problem = self.problem(&workspace.problem_dir(&self.id))?;
        problem.require_readable_cases()
    }

    /// Sets the time limit by running the package's submissions, where the package asks for that.
    /// `on_solution` hears of each before it runs.
    pub fn measure(
        &mut self,
        workspace: &Workspace,
        options: Options,
        on_solution: &dyn Fn(&str),
    ) -> Result<()> {
        let Some(Timing {
            solutions,
            multiplier,
            step,
        }) = self.timing.take()
        else {
            return Ok(());
        };
        let judge = Judge::new(
            workspace,
            Options {
                time_limit: Some(WHILE_MEASURING),
                ..options
            },
        )?;
        let mut slowest = None;
        // Without the checker's toolchain nothing can be measured, but the import is still whole.
        if let Ok(bench) = judge.bench(self.problem(&workspace.problem_dir(&self.id))?) {
            let all = Folder::in_memory(&workspace.solution_dir(&self.id), self.solutions.clone());
            for (path, entry) in &solutions {
                let mut folder = all.subfolder(path);
                let Some(main) = all.file(path).or(folder.file(entry)).cloned() else {
                    continue;
                };
                folder.files.retain(|(name, _)| name != entry);
                on_solution(path);
                let code = Code {
                    companions: folder.files,
                    ..Code::single(main)
                };
                let run = bench.run(&code, &Selection::default(), &|_, _| {});
                if matches!(
                    run.verdict,
                    Verdict::Ac | Verdict::Wa | Verdict::Re | Verdict::Mle
                ) {
                    slowest = slowest.max(Some(run.slowest()));
                }
            }
        }
        let Some(slowest) = slowest.map(|time| time.as_secs_f64()) else {
            self.note(t!("import.not-measured"));
            return Ok(());
        };
        let limit =
            ((slowest * multiplier / step).ceil().max(1.0) * step).clamp(0.001, MAX_TIME_LIMIT);
        self.settings.time_limit = Some(limit);
        self.note(t!(
            "import.measured",
            limit = limit,
            multiplier = multiplier,
            slowest = format!("{slowest:.2}")
        ));
        Ok(())
    }
}
