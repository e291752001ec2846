//! A checkout in the format of testcase.ac, with small problems of our own.

use std::fs;
use std::path::Path;

use crate::support::{CHECKOUT, Sandbox, have};

const RIGHT: &str =
    "for _ in range(int(input())):\n    print(max(map(int, input().split()[1:])))\n";
/// Looks only at the last three values, which the sample does not show.
const WRONG: &str =
    "for _ in range(int(input())):\n    print(max(map(int, input().split()[1:][-3:])))\n";

fn imported() -> Option<Sandbox> {
    let sandbox = have(&["g++", "python3"]).then(Sandbox::new)?;
    let source = Path::new(CHECKOUT).join("tests/data/collection");
    for entry in walkdir::WalkDir::new(&source).into_iter().flatten() {
        if let Ok(bytes) = fs::read(entry.path()) {
            let name = entry.path().strip_prefix(&source).unwrap().display();
            sandbox.write(&format!("checkout/{name}"), bytes);
        }
    }
    sandbox.write("kote.toml", "# mine\nlanguage = 'python'\n");
    let ran = sandbox.kote(&["import", "checkout"]);
    ran.exits(0)
        .says("added 4 Baekjoon problems")
        .says("testcase.ac");
    Some(sandbox)
}

#[test]
fn importing_adds_one_line_to_the_settings_and_nothing_to_the_list() {
    let Some(sandbox) = imported() else { return };
    sandbox.kote(&["import", "checkout/testcase"]).exits(0);
    assert_eq!(
        sandbox.read("kote.toml"),
        "# mine\nlanguage = 'python'\ncollections = [\"checkout\"]\n"
    );
    assert!(!sandbox.path("problems").exists());
    sandbox.kote(&["list"]).exits(0).never_says("9001");
}

#[test]
fn check_uses_samples_fixed_inputs_and_generated_ones() {
    let Some(sandbox) = imported() else { return };
    sandbox.write("boj/9001.py", RIGHT).write("mine.py", WRONG);
    let run = &sandbox.kote(&["check", "boj", "--json"]).exits(0).json()["runs"][0];
    assert_eq!(run["message"], "not the site's own tests");
    let names = Vec::from_iter(
        run["cases"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it["name"].as_str().unwrap()),
    );
    for name in [
        "sample_1",
        "testcase_1.txt",
        "generator_random.cpp-20",
        "singlegen_long.py",
    ] {
        assert!(names.contains(&name), "{names:?}");
    }
    let ran = sandbox.kote(&["check", "mine.py", "--problem", "9001"]);
    ran.exits(1)
        .says("WA   baekjoon-9001")
        .says("testcase.ac and its contributors");
}

#[test]
fn a_failing_input_is_shrunk_with_its_counts_in_step_and_stays_valid() {
    let Some(sandbox) = imported() else { return };
    sandbox.write("9001.py", WRONG);
    let found = sandbox
        .kote(&["stress", "9001.py", "--json"])
        .exits(1)
        .json();
    assert_eq!(
        (&found["input"], &found["drafted"]),
        (&"1\n4 11 10 10 10\n".into(), &false.into())
    );
}

#[test]
fn an_input_that_only_the_validator_allows_is_dropped() {
    let Some(sandbox) = imported() else { return };
    let reference = "checkout/testcase/boj/9001/correct_1.cpp";
    let picky = sandbox
        .read(reference)
        .replace("std::printf", "if (best == 11) return 3;\nstd::printf");
    sandbox.write(reference, picky).write("9001.py", WRONG);
    let ran = sandbox.kote(&["stress", "9001.py"]);
    ran.exits(1).says("expected 12, got 10");
}

#[test]
fn a_checker_decides_and_the_catalog_wins() {
    let Some(sandbox) = imported() else { return };
    sandbox
        .write("boj_9003.py", "print(2, int(input()) - 2)")
        .write("boj_2178.py", "print(1)");
    sandbox
        .kote(&["check", "boj_9003.py"])
        .exits(0)
        .says("2 cases");
    let run = &sandbox
        .kote(&["check", "boj_2178.py", "--json", "--no-explain"])
        .exits(1)
        .json()["runs"][0];
    assert_eq!(run["problem"], "maze-cells");
}

#[test]
fn a_problem_with_no_reference_takes_against() {
    let Some(sandbox) = imported() else { return };
    sandbox
        .write("boj/9002.py", WRONG)
        .write("friend.py", RIGHT);
    sandbox
        .kote(&["check", "boj/9002.py"])
        .exits(2)
        .says("SKIP")
        .says("--against OTHER");
    sandbox
        .kote(&["stress", "boj/9002.py"])
        .exits(2)
        .says("--against OTHER");
    sandbox
        .kote(&["stress", "boj/9002.py", "--against", "friend.py"])
        .exits(1);
    sandbox
        .kote(&["check", "boj/9002.py", "--case", "stress"])
        .exits(1)
        .says("expected 11, got 10");
}

#[test]
fn an_imported_page_borrows_what_it_lacks() {
    let Some(sandbox) = imported() else { return };
    sandbox.pair("tops", "example", "1 \n2 10 20 \n", "20\n");
    sandbox
        .write("problems/tops/problem.toml", "aliases = ['baekjoon/9001']")
        .write("9001.py", WRONG);
    sandbox
        .kote(&["check", "9001.py", "--no-explain"])
        .exits(1)
        .says("WA   tops");
}

#[test]
fn a_number_that_may_mean_something_else_is_not_matched() {
    let Some(sandbox) = imported() else { return };
    sandbox
        .write("checkout/testcase/boj/2024/sample_1.in", "1")
        .write("checkout/testcase/boj/2024/sample_1.out", "1");
    let files = [
        "2024/notes.py",
        "boj/2024/notes.py",
        "swea/9001.py",
        "round9001.py",
        "9001-9003/a.py",
    ];
    for file in files {
        sandbox.write(file, RIGHT);
    }
    sandbox.write("9001.py", "def solution(n):\n    return n\n");
    let ran = sandbox.kote(&[&["check", "--json", "9001.py"], &files[..]].concat());
    assert_eq!(ran.verdicts(), ["SKIP"; 6]);
}

#[test]
fn a_damaged_checkout_is_never_the_learners_fault() {
    let Some(sandbox) = imported() else { return };
    let check = || {
        sandbox
            .write("boj/9001.py", RIGHT)
            .kote(&["check", "boj/9001.py"])
    };
    let folder = "checkout/testcase/boj/9001";
    sandbox.write(&format!("{folder}/singlegen_long.py"), "print('none')");
    check()
        .exits(2)
        .says("singlegen_long.py")
        .says("git restore");
    sandbox.write(&format!("{folder}/metadata.yaml"), "timeLimitMs: soon");
    check().exits(2).says("metadata.yaml").says("timeLimitMs");
    sandbox.write(&format!("{folder}/metadata.yaml"), "title: [");
    check().exits(2).says("metadata.yaml").says("YAML");
    fs::remove_file(sandbox.path("checkout/third_party/testlib/testlib.h")).unwrap();
    check().exits(2).says("testlib.h").says("missing");
    sandbox
        .kote(&["import", "checkout"])
        .exits(2)
        .says("testlib.h");
    fs::rename(sandbox.path("checkout"), sandbox.path("moved")).unwrap();
    check().exits(2).says("`collections` in kote.toml");
    sandbox.kote(&["list"]).exits(0);
}

#[test]
fn its_programs_are_confined() {
    let Some(sandbox) = imported() else { return };
    let escaped = sandbox.path("escaped");
    let writer = format!("try: open({escaped:?}, 'w')\nexcept OSError: pass\nprint('1\\n1 10')\n");
    sandbox
        .write("checkout/testcase/boj/9001/singlegen_long.py", writer)
        .write("boj/9001.py", RIGHT);
    sandbox.kote(&["check", "boj/9001.py"]).exits(0);
    assert_eq!(escaped.exists(), !kote::process::confinement().writes);
}
