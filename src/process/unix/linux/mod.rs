//! What only Linux has: subreapers, `/proc` and Landlock.

mod launcher;
mod procfs;
mod sandbox;

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, io};

use rustix::process::{Pid, Signal, getpid, kill_process, kill_process_group, set_child_subreaper};

use crate::process::meter::Usage;
pub use launcher::Launcher;
use procfs::Process;
pub use sandbox::{Sandbox, bars_truncating, confinement, enforce};

pub const MAXRSS_UNIT: u64 = 1024;
/// Too small for a file, and the one value that also keeps a crash reporter from being started.
pub const NO_CORE_DUMP: u64 = 1;

/// This very binary, even if an update has since replaced the file.
pub fn this_program() -> io::Result<PathBuf> {
    let link = Path::new("/proc/self/exe");
    if link.exists() {
        Ok(link.into())
    } else {
        env::current_exe()
    }
}

/// Its name spares it from `pkill -9 kote`, after which it has cleaning up to do.
pub fn become_spawner() {
    // Orphans now become our children, whatever their session.
    let _ = set_child_subreaper(Some(getpid()));
    let _ = rustix::thread::set_name(c"judge-spawner");
}

/// A child with its descendants: every process below the spawner but its launcher.
pub struct ProcessTree {
    pub leader: Pid,
    launcher: Option<Pid>,
    was_over: bool,
}

impl ProcessTree {
    fn new(leader: Pid, launcher: Option<Pid>) -> Self {
        Self {
            leader,
            launcher,
            was_over: false,
        }
    }

    fn members(&self) -> Vec<Process> {
        procfs::descendants(self.launcher)
    }

    pub fn usage(&mut self, memory_limit: u64) -> Usage {
        let members = self.members();
        let resident = members.iter().map(|member| member.resident_bytes);
        let mut memory_bytes = resident.clone().max().unwrap_or(0);
        // Forked processes share pages, so their sum is only a reason for a costly, exact count.
        // That must be too high twice: just before it execs, a child mirrors its parent.
        let mut over = false;
        if memory_bytes <= memory_limit && resident.sum::<u64>() > memory_limit {
            let shared = members.iter().map(Process::proportional_bytes).sum();
            over = shared > memory_limit;
            if over && self.was_over {
                memory_bytes = shared;
            }
        }
        self.was_over = over;
        Usage {
            cpu: members.iter().map(|member| member.cpu).sum(),
            memory_bytes,
            output_bytes: 0,
            processes: members.len(),
        }
    }

    /// The longest that any thread has waited for a processor.
    pub fn queued(&self) -> Duration {
        let waits = self.members().into_iter().map(|member| member.queued());
        waits.max().unwrap_or_default()
    }

    /// Returns whether there was anything to kill. A subreaper with no child has no descendant.
    pub fn kill(&mut self, children_left: bool) -> bool {
        if children_left {
            // The group goes first, as no fork can outrun that. Any of them may have ended.
            let _ = kill_process_group(self.leader, Signal::KILL);
            for member in self.members() {
                let _ = kill_process(member.pid, Signal::KILL);
            }
        }
        children_left
    }
}
