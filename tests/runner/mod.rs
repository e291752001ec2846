//! Running programs: verdicts, limits, clean-up, confinement and the cache.

mod cache;
mod confinement;
mod faults;
mod guest;
mod leftovers;
mod library;
mod limits;
mod stack;

use std::fs::File;
use std::process::Command;
use std::thread;
use std::time::Duration;

use crate::support::{Ran, Sandbox};
use tempfile::NamedTempFile;

const GUEST: &str = include_str!("guest.rs");
const ECHO_PY: &str = "import sys\nprint(sys.stdin.read())\n";
const TEMP_VARIABLE: &str = if cfg!(windows) { "TMP" } else { "TMPDIR" };

/// Writes a problem `p` whose one case is this script, with the guest as its solution.
fn stage(sandbox: &Sandbox, script: &str, expected: &str) {
    sandbox
        .pair("p", "1", script, expected)
        .write("solutions/p.rs", GUEST);
    sandbox.write(
        "problems/p/problem.toml",
        "time_limit = 20\noutput_limit = 4\n",
    );
}

fn staged(script: &str, expected: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    stage(&sandbox, script, expected);
    sandbox
}

fn judge(sandbox: &Sandbox) -> Ran {
    sandbox.kote(&["check", "p", "--json"])
}

fn play(script: &str, expected: &str) -> Ran {
    judge(&staged(script, expected))
}

fn output(command: &mut Command) -> Ran {
    command.output().unwrap().into()
}

/// Whether there was such a process; a negative `target` is a group.
#[cfg(unix)]
fn send_signal(signal: &str, target: &str) -> bool {
    let script = r#"kill -s "$1" -- "$2""#;
    let mut shell = Command::new("sh");
    output(shell.args(["-c", script, "sh", signal, target])).code == Some(0)
}

/// Waits for something that must happen, for longer than the busiest machine needs, and for less
/// time than a left-over guest sleeps.
#[track_caller]
fn eventually(what: &str, mut happened: impl FnMut() -> bool) {
    for _ in 0..6000 {
        if happened() {
            return;
        }
        thread::sleep(Duration::from_millis(10));
    }
    panic!("never happened: {what}");
}

/// A file that a process keeps locked for as long as it lives.
struct Witness(NamedTempFile);

impl Witness {
    fn new() -> Self {
        Self(NamedTempFile::new().unwrap())
    }

    fn path(&self) -> String {
        self.0.path().display().to_string()
    }

    /// The guest's acts that start a lasting child in a process group of its own.
    fn start_child(&self) -> String {
        let path = self.path();
        format!("child apart; lock {path}; sleep 300000; end; await-lock {path};")
    }

    fn is_running(&self) -> bool {
        File::open(self.0.path())
            .unwrap()
            .try_lock_shared()
            .is_err()
    }

    fn await_start(&self) {
        eventually("the child starts", || self.is_running());
    }
}
