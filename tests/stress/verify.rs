//! Each way in which `verify` must fail.

use super::*;

fn mistake(verdict: &str, answer: &str) -> String {
    format!("// verdict: {verdict}\n// en: a fault\n{}", program(answer))
}

#[test]
fn a_program_that_does_not_do_as_expected_fails() {
    for (file, contents, words) in [
        (
            "reference/wrong.rs",
            program(SKIPS_LAST),
            "must get AC, and got WA",
        ),
        (
            "reference/unfinished.rs",
            program("missing"),
            "must get AC, and got CE",
        ),
        ("reference/with-luck.rs", program("6"), "on a random input"),
        (
            "mistakes/right.rs",
            mistake("WA", RIGHT),
            "must get WA, and got AC",
        ),
        (
            "mistakes/other.rs",
            mistake("RE TLE", SKIPS_LAST),
            "must get RE/TLE, and got WA",
        ),
    ] {
        let sandbox = sum("");
        sandbox.write(&format!("solutions/sum/{file}"), contents);
        sandbox
            .kote(&["verify", "sum"])
            .exits(1)
            .says(file)
            .says(words);
    }
}

#[test]
fn a_broken_folder_fails() {
    let refuses = r#"fn main() { eprintln!("too plain"); std::process::exit(1); }"#;
    for (file, contents, words) in [
        (
            "problems/sum/tests/example.in",
            "3\n1 2 30\n".into(),
            "example.in:2:",
        ),
        ("problems/sum/validator.rs", refuses.into(), "too plain"),
        (
            "problems/sum/problem.toml",
            "input = \"N: 1..\"".into(),
            "problem.toml:1:",
        ),
        (
            "problems/sum/problem.toml",
            format!("{DESCRIPTION}[search]\ngrid = \"none\"\n"),
            "problem.toml:5:",
        ),
        (
            "solutions/sum/mistakes/silent.rs",
            program(SKIPS_LAST),
            "does not say which verdict",
        ),
        (
            "solutions/sum/mistakes/terse.rs",
            format!("// verdict: WA\n{}", program(SKIPS_LAST)),
            "has no explanation",
        ),
    ] {
        sum("")
            .write(file, contents)
            .kote(&["verify", "sum"])
            .exits(2)
            .says("FAIL")
            .says(words);
    }
}

#[test]
fn a_wrong_stored_answer_fails() {
    sum("")
        .write("problems/sum/tests/example.out", "7\n")
        .kote(&["verify"])
        .exits(1)
        .says("example: expected 7, got 6");
}

#[cfg(unix)]
#[test]
fn a_reference_must_have_time_to_spare() {
    // Counted in CPU time, which a busy machine does not stretch.
    let slow = "{ unsafe extern \"C\" { fn clock() -> i64; } while unsafe { clock() } < 220_000 {} 6 + v.len() - 3 }";
    sum("time_limit = 0.4")
        .write("solutions/sum/reference/tardy.rs", program(slow))
        .kote(&["verify"])
        .exits(1)
        .says("tardy.rs")
        .says("more than half");
}

#[test]
fn one_unsound_problem_fails_the_whole_run() {
    let sandbox = sum("");
    sandbox
        .kote(&["verify"])
        .exits(0)
        .says("1 case, 1 reference, 1 mistake, 24 random inputs");
    sandbox.write("problems/empty/problem.toml", "");
    sandbox
        .kote(&["verify"])
        .exits(2)
        .says("FAIL empty")
        .says("1 of 2 problems");
}

#[test]
fn only_strict_fails_for_want_of_a_toolchain() {
    let sandbox = Sandbox::new();
    sandbox
        .pair("sum", "1", "1\n", "1\n")
        .write("solutions/sum/reference/echo.py", "print(input())\n");
    let bare = |args: &[&str]| {
        crate::support::Ran::from(
            sandbox
                .command(args)
                .env("PATH", sandbox.root())
                .output()
                .unwrap(),
        )
    };
    bare(&["verify"]).exits(0).says("SKIP").says("0 references");
    bare(&["verify", "--strict"])
        .exits(2)
        .says("FAIL")
        .says("SKIP");
}
