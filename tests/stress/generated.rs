//! Generated cases, and the programs that stand in for a description.

use super::*;

#[test]
fn a_generator_and_a_validator_stand_in_for_a_description() {
    let sandbox = sum("");
    sandbox
        .write("problems/sum/problem.toml", "")
        .write("solutions/sum/mine.rs", program("v[0]"));
    sandbox.write(
        "problems/sum/generator.rs",
        r#"fn main() { println!("2\n{} 4", std::env::args().nth(2).unwrap()); }"#,
    );
    let call = ["stress", "solutions/sum/mine.rs", "--json"];
    let found = sandbox.kote(&call).exits(1).json();
    assert_eq!(
        (&found["input"], &found["drafted"]),
        (&"2\n1 1\n".into(), &true.into())
    );
    // With no validator the shrunk input is a guess, so the generator's own is shown too.
    sandbox.kote(&call[..2]).exits(1).says("    2\n    1 4\n");
    sandbox.write(
        "problems/sum/validator.rs",
        r#"fn main() { eprintln!("never"); std::process::exit(1); }"#,
    );
    sandbox
        .kote(&["stress", "solutions/sum/mine.rs"])
        .exits(2)
        .says("generator.rs")
        .says("never");
}

#[test]
fn shrinking_keeps_to_the_validator() {
    let sandbox = sum("");
    let at_least_three = "fn main() { let t = std::io::read_to_string(std::io::stdin()).unwrap(); std::process::exit((t.split_whitespace().count() < 4) as i32); }";
    sandbox
        .write("problems/sum/validator.rs", at_least_three)
        .write("solutions/sum/mine.rs", program(SKIPS_LAST));
    assert_eq!(
        sandbox
            .kote(&["stress", "solutions/sum/mine.rs", "--json"])
            .exits(1)
            .json()["input"],
        "3\n0 0 1\n"
    );
}

#[test]
fn verify_pins_generated_cases_and_notices_a_change() {
    let sandbox = sum(LARGE);
    sandbox
        .kote(&["verify"])
        .exits(2)
        .says("problem.toml:5: the generated case large has no hash");
    sandbox
        .kote(&["verify", "--pin"])
        .exits(0)
        .says("2 cases, 1 reference, 1 mistake, 24 random inputs");
    let pinned = sandbox.read("problems/sum/problem.toml");
    assert!(
        pinned.starts_with(&format!("{DESCRIPTION}{LARGE}hash = ")),
        "{pinned}"
    );
    sandbox.write(
        "problems/sum/problem.toml",
        pinned.replace("seed = 1", "seed = 2"),
    );
    sandbox.kote(&["verify"]).exits(2).says("is pinned to");
    assert_eq!(
        sandbox.kote(&["check", "--json"]).exits(2).verdicts(),
        ["ERROR"]
    );
}

#[test]
fn generated_cases_run_last_and_stay_out_of_the_workspace() {
    let sandbox = sum("[[generated]]\nname = \"a-large\"\nshape = \"high\"\nwith = { N = 1500 }\n");
    sandbox.write(MINE, program("0"));
    let json = sandbox
        .kote(&["check", "--json", "--keep-going", "--no-explain"])
        .exits(1)
        .json();
    let cases = &json["runs"][0]["cases"];
    assert_eq!(
        (&cases[0]["name"], &cases[1]["name"]),
        (&"example".into(), &"a-large".into())
    );
    assert_eq!(cases[1]["message"], "expected 13500, got 0");
    let files = walkdir::WalkDir::new(sandbox.root()).into_iter().flatten();
    assert!(
        !files
            .into_iter()
            .any(|file| file.path().to_string_lossy().contains("a-large"))
    );
}

#[test]
fn a_pinned_case_is_made_once() {
    let sandbox = sum(LARGE);
    sandbox
        .write(MINE, program(RIGHT))
        .kote(&["verify", "--pin"])
        .exits(0);
    std::fs::remove_dir_all(sandbox.path("solutions/sum/reference")).unwrap();
    sandbox.kote(&["check"]).exits(0).says("2 cases");
}

#[test]
fn a_generator_in_any_language_makes_the_shapes_that_a_description_lacks() {
    if !crate::support::have(&["python3"]) {
        return;
    }
    let sandbox = sum("[[generated]]\nname = \"own\"\nshape = \"sevens\"\nseed = 3\nsize = 40\n");
    let generator = "import sys\nseed, size, shape = sys.argv[1:]\nprint(size)\nprint(*[7 if shape == 'sevens' else int(seed) % 10] * int(size))\n";
    sandbox
        .write("problems/sum/generator.py", generator)
        .write(MINE, program("0"));
    sandbox
        .kote(&["check", "--case", "own"])
        .exits(1)
        .says("expected 280, got 0");
}

#[test]
fn a_wrong_recipe_or_generator_is_the_problems_fault() {
    let sandbox = sum("[[generated]]\nname = \"odd\"\nshape = \"winding\"\n");
    sandbox.write(MINE, program(RIGHT));
    sandbox
        .kote(&["check"])
        .exits(2)
        .says("problem.toml:5")
        .says("winding");
    sandbox.write(
        "problems/sum/generator.rs",
        r#"fn main() { println!("1\n10"); }"#,
    );
    sandbox
        .kote(&["check"])
        .exits(2)
        .says("generator.rs")
        .says("not valid");
    sandbox.write(
        "problems/sum/generator.rs",
        "fn main() { panic!(\"no such shape\"); }",
    );
    sandbox
        .kote(&["check"])
        .exits(2)
        .says("generator.rs")
        .says("no such shape");
}
