//! Working out a file's problem from its path.

use crate::support::Sandbox;
use serde_json::Value;
use unicode_normalization::UnicodeNormalization;

/// Fails to compile, so that no case is run.
const SOURCE: &str = "fn";

#[test]
fn paths_of_real_archives_find_their_problem_and_no_other() {
    let decomposed: String = "프로그래머스/3/43162. 네트워크/네트워크.rs".nfd().collect();
    let layouts = [
        (
            "프로그래머스/3/43162.\u{2005}네트워크/네트워크.rs",
            Some("network"),
        ),
        (&decomposed, Some("network")),
        (
            "백준/Silver/2178.\u{2005}미로\u{2005}탐색/미로\u{2005}탐색.rs",
            Some("maze-cells"),
        ),
        (
            "백준/Silver/2178. $(x) & ＇1260＇/$(x) & ＇1260＇.rs",
            Some("maze-cells"),
        ),
        ("boj_2178.rs", Some("maze-cells")),
        ("BOJ2178.RS", Some("maze-cells")),
        ("2178.rs", Some("maze-cells")),
        ("baekjoon/2178/main.rs", Some("maze-cells")),
        ("baekjoon/2178/solution2.rs", Some("maze-cells")),
        ("2024/PGS_43162.rs", Some("network")),
        ("network/second-try.rs", Some("network")),
        ("GridRoute_v2.rs", Some("grid-route")),
        ("백준/Gold/1922. network/network.rs", None),
        ("백준/Gold/43162. 다른 문제/다른 문제.rs", None),
        ("BaekjoonHub/SWEA/D3/1260. 다른 문제/다른 문제.rs", None),
        ("1260-shift-a-grid/1260-shift-a-grid.rs", None),
        ("leetcode/2178.rs", None),
        ("network-delay-time.rs", None),
        ("boj_21780.rs", None),
        ("2178/boj_1000.rs", None),
    ];
    let sandbox = Sandbox::new();
    for (index, (path, _)) in layouts.iter().enumerate() {
        sandbox.write(
            &format!("archive/{}/{path}", char::from(b'a' + index as u8)),
            SOURCE,
        );
    }
    let json = sandbox.kote(&["check", "archive", "--json"]).json();
    let runs = json["runs"].as_array().unwrap();
    assert_eq!(runs.len(), layouts.len());
    for (run, (path, problem)) in runs.iter().zip(layouts) {
        assert_eq!(
            run["problem"],
            problem.map_or(Value::Null, Value::from),
            "{path}"
        );
        assert_eq!(run["verdict"] == "SKIP", problem.is_none(), "{path}");
    }
}

#[test]
fn a_number_that_could_mean_two_problems_is_asked_about() {
    let sandbox = Sandbox::new();
    sandbox
        .pair("other", "1", "", "")
        .write("problems/other/problem.toml", "aliases = ['leetcode/2178']");
    sandbox.write("2178.rs", SOURCE).write("lc_2178.rs", SOURCE);
    sandbox
        .kote(&["check", "2178.rs"])
        .exits(2)
        .says("maze-cells (baekjoon/2178)")
        .says("other (leetcode/2178)")
        .says("--problem");
    sandbox
        .kote(&["check", "2178"])
        .exits(2)
        .says("more than one problem");
    sandbox
        .kote(&["check", "lc_2178.rs"])
        .exits(1)
        .says("CE   other");
}

#[test]
fn a_large_archive_ends_in_a_summary() {
    let sandbox = Sandbox::new();
    for number in 0..2000 {
        sandbox.write(&format!("archive/boj_{}.rs", 500_000 + number), SOURCE);
    }
    let ran = sandbox
        .write("archive/boj_2178.rs", SOURCE)
        .kote(&["check", "archive"]);
    ran.exits(1)
        .says("2000 files: no problem matches")
        .says("2001 solutions: 1 CE, 2000 SKIP");
    assert!(ran.stdout.lines().count() < 40);
}
