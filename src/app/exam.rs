//! A mock test: it is begun, shown again while it runs, and scored at its end.

use super::start::{settle_in, which_language};
use super::{Desk, Event, Statement, Status, UseCase};
use crate::error::{Error, Result};
use crate::judge::{Run, Selection, Stop};
use crate::language::Language;
use crate::practice::{self, Exam, Paper};
use crate::problem::{File, Problem};
use crate::verdict::Verdict;

pub struct MockTest {
    pub problems: usize,
    pub minutes: u64,
    pub seed: Option<u64>,
    /// Hands in before the time is up.
    pub finish: bool,
}

impl UseCase for MockTest {
    fn perform(&self, desk: &mut Desk) -> Result<Status> {
        let exam = match desk.progress()?.exam {
            Some(exam) if self.finish || desk.now >= exam.ends_at => return score(desk, &exam),
            Some(exam) => exam,
            None if self.finish => {
                return Err(Error::new(t!("exam.none")).help(t!("exam.none-help")));
            }
            None => match settle_in(desk)? {
                Some(language) => self.begin(desk, &language)?,
                None => return Ok(which_language(desk)),
            },
        };
        let shown = |paper: &Paper| {
            let statement = Statement::of(desk.workspace.problem(&paper.problem)?)?;
            Ok((statement, desk.workspace.root.join(&paper.file)))
        };
        desk.emit(Event::ExamRunning {
            papers: exam.papers.iter().map(shown).collect::<Result<_>>()?,
            seconds_left: exam.ends_at - desk.now,
        });
        Ok(Status::Success)
    }
}

impl MockTest {
    fn begin(&self, desk: &Desk, language: &Language) -> Result<Exam> {
        let (workspace, ids) = (&desk.workspace, desk.workspace.ids());
        // An exam needs hidden cases, which a problem with examples alone has not.
        let has_hidden_cases = |it: &Problem| it.case_names().count() > it.examples().count();
        let problems = ids.iter().filter_map(|id| workspace.problem(id).ok());
        let pool = problems.filter(has_hidden_cases).collect();
        let paper = |problem: Problem| {
            let path = practice::starter(workspace, &problem, language, Some("exam"))?.path;
            Ok(Paper {
                problem: problem.id,
                file: workspace.relative(&path),
                submitted: File::on_disk(path).text()?,
            })
        };
        desk.update(|progress| {
            if progress.exam.is_some() {
                return Err(Error::new(t!("exam.running")).help(t!("exam.running-help")));
            }
            let drawn = Exam::draw(pool, progress, self.problems, self.seed.unwrap_or(desk.now));
            let exam = Exam {
                started_at: desk.now,
                ends_at: desk.now + self.minutes * 60,
                papers: drawn.into_iter().map(paper).collect::<Result<_>>()?,
            };
            Ok(progress.exam.insert(exam).clone())
        })
    }
}

fn score(desk: &Desk, exam: &Exam) -> Result<Status> {
    let (workspace, judge) = (&desk.workspace, desk.judge()?);
    let selection = Selection {
        stop: Stop::Never,
        pinpoint: true,
        or_faster: true,
        ..Selection::default()
    };
    desk.emit(Event::Planned(exam.papers.len()));
    let mut runs = Vec::new();
    for paper in &exam.papers {
        let (code, changed_late) = exam.handed_in(workspace, paper);
        let id = &paper.problem;
        // A problem that has since broken must not keep the exam from ever ending.
        let bench = workspace.problem(id).and_then(|it| judge.bench(it));
        let on_case = |results: &[_], total| desk.on_case(&code, results, total);
        let run = match &bench {
            Ok(bench) => bench.run_telling(&code, &selection, &on_case),
            Err(error) => judge.unjudged(Some(id), &code, Verdict::Error, error.to_string()),
        };
        if judge.options.cancel.is_cancelled() {
            return Err(Error::new(t!("judge.cancelled")));
        }
        desk.emit(Event::PaperScored {
            judged: Box::new(desk.judged(run.clone(), bench.as_ref().ok())),
            changed_late,
        });
        runs.push(run);
    }
    desk.update(|progress| {
        progress.exam = None;
        for run in &runs {
            progress.note(run, &workspace.relative(&run.solution), None, desk.now);
        }
        Ok(())
    })?;

    let share = |run: &Run| run.passed() as f64 / run.total.max(1) as f64;
    let points: f64 = runs.iter().map(share).sum();
    let solved = runs.iter().filter(|run| run.verdict == Verdict::Ac).count();
    let failed = Vec::from_iter(runs.iter().filter(|run| run.verdict.is_failure()));
    desk.emit(Event::ExamScored {
        score: (points * 100.0 / runs.len().max(1) as f64) as u32,
        solved,
        count: runs.len(),
        seconds: desk.now.min(exam.ends_at).saturating_sub(exam.started_at),
        first_failed: failed.first().map(|run| run.solution.clone()),
    });
    Ok(match failed.len() {
        failures if solved + failures < runs.len() => Status::Unjudged,
        0 => Status::Success,
        _ => Status::Failed,
    })
}
