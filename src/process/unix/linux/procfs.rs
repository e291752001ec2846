//! Running processes, as `/proc` shows them. Any of them may vanish while it is read.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::Duration;

use rustix::param::{clock_ticks_per_second, page_size};
use rustix::process::{Pid, getpid};

pub struct Process {
    pub pid: Pid,
    parent: Pid,
    /// With that of the children which it has waited for.
    pub cpu: Duration,
    pub resident_bytes: u64,
}

fn read(path: impl AsRef<Path>) -> String {
    String::from_utf8_lossy(&fs::read(path).unwrap_or_default()).into_owned()
}

fn threads(pid: Pid) -> impl Iterator<Item = PathBuf> {
    let listed = fs::read_dir(format!("/proc/{pid}/task")).into_iter();
    listed.flatten().flatten().map(|entry| entry.path())
}

impl Process {
    /// `number` is its id, as `/proc` writes it.
    fn read(number: &str) -> Option<Self> {
        let pid = Pid::from_raw(number.parse().ok()?)?;
        let stat = read(format!("/proc/{pid}/stat"));
        // The second field is the program's name, which may hold anything.
        let fields: Vec<&str> = stat.rsplit_once(") ")?.1.split(' ').collect();
        let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
        let ticks = (14..=17).map(field).sum::<Option<u64>>()?;
        Some(Self {
            pid,
            parent: Pid::from_raw(field(4)?.try_into().ok()?)?,
            cpu: Duration::from_millis(ticks * 1000 / clock_ticks_per_second()),
            resident_bytes: field(24)? * page_size() as u64,
        })
    }

    /// Its resident memory, with each shared page divided among its users.
    pub fn proportional_bytes(&self) -> u64 {
        let rollup = read(format!("/proc/{}/smaps_rollup", self.pid));
        let line = rollup.lines().find_map(|line| line.strip_prefix("Pss:"));
        let kib = line.and_then(|line| line.split_whitespace().next()?.parse::<u64>().ok());
        kib.unwrap_or(0) * 1024
    }

    pub fn queued(&self) -> Duration {
        let waited = |thread: PathBuf| {
            let times = read(thread.join("schedstat"));
            times.split(' ').nth(1)?.parse().ok()
        };
        Duration::from_nanos(threads(self.pid).filter_map(waited).max().unwrap_or(0))
    }
}

/// Every process below this one, each after its parent, so that no CPU time is counted twice.
pub fn descendants(except: Option<Pid>) -> Vec<Process> {
    static LISTS_CHILDREN: LazyLock<bool> =
        LazyLock::new(|| Path::new("/proc/thread-self/children").exists());
    let mut everyone = if *LISTS_CHILDREN { Vec::new() } else { all() };
    let mut found = Vec::new();
    let mut parents = vec![getpid()];
    while let Some(parent) = parents.pop() {
        let mut children: Vec<Process> = if *LISTS_CHILDREN {
            listed_children(parent)
        } else {
            everyone
                .extract_if(.., |process| process.parent == parent)
                .collect()
        };
        children.retain(|child| Some(child.pid) != except);
        parents.extend(children.iter().map(|child| child.pid));
        found.extend(children);
    }
    found
}

fn listed_children(parent: Pid) -> Vec<Process> {
    let listed: String = threads(parent)
        .map(|thread| read(thread.join("children")))
        .collect();
    let children = listed.split_whitespace().filter_map(Process::read);
    children.filter(|child| child.parent == parent).collect()
}

fn all() -> Vec<Process> {
    let listed = fs::read_dir("/proc").into_iter().flatten().flatten();
    listed
        .filter_map(|entry| Process::read(entry.file_name().to_str()?))
        .collect()
}
