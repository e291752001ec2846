//! Where the learner stands: their language, the problem at hand and the exam. It changes nothing.

use serde::Serialize;

use super::{Desk, Event, Status, UseCase};
use crate::error::Result;
use crate::language::Language;
use crate::practice::{Exam, Paper};

pub struct Survey;

#[derive(Serialize)]
pub struct Standing {
    root: String,
    /// The languages that have starters.
    languages: Vec<LanguageForm>,
    language: Option<String>,
    current: Option<String>,
    /// The exam that has not been scored yet.
    exam: Option<ExamForm>,
}

#[derive(Serialize)]
struct LanguageForm {
    id: String,
    name: String,
    /// How to install it, if it is missing.
    install: Option<String>,
}

#[derive(Serialize)]
struct ExamForm {
    seconds_left: u64,
    papers: Vec<PaperForm>,
}

#[derive(Serialize)]
struct PaperForm {
    problem: String,
    title: String,
}

impl UseCase for Survey {
    fn perform(&self, desk: &mut Desk) -> Result<Status> {
        let (workspace, progress) = (&desk.workspace, desk.progress()?);
        // PyPy has no extension of its own, so no file is ever in it.
        let has_files = |it: &&Language| {
            let file = it.extensions.first().map(|end| format!("solution.{end}"));
            let found = file.and_then(|file| workspace.languages.for_source(file.as_ref()));
            it.has_driver() && found.is_some_and(|found| found.id == it.id)
        };
        let language = |it: &Language| LanguageForm {
            id: it.id.clone(),
            name: it.name.clone(),
            install: (!it.is_installed()).then(|| it.install_hint()),
        };
        let paper = |Paper { problem, .. }: &Paper| PaperForm {
            title: (workspace.problem(problem)).map_or(problem.clone(), |it| it.name().into()),
            problem: problem.clone(),
        };
        let exam = |exam: &Exam| ExamForm {
            seconds_left: exam.ends_at.saturating_sub(desk.now),
            papers: exam.papers.iter().map(paper).collect(),
        };
        let chosen = workspace.settings.language.as_ref();
        desk.emit(Event::Surveyed(Standing {
            root: workspace.root.display().to_string(),
            languages: workspace
                .languages
                .all()
                .filter(has_files)
                .map(language)
                .collect(),
            language: chosen.and_then(|it| Some(workspace.languages.named(it).ok()?.id.clone())),
            exam: progress.exam.as_ref().map(exam),
            current: progress.current,
        }));
        Ok(Status::Success)
    }
}
