//! How a slow solution's time grows with the size of the input, beside the reference's.

use std::time::Duration;

use super::{Hunt, Trial};
use crate::error::Result;
use crate::input::{Request, Size};
use crate::judge::CaseResult;
use crate::verdict::Verdict;

/// The smallest sizes are for a time that doubles with every cell or node.
const SIZES: [Size; 10] = [
    Size::UpTo(4),
    Size::UpTo(8),
    Size::UpTo(14),
    Size::Percent(1),
    Size::Percent(2),
    Size::Percent(4),
    Size::Percent(8),
    Size::Percent(15),
    Size::Percent(30),
    Size::Percent(60),
];
const MOST_STEPS: usize = 6;
const PATIENCE: Duration = Duration::from_secs(2);
/// A shorter time is mostly that of starting the program.
const TELLING: Duration = Duration::from_millis(250);

#[derive(Clone, Debug)]
pub struct Step {
    /// Cells, or nodes plus edges; else the largest number; bytes without a description.
    pub size: u64,
    pub cpu: Duration,
    /// Whether the solution was stopped, so that `cpu` is only a lower bound.
    pub stopped: bool,
    pub reference: Duration,
}

/// By how many times the size and the time grew, in the step where the time ran furthest ahead;
/// nothing if it kept near the size throughout.
pub fn steepest(steps: &[Step]) -> Option<(f64, f64)> {
    let ratios = steps
        .windows(2)
        .filter(|pair| pair[1].cpu >= TELLING)
        .map(|pair| {
            let before = pair[0].cpu.max(Duration::from_millis(1));
            (
                pair[1].size as f64 / pair[0].size as f64,
                pair[1].cpu.div_duration_f64(before),
            )
        });
    ratios
        .filter(|(size, time)| *time >= size.powf(1.5))
        .max_by(|a, b| (a.1 / a.0).total_cmp(&(b.1 / b.0)))
}

pub fn largest_number(input: &str) -> u64 {
    let numbers = input.split(|letter: char| !letter.is_ascii_digit());
    numbers
        .filter_map(|digits| digits.parse().ok())
        .max()
        .unwrap_or(0)
}

impl Hunt<'_> {
    /// Times inputs like `slow` at growing sizes, up to the first that takes too long.
    pub(super) fn growth(&self, slow: &Trial, origin: Option<&Request>) -> Result<Vec<Step>> {
        let patience = self
            .haste
            .map_or(PATIENCE, |_| self.budget.time.min(PATIENCE) / 2);
        let limit = patience.min(self.full_limit());
        let full_size = self.size_of(&slow.input);
        let mut inputs = origin.map_or(Vec::new(), |origin| self.remade(origin, full_size));
        if inputs.len() < 2 {
            inputs = self.halves(&slow.input);
        }
        let (mut steps, deadline) = (Vec::new(), self.deadline());
        let in_time = self.growing.get_or_init(|| inputs).iter();
        for (size, input) in in_time
            .take_while(|_| self.haste.is_none() || !deadline.has_passed())
            .cloned()
        {
            let Some(trial) = self.trial(input, limit, true)? else {
                continue;
            };
            steps.push(self.step(size, &trial)?);
            if is_stopped(&trial.result) {
                break;
            }
        }
        if !steps.last().is_some_and(|last| last.stopped) {
            steps.push(self.step(full_size, slow)?);
        }
        Ok(steps.split_off(steps.len().saturating_sub(MOST_STEPS)))
    }

    fn step(&self, size: u64, trial: &Trial) -> Result<Step> {
        Ok(Step {
            size,
            cpu: trial.result.cpu,
            stopped: is_stopped(&trial.result),
            reference: self
                .bench
                .grader()
                .grade(self.trust.first().program()?, &trial.case)
                .cpu,
        })
    }

    /// The same shape at sizes below `full_size`, each well above the one before.
    fn remade(&self, origin: &Request, full_size: u64) -> Vec<(u64, String)> {
        let mut inputs: Vec<(u64, String)> = Vec::new();
        for size in SIZES {
            // A number that the request fixes may not fit a smaller input.
            let Ok(input) = self.bench.generator().input(&Request {
                size,
                ..origin.clone()
            }) else {
                continue;
            };
            let size = self.size_of(&input);
            let last = inputs.last().map_or(0, |(size, _)| *size);
            if size > last + last / 2 && size + size / 2 < full_size {
                inputs.push((size, input));
            }
        }
        inputs
    }

    /// The input cut to about half again and again, smallest first.
    fn halves(&self, input: &str) -> Vec<(u64, String)> {
        let halved = |(size, input): &(u64, String)| {
            let description = self.description()?;
            let instance = self.read(input)?;
            let smaller = description.smaller(&instance).take(16);
            let smaller = smaller.map(|smaller| description.write(&smaller));
            smaller
                .map(|input| (self.size_of(&input), input))
                .find(|(half, input)| {
                    (size / 5 + 1..=size - size.div_ceil(3)).contains(half)
                        && matches!(self.bench.validator().programs_objection(input), Ok(None))
                })
        };
        let whole = (self.size_of(input), input.to_owned());
        let halves = std::iter::successors(Some(whole), halved).skip(1);
        let mut halves: Vec<_> = halves.take(2 * MOST_STEPS).collect();
        halves.reverse();
        halves
    }

    fn size_of(&self, input: &str) -> u64 {
        match self.read(input).map(|instance| instance.size()) {
            Some(0) => largest_number(input),
            Some(size) => size,
            None => input.len() as u64,
        }
    }
}

fn is_stopped(result: &CaseResult) -> bool {
    matches!(result.verdict, Verdict::Tle | Verdict::Mle)
}
