//! What other people's code may touch, tried on files and a listener that each test sets up.

use std::net::TcpListener;

use kote::process::confinement;

use super::{judge, output, stage, staged};
use crate::support::{Sandbox, have};

fn has(confined: bool, what: &str) -> bool {
    if !confined {
        crate::support::left_out(&format!("this system does not confine {what}"));
    }
    confined
}

#[test]
fn only_the_needed_environment_is_passed_on() {
    let sandbox = staged("variable MY_TOKEN; variable PYTHONUTF8", "unset\n1\n");
    for flags in [&[][..], &["--no-sandbox"]] {
        let mut command = sandbox.command(&["check", "p"]);
        output(command.args(flags).env("MY_TOKEN", "made-up")).exits(0);
    }
}

#[test]
fn a_solution_writes_only_in_its_own_folder() {
    if !has(confinement().writes, "writes") {
        return;
    }
    let sandbox = Sandbox::new();
    sandbox.write("notes", "mine");
    let [notes, new] = ["notes", "new"].map(|name| sandbox.path(name).display().to_string());
    let outside = format!("write {new}; remove {notes}; write {notes}");
    let script = format!(
        "write here; write-temp there; write /dev/null; {outside}; write ../up; write /dev/stdin"
    );
    stage(
        &sandbox,
        &script,
        &("allowed\n".repeat(3) + &"denied\n".repeat(5)),
    );
    judge(&sandbox).exits(0);
    assert_eq!(sandbox.read("notes"), "mine");
    assert!(!sandbox.path("new").exists());

    stage(&sandbox, &outside, &"allowed\n".repeat(3));
    sandbox.kote(&["check", "p", "--no-sandbox"]).exits(0);
    assert_eq!(sandbox.read("notes"), "changed");
}

#[test]
fn a_solution_opens_no_tcp_connection() {
    if !has(confinement().tcp, "TCP") {
        return;
    }
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let script = format!("connect {}; listen", listener.local_addr().unwrap());
    judge(&staged(&script, "denied\ndenied\n")).exits(0);
    assert!(listener.accept().is_err());
    staged(&script, "allowed\nallowed\n")
        .kote(&["check", "p", "--no-sandbox"])
        .exits(0);
    assert!(listener.accept().is_ok());
}

/// What the manual and `doctor` admit is tried too, so that they are mended when it changes.
#[cfg(target_os = "linux")]
#[test]
fn doctor_says_what_a_solution_can_still_do() {
    use std::os::unix::fs::PermissionsExt;

    if !have(&["python3"]) || !has(confinement().tcp, "TCP") {
        return;
    }
    let sandbox = Sandbox::new();
    sandbox.write("notes", "mine");
    sandbox.write(
        "problems/p/tests/1.in",
        sandbox.path("notes").display().to_string(),
    );
    sandbox.write("problems/p/tests/1.out", "allowed\nallowed\ndenied\n");
    let source = "import os, socket
path = input()
for act in lambda: socket.socket().listen(), lambda: os.chmod(path, 0o640), lambda: os.truncate(path, 0):
    try:
        act()
        print('allowed')
    except PermissionError:
        print('denied')
";
    sandbox.write("solutions/p.py", source);
    sandbox.kote(&["check", "p"]).exits(0);
    assert_eq!(sandbox.read("notes"), "mine");
    let mode = sandbox
        .path("notes")
        .metadata()
        .unwrap()
        .permissions()
        .mode();
    assert_eq!(mode & 0o777, 0o640);

    let said = sandbox.kote(&["doctor", "python"]).exits(0).stdout.clone();
    let said = Vec::from_iter(said.split_whitespace()).join(" ");
    let (barred, allowed) = said.split_once("It does not keep them from").unwrap();
    assert!(barred.contains("truncating files"), "{said}");
    for power in ["listening on a TCP port", "changing a file's mode"] {
        assert!(allowed.contains(power) && !barred.contains(power), "{said}");
    }
}

#[test]
fn a_problems_own_programs_are_confined_too() {
    if !have(&["python3"]) || !has(confinement().writes, "writes") {
        return;
    }
    let sandbox = Sandbox::new();
    let roles = [
        ("checker", ""),
        ("validator", ""),
        ("generator", "print('1')"),
    ];
    for (role, work) in roles {
        let trace = sandbox.path(role);
        let source =
            format!("try:\n    open({trace:?}, 'w')\nexcept PermissionError:\n    pass\n{work}\n");
        sandbox.write(&format!("problems/p/{role}.py"), source);
    }
    sandbox
        .pair("p", "1", "1\n", "1\n")
        .write("solutions/p/reference/echo.py", super::ECHO_PY);
    let generated = "[[generated]]\nname = \"large\"\nshape = \"random\"\nseed = 1\n";
    sandbox.write("problems/p/problem.toml", generated);
    for (flags, traced) in [(&[][..], false), (&["--no-sandbox"], true)] {
        let cache = tempfile::tempdir().unwrap();
        let mut command = sandbox.command(&["check", "p", "--reference"]);
        output(command.args(flags).env("KOTE_CACHE_DIR", cache.path())).exits(0);
        assert_eq!(
            roles.map(|(role, _)| sandbox.path(role).exists()),
            [traced; 3]
        );
    }
}

#[cfg(unix)]
#[test]
fn ordinary_habits_survive_confinement() {
    if !have(&["python3"]) {
        return;
    }
    let habits = [
        "open('/dev/stdout', 'w').write('5')",
        "print('x', file=open('/dev/stderr', 'w')); print(5)",
        "import tempfile\nwith tempfile.TemporaryFile() as f:\n    print(f.write(b'12345'))",
        "import multiprocessing\nif __name__ == '__main__':\n    print(*multiprocessing.Pool(2).map(abs, [-5]))",
        "import threading\nthreading.stack_size(1 << 26)\nthreading.Thread(target=print, args=[5]).start()",
    ];
    let sandbox = Sandbox::new();
    sandbox.pair("p", "1", "\n", "5\n");
    for (number, source) in habits.iter().enumerate() {
        sandbox.write(&format!("solutions/p/{number}.py"), source);
    }
    assert_eq!(judge(&sandbox).verdicts(), ["AC"; 5]);
}
