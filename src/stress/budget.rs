//! How long a hunt may take. It is counted in the CPU time of its runs, so that a busy machine
//! finds what a quiet one does.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use crate::judge::CaseResult;

/// What a run costs besides its own time.
const OVERHEAD: Duration = Duration::from_millis(2);
/// What it costs to make an input, which may then be a repeat, and what each of its bytes adds.
const MAKING: (Duration, Duration) = (Duration::from_micros(200), Duration::from_nanos(200));
/// The clock ends a stage at this many times its budget, whatever the runs used.
const PATIENCE: u32 = 8;

#[derive(Clone, Copy, Debug)]
pub struct Budget {
    pub seed: u64,
    pub inputs: usize,
    /// How many more inputs are tried in search of a pattern in the wrong answers.
    pub survey: usize,
    /// For each of searching, shrinking and naming.
    pub time: Duration,
}

impl Budget {
    pub const USUAL: Self = Self {
        seed: 0,
        inputs: 5000,
        survey: 36,
        time: Duration::from_secs(15),
    };
    /// What `check` spends on a failure without being asked.
    pub const SHORT: Self = Self {
        seed: 0,
        inputs: 200,
        survey: 36,
        time: Duration::from_millis(500),
    };
}

/// For a hunt that is one part of a task with little time.
#[derive(Clone, Copy)]
pub struct Haste {
    /// Where this is given, the clock alone ends the search and each later stage.
    pub search_until: Option<Instant>,
    /// How long a run on a tiny input is waited for, where the limit is longer.
    pub endless: Duration,
}

#[derive(Default)]
pub struct Spending {
    microseconds: AtomicU64,
}

pub struct Deadline<'a> {
    spending: &'a Spending,
    used: Duration,
    clock: Instant,
}

impl Spending {
    pub fn add(&self, run: &CaseResult) {
        self.charge(run.cpu + OVERHEAD);
    }

    pub fn charge_making(&self, input: &str) {
        self.charge(MAKING.0 + MAKING.1.saturating_mul(input.len() as u32));
    }

    pub fn charge(&self, cpu: Duration) {
        self.microseconds
            .fetch_add(cpu.as_micros() as u64, Ordering::Relaxed);
    }

    pub fn used(&self) -> Duration {
        Duration::from_micros(self.microseconds.load(Ordering::Relaxed))
    }

    pub fn deadline(&self, time: Duration, jobs: usize) -> Deadline<'_> {
        Deadline {
            spending: self,
            used: self.used() + time * jobs as u32,
            clock: Instant::now() + time * PATIENCE,
        }
    }
}

impl Deadline<'_> {
    pub fn by_the_clock(self, clock: Instant) -> Self {
        Self {
            clock,
            used: Duration::MAX,
            ..self
        }
    }

    pub fn has_passed(&self) -> bool {
        self.spending.used() > self.used || Instant::now() > self.clock
    }
}
