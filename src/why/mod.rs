//! From a failing input to the line at fault: tries small edits, and believes only what it has checked.

mod batch;
mod blame;
mod heat;
mod pool;
mod probes;
mod proof;
mod round;
mod search;
mod suspects;

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc;
use std::thread;
use std::time::Instant;

pub use blame::{Blame, Fix, Heat, Reason, Suspect};

use crate::edit::{Dialect, Reading};
use crate::error::Result;
use crate::judge::{Bench, Variants};
use crate::program::Program;
use crate::stress::{Finding, Hunt};
use crate::verdict::Verdict;
use pool::Pool;

/// One failing solution, to be looked into.
pub struct Inquiry<'a> {
    pub bench: &'a Bench<'a>,
    pub program: &'a Program,
    pub finding: &'a Finding,
    /// It makes fresh inputs. Without it there are only the problem's cases.
    pub hunt: Option<&'a Hunt<'a>>,
    pub until: Instant,
    /// Hears how many edits have been tried.
    pub on_edit: &'a (dyn Fn(u64) + Sync),
}

/// What every stage of an inquiry works with.
struct Lab<'a> {
    inquiry: &'a Inquiry<'a>,
    variants: Variants<'a>,
    pool: Pool<'a>,
    tried: AtomicU64,
}

impl Inquiry<'_> {
    /// Ends at `until`, with what is known by then.
    pub fn blame(&self) -> Result<Blame> {
        let cancel = self.bench.judge.options.cancel.child();
        let lab = Lab {
            inquiry: self,
            variants: Variants {
                grader: self.bench.grader(),
                cancel: &cancel,
            },
            pool: Pool::new(self.hunt, &cancel),
            tried: AtomicU64::new(0),
        };
        let (done, waiting) = mpsc::channel::<()>();
        thread::scope(|scope| {
            let (left, cancel) = (
                self.until.saturating_duration_since(Instant::now()),
                &cancel,
            );
            scope.spawn(move || {
                let _ = waiting.recv_timeout(left);
                cancel.cancel();
            });
            let blame = lab.blame();
            drop(done);
            blame
        })
    }
}

impl Lab<'_> {
    fn blame(&self) -> Result<Blame> {
        let Inquiry {
            program, finding, ..
        } = self.inquiry;
        let dialect = Dialect::of(program.language());
        let code = dialect
            .as_ref()
            .and_then(|it| Reading::of(it, program.source().to_owned()));
        let mut findings = search::Findings::default();
        if let Some(code) = code {
            let slow = match finding.trial.result.verdict {
                Verdict::Tle | Verdict::Mle => heat::measure(self, &code, &mut findings)?,
                _ => None,
            };
            search::search(self, code, slow, &mut findings)?;
        }
        Ok(Blame {
            lines: suspects::rank(finding, &findings),
            fix: findings.fix.map(|(fix, _)| fix),
            heat: findings.heat,
            undefined: findings.undefined,
            is_editable: findings.is_editable,
            tried: self.tried.load(Ordering::Relaxed),
            out_of_time: self.is_over(),
        })
    }

    fn is_over(&self) -> bool {
        self.variants.cancel.is_cancelled()
    }

    /// Each thread keeps runtimes of its own warm, and more than a few would only take memory.
    fn jobs(&self) -> usize {
        self.inquiry.bench.judge.options.jobs.min(4)
    }
}
