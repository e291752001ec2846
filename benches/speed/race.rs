//! Times commands in turns, so that a change in the machine's load touches them all alike.

use std::process::{Command, Stdio};
use std::time::Instant;

/// A peer that is slow enough to need no more than this many rounds.
const PEER_ROUNDS: usize = 3;

pub struct Entrant<'a> {
    /// Is given the exit code to expect.
    work: Box<dyn FnMut(i32) + 'a>,
    /// A run that ends otherwise did not do the work, and stops the benchmark.
    exit_code: i32,
    max_rounds: usize,
    before: Box<dyn FnMut(usize) + 'a>,
}

impl<'a> Entrant<'a> {
    pub fn new(mut command: Command) -> Self {
        Self::of(move |exit_code| {
            let output = command.stdin(Stdio::null()).output().unwrap();
            let said = || {
                String::from_utf8_lossy(&[&output.stdout[..], &output.stderr].concat()).into_owned()
            };
            assert_eq!(
                output.status.code(),
                Some(exit_code),
                "{command:?}\n{}",
                said()
            );
        })
    }

    /// Work in this process, which checks its own result.
    pub fn doing(mut work: impl FnMut() + 'a) -> Self {
        Self::of(move |_| work())
    }

    fn of(work: impl FnMut(i32) + 'a) -> Self {
        Self {
            work: Box::new(work),
            exit_code: 0,
            max_rounds: usize::MAX,
            before: Box::new(|_| ()),
        }
    }

    pub fn peer(command: Command) -> Self {
        Self {
            max_rounds: PEER_ROUNDS,
            ..Self::new(command)
        }
    }

    pub fn failing(self) -> Self {
        Self {
            exit_code: 1,
            ..self
        }
    }

    /// `before` is given the round's number, and is not timed.
    pub fn after(self, before: impl FnMut(usize) + 'a) -> Self {
        Self {
            before: Box::new(before),
            ..self
        }
    }

    fn run(&mut self, round: usize) -> f64 {
        (self.before)(round);
        let started = Instant::now();
        (self.work)(self.exit_code);
        started.elapsed().as_secs_f64()
    }
}

/// Each entrant's median wall time in seconds, after a round that warms the caches.
pub fn race<const N: usize>(rounds: usize, mut entrants: [Option<Entrant>; N]) -> [Option<f64>; N] {
    let mut times = [const { Vec::new() }; N];
    for round in 0..=rounds {
        for (entrant, times) in entrants.iter_mut().zip(&mut times) {
            if let Some(entrant) = entrant
                .as_mut()
                .filter(|entrant| round <= entrant.max_rounds)
            {
                let seconds = entrant.run(round);
                times.extend((round > 0).then_some(seconds));
            }
        }
    }
    times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times.get(times.len() / 2).copied()
    })
}
