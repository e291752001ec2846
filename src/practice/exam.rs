//! A mock test: which problems, until when, and what counts as handed in.

use serde::{Deserialize, Serialize};

use super::{Progress, seconds, topics};
use crate::cache;
use crate::problem::{File, Problem};
use crate::workspace::{Code, Workspace};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Exam {
    pub started_at: u64,
    pub ends_at: u64,
    pub papers: Vec<Paper>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Paper {
    pub problem: String,
    /// Relative to the workspace.
    pub file: String,
    /// The file's text when it was last checked in time, at first the starter's.
    pub submitted: String,
}

impl Exam {
    /// Draws problems, and orders them by level. Unsolved ones come first, then those of a kind
    /// and then of a level that the paper has least of.
    pub fn draw(
        mut problems: Vec<Problem>,
        progress: &Progress,
        count: usize,
        seed: u64,
    ) -> Vec<Problem> {
        problems.sort_by_cached_key(|problem| {
            cache::key([&seed.to_le_bytes()[..], problem.id.as_bytes()])
        });
        let mut drawn: Vec<Problem> = Vec::new();
        while drawn.len() < count {
            let rank = |problem: &Problem| {
                let alike = |it: &&Problem| kind(it) == kind(problem);
                let as_hard = |it: &&Problem| it.level == problem.level;
                (
                    progress.record(&problem.id).is_solved(),
                    drawn.iter().filter(alike).count(),
                    drawn.iter().filter(as_hard).count(),
                )
            };
            let Some(best) = (0..problems.len()).min_by_key(|at| rank(&problems[*at])) else {
                break;
            };
            drawn.push(problems.remove(best));
        }
        drawn.sort_by_key(|problem| problem.level);
        drawn
    }

    pub(super) fn submit(&mut self, file: &str, source: &str, now: u64) {
        if let Some(paper) = self
            .papers
            .iter_mut()
            .find(|paper| paper.file == file && now < self.ends_at)
        {
            source.clone_into(&mut paper.submitted);
        }
    }

    /// What is scored: the file if it was last saved in time, else its last check in time.
    /// Also says whether a later change was left out.
    pub fn handed_in(&self, workspace: &Workspace, paper: &Paper) -> (Code, bool) {
        let path = workspace.root.join(&paper.file);
        let saved_at = path
            .metadata()
            .and_then(|metadata| metadata.modified())
            .map(seconds);
        if saved_at.is_ok_and(|saved_at| saved_at < self.ends_at) {
            return (Code::on_disk(&path), false);
        }
        let changed = File::on_disk(&path)
            .source_text()
            .is_ok_and(|text| text != paper.submitted);
        (
            Code::single(File::in_memory(path, paper.submitted.clone())),
            changed,
        )
    }
}

fn kind(problem: &Problem) -> Option<&str> {
    problem.topic.as_deref().map(topics::kind)
}
