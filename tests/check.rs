//! `check`: each verdict, the report, the targets and the exit status.

use crate::support::{Sandbox, have};

const SUM_RS: &str = r#"fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    println!("{}", text.split_whitespace().map(|n| n.parse::<i64>().unwrap()).sum::<i64>());
}
"#;

fn sum(file: &str, source: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox
        .pair("sum", "2", "1 2\n", "3\n")
        .pair("sum", "10", "5 5\n", "10\n");
    sandbox.write(&format!("solutions/sum/{file}"), source);
    sandbox
}

#[test]
fn a_folder_with_pairs_is_a_problem_and_a_pass_is_one_line() {
    let ran = sum("mine.rs", SUM_RS).kote(&["check"]);
    ran.exits(0)
        .says("AC   sum  solutions/sum/mine.rs  2 cases");
    assert_eq!(ran.text().lines().count(), 1, "{}", ran.text());
}

#[test]
fn json_has_the_contracts_fields_and_cases_in_natural_order() {
    let json = sum("mine.rs", r#"fn main() { println!("3"); }"#)
        .kote(&["check", "--json"])
        .exits(1)
        .json();
    let run = &json["runs"][0];
    assert_eq!(json["version"], 1);
    assert_eq!(
        (&run["problem"], &run["language"]),
        (&"sum".into(), &"rust".into())
    );
    assert_eq!(
        (&run["solution"], &run["verdict"]),
        (&"solutions/sum/mine.rs".into(), &"WA".into())
    );
    assert!(run["message"].is_null());
    let (first, second) = (&run["cases"][0], &run["cases"][1]);
    assert_eq!(
        (&first["name"], &first["verdict"]),
        (&"2".into(), &"AC".into())
    );
    assert_eq!(
        (&second["name"], &second["message"]),
        (&"10".into(), &"expected 10, got 3".into())
    );
    assert!(first["cpu_ms"].is_f64() && first["wall_ms"].is_f64() && first["memory_kib"].is_u64());
}

#[test]
fn each_way_of_failing_has_its_verdict() {
    for (verdict, body) in [
        ("TLE", "loop { std::hint::black_box(0); }"),
        (
            "MLE",
            "let mut all = vec![]; loop { all.push(std::hint::black_box(vec![1u8; 1 << 20])); }",
        ),
        ("OLE", r#"loop { println!("{}", "x".repeat(4000)); }"#),
        ("RE", r#"panic!("boom");"#),
        ("CE", "let x: i32 = ();"),
    ] {
        let sandbox = sum("mine.rs", &format!("fn main() {{ {body} }}"));
        let seconds = if verdict == "TLE" { 0.2 } else { 10.0 };
        sandbox.write(
            "problems/sum/problem.toml",
            format!("time_limit = {seconds:?}\nmemory_limit = 32\noutput_limit = 1\n"),
        );
        assert_eq!(
            sandbox.kote(&["check", "--json"]).exits(1).verdicts(),
            [verdict]
        );
    }
}

#[test]
fn a_failure_shows_input_diff_and_a_command_that_reruns_it() {
    let sandbox = sum(
        "my try.rs",
        r#"fn main() { eprintln!("debugging"); println!("3"); }"#,
    );
    let ran = sandbox.kote(&["check"]);
    ran.exits(1)
        .says("case 10: expected 10, got 3")
        .says("5 5")
        .says("expected  10\n  yours     3")
        .says("debugging");
    let rerun = ran
        .stdout
        .lines()
        .find_map(|line| line.split_once("rerun this case: kote "))
        .unwrap()
        .1;
    let words = shlex::split(rerun).unwrap();
    let again = sandbox.kote(&words.iter().map(String::as_str).collect::<Vec<_>>());
    again.exits(1).says("1 of 1 case failed").says("case 10");
}

#[test]
fn a_crash_is_shown_at_the_learners_line() {
    let source = "fn main() {\n    let cells: Vec<u8> = std::env::args().map(|_| 0).collect();\n    println!(\"{}\", cells[7]);\n}\n";
    sum("mine.rs", source)
        .kote(&["check"])
        .exits(1)
        .says("solutions/sum/mine.rs:3")
        .says("3 │ println!")
        .says("index out of bounds");
}

#[test]
fn a_functions_prints_are_shown_and_do_not_count() {
    if !have(&["python3"]) {
        return;
    }
    let sandbox = Sandbox::new();
    sandbox.write(
        "solutions/network.py",
        "def solution(n, computers):\n    print('looking at', n)\n    return n\n",
    );
    sandbox
        .kote(&["check", "--case", "two-islands"])
        .exits(1)
        .says("computers = [[")
        .says("your prints")
        .says("looking at");
}

#[test]
fn without_solutions_the_rust_references_run_anywhere() {
    let sandbox = Sandbox::new();
    let json = sandbox
        .kote(&["check", "programmers/43162", "--json"])
        .exits(0)
        .json();
    let runs = json["runs"].as_array().unwrap();
    assert!(
        runs.len() >= 2
            && runs
                .iter()
                .all(|run| run["language"] == "rust" && run["problem"] == "network")
    );
    assert_eq!(
        std::fs::read_dir(sandbox.root()).unwrap().count(),
        0,
        "nothing is written outside a workspace"
    );
}

#[test]
fn every_founding_reference_is_accepted() {
    let ids = [
        "network",
        "grid-shortest-path",
        "grid-route",
        "minesweeper-open",
    ];
    let verdicts = Sandbox::new()
        .kote(&[&["check", "--reference", "--json"], &ids[..]].concat())
        .exits(0)
        .verdicts();
    let python = have(&["python3"]);
    assert!(
        verdicts.len() >= 12
            && verdicts
                .iter()
                .all(|verdict| verdict == "AC" || !python && verdict == "SKIP")
    );
}

#[test]
fn a_folder_with_a_shipped_id_wins() {
    let sandbox = Sandbox::new();
    sandbox
        .pair("network", "1", "4 4\n", "8\n")
        .write("solutions/network.rs", SUM_RS);
    sandbox.kote(&["check"]).exits(0).says("1 case");
    sandbox
        .kote(&["check", "network", "--reference"])
        .exits(2)
        .says("no solution to judge");
}

#[test]
fn the_learners_cases_run_with_the_problems() {
    let sandbox = sum("mine.rs", SUM_RS);
    sandbox
        .write("solutions/sum/tests/2.in", "7 7\n")
        .write("solutions/sum/tests/2.out", "15\n");
    sandbox
        .kote(&["check"])
        .exits(1)
        .says("1 of 3 cases failed")
        .says("case own/2");
}

#[test]
fn the_root_is_found_from_below_or_given() {
    let sandbox = sum("mine.rs", SUM_RS);
    let from_below: crate::support::Ran = sandbox
        .command(&["check"])
        .current_dir(sandbox.path("solutions/sum"))
        .output()
        .unwrap()
        .into();
    from_below.exits(0).says("sum  mine.rs");
    Sandbox::new()
        .kote(&["check", "sum", "--root", sandbox.root().to_str().unwrap()])
        .exits(0);
    sandbox
        .kote(&["check", "--root", "nowhere"])
        .exits(2)
        .says("nowhere: no such file");
}

#[test]
fn wrong_calls_exit_2_and_say_what_to_do() {
    let sandbox = sum("mine.rs", SUM_RS);
    sandbox.write("notes.txt", "").write("stray.rs", SUM_RS);
    for (args, words) in [
        (&["check", "netwrok"][..], "did you mean `network`"),
        (&["check", "gone.py"], "gone.py: no such file"),
        (&["check", "notes.txt"], "not a source file"),
        (&["check", "stray.rs"], "nothing was judged"),
        (&["check", "--case", "11"], "no case named `11`"),
        (&["check", "--time-limit", "0"], "use a number from"),
        (&["check", "-j", "0"], "--jobs"),
        (&["check", "--language", "pyton"], "python"),
    ] {
        sandbox.kote(args).exits(2).says(words);
    }
    sandbox
        .kote(&["check", "stray.rs", "--problem", "sum"])
        .exits(0);
}

#[test]
fn a_skip_is_counted_and_fails_nothing() {
    let sandbox = sum("mine.rs", SUM_RS);
    sandbox.write("solutions/unknown.rs", SUM_RS);
    sandbox
        .kote(&["check"])
        .exits(0)
        .says("2 solutions: 1 AC, 1 SKIP");
}

#[test]
fn colour_follows_the_flag() {
    let sandbox = sum("mine.rs", SUM_RS);
    sandbox.kote(&["check"]).never_says("\x1b");
    sandbox
        .kote(&["check", "--color", "always"])
        .says("\x1b[32m");
}

#[test]
fn a_time_out_ends_the_run_the_same_way_for_any_number_of_jobs() {
    let sandbox = sum("mine.rs", "fn main() { loop { std::hint::black_box(0); } }");
    for (flags, cases) in [
        (&["-j", "1"][..], 1),
        (&["-j", "4"], 1),
        (&["--keep-going"], 2),
    ] {
        let json = sandbox
            .kote(&[&["check", "--json", "--time-limit", "0.1"], flags].concat())
            .exits(1)
            .json();
        assert_eq!(json["runs"][0]["cases"].as_array().unwrap().len(), cases);
    }
}

#[test]
fn a_near_miss_is_run_again_before_it_is_called_a_time_out() {
    if !have(&["python3"]) {
        return;
    }
    let sandbox = Sandbox::new();
    let marker = serde_json::to_string(&sandbox.path("ran-once")).unwrap();
    let slow_once = format!(
        "import os, time\nif not os.path.exists({marker}):\n    open({marker}, 'w').close()\n    while time.process_time() < 1.05: pass\nprint(3)\n"
    );
    sandbox
        .pair("sum", "1", "1 2\n", "3\n")
        .write("solutions/sum.py", slow_once);
    sandbox.write(
        "problems/sum/problem.toml",
        "time_limit = 1\ntime_allowance = false\n",
    );
    sandbox.kote(&["check", "--no-sandbox", "-j", "1"]).exits(0);
    assert!(sandbox.path("ran-once").exists());
}
