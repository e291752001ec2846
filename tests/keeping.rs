//! Nothing of the user's is lost.

use std::fs;
use std::process::Stdio;

use crate::support::{Ran, Sandbox};

const THREE: &str = r#"fn main() { println!("3"); }"#;

fn solved() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox
        .pair("p", "1", "1\n", "3\n")
        .write("solutions/p.rs", THREE);
    sandbox
}

#[test]
fn the_cache_removes_only_what_it_made() {
    let in_folder = [
        "a/entries/diary.txt",
        "a/entries/2024/notes",
        "a/entries/case-1.lock",
    ];
    for (cache, own) in [("a", &in_folder[..]), ("b", &["b/entries"])] {
        let sandbox = solved();
        own.iter().for_each(|file| _ = sandbox.write(file, "mine"));
        let mut check = sandbox.command(&["check"]);
        check
            .env("KOTE_CACHE_DIR", sandbox.path(cache))
            .env("KOTE_CACHE_LIMIT_MIB", "0");
        Ran::from(check.output().unwrap()).exits(0);
        own.iter()
            .for_each(|file| assert_eq!(sandbox.read(file), "mine"));
    }
}

#[cfg(unix)]
#[test]
fn pinning_keeps_a_link_and_a_mode() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let sandbox = solved();
    let (real, link) = (
        sandbox.path("kept.toml"),
        sandbox.path("problems/p/problem.toml"),
    );
    sandbox
        .write(
            "kept.toml",
            "input = 'N: 1..9'\n[[generated]]\nname = 'big'\n",
        )
        .write("solutions/p/reference/a.rs", THREE);
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&real, &link).unwrap();
    sandbox.kote(&["verify", "--pin"]).exits(0);
    assert!(link.is_symlink() && sandbox.read("kept.toml").contains("hash"));
    assert_eq!(real.metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn exams_started_at_once_make_one_paper() {
    let sandbox = Sandbox::new();
    sandbox.kote(&["init", "--lang", "rust"]).exits(0);
    let begin = |seed| {
        let mut exam = sandbox.command(&["exam", "--problems", "1", "--seed", seed]);
        exam.stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap()
    };
    let ended = ["1", "2", "3"]
        .map(begin)
        .map(|it| Ran::from(it.wait_with_output().unwrap()));
    let progress = sandbox.read(".kote/progress.json");
    let progress: serde_json::Value = serde_json::from_str(&progress).unwrap();
    let file = progress["exam"]["papers"][0]["file"].as_str().unwrap();
    // One that came late enough shows the exam that is running.
    for ran in &ended {
        ran.says(if ran.code == Some(0) {
            file
        } else {
            "another exam"
        });
    }
    assert_eq!(fs::read_dir(sandbox.path("solutions")).unwrap().count(), 1);
}

#[test]
fn an_attempt_is_recorded_though_nobody_reads_the_verdict() {
    let sandbox = solved();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let ran = sandbox.command(&["check"]).stdout(writer).output().unwrap();
    assert_eq!(Ran::from(ran).stderr, "");
    sandbox.kote(&["list"]).says("✓ p");
}

#[test]
fn an_interrupted_import_is_cleared_away_and_no_other_folder() {
    let sandbox = solved();
    let left = ["problems/.new-a1B2c3", "solutions/.new-d4E5f6"];
    left.iter()
        .for_each(|it| _ = sandbox.write(&format!("{it}/folder/1.in"), ""));
    sandbox
        .write("problems/.new-ideas/notes.md", "mine")
        .write("problems/.new-active/lock", "");
    let lock = fs::File::open(sandbox.path("problems/.new-active/lock")).unwrap();
    lock.lock().unwrap();
    sandbox.kote(&["list"]).exits(0);
    assert!(left.iter().all(|folder| !sandbox.path(folder).exists()));
    assert_eq!(sandbox.read("problems/.new-ideas/notes.md"), "mine");
    assert!(sandbox.path("problems/.new-active").exists());
}
