//! Baekjoon, LeetHub, Competitive Companion, CPH and online-judge-tools.

use super::*;
use crate::support::{Sandbox, have};

const BAEKJOON: &str = "baekjoon-90002";
const LEETCODE: &str = "leetcode-90003";

fn verdict_of(sandbox: &Sandbox, id: &str, python: &str) -> Vec<String> {
    sandbox.write("try.py", python);
    sandbox
        .kote(&["check", "try.py", "--problem", id, "--json"])
        .verdicts()
}

#[test]
fn a_baekjoon_problem_is_the_same_saved_copied_or_sent() {
    for (name, page) in [
        ("a.html", BAEKJOON_HTML),
        ("a.txt", BAEKJOON_TEXT),
        ("a.json", COMPANION),
    ] {
        let sandbox = Sandbox::new();
        sandbox
            .write(name, page)
            .kote(&["import", name])
            .exits(0)
            .says("2 cases");
        let settings = settings(&sandbox, BAEKJOON);
        assert_eq!(settings["title"].as_str(), Some("사탕 합치기"), "{name}");
        assert_eq!(settings["aliases"][0].as_str(), Some("baekjoon/90002"));
        assert_eq!(settings["time_limit"].as_float(), Some(1.5));
        assert_eq!(settings["memory_limit"].as_integer(), Some(192));
        assert_eq!(
            example(&sandbox, BAEKJOON, 1),
            ["2\n10 7\n", "17\n"],
            "{name}"
        );
        assert_eq!(example(&sandbox, BAEKJOON, 2), ["1\n0\n", "0\n"], "{name}");
        if name != "a.json" {
            assert_eq!(settings["time_allowance"].as_bool(), Some(false));
            let statement = sandbox.read(&format!("problems/{BAEKJOON}/statement.ko.md"));
            assert!(statement.contains("\n## 출력"), "{statement}");
        }
    }
}

#[test]
fn a_remark_cut_from_a_copied_sample_is_named() {
    Sandbox::new()
        .kote_with_input(&["import"], BAEKJOON_TEXT)
        .exits(0)
        .says("`두 봉지를");
}

#[test]
fn a_special_judge_never_gives_a_wrong_answer_that_it_cannot_know() {
    if !have(&["python3"]) {
        return;
    }
    let sandbox = Sandbox::new();
    let page = BAEKJOON_HTML.replace("성공", "스페셜 저지");
    sandbox
        .write("a.html", &page)
        .kote(&["import", "a.html"])
        .exits(0)
        .says("several answers");
    assert_eq!(verdict_of(&sandbox, BAEKJOON, CANDY), ["AC"]);
    assert_eq!(verdict_of(&sandbox, BAEKJOON, "print(5)"), ["SKIP"]);

    let page = page.replace(
        "수를 출력한다.",
        "수를 출력한다. 절대/상대 오차는 10<sup>-2</sup>까지 허용한다.",
    );
    sandbox
        .write("b.html", page)
        .kote(&["import", "b.html", "--id", "near"])
        .exits(0)
        .says("1e-2");
    assert_eq!(
        verdict_of(&sandbox, "near", &CANDY.replace("print(", "print(0.001 + ")),
        ["AC"]
    );
    assert_eq!(
        verdict_of(&sandbox, "near", &CANDY.replace("print(", "print(0.1 + ")),
        ["WA"]
    );
}

#[test]
fn what_cannot_be_judged_is_named() {
    let leethub = |from: &str, to: &str| LEETHUB.replace(from, to);
    let pages = [
        (BAEKJOON_HTML.replace("성공", "인터랙티브"), "interactive"),
        (BAEKJOON_TEXT.replace("성공", "함수 구현"), "grader"),
        (
            BAEKJOON_TEXT
                .split("예제 출력 1")
                .next()
                .unwrap()
                .to_owned(),
            "example 1 has an input and no output",
        ),
        (
            "# [Bronze V] 사탕 - 90002 \n\n[문제 링크](https://www.acmicpc.net/problem/90002) \n"
                .into(),
            "no samples",
        ),
        (
            COMPANION.replace("\"interactive\": false", "\"interactive\": true"),
            "interactive",
        ),
        (COMPANION.replace("\"stdin\"", "\"file\""), "named files"),
        (COMPANION.replace("\"tests\"", "\"cases\""), "tests"),
        (COMPANION.replace("1500", "1e300"), "time_limit"),
        (leethub("tags =", "root ="), "tree"),
        (
            leethub("Return the tags", "Change in-place the tags"),
            "in place",
        ),
        (
            leethub("tags = [\"k = 1, x\"", "[\"Shelf\", \"put\""),
            "class",
        ),
        (
            leethub("Return the tags", "<pre>Table: Tags\n+----+</pre>"),
            "SQL",
        ),
        ("a shopping list".into(), "no format"),
        (String::new(), "no format"),
        (
            "https://www.acmicpc.net/problem/1000".into(),
            "fetches nothing",
        ),
        ("PK\x03\x04".into(), "unpack"),
    ];
    for (page, cause) in pages {
        refuses(
            Sandbox::new().write("page", page),
            &["import", "page"],
            cause,
        );
    }
    refuses(
        &Sandbox::new(),
        &["import", "https://www.acmicpc.net/problem/1000"],
        "fetches nothing",
    );
    refuses(&Sandbox::new(), &["import", "absent"], "no such file");
}

#[test]
fn a_leethub_readme_takes_the_method_from_the_solution_and_allows_any_order() {
    let sandbox = Sandbox::new();
    let source = "class Solution:\n    def pick(self, tags, prefix):\n        return [t for t in tags if t.startswith(prefix)]\n\n    def prefixed(self, tags: List[str], prefix: str) -> List[str]:\n        return self.pick(tags, prefix)\n";
    sandbox
        .write("p/README.md", LEETHUB)
        .write("p/90003-tags.py", source);
    sandbox.kote(&["import", "p"]).exits(0).says("any order");
    assert_eq!(
        signature(&sandbox, LEETCODE),
        "prefixed(tags: string[], prefix: string) -> string[]"
    );
    let first = [
        "[\"k = 1, x\",\"ka\",\"b\"]\n\"k\"\n",
        "[\"ka\",\"k = 1, x\"]\n",
    ];
    assert_eq!(example(&sandbox, LEETCODE, 1), first);
    assert_eq!(example(&sandbox, LEETCODE, 2), ["[\"b\"]\n\"z\"\n", "[]\n"]);
    if have(&["python3"]) {
        assert_eq!(verdict_of(&sandbox, LEETCODE, source), ["AC"]);
        assert_eq!(
            verdict_of(
                &sandbox,
                LEETCODE,
                &source.replace("t.startswith(prefix)", "t")
            ),
            ["WA"]
        );
    }
}

#[test]
fn without_a_solution_the_method_is_named_as_an_assumption() {
    let sandbox = Sandbox::new();
    sandbox
        .write("README.md", LEETHUB)
        .kote(&["import", "README.md"])
        .exits(0)
        .says("`tagsWithAPrefix`");
}

#[test]
fn a_cph_file_leaves_out_unanswered_tests_and_its_owners_paths() {
    let sandbox = Sandbox::new();
    let prob = r#"{"name":"Local: My Sum","url":"d:\\cp\\sum.cpp","srcPath":"d:\\cp\\sum.cpp","local":true,
        "tests":[{"id":1,"input":"1 2","output":""},{"id":2,"input":"3 4","output":"3.5"}],
        "interactive":false,"memoryLimit":1024,"timeLimit":3000,"group":"local"}"#;
    sandbox.write("cp/.cph/.sum.cpp_0a1b.prob", prob);
    sandbox
        .kote(&["import", "cp"])
        .exits(0)
        .says("test 1 has no expected output")
        .says("float_tolerance");
    assert_eq!(example(&sandbox, "my-sum", 1), ["3 4\n", "3.5\n"]);
    assert!(!settings(&sandbox, "my-sum").contains_key("source"));

    sandbox.write("cp/.cph/.other.cpp_2c3d.prob", prob);
    refuses(&sandbox, &["import", "cp"], "several problems");
}

#[test]
fn an_online_judge_tools_folder_brings_its_pairs_and_solution() {
    let sandbox = Sandbox::new();
    sandbox
        .write("ABC 1/test/sample-1.in", "2\r\n10 7\r\n")
        .write("ABC 1/test/sample-1.out", "17");
    sandbox
        .write("ABC 1/test/random-000.in", "1\n1\n")
        .write("ABC 1/main.py", CANDY);
    sandbox
        .kote(&["import", "ABC 1"])
        .exits(0)
        .says("1 case")
        .says("random-000.in has no expected output");
    assert_eq!(
        sandbox.read("problems/abc-1/tests/sample-1.in"),
        "2\n10 7\n"
    );
    assert_eq!(sandbox.read("solutions/abc-1/main.py"), CANDY);
    if have(&["python3"]) {
        assert_eq!(
            sandbox.kote(&["check", "abc-1", "--json"]).verdicts(),
            ["AC"]
        );
    }
}
