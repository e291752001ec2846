//! What `why` believes, and what it says when it cannot be sure.

use super::{lines_of, list_problem, marked, sum_problem, why};
use crate::support::{Sandbox, have};
use serde_json::json;

const MINE: &str = "solutions/list/mine.py";

#[test]
fn a_right_solution_gets_no_line() {
    if !have(&["python3"]) {
        return;
    }
    let sandbox = sum_problem();
    sandbox.write(MINE, "input()\nprint(sum(map(int, input().split())))\n");
    let report = why(&sandbox, &[MINE, "--fix", "--json", "--count", "50"])
        .exits(0)
        .json();
    assert_eq!(
        (&report["found"], &report["lines"]),
        (&json!(false), &json!([]))
    );
    assert_eq!(report["fixed_source"], json!(null));
}

#[test]
fn an_edit_that_fails_one_large_case_is_not_believed() {
    if !have(&["python3"]) {
        return;
    }
    let sandbox = list_problem(
        "N: 1..2000\nvalues: list N of 1..900",
        "values.iter().sum::<i64>()",
    );
    // No edit reaches into the string, which drops the last value of the large case.
    let sure = "input()\nvalues = eval('input().split()[:1999]')\nprint(sum(map(int, values)) + 1)  # HERE\n";
    let large = format!("2000\n{}\n", ["900"; 2000].join(" "));
    sandbox
        .pair("list", "large", &large, "1800000\n")
        .write(MINE, sure);
    let report = why(&sandbox, &[MINE, "--fix", "--json"]).exits(1).json();
    assert_eq!(report["fixed_source"], json!(null), "{report:#}");
    assert_eq!(lines_of(&report)[..1], marked(sure));
    assert_eq!(report["lines"][0]["checked"], false);
    assert_eq!(report["lines"][0]["slip"], json!(null));
    why(&sandbox, &[MINE])
        .says("(unchecked)")
        .never_says("Checked:");
}

#[test]
fn a_wrong_approach_gets_its_counterexample_and_no_line() {
    if !have(&["python3"]) {
        return;
    }
    let sandbox = list_problem(
        "N: 3..20\nvalues: list N of 1000..9999",
        "values.iter().map(|it| it * it * 7).sum::<i64>()",
    );
    sandbox.write(MINE, "input()\nprint(len(input()))\n");
    why(&sandbox, &[MINE])
        .exits(1)
        .says("the smallest failing input")
        .says("small edits makes the program right")
        .never_says("mine.py:");
}

#[test]
fn with_pairs_alone_it_says_so() {
    if !have(&["gcc"]) {
        return;
    }
    let (sandbox, file) = (Sandbox::new(), "solutions/larger/mine.c");
    let source = r#"#include <stdio.h>
int main(void) {
    int a, b;
    printf("Enter two numbers: "); // HERE
    scanf("%d %d", &a, &b);
    printf("%d\n", a > b ? a : b);
    return 0;
}
"#;
    sandbox
        .pair("larger", "1", "3 4\n", "4\n")
        .pair("larger", "2", "90 20\n", "90\n")
        .write(file, source);
    why(&sandbox, &[file])
        .exits(1)
        .says("mine.c:4")
        .says("Checked only on the problem's 2 pairs");
    let report = why(&sandbox, &[file, "--json"]).json();
    assert_eq!(
        (lines_of(&report), &report["input"]),
        (marked(source), &json!("3 4\n"))
    );
    sandbox
        .kote(&["check", file, "--case", "stress"])
        .exits(1)
        .says("3 4");

    sandbox.write(file, source.replace("Enter two numbers: ", ""));
    why(&sandbox, &[file])
        .exits(0)
        .says("only its pairs were tried");
}

#[test]
fn an_accepted_solution_stands_in_for_a_problem() {
    if !have(&["python3"]) {
        return;
    }
    let (sandbox, source) = (
        Sandbox::new(),
        "input()\nbest = 0\nfor value in map(int, input().split()):\n    best = min(best, value)  # HERE\nprint(best)\n",
    );
    sandbox
        .write("mine.py", source)
        .write(
            "friend.py",
            "input()\nprint(max(map(int, input().split())))\n",
        )
        .write("example.txt", "4\n5 1 7 3\n");
    let report = why(
        &sandbox,
        &[
            "mine.py",
            "--against",
            "friend.py",
            "--example",
            "example.txt",
            "--json",
        ],
    )
    .exits(1)
    .json();
    assert_eq!(
        (lines_of(&report), &report["drafted"]),
        (marked(source), &json!(true))
    );
}

#[test]
fn source_that_kote_cannot_edit_still_gets_its_counterexample() {
    let sandbox = sum_problem();
    sandbox.write("solutions/list/mine.rs", "fn main() { println!(\"5\"); }\n");
    why(&sandbox, &["solutions/list/mine.rs"])
        .exits(1)
        .says("the smallest failing input")
        .says("cannot try edits");
    if have(&["gcc"]) {
        let source = "#include <stdio.h>\n#define BEGIN int main(void) {\n#define END ; }\nBEGIN if (1) puts(\"5\") END\n";
        sandbox.write("solutions/list/mine.c", source);
        let report = why(&sandbox, &["solutions/list/mine.c", "--json"])
            .exits(1)
            .json();
        assert_eq!(
            (&report["found"], &report["actual"]),
            (&json!(true), &json!("5\n"))
        );
    }
}

#[test]
fn the_compilers_checks_give_the_line_of_a_wrong_answer() {
    if !have(&["g++"]) {
        return;
    }
    let (sandbox, file) = (sum_problem(), "solutions/list/mine.cpp");
    let source = r#"#include <cstdio>
typedef int Total;
int main() {
    int count, value;
    Total total = 0;
    scanf("%d", &count);
    while (scanf("%d", &value) == 1)
        total += value; // HERE
    printf("%d\n", total);
}
"#;
    sandbox.write(file, source);
    let report = why(&sandbox, &[file, "--json"]).exits(1).json();
    assert_eq!(lines_of(&report)[..1], marked(source), "{report:#}");
    let reason = report["lines"][0]["reason"].as_str().unwrap();
    assert!(reason.contains("too large for its type"), "{reason}");
}

#[test]
fn edits_that_loop_print_or_allocate_without_end_stop_nothing() {
    let python = "count = int(input())
values = input().split()
seen, total, index = [], 0, 0
while index < count:
    seen.append([index] * 1000)
    print(end=' ' * 0)
    total += int(values[index])
    index += 1
print(total if total % 5 else 0)  # HERE
";
    let java = r#"import java.util.*;
public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        List<long[]> seen = new ArrayList<>();
        long total = 0;
        int count = in.nextInt(), index = 0;
        while (index < count) {
            if (in.hasNext()) total += in.nextInt();
            seen.add(new long[100000]);
            System.out.print(" ".substring(1));
            index += 1;
        }
        if (total % 5 == 0) System.exit(0); // HERE
        System.out.println(total);
    }
}
"#;
    for (tool, file, source) in [
        ("python3", MINE, python),
        ("javac", "solutions/list/Main.java", java),
    ] {
        if have(&[tool]) {
            let sandbox = sum_problem();
            sandbox.write(file, source);
            let report = why(&sandbox, &[file, "--json"]).exits(1).json();
            assert_eq!(lines_of(&report), marked(source), "{report:#}");
            assert_eq!(report["lines"][0]["checked"], true);
        }
    }
}
