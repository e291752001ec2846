//! Results, and the help that comes only when it is asked for.

use serde_json::{Value, json};

use super::{RIGHT, SUM, with_sum};
use crate::support::have;

#[test]
fn results_come_case_by_case_and_the_examples_are_no_attempt() {
    if !have(&["python3"]) {
        return;
    }
    let (sandbox, mut served) = with_sum();
    sandbox.write(SUM, RIGHT.replace('+', "*"));
    let examples = served.call("check", json!({"file": SUM, "examples": true}));
    assert_eq!(examples.all("case").len(), 1);
    assert_eq!(examples.last("outcome")["is_partial"], true);
    assert!(!sandbox.path(".kote/progress.json").exists());

    served.locale = "ko";
    let all = served.call("check", json!({"file": SUM}));
    let verdicts = all
        .all("case")
        .into_iter()
        .map(|it| it["result"]["verdict"].clone());
    assert_eq!(Value::from_iter(verdicts), json!(["AC", "WA", "WA"]));
    let failure = &all.last("outcome")["failure"];
    assert_eq!(
        (&failure["expected"]["text"], &failure["actual"]["text"]),
        (&json!("34"), &json!("120"))
    );
    assert!(failure["heading"].as_str().unwrap().contains("기대한 값"));
    assert_eq!(all.last("done"), "failed");

    let ran = served.call("run", json!({"file": SUM, "input": "6 7"}));
    assert_eq!(ran.last("ran")["answer"], "42\n");
    let crashed = served.call("run", json!({"file": SUM, "input": "6"}));
    assert_eq!(crashed.last("ran")["fault"]["line"][0], 1);
}

#[test]
fn the_fix_hints_and_references_are_sent_only_when_asked_for() {
    if !have(&["python3"]) {
        return;
    }
    let (sandbox, served) = with_sum();
    sandbox.write(SUM, RIGHT.replace('+', "-"));
    sandbox.write(
        "problems/sum/problem.toml",
        "hints = ['Think of apples.', 'Add them.']",
    );
    let why = |fix: bool| served.call("why", json!({"file": SUM, "fix": fix}));
    let unasked = [served.call("open", json!({"problem": "sum"})), why(false)];
    let sent = format!("{unasked:?}");
    assert!(
        !sent.contains("a + b") && !sent.contains("apples"),
        "{sent}"
    );
    assert_eq!(unasked[1].last("outcome")["marks"][0]["line"], 2);
    assert_eq!(why(true).last("outcome")["fix"]["source"], RIGHT);
    assert!(sandbox.read(SUM).contains("a - b"));

    served.call("hint", json!({"problem": "sum"}));
    let later = served
        .call("open", json!({"problem": "sum"}))
        .last("problem")["hints"]
        .to_string();
    assert!(later.contains("apples") && !later.contains("Add them"));
    sandbox.write("solutions/sum/reference/r.py", RIGHT);
    let unsure = served.call("reveal", json!({"problem": "sum"}));
    assert_eq!(unsure.0, [json!({"asks": "spoiler"})]);
    let sure = served.call("reveal", json!({"problem": "sum", "spoiler": true}));
    assert_eq!(
        sure.last("revealed")["references"],
        json!([["r.py", RIGHT]])
    );
}

#[test]
fn a_compilers_first_error_is_marked_at_its_line() {
    if !have(&["python3", "javac", "g++", "node"]) {
        return;
    }
    let (sandbox, served) = with_sum();
    for (name, problem, source) in [
        ("a.py", "sum", "a = 1\n\nif a\n"),
        (
            "mine.java",
            "sum",
            "public class Main {\n public static void main(String[] a) {\n int x = \"\"; } }\n",
        ),
        ("a.cpp", "sum", "int f() { }\n\nint main() { return x; }\n"),
        ("a.js", "sum", "let a;\n\nlet = = 1;\n"),
        (
            "Solution.java",
            "network",
            "class Solution {\n public int solution(int n, int[][] c) {\n return x; } }\n",
        ),
    ] {
        let file = format!("solutions/{problem}/{name}");
        sandbox.write(&file, source);
        let outcome = served
            .call("check", json!({"file": file, "examples": true}))
            .last("outcome")
            .clone();
        assert_eq!(
            (&outcome["verdict"], &outcome["marks"][0]["line"]),
            (&json!("CE"), &json!(3)),
            "{outcome:#}"
        );
    }
}

#[test]
fn a_statement_is_a_tree_of_harmless_elements() {
    let (sandbox, served) = with_sum();
    let hostile = "<script>a()</script>\n\n[go](javascript:a()) ![pic](http://x/y.png) <b onclick=a()>10<sup>5</sup>";
    sandbox.write(SUM, "").write(
        "problems/sum/statement.md",
        format!("{hostile}\n\n{}deep", "> ".repeat(20_000)),
    );
    let sent = served
        .call("open", json!({"problem": "sum"}))
        .last("problem")["statement"]
        .to_string();
    for kept in [
        r#""<script>a()</script>\n""#,
        r#""<b onclick=a()>""#,
        r#"{"children":["5"],"tag":"sup"}"#,
        "pic",
        "deep",
    ] {
        assert!(sent.contains(kept), "{kept} in {sent}");
    }
    assert!(!sent.contains("javascript:") && !sent.contains("y.png"));
}
