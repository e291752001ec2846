//! Holds what a child has used against its limits, in the same way on every system.

use std::time::{Duration, Instant};

use super::{Ending, Limits};

/// How often a running child is measured. Its end is noticed at once.
pub const TICK: Duration = Duration::from_millis(10);
/// More processes than this are a runaway, and count as too much memory.
pub const MAX_PROCESSES: usize = 256;
/// However busy the machine, a child gets no more than this many times its wall limit.
const MAX_STRETCH: u32 = 10;

/// Of a child together with its descendants.
#[derive(Clone, Copy, Debug, Default, serde::Serialize, serde::Deserialize)]
pub struct Usage {
    pub cpu: Duration,
    pub memory_bytes: u64,
    pub output_bytes: u64,
    pub processes: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct Measured {
    pub ending: Ending,
    pub usage: Usage,
    pub wall: Duration,
}

pub struct UsageMeter {
    limits: Limits,
    started: Instant,
    peak: Usage,
}

impl UsageMeter {
    pub fn start(limits: Limits) -> Self {
        Self {
            limits,
            started: Instant::now(),
            peak: Usage::default(),
        }
    }

    /// The limit that the child has now passed, if any.
    pub fn record(&mut self, now: Usage) -> Option<Ending> {
        let peak = &mut self.peak;
        peak.cpu = peak.cpu.max(now.cpu);
        peak.memory_bytes = peak.memory_bytes.max(now.memory_bytes);
        peak.output_bytes = peak.output_bytes.max(now.output_bytes);
        if peak.memory_bytes > self.limits.memory_bytes || now.processes > MAX_PROCESSES {
            Some(Ending::MemoryLimit)
        } else if peak.output_bytes > self.limits.output_bytes {
            Some(Ending::OutputLimit)
        } else {
            (peak.cpu > self.limits.cpu).then_some(Ending::CpuLimit)
        }
    }

    /// Whether the wall limit has passed, not counting the time spent `queued` for a processor.
    pub fn overdue(&self, queued: impl FnOnce() -> Duration) -> Option<Ending> {
        let (elapsed, wall) = (self.started.elapsed(), self.limits.wall);
        let overdue = elapsed > wall
            && (elapsed > wall.saturating_mul(MAX_STRETCH)
                || elapsed.saturating_sub(queued()) > wall);
        overdue.then_some(Ending::WallLimit)
    }

    /// A limit passed between two ticks counts just as one that `stopped` the child.
    pub fn finish(mut self, stopped: Option<Ending>, own: Ending, total: Usage) -> Measured {
        let passed = self.record(total);
        Measured {
            ending: stopped.or(passed).unwrap_or(own),
            usage: self.peak,
            wall: self.started.elapsed(),
        }
    }
}
