use super::*;
use crate::support::{Sandbox, have};

const NEW: &str = "problem_format_version: 2025-09\nname: {en: Half, sv: Halva}\n";
const HALF: &str = "print('Half', int(input()) / 2)\n";

fn package(metadata: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("half/problem.yaml", metadata);
    sandbox
        .write("half/data/sample/1.in", "4\n")
        .write("half/data/sample/1.ans", "half 2\n");
    sandbox
        .write("half/data/secret/odd/1.in", "5\n")
        .write("half/data/secret/odd/1.ans", "half 2.5\n");
    sandbox
}

fn verdicts(sandbox: &Sandbox, sources: &[&str]) -> Vec<String> {
    for (index, source) in sources.iter().enumerate() {
        sandbox.write(&format!("solutions/half/{index}.py"), source);
    }
    sandbox
        .kote(&["check", "solutions/half", "--json"])
        .verdicts()
}

#[test]
fn the_default_validator_follows_its_flags() {
    if !have(&["python3"]) {
        return;
    }
    let exact = "n = int(input())\nprint('half', n / 2 if n % 2 else n // 2)\n";
    let sources = [
        exact,
        &exact.replace("half", "HALF"),
        &exact.replace("half", "half "),
        &HALF.to_lowercase(),
    ];
    for (flags, expected) in [
        ("", ["AC", "AC", "AC", "WA"]),
        ("case_sensitive", ["AC", "WA", "AC", "WA"]),
        ("space_change_sensitive", ["AC", "AC", "WA", "WA"]),
        ("float_tolerance 1e-6", ["AC", "AC", "AC", "AC"]),
    ] {
        let sandbox = package(&format!("validator_flags: {flags}\n"));
        sandbox
            .kote(&["import", "half", "--time-limit", "5"])
            .exits(0);
        assert_eq!(verdicts(&sandbox, &sources), expected, "{flags}");
    }
}

#[test]
fn a_legacy_package_has_its_time_limit_measured_and_its_submissions_verified() {
    if !have(&["python3"]) {
        return;
    }
    let sandbox = package(
        "name: Half\nvalidator_flags: float_tolerance 1e-6\nlimits: {time_multiplier: 20}\n",
    );
    let slow = format!("import time\nwhile time.process_time() < 0.11:\n    pass\n{HALF}");
    sandbox.write("half/submissions/accepted/slow.py", slow);
    sandbox.write("half/submissions/accepted/other.hs", "main = return ()");
    sandbox.write(
        "half/submissions/wrong_answer/floor.py",
        HALF.replace('/', "//"),
    );
    sandbox.write(
        "half/submissions/run_time_error/stop.py",
        "raise SystemExit(3)\n",
    );
    sandbox.write(
        "half/input_validators/v.py",
        "raise SystemExit(42 if int(input()) > 0 else 43)\n",
    );
    sandbox.write(
        "half/problem_statement/problem.tex",
        "\\problemname{Half}\n\\section*{Input}\nOne \\emph{whole} $n$. % why\n",
    );
    sandbox
        .kote(&["import", "half"])
        .exits(0)
        .says("accepted/other.hs was left out")
        .says("measured");

    let settings = settings(&sandbox, "half");
    assert!(settings["time_limit"].as_float().unwrap() >= 3.0);
    assert_eq!(settings["memory_limit"].as_integer(), Some(2048));
    assert_eq!(
        sandbox.read("problems/half/statement.md"),
        "# Half\n\n## Input\n\nOne *whole* $n$.\n"
    );
    assert!(
        sandbox
            .read("solutions/half/mistakes/wrong_answer-floor.py")
            .starts_with("# verdict: WA\n")
    );
    sandbox.kote(&["verify", "half"]).exits(0);

    sandbox.write(
        "solutions/half/mistakes/wrong_answer-floor.py",
        format!("# verdict: WA\n{HALF}"),
    );
    assert_ne!(
        sandbox
            .kote(&["verify", "half"])
            .says("wrong_answer-floor")
            .code,
        Some(0)
    );
    sandbox
        .write("zero", "0\n")
        .kote(&["case", "half", "--input", "zero"])
        .exits(2)
        .says("validator");
}

#[test]
fn a_custom_validator_gets_its_arguments_constants_and_feedback_folder() {
    if !have(&["python3"]) {
        return;
    }
    let sandbox = package(&format!(
        "{NEW}limits: {{time_limit: 5, memory: 300}}\nconstants: {{parts: {{value: 2}}}}\n"
    ));
    let validator = "import sys\nn, got = int(open(sys.argv[1]).read()), input().split()\n\
        if got[0] == 'quit':\n    sys.exit(0)\n\
        if got[0] == sys.argv[4] and float(got[1]) * {{parts}} == n:\n    sys.exit(42)\n\
        open(sys.argv[3] + 'judgemessage.txt', 'w').write('not a half')\nsys.exit(43)\n";
    sandbox.write("half/output_validator/v.py", validator);
    for group in ["sample", "secret"] {
        sandbox.write(
            &format!("half/data/{group}/test_group.yaml"),
            "output_validator_args: [Half]\n",
        );
    }
    sandbox
        .write("half/data/secret/2.in", "6\n")
        .write("half/data/secret/2.ans", "");
    sandbox.write(
        "half/data/secret/2.yaml",
        "output_validator_args: [Third]\n",
    );
    sandbox.write("half/include/python3/shared.py", "PARTS = {{parts}}\n");
    sandbox.write(
        "half/submissions/accepted/a.py",
        format!("import shared\n{}", HALF.replace('2', "shared.PARTS")),
    );
    sandbox.write(
        "half/submissions/run_time_error/two/main.py",
        "import other\n",
    );
    sandbox.write("half/submissions/run_time_error/two/other.py", "1 / 0\n");
    sandbox.write("half/submissions/odd/b.py", "print('Half 0')\n");
    sandbox.write(
        "half/submissions/submissions.yaml",
        "odd/{a,b}.*:\n  permitted: [AC, WA]\n  required: [WA]\n",
    );
    sandbox
        .kote(&["import", "half"])
        .exits(0)
        .says("2 cases")
        .says("other arguments than the rest: secret/2");

    assert_eq!(
        settings(&sandbox, "half")["memory_limit"].as_integer(),
        Some(300)
    );
    assert!(
        sandbox
            .read("solutions/half/mistakes/odd-b.py")
            .starts_with("# verdict: WA\n")
    );
    sandbox.kote(&["verify", "half"]).exits(0);
    assert_eq!(
        verdicts(&sandbox, &[HALF, "print('Half 1')", "print('quit')"]),
        ["AC", "WA", "ERROR"]
    );
    sandbox
        .kote(&["check", "solutions/half/1.py"])
        .says("not a half");
}

#[test]
fn packages_that_would_be_judged_wrongly_are_refused() {
    let bomb: String = (1..12)
        .map(|n| {
            format!(
                "k{n}: &a{n} [{}]\n",
                vec![format!("*a{}", n - 1); 9].join(",")
            )
        })
        .collect();
    for (metadata, cause) in [
        ("validation: custom interactive".to_owned(), "interactive"),
        (format!("{NEW}type: [pass-fail, multi-pass]"), "multi-pass"),
        (format!("{NEW}type: submit-answer"), "submit-answer"),
        ("problem_format_version: 2031-01".to_owned(), "2031-01"),
        ("validation: custom".to_owned(), "0 output validators"),
        (
            "validator_flags: float_tolerance".to_owned(),
            "lacks its number",
        ),
        ("name: a\nlimits: [".to_owned(), "problem.yaml:"),
        (format!("k0: &a0 x\n{bomb}"), "too large"),
    ] {
        refuses(&package(&metadata), &["import", "half"], cause);
    }
    refuses(
        package("").write("half/data/secret/2.in", "1\n"),
        &["import", "half"],
        "2.ans",
    );
    refuses(
        package(NEW).write("half/output_validator/run", "#!/bin/sh\n"),
        &["import", "half"],
        "run script",
    );
}

const RIGHT: &str = "print('half', '%g' % (int(input()) / 2))\n";
const RIGHT_CPP: &str = "#include <iostream>\nint parts();\n\
    int main() { double n; std::cin >> n; std::cout << \"half \" << n / parts(); }\n";
const PARTS_CPP: &str = "// int main() {}\nint parts() { return int(2.0); }\n";

/// A package with a time limit, a right submission and these files.
fn package_with(files: &[(&str, &str)]) -> Sandbox {
    let sandbox = package(&format!("{NEW}limits: {{time_limit: 5}}\n"));
    sandbox.write("half/submissions/accepted/a.py", RIGHT);
    for (name, contents) in files {
        sandbox.write(&format!("half/{name}"), contents);
    }
    sandbox
}

#[track_caller]
fn imports_whole_and_verifies(sandbox: &Sandbox) {
    sandbox
        .kote(&["import", "half"])
        .exits(0)
        .never_says("left out");
    sandbox.kote(&["verify", "half"]).exits(0);
}

#[test]
fn a_program_of_several_files_starts_in_the_one_that_defines_main() {
    if !have(&["python3", "g++"]) {
        return;
    }
    let validator = "#include <cstdio>\n#include \"util.h\"\n\
        int main() { return decide(std::getchar()); }\n";
    let sandbox = package_with(&[
        ("output_validator/validate.cpp", validator),
        ("output_validator/util.h", "int decide(int);\n"),
        (
            "output_validator/util.cpp",
            "int decide(int c) { return c == 'h' ? 42 : 43; }\n",
        ),
        ("input_validators/v/codes.py", "VALID = 42\n"),
        (
            "input_validators/v/go.py",
            "from codes import VALID\nraise SystemExit(VALID)\n",
        ),
        ("submissions/wrong_answer/two/a.py", "WORD = 'no'\n"),
        (
            "submissions/wrong_answer/two/b.py",
            "import a\nprint(a.WORD)\n",
        ),
        (
            "submissions/accepted/stated/one.py",
            "raise SystemExit(1)\n",
        ),
        ("submissions/accepted/stated/two.py", RIGHT),
        (
            "submissions/submissions.yaml",
            "accepted/stated: {entrypoint: two.py}\n",
        ),
    ]);
    imports_whole_and_verifies(&sandbox);
    assert_eq!(sandbox.read("problems/half/checker/main.cpp"), validator);
    assert_eq!(
        sandbox.read("solutions/half/reference/stated/main.py"),
        RIGHT
    );
}

#[test]
fn a_java_submission_starts_in_any_class_and_two_mains_are_not_guessed_between() {
    if !have(&["python3", "javac"]) {
        return;
    }
    let solver = "public class Solver { public static void main(String[] a) { \
        System.out.println(Words.NO); } }\n";
    let sandbox = package_with(&[
        ("submissions/wrong_answer/j/Solver.java", solver),
        (
            "submissions/wrong_answer/j/Words.java",
            "public class Words { static int NO; }\n",
        ),
        ("submissions/accepted/both/a.c", "int main() {}\n"),
        ("submissions/accepted/both/b.c", "int main() {}\n"),
    ]);
    let imported = sandbox.kote(&["import", "half"]);
    imported
        .exits(0)
        .says("accepted/both was left out")
        .never_says("wrong_answer/j");
    sandbox.kote(&["verify", "half"]).exits(0);
}

#[test]
fn the_header_of_a_mistake_suits_its_language_and_its_first_lines() {
    if !have(&["python3", "node"]) {
        return;
    }
    let first_lines = "#!/usr/bin/env python3\n# -*- coding: ascii -*-\n";
    let sandbox = package_with(&[
        ("submissions/wrong_answer/w.py3", "print(5)\n"),
        (
            "submissions/wrong_answer/x.js",
            "#!/usr/bin/env node\nconsole.log(5)\n",
        ),
        (
            "submissions/wrong_answer/y.py",
            &format!("{first_lines}print(5)\n"),
        ),
        ("submissions/wrong_answer/z.py", "#!/usr/bin/env python3"),
    ]);
    imports_whole_and_verifies(&sandbox);
    let mistake = sandbox.read("solutions/half/mistakes/wrong_answer-y.py");
    assert!(mistake.starts_with(&format!("{first_lines}# verdict: WA\n")));
    assert!(mistake.is_ascii());
}

#[test]
fn a_capital_c_is_cpp() {
    if !have(&["python3", "g++"]) {
        return;
    }
    let validator = "#include \"code.C\"\nint main() { return Code::accepted; }\n";
    let sandbox = package_with(&[
        ("submissions/accepted/b.C", RIGHT_CPP),
        ("submissions/accepted/b.cpp", RIGHT_CPP),
        ("include/cpp/parts.C", PARTS_CPP),
        ("output_validator/v.C", validator),
        (
            "output_validator/code.C",
            "struct Code { static const int accepted = 42; };\n",
        ),
    ]);
    imports_whole_and_verifies(&sandbox);
    for name in ["b.cpp", "b.C.cpp"] {
        assert_eq!(
            sandbox.read(&format!("solutions/half/reference/{name}")),
            RIGHT_CPP
        );
    }
}

#[test]
fn names_that_the_format_does_not_allow_are_ignored_everywhere() {
    let sandbox = package_with(&[
        ("data/secret/-old.in", "x\n"),
        ("data/secret/1 copy.in", "x\n"),
        ("data/secret/-group/1.in", "x\n"),
        ("output_validator/-v.py", ""),
        ("submissions/accepted/-b.py", ""),
        ("submissions/accepted/c.c++", ""),
        ("include/python3/a~.py", ""),
    ]);
    #[cfg(unix)]
    for name in ["-gone", ".#lock"] {
        std::os::unix::fs::symlink("nowhere", sandbox.path("half").join(name)).unwrap();
    }
    sandbox
        .kote(&["import", "half"])
        .exits(0)
        .says("2 cases")
        .says("were ignored");
    assert_eq!(
        settings(&sandbox, "half")["compare"].as_str(),
        Some("kattis")
    );
    assert!(sandbox.path("solutions/half/reference/c.c++").exists());
    assert!(!sandbox.path("solutions/half/reference/-b.py").exists());
    assert!(!sandbox.path("problems/half/include").exists());
}

#[test]
fn rules_for_groups_of_cases_decide_a_verdict() {
    if !have(&["python3"]) {
        return;
    }
    let rules = "partial/some.py:
  sample: {permitted: [AC]}
  secret/o*: {permitted: [AC, WA], required: [WA]}
partial/all.py:
  '{sample,secret}': {permitted: [AC]}
partial/open.py:
  sample: {permitted: [AC]}
";
    let sandbox = package_with(&[
        ("submissions/submissions.yaml", rules),
        ("submissions/partial/some.py", "print('half 2')\n"),
        ("submissions/partial/all.py", RIGHT),
        ("submissions/partial/open.py", RIGHT),
        ("submissions/partial/unsaid.py", RIGHT),
    ]);
    sandbox
        .kote(&["import", "half"])
        .exits(0)
        .says("partial/open.py was left out: the package's rules for it do not settle")
        .says("partial/unsaid.py was left out: the package does not say");
    let mistake = sandbox.read("solutions/half/mistakes/partial-some.py");
    assert!(mistake.starts_with("# verdict: WA\n"));
    assert_eq!(sandbox.read("solutions/half/reference/all.py"), RIGHT);
    sandbox.kote(&["verify", "half"]).exits(0);
}

#[test]
fn a_submission_keeps_its_file_name_for_an_included_driver() {
    let sandbox = package_with(&[
        ("include/python3/__main__.py", "import a\n"),
        ("submissions/accepted/other/a.py", RIGHT),
        ("submissions/wrong_answer/a.py", "print(5)\n"),
        ("submissions/wrong_answer/b.js", "console.log(5)\n"),
    ]);
    sandbox.kote(&["import", "half"]).exits(0);
    for path in [
        "reference/a.py",
        "reference/other/a.py",
        "mistakes/wrong_answer-a.py/a.py",
        "mistakes/wrong_answer-b.js",
    ] {
        assert!(
            sandbox.path("solutions/half").join(path).is_file(),
            "{path}"
        );
    }
}
