//! The comparison modes, checkers, and how a difference is shown.

use std::io::Cursor;

use crate::support::{Ran, Sandbox, have, seeded};
use kote::compare::{Comparison, Mode};
use kote::text::width;
use kote::value::Value;
use proptest::prelude::*;

/// Prints its input, with a few escapes undone, so that one binary can give any output.
const ECHO: &str = r#"fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    print!("{}", text.trim_end().replace("\\n", "\n").replace("\\r", "\r").replace("\\s", " ").replace("\\b", "\u{feff}"));
}
"#;

fn sandbox(settings: &str, expected: &str, printed: &str) -> Sandbox {
    let escaped = printed
        .replace('\n', "\\n")
        .replace('\r', "\\r")
        .replace(' ', "\\s")
        .replace('\u{feff}', "\\b");
    let sandbox = Sandbox::new();
    sandbox
        .pair("echo", "1", &escaped, expected)
        .write("problems/echo/problem.toml", settings)
        .write("solutions/echo.rs", ECHO);
    sandbox
}

fn judged(settings: &str, expected: &str, printed: &str) -> Ran {
    sandbox(settings, expected, printed).kote(&["check"])
}

#[test]
fn each_mode_accepts_and_rejects_what_it_should() {
    let tolerant = "float_tolerance = 1e-6";
    for (settings, expected, printed, accepted) in [
        ("", "5\n", "5\r\n", true),
        ("", "1 0 1\n", "1 0 1 ", true),
        ("", "5\n", "\u{feff}5\n\n\n", true),
        ("", "1\n2\n", "1\r2\r", true),
        ("", "1 2\n", "1\n2", false),
        ("", "1 2\n", "1  2\n", false),
        ("", "1\n", " 1\n", false),
        ("", "1\n2\n", "1\n\n2\n", false),
        ("", "1\n", "", false),
        ("", "", "\n", true),
        ("", "0.5\n", "0.50\n", false),
        ("compare = 'tokens'", "1 2\n", " 1\n\n2", true),
        ("compare = 'tokens'", "1 2\n", "12", false),
        ("compare = 'tokens'", "yes\n", "YES", false),
        ("compare = 'exact'", "5\n", "5\n", true),
        ("compare = 'exact'", "5\n", "5", false),
        ("compare = 'exact'", "5\n", "5 \n", false),
        ("compare = 'unordered'", "a b\nc\nc\n", "c \r\na b\nc", true),
        ("compare = 'unordered'", "a\nc\nc\n", "a\na\nc\n", false),
        ("compare = 'unordered'", "a b\n", "b a\n", false),
        (
            "compare = 'unordered'\nfloat_tolerance = 1e-3",
            "9.9999\n2.5\n",
            "2.5\n10.0001\n",
            true,
        ),
        (tolerant, "0.333333\n", "0.3333333333\n", true),
        (tolerant, "1e9\n", "1000000100.0\n", true),
        (tolerant, "0.5\n", "0.500001\n", true),
        (tolerant, "0.5\n", "0.500002\n", false),
        (tolerant, "1000000000\n", "1000000001\n", false),
        (tolerant, "3\n", "3.0000001\n", false),
        (tolerant, "0.5\n", "nan\n", false),
        (tolerant, "1e308\n", "inf\n", false),
    ] {
        let ran = judged(settings, expected, printed);
        assert_eq!(
            ran.code,
            Some(i32::from(!accepted)),
            "{settings} {expected:?} {printed:?}\n{}",
            ran.text()
        );
    }
}

#[test]
fn invisible_differences_are_named() {
    for (expected, printed, words) in [
        (
            "1 2\n",
            "1\n2\n",
            "only white space differs: expected 1 space, got 1 line break",
        ),
        ("1 2\n", "1\t2\n", "got 1 tab"),
        ("1 2\n", "1\u{a0}2\n", "U+00A0"),
        ("ab\n", "a\u{200b}b\n", "the invisible character U+200B"),
        ("YES\n", "Yes\n", "only letter case differs"),
        ("한\n", "\u{1112}\u{1161}\u{11ab}\n", "look alike"),
        ("3\n", "3.0\n", "the same number, written another way"),
        (
            "1\n2\n",
            "1\n",
            "line 2: the output ends too early; expected 2 next",
        ),
        ("1\n", "1\n2\n", "line 2: the output should end here"),
        ("1\n", "", "nothing was printed"),
        ("ok\n", "\x1b[2Jok\n", "\\x1b[2J"),
    ] {
        judged("", expected, printed)
            .exits(1)
            .says(words)
            .never_says("\x1b");
    }
}

#[test]
fn the_first_difference_is_on_screen_however_long_the_output() {
    let lines: String = (1..=100_000).map(|n| format!("{n}\n")).collect();
    let ran = judged("", &lines, &lines.replace("\n50001\n", "\n5OOO1\n"));
    ran.exits(1)
        .says("line 50001: expected 50001, got 5OOO1")
        .says("^^^");
    assert!(ran.stdout.lines().count() < 40, "{}", ran.stdout);

    let line = lines.replace('\n', " ");
    let ran = judged("", &line, &line.replace(" 50001 ", " 5OOO1 "));
    ran.exits(1)
        .says("50000 50001 50002")
        .says("50000 5OOO1 50002");
    assert!(
        ran.stdout.lines().all(|line| width(line) <= 100),
        "{}",
        ran.stdout
    );
}

#[test]
fn a_dropped_line_is_one_difference() {
    let ran = judged("", "a\nb\nc\nd\n", "a\nc\nd\n");
    assert_eq!(ran.stdout.matches('≠').count(), 1, "{}", ran.stdout);
}

#[test]
fn korean_text_lines_up() {
    let ran = judged("", "abc\n사과 두 개\n", "abc\n사과 세 개\n");
    let lines: Vec<&str> = ran.stdout.lines().collect();
    let at = lines.iter().position(|line| line.contains('≠')).unwrap();
    let column = |line: &str, found: Option<usize>| width(&line[..found.unwrap()]);
    assert_eq!(
        column(lines[at], lines[at].find('≠')),
        column(lines[at - 1], lines[at - 1].find('│'))
    );
    assert_eq!(
        column(lines[at], lines[at].find('세')),
        column(lines[at + 1], lines[at + 1].rfind("^^"))
    );
}

#[test]
fn a_checker_decides_and_says_why() {
    let checker = r#"fn main() {
        let actual = std::fs::read_to_string(std::env::args().nth(2).unwrap()).unwrap();
        eprintln!("saw {actual:?}");
        match actual.as_str() { "5\n" => {}, "panic\n" => panic!(), code => std::process::exit(code.trim().parse().unwrap()) }
    }"#;
    for (printed, verdict) in [
        ("5\r\n", "AC"),
        ("1\n", "WA"),
        ("2\n", "WA"),
        ("3\n", "ERROR"),
        ("panic\n", "ERROR"),
    ] {
        let sandbox = sandbox("", "anything\n", printed);
        let ran = sandbox
            .write("problems/echo/checker.rs", checker)
            .kote(&["check", "--json"]);
        assert_eq!(ran.verdicts(), [verdict], "{printed:?}");
        match verdict {
            "AC" => ran.exits(0),
            "WA" => ran.exits(1).says("saw"),
            _ => ran.exits(2).says("checker.rs"),
        };
    }
}

#[test]
fn a_checkers_uncaught_exception_is_not_a_wrong_answer() {
    for (tool, file, source) in [
        ("python3", "checker.py", "import sys\nint('x')\n"),
        ("node", "checker.js", "null.field;\n"),
        (
            "java",
            "checker.java",
            "class Main { public static void main(String[] a) { Integer.parseInt(\"x\"); } }",
        ),
    ] {
        if have(&[tool]) {
            let sandbox = sandbox("", "5\n", "5\n");
            sandbox.write(&format!("problems/echo/{file}"), source);
            assert_eq!(
                sandbox.kote(&["check", "--json"]).exits(2).verdicts(),
                ["ERROR"],
                "{file}"
            );
        }
    }
}

#[test]
fn with_several_right_answers_a_difference_decides_nothing() {
    judged("several_answers = true", "1 2\n", "1 2\n").exits(0);
    judged("several_answers = true", "1 2\n", "2 1\n")
        .exits(2)
        .says("SKIP")
        .says("several answers are right");
}

#[test]
fn results_are_compared_by_value() {
    let message = |mode, expected: &str, actual: &str| {
        let rule = Comparison {
            mode,
            ..Comparison::default()
        };
        rule.values(
            &Value::parse(expected).unwrap(),
            &Value::parse(actual).unwrap(),
        )
        .map(|found| found.message)
    };
    assert_eq!(message(Mode::Lines, "[3, [1]]", "(3.0, (1,))"), None);
    assert_eq!(
        message(Mode::Unordered, "[[1], [2, 3]]", "[[2, 3], [1]]"),
        None
    );
    for (expected, actual, words) in [
        (
            "9007199254740993",
            "9007199254740992.0",
            "expected 9007199254740993",
        ),
        (
            "[[1,2],[3,4]]",
            "[[1,2],[3,5]]",
            "at [1][1]: expected 4, got 5",
        ),
        ("[1,2]", "[1]", "expected 2 items, got 1"),
        ("12", "\"12\"", "a string was returned"),
    ] {
        assert!(
            message(Mode::Lines, expected, actual)
                .unwrap()
                .contains(words),
            "{expected} {actual}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn the_streaming_pass_agrees_with_the_plain_definitions(
        // Puts the difference on either side of a read's end.
        padding in prop_oneof![Just(0usize), 65530..65540usize],
        expected in "[ab \n]{0,8}",
        actual in "([ab \n]|\r\n){0,8}",
    ) {
        let padding = &"ab\n".repeat(30000)[..padding];
        let (expected, actual) = (format!("{padding}{expected}"), format!("{padding}{actual}"));
        let lines = |text: &str| text.trim_end().lines().map(|line| line.trim_end().to_owned()).collect::<Vec<_>>();
        let sorted = |text: &str| { let mut lines = lines(text); lines.sort(); lines };
        for (mode, same) in [
            (Mode::Lines, lines(&expected) == lines(&actual)),
            (Mode::Tokens, expected.split_whitespace().eq(actual.split_whitespace())),
            (Mode::Exact, expected == if cfg!(windows) { actual.replace('\r', "") } else { actual.clone() }),
            (Mode::Unordered, sorted(&expected) == sorted(&actual)),
        ] {
            let found = Comparison { mode, ..Comparison::default() }.texts(&mut Cursor::new(&expected), &mut Cursor::new(&actual)).unwrap();
            prop_assert_eq!(found.is_none(), same, "{:?}", mode);
            if let Some(found) = found {
                prop_assert!(kote::report::diff::diff(&found, 40).iter().any(|line| line.contains(['≠', '-', '+'])));
            }
        }
    }
}
