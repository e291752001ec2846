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
        .write(".tmpLcAv/2178.rs", SOURCE)
        .kote(&["check", ".tmpLcAv/2178.rs"])
        .exits(2)
        .says("other (leetcode/2178)");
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

/// The problem of each file, in a folder that holds these files.
fn problems_in(files: &[(&str, &str)]) -> Vec<Value> {
    let sandbox = Sandbox::new();
    for (path, contents) in files {
        sandbox.write(&format!("archive/{path}"), contents);
    }
    let json = sandbox.kote(&["check", "archive", "--json"]).json();
    let runs = json["runs"].as_array().unwrap().iter();
    runs.map(|run| run["problem"].clone()).collect()
}

#[test]
fn the_link_in_a_readme_decides_before_the_path() {
    let hub = |link: &str| format!("# [D3] 미로 - 2178\n\n[문제 링크]({link})\n");
    let network = "https://school.programmers.co.kr/learn/courses/30/lessons/43162";
    for (readme, problem) in [
        (
            hub("https://swexpertacademy.com/main/code/problem/problemDetail.do?id=x"),
            None,
        ),
        (hub("https://judge.example/p/2178"), None),
        (hub("https://www.acmicpc.net/problem/1000"), None),
        (
            hub("https://www.acmicpc.net/problem/1260"),
            Some("visit-order"),
        ),
        (
            hub(network) + "see https://www.acmicpc.net/problem/2178",
            Some("network"),
        ),
        (format!("my notes on [this]({network})"), Some("network")),
        (
            "<h2><a href=\"https://leetcode.com/problems/x/\">2178. X</a></h2>".into(),
            None,
        ),
        (
            "https://leetcode.com/problems/a\nhttps://leetcode.com/problems/b".into(),
            None,
        ),
        ("[문제](http://icpc.me/1260)".into(), Some("visit-order")),
        (
            format!("like https://boj.kr/1260\n[문제 링크]({network})"),
            Some("network"),
        ),
        ("my notes, with no link".into(), Some("maze-cells")),
    ] {
        let files = [
            ("2178. 미로/README.md", &*readme),
            ("2178. 미로/a.rs", SOURCE),
        ];
        assert_eq!(problems_in(&files), [Value::from(problem)], "{readme}");
    }
    let page = hub("https://swexpertacademy.com/main/code/problem/problemDetail.do?id=x");
    let files = [
        ("2178. 미로/README.md", &*page),
        ("2178. 미로/src/a.rs", SOURCE),
    ];
    assert_eq!(problems_in(&files), [Value::Null]);
    // The address that the CPH extension keeps decides in the same way.
    let kept = format!(".cph/.2178.rs_{}.prob", "0".repeat(32));
    for (address, problem) in [
        ("https://codeforces.com/contest/1/problem/A", None),
        ("https://www.acmicpc.net/problem/1260", Some("visit-order")),
        ("C:/study/2178.rs", Some("maze-cells")),
    ] {
        let task = format!(r#"{{"name": "A", "url": "{address}", "tests": []}}"#);
        assert_eq!(
            problems_in(&[(&kept, &task), ("2178.rs", SOURCE)]),
            [Value::from(problem)]
        );
    }
    // Notes beside the solutions of several problems are not about each of them.
    let notes = ("README.md", "hardest: https://www.acmicpc.net/problem/1260");
    let files = [notes, ("1260.rs", SOURCE), ("2178.rs", SOURCE)];
    assert_eq!(problems_in(&files), ["visit-order", "maze-cells"]);
}

#[test]
fn a_bare_number_crosses_no_site_and_yields_to_its_folder() {
    let method = "impl Solution { pub fn shift(n: i32) -> i32 { n } }";
    let tagged = "fn main() { println!(\"#{} {}\", 1, ); }";
    for (path, source, problem) in [
        ("1260-add-up/1260-add-up-bfs.rs", SOURCE, None),
        ("Python/D3/2178. 더하기/더하기.rs", SOURCE, None),
        ("1260. Shift a Grid.rs", method, None),
        ("2178.rs", tagged, None),
        ("릿코드/1260.rs", SOURCE, None),
        ("코드트리/1260.rs", SOURCE, None),
        ("JO_2178.rs", SOURCE, None),
        ("jo/2178.rs", SOURCE, Some("maze-cells")),
        ("2178.rs", "fn solution() {}", None),
        ("Silver/2178. 미로/미로.rs", SOURCE, Some("maze-cells")),
        ("target-sum/1225.rs", SOURCE, Some("target-sum")),
        ("target-sum/1260.rs", SOURCE, Some("target-sum")),
        ("boj_2178/20241225.rs", SOURCE, Some("maze-cells")),
        ("2178/1260.rs", SOURCE, Some("maze-cells")),
        ("1000/1260.rs", SOURCE, Some("visit-order")),
        // October 12, or problem 1012: it is asked about.
        ("1012/1260.rs", SOURCE, None),
    ] {
        assert_eq!(
            problems_in(&[(path, source)]),
            [Value::from(problem)],
            "{path}"
        );
    }
}
