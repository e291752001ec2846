//! Problem folders: what counts as a pair, and the errors for a bad folder.

use crate::support::Sandbox;

const CAT: &str =
    r#"fn main() { print!("{}", std::io::read_to_string(std::io::stdin()).unwrap()); }"#;
const FUNCTION: &str = "[function]\nparams = [{ name = 'n', type = 'int' }, { name = 'all', type = 'int[]' }]\nreturns = 'int'\n";

#[test]
fn pairs_are_found_at_any_depth_under_every_name() {
    let sandbox = Sandbox::new();
    for (input, expected) in [
        ("a10.in", "a10.ans"),
        ("a2.in", "a2.expected"),
        ("tests/deep/er/b.IN", "tests/deep/er/b.OUT"),
        ("input.txt", "output.txt"),
        ("more/input7.txt", "more/expected7.txt"),
    ] {
        sandbox
            .write(&format!("problems/cat/{input}"), "x\n")
            .write(&format!("problems/cat/{expected}"), "x\n");
    }
    sandbox
        .write("problems/cat/._a2.in", "litter")
        .write("problems/cat/a.out", "\x7fELF")
        .write("solutions/cat.rs", CAT);
    let json = sandbox.kote(&["check", "--json"]).exits(0).json();
    let names: Vec<_> = json["runs"][0]["cases"]
        .as_array()
        .unwrap()
        .iter()
        .map(|case| case["name"].as_str().unwrap())
        .collect();
    assert_eq!(names, ["a2", "a10", "deep/er/b", "input", "more/7"]);
}

#[test]
fn a_bad_folder_is_named_with_line_and_remedy_and_stops_nothing_else() {
    let pair = [("1.in", "1\n"), ("1.out", "1\n")];
    let with_toml = |toml: &'static str| [&pair[..], &[("problem.toml", toml)]].concat();
    let function = |input, expected| {
        vec![
            ("problem.toml", FUNCTION),
            ("1.in", input),
            ("1.out", expected),
        ]
    };
    for (files, place, remedy) in [
        (
            vec![("1.in", "1\n")],
            "bad/1.in: this input has no expected output",
            "add problems/bad/1.out",
        ),
        (
            vec![("1.out", "1\n")],
            "bad/1.out: this expected output has no input",
            "add problems/bad/1.in",
        ),
        (
            vec![("statement.md", "")],
            "problems/bad: this problem has no cases",
            "kote case bad",
        ),
        (
            [&pair[..], &[("1.ans", "2\n")]].concat(),
            "belongs to the same case",
            "keep the right one",
        ),
        (
            [&pair[..], &[("checker.sh", "")]].concat(),
            "bad/checker.sh",
            "kote doctor",
        ),
        (
            [&pair[..], &[("checker.rs", "fn")]].concat(),
            "bad/checker.rs",
            "does not compile",
        ),
        (
            with_toml("\ntitle = \"open\n"),
            "problem.toml:2:",
            "correct this line",
        ),
        (
            with_toml("\n\ntime_limt = 2\n"),
            "problem.toml:3: unknown key `time_limt`",
            "did you mean `time_limit`",
        ),
        (
            with_toml("title = { en = 'a', kr = 'b' }"),
            "problem.toml:1: unknown key `kr`",
            "ko",
        ),
        (
            with_toml("time_limit = 'two'"),
            "problem.toml:1:",
            "expected a number",
        ),
        (
            with_toml("time_limit = -1"),
            "problem.toml:1: time_limit cannot be -1",
            "use a number from",
        ),
        (
            with_toml("time_limit = nan"),
            "problem.toml:1:",
            "use a number from",
        ),
        (
            with_toml("compare = 'token'"),
            "problem.toml:1:",
            "did you mean `tokens`",
        ),
        (
            with_toml("future = 1\nformat = 2"),
            "problem.toml:2: this is format 2",
            "update kote",
        ),
        (
            with_toml("[function]\nreturns = 'integer'"),
            "problem.toml:2: unknown type",
            "int[][]",
        ),
        (
            with_toml("[function]\nname = 'a();b'\nreturns = 'int'"),
            "problem.toml:2:",
            "use letters",
        ),
        (
            with_toml("input = \"\"\"\nN: 1..5\n???\n\"\"\""),
            "problem.toml:3:",
            "help",
        ),
        (
            function("1\n[1, \"x\"]\n", "1\n"),
            "bad/1.in:2: all: \"x\" is not of type int",
            "correct the value",
        ),
        (
            function("3000000000\n[]\n", "1\n"),
            "bad/1.in:1:",
            "not of type int",
        ),
        (
            function("1\n", "1\n"),
            "bad/1.in:1: the function takes 2 values",
            "one JSON value a line",
        ),
        (
            function("1\n[]\n", "[1]\n"),
            "bad/1.out:1:",
            "not of type int",
        ),
    ] {
        let sandbox = Sandbox::new();
        sandbox
            .pair("good", "1", "x\n", "x\n")
            .write("solutions/good.rs", CAT)
            .write("solutions/bad.rs", CAT);
        for (name, contents) in files {
            sandbox.write(&format!("problems/bad/{name}"), contents);
        }
        let ran = sandbox.kote(&["check"]);
        ran.exits(2)
            .says(place)
            .says(remedy)
            .says("AC   good")
            .says("ERROR");
    }
}

#[test]
fn a_bad_folder_is_reported_even_if_nobody_solves_it() {
    let sandbox = Sandbox::new();
    sandbox
        .pair("good", "1", "x\n", "x\n")
        .write("solutions/good.rs", CAT)
        .write("problems/bad/1.in", "");
    assert_eq!(
        sandbox.kote(&["check", "--json"]).exits(2).json()["errors"][0]["file"],
        "problems/bad/1.in"
    );
    sandbox.kote(&["check", "good"]).exits(0);
    sandbox
        .kote(&["list"])
        .exits(2)
        .says("good")
        .says("bad/1.in");
}

#[test]
fn failing_on_an_input_outside_the_rules_is_not_the_learners_fault() {
    let sandbox = Sandbox::new();
    sandbox
        .write("solutions/grid-shortest-path/tests/no-goal.in", "1 2\nS.\n")
        .write("solutions/grid-shortest-path/tests/no-goal.out", "7\n");
    sandbox.write("solutions/grid-shortest-path/mine.rs", CAT);
    sandbox
        .kote(&["check", "--case", "no-goal"])
        .exits(2)
        .says("ERROR")
        .says("no-goal.in:")
        .says("outside the problem's rules");
}

#[test]
fn an_empty_last_line_reaches_a_solution_that_needs_it() {
    let sandbox = Sandbox::new();
    sandbox
        .pair("lines", "1", "0\n\n", "2\n")
        .pair("lines", "2", "0\n\n\n", "1\n");
    sandbox
        .write(
            "solutions/lines.rs",
            r#"fn main() { println!("{}", std::io::stdin().lines().count()); }"#,
        )
        .kote(&["check"])
        .exits(0);
}

#[test]
fn nesting_past_the_limit_is_refused() {
    let sandbox = Sandbox::new();
    sandbox
        .pair("deep", "1", &format!("1\n{}\n", "[".repeat(100_000)), "1\n")
        .write("problems/deep/problem.toml", FUNCTION);
    sandbox
        .kote(&["check"])
        .exits(2)
        .says("1.in:2: lists are nested more than 32 deep");
}

#[test]
fn a_file_past_the_limit_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.pair("huge", "1", "", "1\n");
    std::fs::File::create(sandbox.path("problems/huge/tests/1.in"))
        .unwrap()
        .set_len((1 << 30) + 1)
        .unwrap();
    sandbox
        .kote(&["check"])
        .exits(2)
        .says("1.in: this file is over the limit of 1024 MiB");
}
