//! `process::Runner` alone. The child is this test binary, playing the guest.

use std::time::Duration;
use std::{env, fs, thread};

use kote::process::{Crash, Ending, Job, Limits, Outcome, Runner};

use super::{Witness, guest};

const LIMITS: Limits = Limits {
    cpu: Duration::from_secs(60),
    wall: Duration::from_secs(120),
    memory_bytes: 128 << 20,
    output_bytes: 1 << 20,
    stack_bytes: 8 << 20,
};

#[test]
#[ignore = "the child of the other tests"]
fn play_the_guest() {
    if env::var_os("GUEST_SCRIPT").is_some() {
        guest::main();
        std::process::exit(0);
    }
}

fn job(script: &str) -> Job {
    let mut job = Job::new(env::current_exe().unwrap(), LIMITS);
    job.args = ["--ignored", "--nocapture", "play_the_guest"]
        .map(Into::into)
        .into();
    job.env.push(("GUEST_SCRIPT".into(), script.into()));
    job
}

fn runner() -> Runner {
    Runner::new(true).unwrap()
}

fn run(script: &str) -> Outcome {
    runner().run(&job(script)).unwrap()
}

fn printed(outcome: &Outcome) -> String {
    fs::read_to_string(&outcome.stdout).unwrap()
}

#[test]
fn each_run_starts_clean() {
    let mut runner = runner();
    let first = runner
        .run(&job("write note; list; log old; exit 7"))
        .unwrap();
    assert_eq!(first.ending, Ending::Exited(7));
    assert!(printed(&first).ends_with("allowed\n1 files\n"));
    assert_eq!(fs::read(&first.stderr).unwrap(), b"old");
    let second = runner.run(&job("list")).unwrap();
    assert!(printed(&second).ends_with("0 files\n") && !printed(&second).contains("allowed"));
    assert_eq!(fs::read(&second.stderr).unwrap(), b"");
    let scratch = runner.scratch().to_owned();
    drop(runner);
    assert!(!scratch.parent().unwrap().exists());
}

#[test]
fn an_abort_is_a_crash() {
    assert_eq!(run("abort").ending, Ending::Crashed(Crash::Abort));
}

#[test]
fn the_output_limit_is_exact() {
    let mut runner = runner();
    let preamble = printed(&runner.run(&job("say")).unwrap()).len() as u64;
    let mut ending = |size: u64| {
        runner
            .run(&job(&format!("bytes {}", size - preamble)))
            .unwrap()
            .ending
    };
    assert_eq!(ending(LIMITS.output_bytes), Ending::Exited(0));
    assert_eq!(ending(LIMITS.output_bytes + 1), Ending::OutputLimit);
    assert_eq!(run("flood").ending, Ending::OutputLimit);
    assert_eq!(run("flood-errors").ending, Ending::OutputLimit);
}

#[test]
fn a_descendants_time_counts() {
    let mut job = job("child; spin; end; sleep 100000");
    job.limits.cpu = Duration::from_millis(300);
    let outcome = runner().run(&job).unwrap();
    assert_eq!(outcome.ending, Ending::CpuLimit);
    assert!(outcome.cpu > job.limits.cpu, "{outcome:?}");
}

#[test]
fn a_sleeper_meets_the_backstop() {
    let mut job = job("sleep 100000");
    job.limits.wall = Duration::from_millis(300);
    assert_eq!(runner().run(&job).unwrap().ending, Ending::WallLimit);
}

#[test]
fn memory_is_what_the_child_touches() {
    let ballast = std::hint::black_box(vec![1u8; 200 << 20]);
    let outcome = run("fill 40; reserve 1000");
    assert_eq!(outcome.ending, Ending::Exited(0));
    assert!(
        (40..80).contains(&(outcome.memory_kib / 1024)),
        "{outcome:?}"
    );
    drop(ballast);
}

#[test]
fn memory_is_limited_alone_and_together() {
    let together = "child; fill 80; sleep 100000; end; fill 80; sleep 100000";
    for script in ["hog", "fill 129", "child; hog; end; sleep 100000", together] {
        assert_eq!(run(script).ending, Ending::MemoryLimit, "{script}");
    }
}

#[test]
fn cancelling_ends_the_family_and_spares_the_runner() {
    let witness = Witness::new();
    let mut runner = runner();
    let mut endless = job(&format!("{} sleep 100000", witness.start_child()));
    let parent = endless.cancel.clone();
    endless.cancel = parent.child();
    thread::scope(|scope| {
        let running = scope.spawn(|| runner.run(&endless).unwrap());
        witness.await_start();
        parent.cancel();
        assert_eq!(running.join().unwrap().ending, Ending::Cancelled);
    });
    assert!(!witness.is_running());
    assert_eq!(
        runner.run(&job("exit 3")).unwrap().ending,
        Ending::Exited(3)
    );
}

#[test]
fn what_cannot_start_is_an_error_that_names_the_file() {
    let mut runner = runner();
    let missing = runner.scratch().join("missing");
    let jobs = [
        Job::new(&missing, LIMITS),
        Job {
            stdin: Some(missing.clone()),
            ..job("say")
        },
        Job {
            dir: Some(missing.clone()),
            ..job("say")
        },
    ];
    for job in jobs {
        assert_eq!(runner.run(&job).unwrap_err().path.as_ref(), Some(&missing));
    }
    assert_eq!(runner.run(&job("say")).unwrap().ending, Ending::Exited(0));
}

#[cfg(unix)]
fn shell(script: &str) -> Job {
    let mut job = Job::new("/bin/sh", LIMITS);
    job.args = vec!["-c".into(), script.into()];
    job
}

#[cfg(unix)]
#[test]
fn a_child_that_wrecks_its_folders_harms_no_run() {
    let kept = crate::support::Sandbox::new();
    kept.write("precious", "kept");
    let wrecks = [
        "rm ../streams/stdout; mkfifo ../streams/stdout",
        "rm ../streams/stdout; ln -s \"$KEPT/precious\" ../streams/stdout",
        "chmod 0 ../streams/stdout ../streams",
        "mkdir -p a/b; touch a/b/c; ln -s \"$KEPT\" a/link; chmod 0 a/b a .",
        "cd ..; rmdir work; ln -s \"$KEPT\" work",
        "chmod 0 ..",
        "cd ..; rm -r files streams work",
    ];
    for confined in [true, false] {
        let mut runner = Runner::new(confined).unwrap();
        for wreck in wrecks {
            let mut job = shell(&format!("echo said; {wreck}"));
            job.env.push(("KEPT".into(), kept.root().into()));
            assert_eq!(printed(&runner.run(&job).unwrap()), "said\n", "{wreck}");
            let next = runner.run(&shell("touch new; ls")).unwrap();
            assert_eq!(printed(&next), "new\n", "{wreck}");
            assert_eq!(kept.read("precious"), "kept");
        }
    }
}

#[cfg(unix)]
#[test]
fn only_a_regular_file_is_read_back() {
    let mut runner = runner();
    runner
        .run(&shell(
            "echo a >file; ln -s file link; mkfifo pipe; mkdir folder",
        ))
        .unwrap();
    let opens = |name| kote::process::open_written(&runner.work_dir().join(name)).is_ok();
    assert_eq!(
        ["file", "link", "pipe", "folder"].map(opens),
        [true, false, false, false]
    );
}

#[cfg(unix)]
#[test]
fn too_many_processes_are_a_runaway() {
    let job = shell("i=0; while [ $i -lt 300 ]; do sleep 100 & i=$((i+1)); done; wait");
    let limits = Limits {
        memory_bytes: 8 << 30,
        ..LIMITS
    };
    assert_eq!(
        runner().run(&Job { limits, ..job }).unwrap().ending,
        Ending::MemoryLimit
    );
}

#[cfg(unix)]
#[test]
fn a_runner_outlives_its_spawner() {
    let mut runner = Runner::new(false).unwrap();
    for signal in ["KILL", "TERM"] {
        assert!(
            runner
                .run(&shell(&format!("kill -{signal} $PPID; exec sleep 5")))
                .is_err()
        );
        assert_eq!(
            printed(&runner.run(&shell("echo again")).unwrap()),
            "again\n"
        );
    }
}
