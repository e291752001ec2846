//! One build that holds many edits, and its runs.

use std::collections::VecDeque;
use std::time::Duration;

use super::Lab;
use crate::edit::{Edit, Reading, Visits, Woven};
use crate::error::Result;
use crate::judge::{Peek, Variants};
use crate::problem::CleanCase;
use crate::program::{Program, Unbuilt};

/// Edits of a higher cost are tried only alone, and after the likelier ones have been combined.
pub const LIKELY: f32 = 4.7;
/// Some compilers name only a few of the edits that they refuse at a time.
const MOST_BUILDS: usize = 10;
/// The number of no edit, in a run that does not count its visits.
pub const UNEDITED: usize = 999_999;
/// What a busy machine, or a runtime's first steps, may add to a run by the clock.
const SLACK: Duration = Duration::from_millis(400);

/// How long a run may go on.
#[derive(Clone, Copy)]
pub struct Leash {
    pub visits: u64,
    pub time: Duration,
}

pub struct Batch {
    program: Program,
    woven: Woven,
    /// The edits that compile, each with its number.
    pub edits: Vec<(usize, Edit)>,
    pub refused: Vec<Edit>,
}

impl Batch {
    /// With little time, a small build that is ready soon is worth more.
    pub fn room(code: &Reading, time: Duration) -> usize {
        code.room() / if time <= Duration::from_secs(2) { 4 } else { 1 }
    }

    /// Takes the edits for one build.
    pub fn fill(code: &Reading, waiting: &mut VecDeque<Edit>, mut room: usize) -> Vec<Edit> {
        let mut edits = Vec::new();
        while room > 0
            && let Some(edit) = waiting.pop_front()
        {
            room = room.saturating_sub(code.bulk(&edit).unwrap_or(0));
            edits.push(edit);
        }
        edits
    }

    /// Nothing if even the unedited source cannot be woven and built.
    pub fn build(
        (variants, original): (&Variants, &Program),
        code: &Reading,
        edits: Vec<Edit>,
    ) -> Option<Self> {
        let mut edits = Vec::from_iter((1..).zip(edits));
        let mut refused = Vec::new();
        for _ in (0..MOST_BUILDS).take_while(|_| !variants.cancel.is_cancelled()) {
            let woven = Woven::of(code, &edits);
            let built = variants.build(original, &woven.text, true);
            match built {
                Ok(program) => {
                    return Some(Self {
                        program,
                        woven,
                        edits,
                        refused,
                    });
                }
                Err(Unbuilt(lines)) => {
                    let blamed = woven.to_blame(code, &edits, &lines);
                    (!blamed.is_empty() && !lines.is_empty()).then_some(())?;
                    let out = edits.extract_if(.., |(number, _)| blamed.contains(number));
                    refused.extend(out.map(|(_, edit)| edit));
                }
            }
        }
        None
    }

    /// For an edit that cannot share a build, such as one of a global array's size.
    pub fn build_alone(lab: &Lab, code: &Reading, edit: Edit) -> Option<Self> {
        let edited = code.rewritten(edit.applied(&code.source))?;
        Some(Self {
            edits: vec![(UNEDITED, edit)],
            ..Self::build(lab.original(), &edited, Vec::new())?
        })
    }

    pub fn is_alone(&self) -> bool {
        self.edits
            .first()
            .is_some_and(|(number, _)| *number == UNEDITED)
    }

    pub fn run(&self, lab: &Lab, number: usize, case: &CleanCase, leash: Leash) -> Result<Peek> {
        let setting = self
            .woven
            .setting(number, leash.visits, leash.time.as_millis());
        lab.variants
            .peek(&self.program, case, &setting, leash.time + SLACK)
    }

    /// A run with no edit, and how often it reached each line.
    pub fn count(&self, lab: &Lab, case: &CleanCase, leash: Leash) -> Result<(Peek, Visits)> {
        let peek = self.run(lab, 0, case, leash)?;
        let visits = self.woven.visits(&peek.notes);
        Ok((peek, visits))
    }
}
