//! From the targets on a command line to the list of what to judge.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use crate::error::{Error, Result};
use crate::problem::Problem;
use crate::text;
use crate::workspace::{self, Code, Located, Workspace};

#[derive(Clone, Debug)]
pub struct Task {
    pub code: Code,
    pub problem: Located,
}

#[derive(Default)]
pub struct Agenda {
    pub tasks: Vec<Task>,
    /// Wrong targets and broken problems. They stop nothing else from being judged.
    pub errors: Vec<Error>,
}

struct Planner<'a> {
    workspace: &'a Workspace,
    /// The problem that every file is judged against.
    chosen: Option<String>,
    every_reference: bool,
    agenda: Agenda,
}

impl Agenda {
    pub fn new(
        workspace: &Workspace,
        targets: &[PathBuf],
        problem: Option<&str>,
        every_reference: bool,
    ) -> Result<Self> {
        let chosen = problem.map(|name| workspace.resolve(name)).transpose()?;
        let mut planner = Planner {
            workspace,
            chosen: chosen.clone(),
            every_reference,
            agenda: Self::default(),
        };
        match (targets, chosen) {
            ([], Some(id)) => planner.add_problem(&id)?,
            ([], None) => planner.add_everything()?,
            _ => targets
                .iter()
                .for_each(|target| planner.attempt(|planner| planner.add_target(target))),
        }
        let mut seen = HashSet::new();
        planner
            .agenda
            .tasks
            .retain(|task| seen.insert(task.code.main.path.clone()));
        Ok(planner.agenda)
    }
}

/// The one solution that a command is about, and its problem.
pub fn solution_at(
    workspace: &Workspace,
    file: &Path,
    problem: Option<&str>,
) -> Result<(Code, Problem)> {
    let code = code_at(workspace, file)?;
    let id = match (problem, workspace.locate(&code.main.path)) {
        (Some(name), _) => name.to_owned(),
        (None, Located::Problem(id)) => id,
        (None, located) => return Err(Error::new(why_unmatched(&located)).in_file(file)),
    };
    Ok((code, workspace.problem(&id)?))
}

/// The program that a file is, or is a helper of.
pub fn code_at(workspace: &Workspace, file: &Path) -> Result<Code> {
    let path = source_path(workspace, file)?;
    Ok(Code::on_disk(
        &workspace.users_of(&path).pop().unwrap_or(path),
    ))
}

pub fn why_unmatched(located: &Located) -> String {
    match located {
        Located::Ambiguous(choices) => t!("check.ambiguous", choices = choices.join(", ")),
        _ => t!("check.unmatched"),
    }
}

fn source_path(workspace: &Workspace, file: &Path) -> Result<PathBuf> {
    text::read_bytes(file, text::MAX_TEXT_BYTES)?;
    if workspace.languages.for_source(file).is_none() {
        return Err(Error::new(t!("check.not-source"))
            .in_file(file)
            .help(t!("check.not-source-help")));
    }
    workspace::absolute(file)
}

impl Planner<'_> {
    fn attempt(&mut self, step: impl FnOnce(&mut Self) -> Result<()>) {
        let result = step(self);
        self.agenda.errors.extend(result.err());
    }

    fn add_target(&mut self, target: &Path) -> Result<()> {
        let workspace = self.workspace;
        let name = target.to_string_lossy();
        if target.is_dir() {
            let dir = workspace::absolute(target)?;
            let id = dir.file_name().unwrap_or_default().to_string_lossy();
            if dir == workspace.problem_dir(&id)
                || dir == workspace.solution_dir(&id) && workspace.has(&id)
            {
                return self.add_problem(&workspace.resolve(&id)?);
            }
            let sources = workspace.sources_in(&dir)?;
            if !sources.is_empty() {
                sources.iter().for_each(|path| self.add_file(path));
                return Ok(());
            }
            let empty = Error::new(t!("check.no-sources"))
                .in_file(target)
                .help(t!("check.not-source-help"));
            return self.add_problem(&workspace.resolve(&name).map_err(|_| empty)?);
        }
        let is_source_name = workspace.languages.for_source(target).is_some();
        match workspace.resolve(&name) {
            Ok(id) if !(is_source_name && target.exists()) => self.add_problem(&id),
            Err(unknown) if !is_source_name && !target.exists() => Err(unknown),
            _ => source_path(workspace, target).map(|path| self.add_file(&path)),
        }
    }

    /// A helper is no solution, and stands for those that use it.
    fn add_file(&mut self, path: &Path) {
        match &self.workspace.users_of(path)[..] {
            [] => self.add_solution(path),
            users => users.iter().for_each(|user| self.add_solution(user)),
        }
    }

    fn add_solution(&mut self, path: &Path) {
        let problem = self
            .chosen
            .clone()
            .map_or_else(|| self.workspace.locate(path), Located::Problem);
        self.agenda.tasks.push(Task {
            code: Code::on_disk(path),
            problem,
        });
    }

    fn add_problem(&mut self, id: &str) -> Result<()> {
        let own = if self.every_reference {
            Vec::new()
        } else {
            self.workspace.own_solutions(id)?
        };
        own.iter().for_each(|path| self.add_file(path));
        if own.is_empty() && self.add_references(id)? == 0 {
            let file = self.workspace.solution_dir(id).join("solution.py");
            let help = t!(
                "check.no-solution-help",
                file = text::shown_path(&file),
                id = text::shell_word(id)
            );
            return Err(Error::new(t!("check.no-solution", id = id)).help(help));
        }
        Ok(())
    }

    fn add_references(&mut self, id: &str) -> Result<usize> {
        let problem = self.sound_problem(id)?;
        let mut references = self.workspace.references(&problem)?;
        if !self.every_reference && self.workspace.collected(&problem)?.is_some() {
            references.truncate(1);
        }
        if !self.every_reference && references.iter().any(|code| self.workspace.is_rust(code)) {
            references.retain(|code| self.workspace.is_rust(code));
        }
        let count = references.len();
        let task = |code| Task {
            code,
            problem: Located::Problem(id.to_owned()),
        };
        self.agenda.tasks.extend(references.into_iter().map(task));
        Ok(count)
    }

    fn sound_problem(&self, id: &str) -> Result<Problem> {
        let problem = self.workspace.problem(id)?;
        problem.require_cases()?;
        problem.require_readable_cases()?;
        Ok(problem)
    }

    fn add_everything(&mut self) -> Result<()> {
        let workspace = self.workspace;
        if !self.every_reference {
            let own = workspace.sources_in(&workspace.root.join("solutions"))?;
            own.iter().for_each(|path| self.add_file(path));
        }
        let on_disk = workspace.ids_on_disk();
        if self.agenda.tasks.is_empty() {
            // In a workspace with problems of its own, the built-in ones are not what is meant.
            let is_meant = |id: &&String| on_disk.is_empty() || workspace.is_on_disk(id);
            for id in workspace.ids().iter().filter(is_meant) {
                self.attempt(|planner| planner.add_references(id).map(drop));
            }
            return Ok(());
        }
        let problems = Vec::from_iter(self.agenda.tasks.iter().map(|task| task.problem.clone()));
        let is_judged = |id: &str| problems.contains(&Located::Problem(id.to_owned()));
        for id in on_disk.iter().filter(|id| !is_judged(id)) {
            self.attempt(|planner| planner.sound_problem(id).map(drop));
        }
        Ok(())
    }
}
