//! An import is whole or absent, never overwrites, and stays inside its folder.

use super::*;
use crate::support::Sandbox;

#[test]
fn nothing_is_overwritten() {
    let sandbox = Sandbox::new();
    sandbox
        .write("page/README.md", PROGRAMMERS_README)
        .write("page/a.py", LAMPS);
    sandbox.kote(&["import", "page"]).exits(0);
    refuses(&sandbox, &["import", "page"], "never overwrites");

    sandbox.write("solutions/mine/a.py", "my own work");
    refuses(
        &sandbox,
        &["import", "page", "--id", "mine"],
        "never overwrites",
    );
    refuses(&sandbox, &["import", "page", "--id", "network"], "built-in");
}

#[test]
fn an_id_is_one_plain_name() {
    let sandbox = Sandbox::new();
    sandbox.write("a.json", COMPANION);
    for id in [
        "../out",
        "a/b",
        "a\\b",
        "..",
        ".hidden",
        "NUL",
        "a b",
        &"x".repeat(300),
    ] {
        refuses(
            &sandbox,
            &["import", "a.json", "--id", id],
            "cannot be the name",
        );
    }
}

#[test]
fn a_title_is_only_text() {
    let sandbox = Sandbox::new();
    let title = "../../x\"\nmemory_limit = 1\n\u{1b}[2J";
    let task = serde_json::json!({"name": title, "tests": [{"input": "", "output": "1"}]});
    sandbox.write("a.json", task.to_string());
    sandbox
        .kote(&["import", "a.json"])
        .exits(0)
        .never_says("\u{1b}");
    let settings = settings(&sandbox, "x-memory-limit-1-2j");
    assert_eq!(settings["title"].as_str(), Some(title));
    assert!(!settings.contains_key("memory_limit"));
}

#[test]
fn a_failure_halfway_leaves_nothing() {
    let sandbox = Sandbox::new();
    sandbox
        .write("page/README.md", PROGRAMMERS_README)
        .write("page/a.py", LAMPS);
    sandbox.write("solutions", "a file where the folder should be");
    refuses(&sandbox, &["import", "page"], "solutions");
}

#[cfg(unix)]
#[test]
fn links_are_followed_only_within_the_source() {
    let sandbox = Sandbox::new();
    sandbox.write("p/test/1.in", "1\n").write("private", "2\n");
    std::os::unix::fs::symlink("../../private", sandbox.path("p/test/1.out")).unwrap();
    refuses(&sandbox, &["import", "p"], "leads out");

    std::fs::remove_file(sandbox.path("p/test/1.out")).unwrap();
    std::os::unix::fs::symlink("1.in", sandbox.path("p/test/1.out")).unwrap();
    sandbox.kote(&["import", "p"]).exits(0);
    assert!(!sandbox.path("problems/p/tests/1.out").is_symlink());
    assert_eq!(sandbox.read("problems/p/tests/1.out"), "1\n");
}
