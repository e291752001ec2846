//! Watches one child until it ends, then ends all that it started.

use std::os::fd::{AsFd, BorrowedFd};
use std::time::Duration;
use std::{io, mem, thread};

use super::kernel::{self, ProcessTree};
use super::readable;
use super::signals::ExitNotices;
use crate::process::meter::{Measured, Usage, UsageMeter};
use crate::process::scratch::Streams;
use crate::process::{Crash, Ending, Limits};

/// Anything to read from the `judge`, even its hanging up, cancels the run.
pub fn run(
    start: impl FnOnce() -> io::Result<ProcessTree>,
    limits: Limits,
    streams: &Streams,
    exits: &ExitNotices,
    judge: BorrowedFd,
) -> io::Result<Measured> {
    exits.clear();
    let mut meter = UsageMeter::start(limits);
    let mut family = start()?;
    let mut reaped = Reaped {
        leader: family.leader.as_raw_pid(),
        status: None,
        usage: Usage::default(),
    };
    let stopped = loop {
        let [exited, cancelled] = readable([exits.as_fd(), judge]);
        if exited {
            exits.clear();
        }
        reaped.collect();
        if reaped.status.is_some() {
            break None;
        } else if cancelled {
            break Some(Ending::Cancelled);
        }
        let mut usage = family.usage(limits.memory_bytes);
        usage.cpu += reaped.usage.cpu;
        usage.output_bytes = streams.larger_size();
        let passed = meter.record(usage);
        if let Some(passed) = passed.or_else(|| meter.overdue(|| family.queued())) {
            break Some(passed);
        }
    };
    // One that cannot be killed, stuck in a driver, must not hang the judge as well.
    for attempt in 0..5000 {
        let children_left = reaped.collect();
        if !family.kill(children_left) {
            break;
        }
        thread::sleep(Duration::from_micros(if attempt < 10 { 200 } else { 2000 }));
    }
    let own = reaped.status.map_or(Ending::Cancelled, ending);
    reaped.usage.output_bytes = streams.larger_size();
    Ok(meter.finish(stopped, own, reaped.usage))
}

/// The processes that have ended as children of this one.
struct Reaped {
    leader: libc::pid_t,
    status: Option<libc::c_int>,
    usage: Usage,
}

impl Reaped {
    /// Returns whether any child is left.
    fn collect(&mut self) -> bool {
        loop {
            let mut status = 0;
            // SAFETY: zeros are a valid `rusage`, and both pointers outlive the call.
            let (pid, used) = unsafe {
                let mut used: libc::rusage = mem::zeroed();
                (libc::wait4(-1, &mut status, libc::WNOHANG, &mut used), used)
            };
            if pid <= 0 {
                return pid == 0;
            }
            let peak = used.ru_maxrss as u64 * kernel::MAXRSS_UNIT;
            self.usage.memory_bytes = self.usage.memory_bytes.max(peak);
            self.usage.cpu += duration(used.ru_utime) + duration(used.ru_stime);
            if pid == self.leader {
                self.status.get_or_insert(status);
            }
        }
    }
}

fn duration(time: libc::timeval) -> Duration {
    Duration::from_secs(time.tv_sec as u64) + Duration::from_micros(time.tv_usec as u64)
}

fn ending(status: libc::c_int) -> Ending {
    if libc::WIFEXITED(status) {
        return Ending::Exited(libc::WEXITSTATUS(status));
    }
    Ending::Crashed(match libc::WTERMSIG(status) {
        libc::SIGXFSZ => return Ending::OutputLimit,
        libc::SIGSEGV | libc::SIGBUS => Crash::BadAddress,
        libc::SIGABRT => Crash::Abort,
        libc::SIGFPE => Crash::Arithmetic,
        libc::SIGILL | libc::SIGTRAP => Crash::IllegalInstruction,
        other => Crash::Other(other),
    })
}
