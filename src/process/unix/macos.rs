//! macOS has no subreaper, so a child's descendants are found by their process group and their
//! parents, and remembered in case they later leave both. Nothing is confined.

use std::collections::BTreeMap;
use std::ffi::{OsString, c_void};
use std::io::{self, Read, Write};
use std::os::fd::RawFd;
use std::path::PathBuf;
use std::time::Duration;
use std::{env, mem};

use libc::{c_int, pid_t, rusage_info_v4};
use rustix::process::{
    Pid, Signal, WaitOptions, getpid, kill_process, kill_process_group, waitpid,
};

use super::checked;
use super::child::ExecPlan;
use crate::process::Confinement;
use crate::process::meter::{MAX_PROCESSES, Usage};
use crate::process::scratch::Layout;

pub const MAXRSS_UNIT: u64 = 1;
pub const NO_CORE_DUMP: u64 = 0;

pub fn this_program() -> io::Result<PathBuf> {
    env::current_exe()
}

pub fn become_spawner() {}

pub fn confinement() -> Confinement {
    Confinement::default()
}

pub struct Sandbox;

impl Sandbox {
    pub fn new(_layout: &Layout) -> Self {
        Self
    }

    pub fn rules(&mut self, _writable: &[OsString]) -> io::Result<Option<RawFd>> {
        Ok(None)
    }
}

pub fn enforce(_rules: RawFd) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

/// A child with its descendants.
pub struct ProcessTree {
    pub leader: Pid,
    /// Each with the time that it started, which tells it from a later process with its id.
    known: BTreeMap<pid_t, u64>,
}

pub struct Launcher;

impl Launcher {
    pub fn new(_plan: &ExecPlan) -> io::Result<Self> {
        Ok(Self)
    }

    pub fn start(&mut self, plan: &ExecPlan) -> io::Result<ProcessTree> {
        // A successful exec closes the pipe; a failed one writes its error number there.
        let (mut reader, mut writer) = io::pipe()?;
        // SAFETY: the spawner has one thread, and the child leaves by exec or `_exit`.
        let Some(leader) = Pid::from_raw(checked(unsafe { libc::fork() })?) else {
            let _ = writer.write_all(&plan.exec().to_ne_bytes());
            // SAFETY: it has no preconditions.
            unsafe { libc::_exit(127) }
        };
        drop(writer);
        let mut error = [0; 4];
        if reader.read_exact(&mut error).is_ok() {
            let _ = waitpid(Some(leader), WaitOptions::empty());
            return Err(io::Error::from_raw_os_error(i32::from_ne_bytes(error)));
        }
        Ok(ProcessTree {
            leader,
            known: BTreeMap::new(),
        })
    }
}

impl ProcessTree {
    /// Those that are still running.
    fn members(&mut self) -> Vec<rusage_info_v4> {
        let same = |(pid, start)| (running(pid)?.ri_proc_start_abstime == start).then_some(pid);
        let mut pending: Vec<pid_t> = mem::take(&mut self.known)
            .into_iter()
            .filter_map(same)
            .collect();
        pending.extend(listed(libc::proc_listpgrppids, self.leader.as_raw_pid()));
        pending.extend(listed(libc::proc_listchildpids, getpid().as_raw_pid()));
        let mut members = Vec::new();
        while let Some(pid) = pending.pop() {
            if let Some(used) = running(pid)
                && self.known.insert(pid, used.ri_proc_start_abstime).is_none()
            {
                members.push(used);
                pending.extend(listed(libc::proc_listchildpids, pid));
            }
        }
        members
    }

    pub fn usage(&mut self, _memory_limit: u64) -> Usage {
        let members = self.members();
        let ticks = |used: &rusage_info_v4| {
            own_ticks(used) + used.ri_child_user_time + used.ri_child_system_time
        };
        Usage {
            cpu: duration(members.iter().map(ticks).sum()),
            // Unlike the resident size, this counts pages that the system has compressed.
            memory_bytes: members.iter().map(|used| used.ri_phys_footprint).sum(),
            output_bytes: 0,
            processes: members.len(),
        }
    }

    /// The longest that any process has waited for a processor.
    pub fn queued(&self) -> Duration {
        let members = self.known.keys().filter_map(|&pid| running(pid));
        let waited = members.map(|used| used.ri_runnable_time.saturating_sub(own_ticks(&used)));
        duration(waited.max().unwrap_or(0))
    }

    /// Returns whether there was anything to kill.
    pub fn kill(&mut self, children_left: bool) -> bool {
        let any = !self.members().is_empty() || children_left;
        if any {
            // Any of them may have ended.
            let _ = kill_process_group(self.leader, Signal::KILL);
            for pid in self.known.keys().copied().filter_map(Pid::from_raw) {
                let _ = kill_process(pid, Signal::KILL);
            }
        }
        any
    }
}

fn listed(
    list: unsafe extern "C" fn(pid_t, *mut c_void, c_int) -> c_int,
    key: pid_t,
) -> Vec<pid_t> {
    let mut pids: Vec<pid_t> = vec![0; 2 * MAX_PROCESSES];
    let bytes = size_of_val(pids.as_slice()) as c_int;
    // SAFETY: the buffer is that long.
    unsafe { list(key, pids.as_mut_ptr().cast(), bytes) };
    pids.retain(|&pid| pid > 0);
    pids
}

fn running(pid: pid_t) -> Option<rusage_info_v4> {
    // SAFETY: zeros are a valid record, and it is of the version that is asked for.
    unsafe {
        let mut used: rusage_info_v4 = mem::zeroed();
        let found = libc::proc_pid_rusage(pid, libc::RUSAGE_INFO_V4, (&raw mut used).cast());
        (found == 0 && used.ri_proc_exit_abstime == 0).then_some(used)
    }
}

fn own_ticks(used: &rusage_info_v4) -> u64 {
    used.ri_user_time + used.ri_system_time
}

/// A tick is a nanosecond on Intel, and about 42 on Apple's own processors.
fn duration(ticks: u64) -> Duration {
    unsafe extern "C" {
        fn mach_timebase_info(ratio: *mut [u32; 2]) -> c_int;
    }
    let mut ratio = [1, 1];
    // SAFETY: the record is a numerator and a denominator of 32 bits each.
    unsafe { mach_timebase_info(&mut ratio) };
    let [numerator, denominator] = ratio.map(u64::from);
    Duration::from_nanos(ticks.saturating_mul(numerator) / denominator.max(1))
}
