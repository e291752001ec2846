//! What the failures of a solution have in common, for when its mistake has no name.

use super::naming::Behaviour;
use super::{Hunt, Trial, is_readable};
use crate::error::Result;
use crate::judge::parallel;
use crate::verdict::Verdict;

/// Fewer wrong answers than this make no pattern.
const FEWEST: usize = 5;
/// A direction is shared by chance more often than a value is.
const FEWEST_FOR_A_DIRECTION: usize = 8;
/// No input of at most this size, with no number above the second, takes long.
const TINY: (u64, u64) = (12, 100);
/// The same without a description, in bytes, where any number may be a size.
const TINY_UNDESCRIBED: (usize, u64) = (24, 12);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    /// Every test set of the input is answered rightly when it is the only one.
    SetsPassAlone,
    /// It ran out of time or memory on a tiny input.
    Endless,
    /// What holds for each of `count` wrong answers.
    Always { pattern: Pattern, count: usize },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// The solution answers this.
    Answers(i64),
    /// The right answer is this.
    Expected(i64),
    OffBy(i64),
    TooLarge,
    TooSmall,
}

impl Clue {
    pub(crate) fn said(self) -> String {
        let (pattern, count) = match self {
            Self::SetsPassAlone => return t!("stress.sets-pass-alone"),
            Self::Endless => return t!("stress.endless"),
            Self::Always { pattern, count } => (pattern, count),
        };
        match pattern {
            Pattern::Answers(value) => t!("stress.always-answers", count = count, value = value),
            Pattern::Expected(value) => t!("stress.always-expected", count = count, value = value),
            Pattern::OffBy(by @ 0..) => t!("stress.always-over-by", count = count, by = by),
            Pattern::OffBy(by) => t!(
                "stress.always-under-by",
                count = count,
                by = by.unsigned_abs()
            ),
            Pattern::TooLarge => t!("stress.always-over", count = count),
            Pattern::TooSmall => t!("stress.always-under", count = count),
        }
    }
}

impl Hunt<'_> {
    pub(super) fn clue(&self, found: &Trial) -> Result<Option<Clue>> {
        if is_readable(&found.input) && self.sets_pass_alone(found)? {
            return Ok(Some(Clue::SetsPassAlone));
        }
        if found.result.verdict != Verdict::Wa
            || self.bench.problem.has_checker()
            || number(&found.case.expected.text()?).is_none()
        {
            return Ok(None);
        }
        // Shrinking meets only inputs that are like each other, so unrelated ones are added.
        let (limit, deadline) = (self.quick_limit(found.result.cpu), self.deadline());
        let inputs =
            (self.ladder).small_inputs(self.probe_seed(), self.budget.survey, Some(&deadline))?;
        let in_time = inputs.iter().take_while(|_| !deadline.has_passed());
        let jobs = self.bench.judge.options.jobs;
        let observed = parallel::map(jobs, in_time, |input| self.observe(input, limit));
        let observed = observed
            .into_iter()
            .filter_map(Result::transpose)
            .collect::<Result<Vec<_>>>()?;
        if observed.iter().all(|(_, did)| did.is_right()) {
            return Ok(None);
        }
        let wrong: Option<Vec<(i64, i64)>> = (self.seen().values())
            .filter(|(_, did)| !did.is_right())
            .map(|(case, did)| match did {
                Behaviour::Wrong(words) => Some((
                    number(&case.expected.text().ok()?)?,
                    number(&words.join(" "))?,
                )),
                _ => None,
            })
            .collect();
        let wrong = wrong.unwrap_or_default();
        let count = wrong.len();
        Ok(pattern(&wrong).map(|pattern| Clue::Always { pattern, count }))
    }

    fn sets_pass_alone(&self, found: &Trial) -> Result<bool> {
        let (Some(description), Some(instance)) = (self.description(), self.read(&found.input))
        else {
            return Ok(false);
        };
        let sets = instance.sets();
        for set in sets.iter().filter(|_| sets.len() > 1) {
            let alone = description.write(set);
            if self.bench.validator().objection(&alone)?.is_some()
                || !self
                    .observe(&alone, self.full_limit())?
                    .is_some_and(|(_, did)| did.is_right())
            {
                return Ok(false);
            }
        }
        Ok(sets.len() > 1)
    }

    pub(super) fn is_tiny(&self, input: &str) -> bool {
        if !is_readable(input) {
            return false;
        }
        // A row of a board may be written in digits, so a large number counts only where there is
        // nothing else, or where a draft may not know it for a size.
        let has_small_numbers = super::growth::largest_number(input) <= TINY.1;
        let is_guess = self.sketch.is_some() || self.bench.problem.description.is_none();
        match self.read(input).map(|instance| instance.size()) {
            Some(0) => has_small_numbers,
            Some(size) => size <= TINY.0 && (has_small_numbers || !is_guess),
            None => {
                input.len() <= TINY_UNDESCRIBED.0
                    && super::growth::largest_number(input) <= TINY_UNDESCRIBED.1
            }
        }
    }
}

fn number(answer: &str) -> Option<i64> {
    answer.trim().parse().ok()
}

/// What all these pairs of a right and a wrong answer share.
fn pattern(wrong: &[(i64, i64)]) -> Option<Pattern> {
    let all =
        |holds: &dyn Fn(i64, i64) -> bool| wrong.iter().all(|(right, got)| holds(*right, *got));
    let &(first_right, first_got) = wrong.first().filter(|_| wrong.len() >= FEWEST)?;
    let offset = first_got.checked_sub(first_right)?;
    let same_right = all(&|right, _| right == first_right);
    let same_answer = all(&|_, got| got == first_got);
    // A negative answer stands for "none", which is neither more nor less than a number.
    let comparable =
        wrong.len() >= FEWEST_FOR_A_DIRECTION && all(&|right, got| right.min(got) >= 0);
    match () {
        () if same_right && (first_right <= 0 || !same_answer) => {
            Some(Pattern::Expected(first_right))
        }
        () if same_answer => Some(Pattern::Answers(first_got)),
        () if all(&|right, got| got.checked_sub(right) == Some(offset)) => {
            Some(Pattern::OffBy(offset))
        }
        () if comparable && all(&|right, got| got > right) => Some(Pattern::TooLarge),
        () if comparable && all(&|right, got| got < right) => Some(Pattern::TooSmall),
        () => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pattern_holds_for_every_wrong_answer() {
        let of = |count: i64, pair: fn(i64) -> (i64, i64)| {
            pattern(&Vec::from_iter((1..=count).map(pair)))
        };
        assert_eq!(of(5, |n| (n, -1)), Some(Pattern::Answers(-1)));
        assert_eq!(of(5, |_| (-1, 0)), Some(Pattern::Expected(-1)));
        assert_eq!(of(5, |n| (n, n + 1)), Some(Pattern::OffBy(1)));
        assert_eq!(of(8, |n| (n, n * 3)), Some(Pattern::TooLarge));
        assert_eq!(of(8, |n| (n * 3, n)), Some(Pattern::TooSmall));
        assert_eq!(of(4, |n| (n, n + 1)), None);
        assert_eq!(of(8, |n| (n, 9 - n)), None);
        assert_eq!(of(8, |n| (n * 3, n - 2)), None);
    }
}
