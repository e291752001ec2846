//! Beginning a problem, or going back to the one at hand.

use std::path::PathBuf;

use super::{Desk, Event, Question, Statement, Status, UseCase};
use crate::error::{Error, Result};
use crate::language::Language;
use crate::practice;
use crate::workspace;

#[derive(Default)]
pub struct Start {
    /// Without it, the next that is unsolved or due.
    pub problem: Option<String>,
    /// Where in the learning order to look on from.
    pub after: Option<String>,
    /// A new file, beside the learner's earlier one.
    pub again: bool,
}

/// Finds the file that was edited last. If there is none yet, a problem is started.
pub struct Resume {
    /// A file, or a problem's name.
    pub target: Option<PathBuf>,
}

impl UseCase for Start {
    fn perform(&self, desk: &mut Desk) -> Result<Status> {
        if let Some(name) = &self.problem {
            let sharing = desk.workspace.sharing_title(name);
            let is_shared = sharing.len() > 1 && !desk.workspace.has(name);
            let chosen = match desk.app.answers.problem.as_deref() {
                None if is_shared => return which_problem(desk, sharing),
                chosen => chosen.filter(|id| is_shared && !id.is_empty()),
            };
            let id = desk.workspace.resolve(chosen.unwrap_or(name))?;
            return open(desk, &id, self.again);
        }
        let id = next_id(desk, self.after.as_deref())?;
        let is_review = self.after.is_none() && desk.progress()?.record(&id).is_solved();
        open(desk, &id, self.again || is_review)
    }
}

impl UseCase for Resume {
    fn perform(&self, desk: &mut Desk) -> Result<Status> {
        let workspace = &desk.workspace;
        let (id, own) = match &self.target {
            Some(file) if file.is_file() || workspace.languages.for_source(file).is_some() => {
                (None, vec![workspace::absolute(file)?])
            }
            Some(name) => {
                let id = workspace.resolve(&name.to_string_lossy())?;
                (Some(id.clone()), workspace.own_solutions(&id)?)
            }
            None => (
                None,
                workspace.sources_in(&workspace.root.join("solutions"))?,
            ),
        };
        let Some(file) = crate::files::last_edited(own) else {
            return open(desk, &id.map_or_else(|| next_id(desk, None), Ok)?, false);
        };
        desk.emit(Event::Resumed(file));
        Ok(Status::Success)
    }
}

pub fn next_id(desk: &Desk, after: Option<&str>) -> Result<String> {
    let ids = desk.workspace.ids();
    let next = desk.progress()?.next(&ids, after, desk.now).cloned();
    next.ok_or_else(|| Error::new(t!("practice.all-solved")).help(t!("practice.all-solved-help")))
}

fn open(desk: &mut Desk, id: &str, again: bool) -> Result<Status> {
    let Some(language) = settle_in(desk)? else {
        return Ok(which_language(desk));
    };
    let statement = Statement::of(desk.workspace.problem(id)?)?;
    let stem = again.then_some("again");
    let starter = practice::starter(&desk.workspace, &statement.problem, &language, stem)?;
    desk.update(|progress| Ok(progress.current.replace(id.to_owned())))?;
    desk.emit(Event::Started {
        statement,
        file: starter.path,
        is_new: starter.is_new,
    });
    Ok(Status::Success)
}

/// The language to write starters in, if one is known. The first one chosen is remembered, and a
/// plain folder becomes a workspace.
pub fn settle_in(desk: &mut Desk) -> Result<Option<Language>> {
    let remembered = desk.workspace.settings.language.as_ref();
    let Some(name) = desk.app.answers.language.as_ref().or(remembered) else {
        return Ok(None);
    };
    let language = desk.workspace.languages.named(name)?.clone();
    if remembered.is_none() {
        practice::remember_language(&desk.workspace.root, &language)?;
        desk.workspace = desk.app.workspace()?;
    }
    Ok(Some(language))
}

fn which_problem(desk: &Desk, sharing: Vec<(&str, String)>) -> Result<Status> {
    let choice = |(id, label): (&str, String)| {
        let problem = desk.workspace.problem(id)?;
        Ok((id.to_owned(), format!("{label}  {}", problem.name())))
    };
    let choices = sharing.into_iter().map(choice).collect::<Result<_>>()?;
    Ok(Status::Asks(Question::Problem(choices)))
}

pub fn which_language(desk: &Desk) -> Status {
    Status::Asks(Question::Language(desk.workspace.languages.clone()))
}
