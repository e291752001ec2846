//! What a hunt found.

use super::clues::Clue;
use super::growth::Step;
use crate::error::Result;
use crate::judge::CaseResult;
use crate::problem::CleanCase;
use crate::verdict::Verdict;
use crate::workspace::Mistake;

/// A solution's run on one input.
#[derive(Clone, Debug)]
pub struct Trial {
    pub input: String,
    pub case: CleanCase,
    pub result: CaseResult,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shrunk {
    /// No single step makes it smaller.
    Fully,
    OutOfTime,
    /// The problem has no description, or the failure is one of size.
    No,
}

#[derive(Clone, Debug)]
pub struct Finding {
    pub trial: Trial,
    /// Cells, or nodes plus edges, or the items of lists; absent without a description.
    pub size: Option<u64>,
    pub shrunk: Shrunk,
    pub mistake: Option<Mistake>,
    /// On how many inputs that mistake went wrong in the same way.
    pub alike: usize,
    pub clue: Option<Clue>,
    /// For a TLE: the time at growing sizes.
    pub growth: Vec<Step>,
}

impl Finding {
    /// A failure as it was met, with nothing more known of it.
    pub(crate) fn of(case: CleanCase, result: CaseResult) -> Result<Self> {
        let input = case.input.text()?.into_owned();
        Ok(Self {
            trial: Trial {
                input,
                case,
                result,
            },
            size: None,
            shrunk: Shrunk::No,
            mistake: None,
            alike: 0,
            clue: None,
            growth: Vec::new(),
        })
    }

    /// Whether the solution needs too much time or memory for a large input.
    pub fn is_one_of_size(&self) -> bool {
        matches!(self.trial.result.verdict, Verdict::Tle | Verdict::Mle)
            && self.clue != Some(Clue::Endless)
    }
}

#[derive(Clone, Debug, Default)]
pub struct HuntSummary {
    pub tried: usize,
    /// Every run of the solution, those for shrinking and naming too.
    pub runs: usize,
    /// How many of those are the problem's own cases.
    pub cases: usize,
    /// How many answers differed from the reference's where another answer may be right too.
    pub undecided: usize,
    pub largest_bytes: usize,
    /// Whether inputs were left out for want of time.
    pub out_of_time: bool,
    pub finding: Option<Finding>,
}

impl HuntSummary {
    pub(crate) fn count(&mut self, input_bytes: usize, is_own_case: bool, verdict: Verdict) {
        self.tried += 1;
        self.cases += usize::from(is_own_case);
        self.undecided += usize::from(verdict == Verdict::Skip);
        self.largest_bytes = self.largest_bytes.max(input_bytes);
    }
}

/// How far the inputs of a hunt can be believed.
#[derive(Clone, Debug, Default)]
pub struct Doubt {
    /// Whether inputs were made or cut by kote's own guess at the format.
    pub is_drafted: bool,
    /// That guess, where it is a description.
    pub draft: Option<String>,
    /// How many inputs had no answer to trust.
    pub dropped: usize,
    /// How the trusted program first failed.
    pub fault: Option<String>,
    /// The failing input before it was shrunk by a guess.
    pub original: Option<String>,
}
