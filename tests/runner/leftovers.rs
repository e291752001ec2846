//! No process and no file outlives a run, however the run or the judge ends.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use super::{TEMP_VARIABLE, Witness, eventually, judge, output, staged};
use crate::support::{Ran, Sandbox};

fn check(sandbox: &Sandbox) -> Command {
    std::fs::create_dir_all(sandbox.path("temp")).unwrap();
    let mut command = sandbox.command(&["check", "p"]);
    command.env(TEMP_VARIABLE, sandbox.path("temp"));
    command
}

/// How many files lie in the temporary folder that `check` gives the judge.
fn scratch_files(sandbox: &Sandbox) -> usize {
    let below_the_base = walkdir::WalkDir::new(sandbox.path("temp")).min_depth(2);
    below_the_base.into_iter().count()
}

/// A judge in the middle of a run, whose solution has started a child.
fn busy_judge() -> (Sandbox, Witness, Child) {
    let witness = Witness::new();
    let sandbox = staged(
        &format!("write note; {} sleep 300000", witness.start_child()),
        "5\n",
    );
    let mut command = check(&sandbox);
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    let judge = command
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    witness.await_start();
    assert!(scratch_files(&sandbox) > 0);
    (sandbox, witness, judge)
}

#[test]
fn nothing_is_left_after_any_verdict() {
    for (act, verdict) in [
        ("say 5", "AC"),
        ("say 6", "WA"),
        ("abort", "RE"),
        ("flood", "OLE"),
        ("hog", "MLE"),
    ] {
        let witness = Witness::new();
        // The child also holds standard output, for longer than the limit.
        let script = format!("write-temp note; {} {act}", witness.start_child());
        let sandbox = staged(&script, "allowed\n5\n");
        output(&mut check(&sandbox)).says(verdict);
        assert!(!witness.is_running(), "{act}");
        assert_eq!(scratch_files(&sandbox), 0, "{act}");
    }
}

#[test]
fn a_killed_judge_leaves_no_child_and_the_next_one_no_file() {
    let (sandbox, witness, mut judge) = busy_judge();
    judge.kill().unwrap();
    judge.wait().unwrap();
    eventually("the child ends", || !witness.is_running());
    sandbox.pair("p", "1", "say 5", "5\n");
    output(&mut check(&sandbox)).exits(0);
    eventually("the files go", || scratch_files(&sandbox) == 0);
}

#[cfg(unix)]
#[test]
fn a_signal_to_the_terminals_group_leaves_nothing() {
    for signal in ["INT", "TERM", "HUP", "KILL"] {
        let (sandbox, witness, mut judge) = busy_judge();
        assert!(super::send_signal(signal, &format!("-{}", judge.id())));
        assert!(!judge.wait().unwrap().success());
        eventually("the child ends", || !witness.is_running());
        eventually("the files go", || scratch_files(&sandbox) == 0);
    }
}

#[cfg(unix)]
#[test]
fn a_cancelled_submit_and_an_interrupted_server_leave_nothing() {
    let witness = Witness::new();
    let sandbox = staged(
        &format!("write note; {} sleep 300000", witness.start_child()),
        "5\n",
    );
    sandbox.write("problems/p/problem.toml", "time_limit = 60\n");
    std::fs::create_dir_all(sandbox.path("temp")).unwrap();
    let mut command = sandbox.command(&["web", "--port", "0", "--no-open"]);
    command.env(TEMP_VARIABLE, sandbox.path("temp"));
    let mut served = crate::support::web::Served::by(command);
    for is_interrupted in [false, true] {
        let call = served.begin("check", &serde_json::json!({"file": "solutions/p.rs"}));
        witness.await_start();
        if is_interrupted {
            assert!(super::send_signal("INT", &served.child.id().to_string()));
            served.child.wait().unwrap();
        } else {
            drop(call);
        }
        eventually("the child ends", || !witness.is_running());
        eventually("the files go", || scratch_files(&sandbox) == 0);
    }
    assert!(!sandbox.path(".kote/progress.json").exists());
}

#[test]
fn a_dead_judges_folder_is_swept_and_a_live_ones_is_not() {
    let (sandbox, witness, mut live) = busy_judge();
    let base = sandbox
        .path("temp")
        .read_dir()
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .path();
    let before = scratch_files(&sandbox);
    let dead = base.join("kote-run-dead");
    std::fs::create_dir_all(dead.join("work")).unwrap();
    std::fs::write(dead.join("lock"), "\0").unwrap();
    let other = staged("say 5", "5\n");
    output(check(&other).env(TEMP_VARIABLE, sandbox.path("temp"))).exits(0);
    assert!(!dead.exists());
    assert_eq!(scratch_files(&sandbox), before);
    assert!(witness.is_running());
    live.kill().unwrap();
    live.wait().unwrap();
}

#[cfg(target_os = "linux")]
#[test]
fn a_daemon_does_not_escape() {
    if !crate::support::have(&["python3"]) {
        return;
    }
    let source = "import fcntl, os, time
witness = input()
ready, tell = os.pipe()
if os.fork() == 0:
    os.setsid()
    if os.fork() == 0:
        fcntl.flock(os.open(witness, os.O_RDONLY), fcntl.LOCK_EX)
        os.write(tell, b'locked')
        time.sleep(300)
    os._exit(0)
print(os.read(ready, 6).decode())
";
    let (sandbox, witness) = (Sandbox::new(), Witness::new());
    sandbox
        .pair("p", "1", &witness.path(), "locked\n")
        .write("solutions/p.py", source);
    assert_eq!(judge(&sandbox).verdicts(), ["AC"]);
    assert!(!witness.is_running());
}

#[test]
fn a_reader_that_leaves_early_ends_the_judge_quietly() {
    let sandbox = staged("say 5", "5\n");
    judge(&sandbox).exits(0);
    // More than a pipe holds, so the judge is still writing when the reader goes.
    for case in 0..600 {
        sandbox.pair("p", &format!("{case}-{}", "x".repeat(100)), "say 5", "5\n");
    }
    for (format, reads_a_line) in [(&["--json"][..], true), (&[], false)] {
        let mut command = check(&sandbox);
        let mut judge = command
            .args(format)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut reader = BufReader::with_capacity(1, judge.stdout.take().unwrap());
        if reads_a_line {
            reader.fill_buf().unwrap();
        }
        drop(reader);
        assert_eq!(Ran::from(judge.wait_with_output().unwrap()).stderr, "");
        eventually("the files go", || {
            cfg!(windows) || scratch_files(&sandbox) == 0
        });
    }
}
