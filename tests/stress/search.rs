//! Finding, shrinking and naming.

use super::*;

#[test]
fn stress_shrinks_names_and_saves() {
    let sandbox = sum("");
    sandbox.write(MINE, program("v.iter().rev().skip(1).sum::<i64>()"));
    let json = sandbox.kote(&["stress", MINE, "--json"]).exits(1).json();
    assert_eq!(
        (&json["input"], &json["expected"], &json["actual"]),
        (&"1\n1\n".into(), &"1\n".into(), &"0\n".into())
    );
    assert_eq!(
        (&json["found"], &json["mistake"]),
        (&true.into(), &"skips-last".into())
    );
    sandbox
        .kote(&["check", "--case", "stress"])
        .exits(1)
        .says("expected 1, got 0");
    for _ in 0..2 {
        sandbox
            .kote(&["stress", MINE, "--save"])
            .exits(1)
            .says("this behaves like: skips-last")
            .says("stress-1.in");
    }
    assert_eq!(sandbox.read("solutions/sum/tests/stress-1.out"), "1\n");
    sandbox.kote(&["check"]).says("of 2 cases");
}

#[test]
fn a_fault_that_only_starts_like_a_mistake_gets_no_name() {
    let sandbox = sum("");
    sandbox.write(MINE, program("v[1..].iter().sum::<i64>()"));
    let json = sandbox.kote(&["stress", MINE, "--json"]).exits(1).json();
    assert_eq!(json["input"], "1\n1\n");
    assert!(json["mistake"].is_null());
}

#[test]
fn stress_says_how_much_it_tried_and_repeats_for_a_seed() {
    let sandbox = sum("");
    sandbox.write(MINE, program(RIGHT));
    let tried = || {
        sandbox
            .kote(&["stress", MINE, "--json", "--count", "60", "--seed", "5"])
            .exits(0)
            .json()
    };
    let json = tried();
    assert!(
        json["found"] == false && json["tried"].as_u64().unwrap() > 30 && json["input"].is_null()
    );
    assert_eq!(json, tried());
}

#[test]
fn stress_shrinks_a_crash() {
    let sandbox = sum("");
    sandbox.write(
        MINE,
        program("v.iter().map(|n| [0, 1, 2, 3, 4, 5, 6][*n as usize]).sum::<i64>()"),
    );
    sandbox
        .kote(&["stress", MINE])
        .exits(1)
        .says("RE")
        .says("\n    1\n    7\n")
        .says("mine.rs:4");
}

#[test]
fn stress_needs_a_reference_and_drafts_a_missing_description() {
    let sandbox = Sandbox::new();
    sandbox
        .pair("sum", "1", "3\n1 5 2\n", "8\n")
        .write("solutions/sum.rs", program(RIGHT));
    let call = ["stress", "solutions/sum.rs", "--count", "40", "--json"];
    sandbox.kote(&call).exits(2).says("no reference");
    sandbox.write("solutions/sum/reference/sum.rs", program(RIGHT));
    assert_eq!(sandbox.kote(&call).exits(0).json()["drafted"], true);
    sandbox.write("problems/sum/problem.toml", DESCRIPTION);
    assert_eq!(sandbox.kote(&call).exits(0).json()["drafted"], false);
}

#[test]
fn check_finds_a_small_input_when_a_large_case_fails() {
    let sandbox = sum(LARGE);
    sandbox.write(MINE, program("v.iter().map(|n| n % 9).sum::<i64>()"));
    sandbox
        .kote(&["check"])
        .exits(1)
        .says("case large")
        .says("the smallest failing input: expected 9, got 0")
        .says("--case stress");
    sandbox
        .kote(&["check", "--no-explain"])
        .exits(1)
        .never_says("the smallest failing input");
}

#[test]
fn stress_says_when_time_ran_out_and_still_tries_the_cases() {
    let sandbox = sum(LARGE);
    sandbox.write(MINE, program(RIGHT));
    sandbox
        .kote(&["stress", MINE, "--seconds", "0.001"])
        .exits(0)
        .says("no failing input among")
        .says("with 2 of the problem's own cases")
        .says("Time ran out")
        .says("--seed 1 --seconds 0.001");
}

#[test]
fn two_mistakes_that_nothing_tells_apart_give_no_name() {
    let sandbox = sum("");
    let twin = sandbox.read("solutions/sum/mistakes/skips-last.rs");
    sandbox.write(MINE, program(SKIPS_LAST));
    assert_eq!(found(&sandbox)["mistake"], "skips-last");
    sandbox.write("solutions/sum/mistakes/twin.rs", twin);
    assert!(found(&sandbox)["mistake"].is_null());
}

#[test]
fn a_mistake_with_a_second_fault_gets_no_name() {
    let sandbox = sum("");
    sandbox.write(
        MINE,
        program(&format!("{SKIPS_LAST} + (v.len() > 6) as i64")),
    );
    assert!(found(&sandbox)["mistake"].is_null());
}

#[test]
fn a_checker_decides_what_fails() {
    let sandbox = sum("");
    let checker = r#"fn main() {
    let read = |at| std::fs::read_to_string(std::env::args().nth(at).unwrap()).unwrap().trim().parse::<i64>().unwrap();
    if read(2) < read(3) { eprintln!("less than the sum"); std::process::exit(1); }
}"#;
    sandbox.write("problems/sum/checker.rs", checker);
    sandbox
        .write(MINE, program("99999"))
        .kote(&["stress", MINE, "--count", "30"])
        .exits(0);
    let json = found(sandbox.write(MINE, program("9")));
    assert_eq!(json["message"], "less than the sum");
    assert_eq!(json["expected"], "10\n");
}

#[test]
fn answers_that_no_checker_can_judge_are_not_called_right() {
    let sandbox = sum("several_answers = true\n");
    sandbox.write(MINE, program("99999"));
    sandbox
        .kote(&["stress", MINE, "--count", "10"])
        .exits(2)
        .says("only a checker can tell")
        .never_says("AC");
}

#[test]
fn a_wrong_answer_in_the_learners_own_case_is_no_failing_input() {
    let sandbox = sum("");
    sandbox
        .write("solutions/sum/tests/slip.in", "1\n5\n")
        .write("solutions/sum/tests/slip.out", "6\n");
    sandbox
        .write(MINE, program(RIGHT))
        .kote(&["stress", MINE, "--count", "0"])
        .exits(0);
}

#[test]
fn a_failure_that_needs_a_large_input_is_found_and_shrunk_as_far_as_it_goes() {
    let sandbox = sum(LARGE);
    sandbox.write(MINE, program(&format!("{RIGHT} + (v.len() >= 500) as i64")));
    let json = found(&sandbox);
    assert_eq!(
        (&json["size"], &json["smallest"]),
        (&500.into(), &true.into())
    );
}

#[test]
fn a_time_out_shows_how_the_time_grows() {
    let sandbox = sum(&format!("time_limit = 0.3\n{LARGE}"));
    sandbox.write(
        MINE,
        program(&format!(
            "{{ while std::hint::black_box(v.len()) > 1000 {{}} {RIGHT} }}"
        )),
    );
    sandbox
        .kote(&["check"])
        .exits(1)
        .says("TLE")
        .says("how the time grows")
        .says("reference")
        .says("> ")
        .says("work that is repeated");
    let json = sandbox
        .kote(&["stress", MINE, "--json", "--count", "0"])
        .exits(1)
        .json();
    let steps = json["growth"].as_array().unwrap();
    let steps = Vec::from_iter(
        steps
            .iter()
            .map(|step| (step["size"].as_u64().unwrap(), step["stopped"] == true)),
    );
    assert_eq!(
        steps[steps.len() - 3..],
        [(300, false), (600, false), (1200, true)]
    );
}

#[test]
fn a_stored_case_that_is_slow_is_halved_for_the_growth() {
    let sandbox = sum("time_limit = 0.3\n");
    sandbox.pair(
        "sum",
        "long",
        &format!("800\n{}\n", ["1"; 800].join(" ")),
        "800\n",
    );
    sandbox.write(
        MINE,
        program(&format!(
            "{{ while std::hint::black_box(v.len()) > 700 {{}} {RIGHT} }}"
        )),
    );
    let json = sandbox
        .kote(&["stress", MINE, "--json", "--count", "0"])
        .exits(1)
        .json();
    let sizes = Vec::from_iter(
        json["growth"]
            .as_array()
            .unwrap()
            .iter()
            .map(|step| step["size"].as_u64().unwrap()),
    );
    assert_eq!(sizes, [25, 50, 100, 200, 400, 800]);
}

#[test]
fn a_solution_that_does_not_compile_is_told_so() {
    let sandbox = sum("");
    sandbox
        .write(MINE, program("missing"))
        .kote(&["stress", MINE])
        .exits(2)
        .says("mine.rs")
        .says("missing");
}
