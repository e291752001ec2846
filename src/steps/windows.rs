//! Which steps of a run are recorded.

use std::ops::Range;

use super::tape::Tape;

const MOST_STEPS: u64 = 5000;
/// A run tells how far it has come only this often.
const UNTOLD: u64 = 256;
const LAST_STEPS: u64 = 500;

pub struct Windows {
    /// The count of steps at which the run stops itself.
    stop: u64,
    recorded: Vec<Range<u64>>,
}

impl Windows {
    pub fn at_the_start(stop: u64) -> Self {
        Self {
            stop,
            recorded: std::iter::once(1..MOST_STEPS + UNTOLD + 1).collect(),
        }
    }

    /// For a run that was too long: its last steps, and as many as there is room for from each
    /// place at which it came to new code. So a long loop that fills a table is passed over.
    pub fn around_news(&self, tape: &Tape, was_killed: bool) -> Option<Self> {
        let (last, recorded) = (tape.reached, tape.reports.last()?.count);
        (recorded > MOST_STEPS).then_some(())?;
        let tail = last - LAST_STEPS..last + UNTOLD;
        let joined = |length: u64| {
            let heads = tape.firsts.iter().map(|&first| first..first + length);
            let mut all = Vec::from_iter(heads.chain([tail.clone()]));
            all.sort_by_key(|it| it.start);
            all.dedup_by(|next, before| {
                let touches = next.start <= before.end;
                before.end = before.end.max(if touches { next.end } else { 0 });
                touches
            });
            all
        };
        let fits = |all: &Vec<Range<u64>>| {
            all.iter().map(|it| it.end - it.start).sum::<u64>() <= MOST_STEPS
        };
        let lengths = (1..=MOST_STEPS / 10).rev().map(|it| it * 10);
        Some(Self {
            stop: if was_killed { last } else { self.stop },
            recorded: lengths.map(joined).find(fits)?,
        })
    }

    /// The value of `KOTE_STEPS`.
    pub fn setting(&self) -> String {
        let bounds = self.recorded.iter().flat_map(|it| [it.start, it.end]);
        let numbers = [self.stop]
            .into_iter()
            .chain(bounds.map(|it| it.min(self.stop)));
        Vec::from_iter(numbers.map(|it| it.to_string())).join(" ")
    }
}
