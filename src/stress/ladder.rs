//! The inputs to try, smallest first.

use std::collections::BTreeMap;

use crate::error::Result;
use crate::input::{Request, Size};
use crate::judge::{Bench, STRESS_CASE};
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

#[derive(Clone, Debug)]
pub enum Rung {
    Described(Request),
    Programmed(Request),
    /// One of the problem's cases, by its place.
    Case(usize),
}

impl Rung {
    pub fn is_own_case(&self) -> bool {
        matches!(self, Self::Case(_))
    }

    /// Nothing if the validator refuses what the description made.
    pub fn input(&self, bench: &Bench) -> Result<Option<String>> {
        match self {
            Self::Described(request) => bench.generator().described(request),
            Self::Programmed(request) => bench.generator().programmed(request).map(Some),
            Self::Case(index) => {
                let input = bench.cases().at(*index)?.input.text()?.into_owned();
                let is_stored = *index < bench.cases().stored.len();
                Ok((!is_stored || bench.validator().objection(&input)?.is_none()).then_some(input))
            }
        }
    }

    /// A learner's own case may hold a wrong answer, so the reference answers that one too.
    pub fn case(&self, bench: &Bench, input: &str) -> Result<CleanCase> {
        if let Self::Case(index) = self {
            let case = bench.cases().at(*index)?;
            let learners = bench.judge.workspace.solution_dir(&bench.problem.id);
            if !case.path.starts_with(learners) {
                return Ok(case.clone());
            }
        }
        bench.reference().case(STRESS_CASE, input)
    }

    /// What makes this input; nothing for a stored case.
    pub fn request(self, bench: &Bench) -> Option<Request> {
        match self {
            Self::Described(request) | Self::Programmed(request) => Some(request),
            Self::Case(index) => {
                let index = index.checked_sub(bench.problem.cases.len())?;
                Some(bench.problem.generated[index].request())
            }
        }
    }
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

/// Small inputs without end: up the ladder again and again.
pub fn small(bench: &Bench, seed: u64) -> impl Iterator<Item = Rung> + use<> {
    let shapes = bench.generator().shapes();
    // A generator that cannot be built shows when it is run.
    let programmed = bench.generator().has_program().unwrap_or(true);
    let sizes = STEPS
        .into_iter()
        .flat_map(|(size, count)| std::iter::repeat_n(size, count))
        .cycle();
    sizes.enumerate().map(move |(index, size)| {
        let seed = mix(seed, index);
        if shapes.is_empty() || programmed && index % 2 == 1 {
            return Rung::Programmed(request("random", seed, Size::UpTo(size - 1)));
        }
        // Two in three are random, since shapes have few small forms.
        let shape = if index % 3 == 2 {
            shapes[index / 3 % shapes.len()]
        } else {
            "random"
        };
        Rung::Described(request(shape, seed, Size::UpTo(size)))
    })
}

/// One pass up the ladder, the problem's cases, each shape at a larger size, then more passes.
pub fn everything(bench: &Bench, seed: u64, count: usize) -> impl Iterator<Item = Rung> + use<> {
    let first_pass = count.min(STEPS.iter().map(|(_, count)| count).sum());
    let own = (0..bench.problem.case_names().count()).map(Rung::Case);
    let shapes = bench.generator().shapes().into_iter().enumerate();
    let larger = shapes.map(move |(index, shape)| {
        Rung::Described(request(shape, mix(seed, index), Size::Percent(20)))
    });
    let more = small(bench, seed).take(count).skip(first_pass);
    small(bench, seed)
        .take(first_pass)
        .chain(own)
        .chain(larger)
        .chain(more)
}

/// Up to `count` different small inputs, spread over the whole ladder.
pub fn small_inputs(bench: &Bench, seed: u64, count: usize) -> Result<Vec<String>> {
    let mut inputs = Vec::new();
    for rung in small(bench, seed).step_by(7).take(count * 4) {
        if inputs.len() == count {
            break;
        }
        let new = rung.input(bench)?.filter(|input| !inputs.contains(input));
        inputs.extend(new);
    }
    Ok(inputs)
}
