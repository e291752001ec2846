//! Pages and folders as learners really keep them.

use unicode_normalization::UnicodeNormalization;

use super::*;
use crate::support::have;

const SUM: &str = "print(sum(map(int, input().split())))\n";

fn baekjoon(limits: &str, input: &str, output: &str, below: &str) -> String {
    format!(
        "<html><title>90001번: 합</title><span id='problem_title'>합</span>\
         <table id='problem-info'><tr>{limits}</tr></table>\
         <pre id='sample-input-1'>{input}</pre><pre id='sample-output-1'>{output}</pre>{below}</html>"
    )
}

fn leethub(heading: &str, asks: &str) -> String {
    format!("{heading}<p>{asks}</p><pre>\n<b>Input:</b> n = 4\n<b>Output:</b> [1,2,4]\n</pre>")
}

fn verdicts(sandbox: &Sandbox) -> Vec<String> {
    sandbox.kote(&["check", ".", "--json"]).verdicts()
}

#[test]
fn a_pages_limits_for_one_language_carry_over() {
    let lines = [
        "Java 8: 2 초",
        "Java 11: 2.5 초",
        "Python 2: 9 초",
        "PyPy3: 1.5 초",
        "Java 8: 512 MB",
    ];
    let listed = format!("<ul><li>{}</li></ul>", lines.join("</li><li>"));
    let saved = baekjoon(
        "<td>1 초 (하단 참고)</td><td>8 MB</td>",
        "1 2",
        "3",
        &listed,
    );
    let copied = format!("{BAEKJOON_TEXT}\n시간 제한\n{}\n", lines.join("\n"));
    for page in [saved, copied] {
        let sandbox = Sandbox::new();
        sandbox
            .kote_with_input(&["import", "-", "--id", "p"], page)
            .exits(0);
        let wanted = "java = { time_limit = 2.5, memory_limit = 512 }\npypy = { time_limit = 1.5 }";
        let wanted = toml::Value::Table(wanted.parse().unwrap());
        assert_eq!(settings(&sandbox, "p")["limits"], wanted);
    }
}

#[test]
fn a_page_that_allows_other_outputs_gives_no_wrong_answer() {
    for (rule, verdict) in [
        ("출력 순서는 상관없다.", "SKIP"),
        ("답이 여러 가지면 아무거나 출력한다.", "SKIP"),
        ("답이 여러 개인 경우 가장 작은 것을 출력한다.", "WA"),
    ] {
        let sandbox = Sandbox::new();
        let statement = format!("<div id='problem_description'><p>{rule}</p></div>");
        let page = baekjoon("<td>1 초</td><td>8 MB</td>", "", "1 2", &statement);
        sandbox
            .kote_with_input(&["import", "-", "--id", "p"], page)
            .exits(0);
        sandbox.write("solutions/p.rs", r#"fn main() { println!("2 1"); }"#);
        assert_eq!(verdicts(&sandbox), [verdict], "{rule}");
    }
}

#[test]
fn a_shortened_sample_gives_no_wrong_answer() {
    for (input, output, verdict) in [
        ("", "1\n2\n |  &lt;-- and so on\n9\n", "SKIP"),
        ("", "1\n2\n...\n9\n", "SKIP"),
        ("", "1 2 … 9\n", "SKIP"),
        ("9\n1\n(중략)\n", "45\n", "SKIP"),
        ("200000\n2148 4478 45...", "45\n", "SKIP"),
        ("3 3\n...\n.#.\n...\n", "...\n.*.\n...\n", "WA"),
    ] {
        let sandbox = Sandbox::new();
        let page = baekjoon("<td>1 초</td><td>8 MB</td>", input, output, "");
        let said = sandbox
            .kote_with_input(&["import", "-", "--id", "p"], page)
            .text();
        assert_eq!(said.contains("shortened"), verdict == "SKIP", "{output}");
        sandbox.write("solutions/p.rs", r#"fn main() { println!("3"); }"#);
        assert_eq!(verdicts(&sandbox), [verdict], "{output}");
    }
}

#[test]
fn an_order_that_the_statement_leaves_open_gives_no_wrong_answer() {
    if !have(&["python3"]) {
        return;
    }
    let linked = "<h2><a href=\"https://leetcode.com/problems/d\">9001. Divisors</a></h2>";
    let unlinked = "<h2><a href=\"\">9001. Divisors</a></h2>";
    for (heading, asks, answer, verdict) in [
        (linked, "Return all divisors of n.", "[4, 2, 1]", "SKIP"),
        (linked, "Return all divisors of n.", "[4, 2]", "WA"),
        (
            linked,
            "Return all divisors in ascending order.",
            "[4, 2, 1]",
            "WA",
        ),
        (
            linked,
            "Given a sorted array, return all divisors of n.",
            "[4, 2, 1]",
            "SKIP",
        ),
        (
            linked,
            "Return all divisors from smallest to largest.",
            "[4, 2, 1]",
            "WA",
        ),
        (unlinked, "Return all divisors of n.", "[1, 2, 4]", "AC"),
        (
            "<h2>9001. Divisors</h2>",
            "Find the divisors.",
            "[2, 1, 4]",
            "SKIP",
        ),
    ] {
        let sandbox = Sandbox::new();
        let source =
            format!("class Solution:\n    def divisors(self, n):\n        return {answer}\n");
        sandbox
            .write("a/README.md", leethub(heading, asks))
            .write("a/a.py", source);
        assert_eq!(verdicts(&sandbox), [verdict], "{asks} {answer}");
        let said = sandbox.kote(&["check", "a"]).text();
        for words in ["only the order differs", "nothing was decided"] {
            assert_eq!(said.contains(words), verdict == "SKIP");
        }
    }
}

#[test]
fn samples_beside_a_readme_or_in_its_markdown_are_the_examples() {
    if !have(&["python3"]) {
        return;
    }
    let hub = "# [Bronze V] 합 - 90001 \n\n[문제 링크](https://www.acmicpc.net/problem/90001) \n";
    let markdown = "# 90001번: 합\n\n| 시간 제한 | 메모리 제한 |\n| --- | --- |\n| 3 초 | 128 MB |\n\n## 문제\n\n더한다.\n\n\
                    ## 예제 입력 1 복사\n\n```\n2 5\n```\n\n## 예제 출력 1 복사\n\n```\n7\n```\n";
    let beside = [
        ("input1.txt", "2 5"),
        ("output1.txt", "7"),
        ("input.txt", "scratch"),
    ];
    let decomposed = String::from_iter(markdown.nfd());
    let unbroken = markdown.replace("예제 ", "예제\u{a0}");
    for (readme, files, seconds) in [
        (hub, &beside[..], 10.0),
        (markdown, &[], 3.0),
        (&decomposed, &[], 3.0),
        (&unbroken, &[], 3.0),
    ] {
        let sandbox = Sandbox::new();
        sandbox
            .write("a/README.md", readme)
            .write("a/a.python3", SUM)
            .write("a/b.py", "print(8)");
        files
            .iter()
            .for_each(|(name, text)| _ = sandbox.write(&format!("a/{name}"), text));
        assert_eq!(verdicts(&sandbox), ["AC", "WA"]);
        sandbox.kote(&["import", "a"]).exits(0);
        assert_eq!(example(&sandbox, "baekjoon-90001", 1), ["2 5\n", "7\n"]);
        let settings = settings(&sandbox, "baekjoon-90001");
        assert_eq!(
            (&settings["title"], &settings["time_limit"]),
            (&"합".into(), &seconds.into())
        );
    }
}

#[test]
fn a_cph_folder_brings_its_solution_and_its_checker() {
    if !have(&["python3"]) {
        return;
    }
    let sandbox = Sandbox::new();
    let problem = |source: &str, checker: &str| {
        let tests = [serde_json::json!({"id": 1, "input": "2 5", "output": "seven"})];
        let task =
            serde_json::json!({"name": source, "tests": tests, "customCheckerPath": checker});
        let path = format!("study/.cph/.{source}.py_{}.prob", "0a".repeat(16));
        sandbox
            .write(&path, task.to_string())
            .write(&format!("study/{source}.py"), SUM);
        path
    };
    let checked = problem("a", r"C:\study\tools\judge.py");
    problem("b", "");
    problem("c", "/gone/judge2.py");
    let judge = "import sys\nsys.exit(0 if open(sys.argv[2]).read().strip() == '7' else 9)\n";
    sandbox.write("study/tools/judge.py", judge);
    let ran = sandbox.kote(&["check", "study/a.py", "study/b.py", "study/c.py", "--json"]);
    assert_eq!(ran.verdicts(), ["AC", "WA", "SKIP"]);
    sandbox
        .kote(&["check", "study/b.py"])
        .says("It comes from CPH");

    sandbox.kote(&["import", &checked]).exits(0);
    assert_eq!(sandbox.read("solutions/a/a.py"), SUM);
    sandbox.write("solutions/a/wrong.py", "print('seven')");
    assert_eq!(
        sandbox.kote(&["check", "a", "--json"]).verdicts(),
        ["AC", "WA"]
    );
}

#[test]
fn a_starter_of_no_stated_language_gives_its_types() {
    for starter in [
        "#include &lt;string&gt;\nlong long solution(string word) { return 0; }",
        "class Solution { public long solution(String word) { return 0; } }",
        "class Solution { fun solution(word: String): Long { return 0 } }",
    ] {
        let page = format!(
            "<html><div data-lesson-id='990001'><h5>입출력 예</h5><table><tr><th>word</th><th>return</th></tr>\
             <tr><td><q>a</q></td><td>1</td></tr></table></div><textarea id='code'>{starter}</textarea></html>"
        );
        let ran = Sandbox::new().kote_with_input(&["import", "-"], page);
        ran.exits(0).says("solution(word: string) -> long");
    }
}

#[cfg(unix)]
#[test]
fn a_page_nested_past_the_limit_is_refused_quickly() {
    let sandbox = Sandbox::new();
    for (name, start, tag) in [
        ("a.html", "<html>입출력", "<div>"),
        ("b.html", "<html>입출력", "<ul><li></span>"),
        (
            "c.md",
            PROGRAMMERS_README.split("골목에").next().unwrap(),
            "<b>",
        ),
    ] {
        sandbox.write(name, format!("{start}{}", tag.repeat(60_000)));
        let mut capped = std::process::Command::new("sh");
        let script = r#"ulimit -t 8 && ulimit -d 400000 && exec "$0" import "$1""#;
        capped
            .args(["-c", script, crate::support::KOTE, name])
            .current_dir(sandbox.root())
            .env("KOTE_LOCALE", "en");
        let ran = crate::support::Ran::from(capped.output().unwrap());
        ran.exits(2).says(name).says("more than 1000 deep");
    }
}
