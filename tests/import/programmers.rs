use super::*;
use crate::support::{Ran, Sandbox, have};

const ID: &str = "programmers-900001";

fn with_body(body: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("page/README.md", readme(body));
    sandbox
}

fn with_table(rows: &[&[&str]]) -> Sandbox {
    with_body(&format!("<h5>입출력 예</h5>{}", table(rows)))
}

#[track_caller]
fn import(sandbox: &Sandbox) -> Ran {
    let ran = sandbox.kote(&["import", "page"]);
    ran.exits(0);
    ran
}

#[test]
fn a_readme_gives_statement_cases_signature_and_the_solution_beside_it() {
    let sandbox = Sandbox::new();
    let folder = "프로그래머스/1/900001.\u{2005}등불\u{2005}세기";
    sandbox.write(&format!("{folder}/README.md"), PROGRAMMERS_README);
    sandbox.write(&format!("{folder}/등불\u{2005}세기.py"), LAMPS);
    sandbox
        .kote(&["import", folder])
        .exits(0)
        .says("2 cases")
        .says("kote check programmers-900001");

    assert_eq!(
        signature(&sandbox, ID),
        "solution(lamps: int[], floor: int) -> int"
    );
    assert_eq!(example(&sandbox, ID, 1), ["[4,9,2]\n4\n", "2\n"]);
    assert_eq!(example(&sandbox, ID, 2), ["[]\n1\n", "0\n"]);
    let settings = settings(&sandbox, ID);
    assert_eq!(settings["title"].as_str(), Some("등불 세기"));
    assert_eq!(settings["time_limit"].as_float(), Some(10.0));
    let statement = sandbox.read(&format!("problems/{ID}/statement.ko.md"));
    assert!(
        statement.contains("\n- 1 ≤ `lamps`의 길이 ≤ 10^3\n  - 밝기는 2 \\* 50 이하입니다.\n"),
        "{statement}"
    );
    assert!(
        !statement.contains("출처") && !statement.contains("성능"),
        "{statement}"
    );
    if have(&["python3"]) {
        assert_eq!(
            sandbox
                .kote(&["check", "programmers/900001", "--json"])
                .verdicts(),
            ["AC"]
        );
    }
}

#[test]
fn a_saved_page_gives_the_types_of_its_editor() {
    let sandbox = Sandbox::new();
    sandbox
        .write("saved.html", PROGRAMMERS_HTML)
        .write("unrelated.py", "print(1)");
    sandbox.kote(&["import", "saved.html"]).exits(0);
    assert_eq!(
        signature(&sandbox, ID),
        "solution(lamps: int[], floor: int) -> long"
    );
    assert_eq!(example(&sandbox, ID, 1), ["[4,9,2]\n4\n", "2\n"]);
    assert!(!sandbox.path("solutions").exists());
}

#[test]
fn copied_text_comes_on_standard_input() {
    let sandbox = Sandbox::new();
    sandbox
        .kote_with_input(&["import", "-"], PROGRAMMERS_TEXT)
        .exits(0);
    assert_eq!(
        signature(&sandbox, "등불-세기"),
        "solution(lamps: int[], floor: int) -> int"
    );
    assert_eq!(example(&sandbox, "등불-세기", 2), ["[]\n1\n", "0\n"]);
    assert!(
        !sandbox
            .read("problems/등불-세기/statement.ko.md")
            .contains("def solution")
    );

    let part = &PROGRAMMERS_TEXT[PROGRAMMERS_TEXT.find("입출력 예").unwrap()..];
    sandbox
        .kote_with_input(&["import", "-"], part)
        .exits(2)
        .says("--id");
    sandbox
        .kote_with_input(&["import", "-", "--id", "lamps"], part)
        .exits(0);
    assert_eq!(example(&sandbox, "lamps", 1), ["[4,9,2]\n4\n", "2\n"]);
}

#[test]
fn each_column_gets_the_narrowest_type_of_all_its_values() {
    let sandbox = with_table(&[
        &["a", "b", "c", "d", "e", "result"],
        &[
            "[[1]]",
            "1",
            "true",
            "<q>x  y</q>",
            "[]",
            "9007199254740993",
        ],
        &["[[], [3000000000]]", "2.5", "False", "“z”", "[]", "1"],
    ]);
    import(&sandbox).says("e is empty in every example");
    let expected = "solution(a: long[][], b: float, c: bool, d: string, e: int[]) -> long";
    assert_eq!(signature(&sandbox, ID), expected);
    assert_eq!(
        example(&sandbox, ID, 1),
        ["[[1]]\n1.0\ntrue\n\"x  y\"\n[]\n", "9007199254740993\n"]
    );
}

#[test]
fn a_bound_in_the_statement_or_a_declared_type_makes_a_long() {
    let rows: &[&[&str]] = &[&["n", "k", "result"], &["5", "1", "5"]];
    let bounds = "<li>n은 10<sup>12</sup> 이하입니다.</li><li>k는 2,000,000,000 이하입니다.</li>";
    let sandbox = with_body(&format!(
        "<ul>{bounds}</ul><h5>입출력 예</h5>{}",
        table(rows)
    ));
    import(&sandbox).says("n was made `long`");
    assert_eq!(signature(&sandbox, ID), "solution(n: long, k: int) -> int");

    let sandbox = with_table(rows);
    sandbox.write(
        "page/a.java",
        "class Solution { public long solution(long k, int n) { return n * k; } }",
    );
    import(&sandbox);
    assert_eq!(signature(&sandbox, ID), "solution(n: int, k: long) -> long");
}

#[test]
fn untidy_tables_are_read_and_each_assumption_is_named() {
    let sandbox = with_table(&[
        &["예제", "신호(code)", "값(price)", "answer", "설명"],
        &["1", "2A*", "12,500", "1,000", "2 * 500"],
        &["2", "007", "40", "7", "그대로"],
    ]);
    let ran = import(&sandbox);
    ran.says("code have no quotes")
        .says("12,500 was read as one number")
        .says("`설명`")
        .says("`예제`");
    assert_eq!(
        signature(&sandbox, ID),
        "solution(code: string, price: int) -> int"
    );
    assert_eq!(example(&sandbox, ID, 1), ["\"2A*\"\n12500\n", "1000\n"]);
    assert_eq!(example(&sandbox, ID, 2), ["\"007\"\n40\n", "7\n"]);
}

#[test]
fn tables_on_their_side_are_one_example_each() {
    let side = |n: &str, out: &str| table(&[&["매개변수", "값"], &["n", n], &["출력", out]]);
    let sandbox = with_body(&format!(
        "<h3>입출력 예제</h3>{}{}",
        side("1", "[\"#\"]"),
        side("3", "[\"#  #\"]")
    ));
    import(&sandbox);
    assert_eq!(signature(&sandbox, ID), "solution(n: int) -> string[]");
    assert_eq!(example(&sandbox, ID, 2), ["3\n", "[\"#  #\"]\n"]);
}

#[test]
fn examples_in_lines_take_the_name_from_the_solution() {
    let sandbox =
        with_body("<h3>입출력 예제</h3><p>입력: [<br>\"a\",<br>\"b\"<br>]</p><p>출력: 2</p>");
    sandbox.write("page/a.py", "def solution(words):\n    return len(words)\n");
    import(&sandbox);
    assert_eq!(signature(&sandbox, ID), "solution(words: string[]) -> int");
    assert_eq!(example(&sandbox, ID, 1), ["[\"a\",\"b\"]\n", "2\n"]);
}

#[test]
fn a_standard_input_problem_keeps_its_samples_as_text() {
    let sandbox = with_body(
        "<h5>입출력 예</h5><p>입력 #1</p><pre>2 &lt;\n</pre><p>출력 #1</p><pre> &lt;\n\n&lt;\n</pre>",
    );
    import(&sandbox);
    assert!(!settings(&sandbox, ID).contains_key("function"));
    assert_eq!(example(&sandbox, ID, 1), ["2 <\n", " <\n\n<\n"]);
}

#[test]
fn ambiguous_tables_are_refused_with_the_cause() {
    let tables: [(&[&[&str]], &str); 7] = [
        (
            &[&["a", "result"], &["[1,000, 2,000]", "1"]],
            "`[1,000, 2,000]` is not plainly one value",
        ),
        (&[&["a", "result"], &["[1, 2, ...]", "1"]], "column a"),
        (
            &[&["a", "result"], &["1", "3"], &["2", "3 또는 4"]],
            "`3 또는 4`",
        ),
        (&[&["a", "result"], &["[1, \"x\"]", "1"]], "no one type"),
        (&[&["a", "result"], &["1", "2", "3"]], "row 1"),
        (&[&["result", "a"], &["1", "2"]], "last column"),
        (&[&["a", "result"]], "no examples"),
    ];
    for (rows, cause) in tables {
        refuses(&with_table(rows), &["import", "page"], cause);
    }
    let two = [
        table(&[&["a", "result"], &["1", "2"]]),
        table(&[&["b", "return"], &["1", "2"]]),
    ];
    refuses(
        &with_body(&two.concat()),
        &["import", "page"],
        "tables with different columns",
    );
    refuses(
        &with_body("<p>이름을 조회하는 SQL 문을 작성하세요.</p>"),
        &["import", "page"],
        "SQL",
    );
}

#[test]
fn floats_get_a_tolerance_that_still_rejects_a_wrong_answer() {
    if !have(&["python3"]) {
        return;
    }
    let sandbox = with_table(&[&["a", "result"], &["[0.1, 0.2]", "0.3"], &["[2, 3]", "5"]]);
    sandbox.write("page/a.py", "def solution(a):\n    return sum(a)\n");
    sandbox.write("page/b.py", "def solution(a):\n    return sum(a) + 0.001\n");
    import(&sandbox).says("1e-6 is assumed");
    assert_eq!(
        sandbox.kote(&["check", ID, "--json"]).verdicts(),
        ["AC", "WA"]
    );
}

#[test]
fn a_problem_of_the_catalog_keeps_its_alias() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "page/README.md",
        PROGRAMMERS_README.replace("900001", "43162"),
    );
    import(&sandbox).says("network");
    assert!(!settings(&sandbox, "programmers-43162").contains_key("aliases"));
}
