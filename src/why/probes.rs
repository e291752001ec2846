//! The few inputs that every promising edit meets, and what the source does on them as it stands.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use super::Lab;
use super::batch::{Batch, Leash, UNEDITED};
use crate::edit::Visits;
use crate::error::Result;
use crate::judge::{Peek, parallel};
use crate::problem::CleanCase;

/// How many fresh inputs are sorted into failing and passing ones, and how many of each are kept.
const SURVEYED: usize = 60;
const FAILING: usize = 8;
const PASSING: usize = 24;
const MAX_CASE_BYTES: usize = 4 << 10;
/// For the input that was found, and for the others, which can be left out if they take longer.
const LONG: Leash = Leash {
    visits: 30_000_000,
    time: Duration::from_millis(1000),
};
const SHORT: Leash = Leash {
    visits: 300_000,
    time: Duration::from_millis(60),
};
/// How much of an answer is compared for likeness.
const COMPARED_CHARS: usize = 100;

#[derive(Clone)]
pub struct Probe {
    pub case: CleanCase,
    pub leash: Leash,
    /// From 0 for a crash to 1 for the right answer.
    pub closeness: f32,
    pub answer: String,
    pub visits: Visits,
    pub took: Duration,
}

/// The failing ones come first, and of those the input that was found.
#[derive(Clone, Default)]
pub struct Probes(pub Vec<Probe>);

/// A wrong answer is nearer than none, and nearer still if it looks like the right one.
pub fn closeness(case: &CleanCase, peek: &Peek) -> Result<f32> {
    let Some(answer) = peek.answer.as_ref().filter(|_| !peek.is_right) else {
        return Ok(f32::from(peek.is_right));
    };
    let expected = case.expected.text()?;
    let start = |text: &str| String::from_iter(text.chars().take(COMPARED_CHARS));
    // That one number looks like another says nothing, so only what is around it counts.
    let is_number = |text: &str| text.trim().parse::<i64>().is_ok();
    let are_numbers = is_number(answer) && is_number(&expected);
    let shown = |text: &str| {
        if are_numbers {
            text.replace(text.trim(), "0")
        } else {
            start(text)
        }
    };
    let has_same_words = answer.split_whitespace().eq(expected.split_whitespace());
    let likeness = 0.7 * strsim::normalized_levenshtein(&shown(answer), &shown(&expected)) as f32
        + 0.3 * f32::from(has_same_words);
    Ok(0.15 + 0.5 * likeness)
}

impl Probe {
    fn measured(lab: &Lab, batch: &Batch, case: &CleanCase, leash: Leash) -> Result<Self> {
        let (mut peek, visits) = batch.count(lab, case, leash)?;
        // Counting may be what used up the time.
        if peek.answer.is_none() && peek.took >= leash.time || peek.took > SHORT.time {
            peek = batch.run(lab, UNEDITED, case, leash)?;
        }
        let has_stopped =
            peek.answer.is_none() && (visits.total >= leash.visits / 2 || peek.took >= leash.time);
        Ok(Self {
            case: case.clone(),
            leash: match has_stopped {
                true => leash,
                // A right program may do more than one that crashed early.
                false => Leash {
                    visits: visits.total * 20
                        + SHORT.visits / if peek.answer.is_some() { 6 } else { 1 },
                    time: peek.took * 3 + Duration::from_millis(12),
                },
            },
            closeness: closeness(case, &peek)?,
            answer: peek.answer.unwrap_or_default(),
            took: peek.took,
            visits,
        })
    }

    pub fn fails(&self) -> bool {
        self.closeness < 1.0
    }
}

impl Probes {
    /// `slow` stands for a failing input that is too large to try edits on.
    pub fn survey(lab: &Lab, batch: &Batch, slow: Option<&(CleanCase, Leash)>) -> Result<Self> {
        let (bench, found) = (lab.inquiry.bench, &lab.inquiry.finding.trial);
        let (first, leash) = slow.map_or((&found.case, LONG), |(case, leash)| (case, *leash));
        let first = Probe::measured(lab, batch, first, leash)?;
        let is_small = |case: &&CleanCase| {
            case.input
                .text()
                .is_ok_and(|it| it.len() <= MAX_CASE_BYTES && it != found.input)
        };
        let mut cases = Vec::from_iter(
            bench
                .cases()
                .stored
                .iter()
                .filter(is_small)
                .take(SURVEYED)
                .cloned(),
        );
        let met = lab
            .inquiry
            .hunt
            .iter()
            .flat_map(|hunt| [hunt.met(false, FAILING / 2), hunt.met(true, PASSING / 2)]);
        cases.extend(met.flatten().filter(|case| is_small(&case)));
        let stored = cases.len();
        let until = lab.share_of_the_rest(0.04);
        cases.extend(
            lab.pool
                .cases_while(0, SURVEYED, 8, &|| Instant::now() < until)?,
        );
        // Some programs do the same long work for any input.
        let leash = match first.answer.is_empty() || first.case.input.text()?.len() > MAX_CASE_BYTES
        {
            true => SHORT,
            false => Leash {
                visits: SHORT.visits.max(first.visits.total * 3),
                time: SHORT.time.max(first.took * 3),
            },
        };
        let until = lab.share_of_the_rest(0.1);
        let in_time = cases
            .iter()
            .enumerate()
            .take_while(|(index, _)| *index < 2 || Instant::now() < until);
        let measure =
            |(index, case)| Ok((index < stored, Probe::measured(lab, batch, case, leash)?));
        let (mut failing, mut passing) = (Vec::new(), Vec::new());
        for measured in parallel::map(lab.jobs(), in_time, measure) {
            let (is_stored, probe): (bool, Probe) = measured?;
            let has_stopped = probe.answer.is_empty() && probe.leash.visits == leash.visits;
            if !probe.fails() {
                passing.push(probe);
            } else if !has_stopped
                && (is_stored || failing.len() < 2 * FAILING && lab.pool.stands_by(&probe.case)?)
            {
                failing.push(probe);
            }
        }
        failing.sort_by_key(|probe| probe.visits.total);
        if lab.inquiry.hunt.is_some() {
            failing.truncate(FAILING - 1);
            passing.truncate(PASSING);
        }
        Ok(Self([vec![first], failing, passing].concat()).sorted())
    }

    /// The same inputs, for an edited source.
    pub fn again(&self, lab: &Lab, batch: &Batch) -> Result<Self> {
        let measure = |probe: &Probe| {
            let leash = Leash {
                time: probe.leash.time * 2,
                ..probe.leash
            };
            Ok(Probe {
                leash: probe.leash,
                ..Probe::measured(lab, batch, &probe.case, leash)?
            })
        };
        let measured = parallel::map(lab.jobs(), self.0.iter(), measure);
        Ok(Self(measured.into_iter().collect::<Result<_>>()?).sorted())
    }

    fn sorted(mut self) -> Self {
        self.0.sort_by_key(|probe| !probe.fails());
        self
    }

    pub fn failing(&self) -> &[Probe] {
        &self.0[..self.0.partition_point(Probe::fails)]
    }

    pub fn passing(&self) -> &[Probe] {
        &self.0[self.failing().len()..]
    }

    /// For each line, the share of the passing runs that reach it, if every failing run does. Of
    /// several places on one line, the one that fewest reach counts.
    pub fn rarity(&self) -> BTreeMap<usize, f32> {
        let mut lines = BTreeMap::new();
        for place in self
            .failing()
            .iter()
            .take(1)
            .flat_map(|it| &it.visits.places)
        {
            let reaches = |probe: &&Probe| probe.visits.places.contains(place);
            if self
                .failing()
                .iter()
                .all(|it| reaches(&it) || it.visits.places.is_empty())
            {
                // Half a run more on each side keeps a few runs from saying much.
                let share = (self.passing().iter().filter(reaches).count() as f32 + 0.5)
                    / (self.passing().len() as f32 + 0.5);
                let least = lines.entry(place.0).or_insert(share);
                *least = share.min(*least);
            }
        }
        lines
    }
}
