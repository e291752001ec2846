//! `kote new` and `kote case`.

use crate::support::{Sandbox, have};

const PAIR: &str = "solution(n: int, names: string[]) -> long";
const GRID: &str = "grid-shortest-path";

#[test]
fn a_new_problem_judges_as_soon_as_it_has_a_case() {
    let sandbox = Sandbox::new();
    sandbox
        .kote(&["new", "echo"])
        .exits(0)
        .says("kote case echo");
    sandbox.write(
        "solutions/echo.rs",
        "fn main() { print!(\"{}\", std::io::read_to_string(std::io::stdin()).unwrap()); }",
    );
    sandbox
        .kote(&["check", "echo"])
        .exits(2)
        .says("kote case echo");
    sandbox
        .kote_with_input(&["case", "echo"], "1 2\n===\n1 2\n")
        .exits(0);
    assert_eq!(sandbox.read("problems/echo/tests/case-1.in"), "1 2\n");
    sandbox.kote(&["check", "echo"]).exits(0);
    sandbox
        .kote_with_input(&["case", "echo"], "1\r\n===\r\n2")
        .exits(0);
    assert_eq!(sandbox.read("problems/echo/tests/case-2.out"), "2\n");
    sandbox.kote(&["check", "echo"]).exits(1).says("case-2");
}

#[test]
fn the_settings_that_a_new_problem_shows_in_comments_are_valid() {
    let function = ["--function", PAIR];
    for (style, locale) in [(&[][..], "en"), (&function[..], "ko")] {
        let sandbox = Sandbox::new();
        let mut new = sandbox.command(&[&["new", "p"], style].concat());
        assert!(
            new.env("KOTE_LOCALE", locale)
                .output()
                .unwrap()
                .status
                .success()
        );
        let settings = sandbox.read("problems/p/problem.toml");
        assert!(settings.contains("\n#float_tolerance ="), "{settings}");
        let line = |line: &str| {
            format!(
                "{}\n",
                line.strip_prefix('#')
                    .filter(|rest| !rest.starts_with(' '))
                    .unwrap_or(line)
            )
        };
        let folder = [(
            "problem.toml".to_owned(),
            settings.lines().map(line).collect::<String>().into_bytes(),
        )];
        let problem = kote::problem::Problem::load(
            "p",
            &kote::problem::Folder::in_memory(sandbox.root(), folder),
        );
        assert!(problem.unwrap().comparison.absolute.is_some());
    }
}

#[test]
fn a_signature_may_be_pasted_from_a_starter() {
    for written in [
        PAIR,
        "(n:int,names:string [ ])->long",
        "public long solution(int n, String[] names) {",
        "long long solution(int n, vector<string> names)",
        "fun solution(n: Int, names: Array<String>): Long",
    ] {
        let sandbox = Sandbox::new();
        sandbox
            .kote(&["new", "p", "--function", written])
            .exits(0)
            .says(PAIR);
    }
}

#[test]
fn a_bad_call_of_new_writes_nothing() {
    let sandbox = Sandbox::new();
    for (args, cause) in [
        (&["new", "../p"][..], "cannot be the name"),
        (&["new", "network"], "built-in"),
        (&["new", "p", "--function", "def solution(n):"], "n: int"),
        (
            &["new", "p", "--function", "f(n: integer) -> int"],
            "unknown type `integer`",
        ),
        (
            &["new", "p", "--function", "f(n: int, n: int) -> int"],
            "`n`",
        ),
    ] {
        sandbox.kote(args).exits(2).says(cause);
        assert!(!sandbox.path("problems").exists());
    }
    sandbox
        .write("problems/p/notes.txt", "mine")
        .kote(&["new", "p"])
        .exits(2)
        .says("never overwrites");
    assert!(!sandbox.path("problems/p/problem.toml").exists());
}

#[test]
fn a_function_case_is_checked_against_the_signature_and_stored_as_json() {
    let sandbox = Sandbox::new();
    sandbox.kote(&["new", "p", "--function", PAIR]).exits(0);
    for (typed, cause) in [
        ("1\n===\n2\n", "takes 2 values"),
        ("'a'\n[]\n===\n2\n", "not of type int"),
        ("1\n[]\n===\n[2]\n", "not of type long"),
        ("1\n[]\n===\n2\n===\n3\n", "more than one"),
        ("1\n[]\n", "==="),
        ("", "nothing"),
    ] {
        sandbox
            .kote_with_input(&["case", "p"], typed)
            .exits(2)
            .says(cause);
    }
    sandbox
        .write("in.txt", "1\n['가', 'b']\n")
        .write("out.txt", "2");
    let call = [
        "case",
        "p",
        "--input",
        "in.txt",
        "--expected",
        "out.txt",
        "--name",
        "mine",
    ];
    sandbox.kote(&call).exits(0);
    assert_eq!(
        sandbox.read("problems/p/tests/mine.in"),
        "1\n[\"가\",\"b\"]\n"
    );
    assert!(!sandbox.path("problems/p/tests/case-1.in").exists());

    sandbox
        .write("out.txt", "3")
        .kote(&call)
        .exits(2)
        .says("mine");
    assert_eq!(sandbox.read("problems/p/tests/mine.out"), "2\n");
    sandbox
        .kote(&[&call[..6], &["--name", "../up"]].concat())
        .exits(2)
        .says("cannot be the name");
}

#[test]
fn a_case_of_a_built_in_problem_is_answered_by_its_reference_and_joins_the_shipped_ones() {
    let sandbox = Sandbox::new();
    sandbox
        .kote_with_input(&["case", GRID], "1 4\nS..G\n")
        .exits(0);
    assert_eq!(
        sandbox.read(&format!("solutions/{GRID}/tests/case-1.out")),
        "3\n"
    );
    assert!(!sandbox.path("problems").exists());
    let run = sandbox
        .kote(&["check", GRID, "--case", "case-1", "--json"])
        .exits(0)
        .json();
    assert_eq!(run["runs"][0]["cases"][0]["name"], "case-1");
}

#[test]
fn a_case_that_would_give_wrong_verdicts_is_refused() {
    let sandbox = Sandbox::new();
    sandbox
        .kote_with_input(&["case", GRID], "1 4\nS...\n")
        .exits(2)
        .says("G");
    sandbox
        .kote_with_input(&["case", GRID], "1 4\nS..G\n===\n4\n")
        .exits(2)
        .says("reference")
        .says("got 3");
    assert!(!sandbox.path("solutions").exists());
    sandbox
        .kote_with_input(&["case", GRID, "--unchecked"], "1 4\nS..G\n===\n4\n")
        .exits(0);
}

#[test]
fn any_program_can_give_the_answer_unless_it_fails() {
    if !have(&["python3"]) {
        return;
    }
    let sandbox = Sandbox::new();
    sandbox.kote(&["new", "p", "--function", PAIR]).exits(0);
    sandbox.write(
        "slow.py",
        "def solution(n, names):\n    print('thinking')\n    return n // len(names)\n",
    );
    let call = ["case", "p", "--reference", "slow.py"];
    sandbox
        .kote_with_input(&call, "6\n[]\n")
        .exits(2)
        .says("ZeroDivisionError");
    sandbox.kote_with_input(&call, "6\n['a', 'b']\n").exits(0);
    assert_eq!(sandbox.read("problems/p/tests/case-1.out"), "3\n");
}
