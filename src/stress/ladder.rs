//! The inputs to try, smallest first.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use super::budget::Deadline;
use super::trust::is_learners_own;
use crate::describe::Sketch;
use crate::error::Result;
use crate::input::{Loose, Request, Size, Stock};
use crate::judge::Bench;
use crate::problem::CleanCase;

/// Sizes, and how many inputs of each one pass up the ladder makes.
const STEPS: [(u32, usize); 8] = [
    (2, 10),
    (3, 24),
    (4, 30),
    (5, 36),
    (7, 36),
    (10, 30),
    (16, 20),
    (30, 14),
];
/// A drafted input is likelier to be valid when small, so large ones wait for this many passes.
const PASSES_BEFORE_DRAFTED_LARGE: usize = 5;
/// Shares of the maximum. A drafted input of more bytes than `ENOUGH_BYTES` is the last to grow.
const DRAFTED_SHARES: [u32; 4] = [1, 5, 25, 100];
const ENOUGH_BYTES: usize = 150_000;
/// How many variations are proposed for one rung.
const PROPOSALS: u64 = 6;
const MAX_VARIED_BYTES: usize = 4000;

#[derive(Clone, Debug)]
pub enum Rung {
    Described(Request),
    Programmed(Request),
    /// An example or a generated input with a few edits, by their seed.
    Varied(u64),
    /// An input that the learner gave, by its place.
    Given(usize),
    /// One of the problem's cases, by its place.
    Case(usize),
}

impl Rung {
    pub fn is_own_case(&self) -> bool {
        matches!(self, Self::Case(_))
    }

    /// Whether it is tried even when time is up: `stress` must find what `check` does.
    pub fn is_required(&self) -> bool {
        matches!(self, Self::Case(_) | Self::Given(_))
    }

    pub fn is_large(&self) -> bool {
        match self {
            Self::Described(request) | Self::Programmed(request) => {
                matches!(request.size, Size::Percent(_))
            }
            Self::Varied(_) => false,
            Self::Given(_) | Self::Case(_) => true,
        }
    }

    /// What makes this input; nothing for a stored case.
    pub fn request(self, bench: &Bench) -> Option<Request> {
        match self {
            Self::Described(request) | Self::Programmed(request) => Some(request),
            Self::Case(index) => {
                let index = index.checked_sub(bench.problem.cases.len())?;
                Some(bench.problem.generated[index].request())
            }
            Self::Varied(_) | Self::Given(_) => None,
        }
    }
}

/// Makes the inputs of one problem.
pub struct Ladder<'a> {
    bench: &'a Bench<'a>,
    /// Present where the problem says nothing of its inputs.
    sketch: Option<&'a Sketch>,
    given: &'a [String],
    /// What is varied, and what with. Without a draft or a validator to refuse an edit, nothing is.
    varied: Option<(Vec<String>, Stock)>,
    /// Whether the draft's rules have turned out to clash.
    is_draft_barren: AtomicBool,
    largest_drafted: AtomicUsize,
}

fn request(shape: &str, seed: u64, size: Size) -> Request {
    Request {
        shape: shape.to_owned(),
        seed,
        size,
        with: BTreeMap::new(),
    }
}

fn mix(seed: u64, index: usize) -> u64 {
    // Kept below 2^63, which a generator in any language can read.
    (seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 24) + index as u64
}

impl<'a> Ladder<'a> {
    pub fn new(bench: &'a Bench<'a>, sketch: Option<&'a Sketch>, given: &'a [String]) -> Self {
        let varied = match sketch {
            Some(sketch) => Some((sketch.examples.clone(), sketch.stock.clone())),
            None => bench.collection_validator().map(|source| {
                let stored = bench
                    .cases()
                    .stored
                    .iter()
                    .filter_map(|case| case.input.text().ok());
                let stock = Stock {
                    numbers: crate::describe::numbers_in(&source),
                    words: Vec::new(),
                };
                (stored.map(String::from).collect(), stock)
            }),
        };
        let varied = varied.map(|(mut examples, stock): (Vec<String>, _)| {
            examples.retain(|example| example.len() <= MAX_VARIED_BYTES);
            (examples, stock)
        });
        Self {
            bench,
            sketch,
            given,
            varied,
            is_draft_barren: AtomicBool::new(false),
            largest_drafted: AtomicUsize::new(0),
        }
    }

    /// Nothing if what was made is not valid.
    pub fn input(&self, rung: &Rung) -> Result<Option<String>> {
        let (bench, generator) = (self.bench, self.bench.generator().warm());
        match rung {
            Rung::Described(request) if self.sketch.is_some() => self.drafted(request),
            Rung::Described(request) => generator.described(request),
            Rung::Programmed(request) => generator.offered(request),
            Rung::Varied(seed) => self.variation(*seed),
            Rung::Given(index) => Ok(Some(self.given[*index].clone())),
            Rung::Case(index) if *index < bench.cases().stored.len() => {
                let case = bench.cases().at(*index)?;
                let is_valid =
                    self.sketch.is_some() || bench.validator().invalidity(case)?.is_none();
                is_valid
                    .then(|| Ok(case.input.text()?.into_owned()))
                    .transpose()
            }
            Rung::Case(index) => Ok(Some(bench.cases().at(*index)?.input.text()?.into_owned())),
        }
    }

    /// The case itself, if its answer can be trusted.
    pub fn answered(&self, rung: &Rung) -> Result<Option<&'a CleanCase>> {
        let (Rung::Case(index), bench) = (rung, self.bench) else {
            return Ok(None);
        };
        Ok(Some(bench.cases().at(*index)?).filter(|case| !is_learners_own(bench, case)))
    }

    fn drafted(&self, request: &Request) -> Result<Option<String>> {
        let is_enough = self.largest_drafted.load(Ordering::Relaxed) > ENOUGH_BYTES;
        let is_large = matches!(request.size, Size::Percent(_));
        if is_large && is_enough {
            return Ok(None);
        } else if self.is_draft_barren.load(Ordering::Relaxed) {
            return self.variation(request.seed);
        }
        let made = self.bench.generator().warm().described(request);
        self.is_draft_barren
            .fetch_or(made.is_err() && !is_large, Ordering::Relaxed);
        let input = made.ok().flatten();
        self.largest_drafted
            .fetch_max(input.as_ref().map_or(0, String::len), Ordering::Relaxed);
        Ok(input)
    }

    fn variation(&self, seed: u64) -> Result<Option<String>> {
        let (Some((examples, stock)), problem) = (&self.varied, &self.bench.problem) else {
            return Ok(None);
        };
        let generator = self.bench.generator().warm();
        // Rungs take turns by their seeds, so neighbouring seeds would all pick the same.
        let pick = (seed / 3) as usize
            % (examples.len() * if generator.has_program()? { 3 } else { 1 }).max(1);
        let base = match examples.get(pick) {
            Some(example) => Some(example.clone()),
            None if generator.has_program()? => {
                generator.offered(&request("random", seed, Size::UpTo(5)))?
            }
            None => None,
        };
        let base = base.filter(|base| base.len() <= MAX_VARIED_BYTES);
        let Some(loose) = base
            .as_ref()
            .and_then(|it| Loose::read(it, problem.signature.is_some()))
        else {
            return Ok(None);
        };
        for proposal in 0..PROPOSALS {
            let input = problem
                .clean_input(&loose.varied(seed + (proposal << 44), stock))
                .ok();
            if let Some(input) = input.filter(|input| Some(input) != base.as_ref())
                && self.bench.validator().warm().allows(&input)?
            {
                return Ok(Some(input));
            }
        }
        Ok(None)
    }

    fn shapes(&self) -> Vec<&'static str> {
        match self.bench.generator().is_given() {
            true => Vec::new(),
            false => self.bench.generator().shapes(),
        }
    }

    /// Small inputs without end: up the ladder again and again.
    pub fn small(&self, seed: u64) -> impl Iterator<Item = Rung> + use<> {
        let (shapes, is_varied) = (self.shapes(), self.varied.is_some());
        // A generator that cannot be built shows when it is run.
        let programmed = self.bench.generator().has_program().unwrap_or(true);
        let sizes = STEPS
            .into_iter()
            .flat_map(|(size, count)| std::iter::repeat_n(size, count));
        let can_make = is_varied || programmed || !shapes.is_empty();
        sizes
            .take_while(move |_| can_make)
            .cycle()
            .enumerate()
            .map(move |(index, size)| {
                let seed = mix(seed, index);
                if is_varied && (index % 3 == 1 || shapes.is_empty() && !programmed) {
                    return Rung::Varied(seed);
                } else if shapes.is_empty() || programmed && index % 2 == 1 {
                    return Rung::Programmed(request("random", seed, Size::UpTo(size - 1)));
                }
                // Two in three are random, since shapes have few small forms.
                let is_shaped = index % 3 == 2 && (!is_varied || index % 2 == 0);
                let turn = index / if is_varied { 6 } else { 3 };
                let shape = if is_shaped {
                    shapes[turn % shapes.len()]
                } else {
                    "random"
                };
                Rung::Described(request(shape, seed, Size::UpTo(size)))
            })
    }

    /// One pass up the ladder, the problem's cases, each shape at a larger size, then more passes.
    pub fn everything(&self, seed: u64, count: usize) -> impl Iterator<Item = Rung> + use<> {
        let (bench, pass) = (
            self.bench,
            STEPS.iter().map(|(_, count)| count).sum::<usize>(),
        );
        let shaped = |share: u32, (index, shape): (usize, &&str)| {
            Rung::Described(request(shape, mix(seed, index), Size::Percent(share)))
        };
        let (shapes, mut own) = (
            self.shapes(),
            Vec::from_iter((0..self.given.len()).map(Rung::Given)),
        );
        let is_case = |index: &usize| *index < bench.problem.cases.len() || !bench.is_against();
        own.extend(
            (0..bench.problem.case_names().count())
                .filter(is_case)
                .map(Rung::Case),
        );
        let (first, larger) = match self.sketch {
            Some(_) => {
                let plain = Vec::from_iter(
                    shapes
                        .into_iter()
                        .filter(|it| ["random", "high", "chain"].contains(it)),
                );
                let at = |share| {
                    plain
                        .iter()
                        .enumerate()
                        .map(move |shape| shaped(share, shape))
                };
                (
                    pass * PASSES_BEFORE_DRAFTED_LARGE,
                    DRAFTED_SHARES.into_iter().flat_map(at).collect(),
                )
            }
            None => {
                let unanswered = bench
                    .generator()
                    .fixed_requests()
                    .into_iter()
                    .filter(|_| bench.is_against());
                let larger = shapes.iter().enumerate().map(|shape| shaped(20, shape));
                (
                    pass,
                    Vec::from_iter(unanswered.map(Rung::Programmed).chain(larger)),
                )
            }
        };
        // What is known to be valid comes before what is drafted.
        let before = own.split_off(if self.sketch.is_some() { 0 } else { own.len() });
        let more = self.small(seed).take(count).skip(first);
        let start = before
            .into_iter()
            .chain(self.small(seed).take(count.min(first)));
        start.chain(own).chain(larger).chain(more)
    }

    /// Up to `count` different small inputs, spread over the whole ladder.
    pub fn small_inputs(
        &self,
        seed: u64,
        count: usize,
        deadline: Option<&Deadline>,
    ) -> Result<Vec<String>> {
        let mut inputs = Vec::new();
        for rung in self.small(seed).step_by(7).take(count * 4) {
            if inputs.len() == count || deadline.is_some_and(Deadline::has_passed) {
                break;
            }
            let new = self.input(&rung)?.filter(|input| !inputs.contains(input));
            inputs.extend(new);
        }
        Ok(inputs)
    }
}

/// Up to `count` different small inputs, spread over the whole ladder.
pub fn small_inputs(bench: &Bench, seed: u64, count: usize) -> Result<Vec<String>> {
    Ladder::new(bench, None, &[]).small_inputs(seed, count, None)
}
