//! Each kind of slip, found on its line and mended, in each language.

use super::{lines_of, marked, why};
use crate::support::{CHECKOUT, Sandbox, have};

/// The files of `tests/data/slips/PROBLEM` are named after their slips.
fn finds_every_slip_in(extension: &str, tool: &str) {
    if !have(&[tool]) {
        return;
    }
    let files = walkdir::WalkDir::new(format!("{CHECKOUT}/tests/data/slips")).sort_by_file_name();
    let files = files.into_iter().flatten().map(|it| it.into_path());
    let files = Vec::from_iter(files.filter(|it| it.extension().is_some_and(|it| it == extension)));
    assert!(!files.is_empty());
    for path in files {
        let name = |path: &std::path::Path| path.file_stem().unwrap().to_str().unwrap().to_owned();
        let (slip, problem) = (name(&path), name(path.parent().unwrap()));
        let (sandbox, file) = (Sandbox::new(), format!("mine.{extension}"));
        let source = std::fs::read_to_string(&path).unwrap();
        sandbox.write(&file, &source);
        let report = why(&sandbox, &[&file, "--problem", &problem, "--fix", "--json"])
            .exits(1)
            .json();
        let shown = format!("{}: {report:#}", path.display());
        assert_eq!(lines_of(&report), marked(&source), "{shown}");
        assert_eq!(report["lines"][0]["checked"], true, "{shown}");
        assert_eq!(report["lines"][0]["slip"], slip.as_str(), "{shown}");
        assert_eq!(sandbox.read(&file), source);
        sandbox.write(&file, report["fixed_source"].as_str().unwrap());
        sandbox
            .kote(&["check", &file, "--problem", &problem])
            .exits(0);
    }
}

#[test]
fn python() {
    finds_every_slip_in("py", "python3");
}

#[test]
fn java() {
    finds_every_slip_in("java", "javac");
}

#[test]
fn cpp() {
    finds_every_slip_in("cpp", "g++");
}

#[test]
fn c() {
    finds_every_slip_in("c", "gcc");
}

#[test]
fn javascript() {
    finds_every_slip_in("js", "node");
}

#[test]
fn a_function_in_c_or_cpp_is_edited_beside_its_driver() {
    let c = "int solution(int n) {\n    int sum = 0;\n    for (int i = 1; i < n; i++) // HERE\n        sum += i;\n    return sum;\n}\n";
    for (tool, file) in [
        ("gcc", "solutions/upto/mine.c"),
        ("g++", "solutions/upto/mine.cpp"),
    ] {
        if have(&[tool]) {
            let sandbox = Sandbox::new();
            sandbox
                .write(
                    "problems/upto/problem.toml",
                    "[function]\nname = 'solution'\nparams = [{ name = 'n', type = 'int' }]\nreturns = 'int'\n",
                )
                .pair("upto", "1", "3\n", "6\n")
                .pair("upto", "2", "5\n", "15\n")
                .write(file, c);
            let report = why(&sandbox, &[file, "--json"]).exits(1).json();
            assert_eq!(lines_of(&report), marked(c), "{report:#}");
            assert_eq!(report["lines"][0]["checked"], true);
        }
    }
}

#[test]
fn a_sum_that_overflows_is_found_in_java() {
    if !have(&["javac"]) {
        return;
    }
    let (sandbox, source) = (
        super::sum_problem(),
        "import java.util.*;
public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int count = in.nextInt();
        int total = 0; // HERE
        for (int i = 0; i < count; i++) total += in.nextInt();
        System.out.println(total);
    }
}
",
    );
    sandbox.write("solutions/list/Main.java", source);
    let report = why(&sandbox, &["solutions/list/Main.java", "--fix", "--json"]).json();
    assert_eq!(lines_of(&report), marked(source), "{report:#}");
    assert_eq!(report["lines"][0]["slip"], "overflow");
    assert_eq!(
        report["fixed_source"],
        source.replace("int total", "long total")
    );
    assert_eq!(report["checked_inputs"], 1000);
}

#[test]
fn what_is_left_out_of_a_line_is_found() {
    if !have(&["python3"]) {
        return;
    }
    let slips = [
        (
            "values.split(|it| *it != 1).map(<[_]>::len).max().unwrap()",
            "run = best = 0\nfor value in values:\n    if value == 1: run += 1  # HERE\n    best = max(best, run)\nprint(best)\n",
            "missing",
        ),
        (
            "values.iter().map(|it| [-1, 1, 0][*it as usize]).sum::<i64>()",
            "lead = 0\nfor value in values:\n    if value == 1:\n        lead += 1\n    else:  # HERE\n        lead -= 1\nprint(lead)\n",
            "condition",
        ),
        (
            "(0..values.len()).map(|at| at as i64 * values[(at + 1) % values.len()]).sum::<i64>()",
            "total = 0\nfor at in range(len(values)):\n    total += at * values[at + 1]  # HERE\nprint(total)\n",
            "remainder",
        ),
        (
            "values.iter().rposition(|it| *it == 2).map_or(0, |at| at + 1)",
            "marks = []\nfor at, value in enumerate(values):\n    if value == 2:\n        marks.append((value, at))  # HERE\nprint(max(marks, default=(0, 0))[1])\n",
            "off-by-one",
        ),
    ];
    for (answer, rest, slip) in slips {
        let sandbox = super::list_problem("N: 1..12\nvalues: list N of 0..2", answer);
        let source = format!("input()\nvalues = list(map(int, input().split()))\n{rest}");
        sandbox.write("solutions/list/mine.py", &source);
        let report = why(&sandbox, &["solutions/list/mine.py", "--fix", "--json"]).json();
        assert_eq!(lines_of(&report), marked(&source), "{report:#}");
        assert_eq!(report["lines"][0]["slip"], slip, "{report:#}");
        assert_eq!(report["lines"][0]["checked"], true);
    }
}

#[test]
fn two_slips_are_mended_together() {
    if !have(&["python3"]) {
        return;
    }
    let (sandbox, source) = (
        super::sum_problem(),
        "count = int(input())
values = list(map(int, input().split()))
total = 0
for index in range(cuont):  # HERE
    total -= values[index]  # HERE
print(total)
",
    );
    sandbox.write("solutions/list/mine.py", source);
    let report = why(&sandbox, &["solutions/list/mine.py", "--fix", "--json"]).json();
    assert_eq!(lines_of(&report), marked(source), "{report:#}");
    assert_eq!(
        report["fixed_source"],
        source.replace("cuont", "count").replace("-=", "+=")
    );
}
