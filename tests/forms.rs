//! Solutions as people write them, and what kote says when they go wrong.
//!
//! `tests/data/forms/<language>.txt` holds many small files. Each starts with a header,
//! `=== PROBLEM/FILE VERDICT`, and then any `--- says TEXT` and `--- never TEXT` about its report.

use std::fs;
use std::path::Path;

use crate::support::{CHECKOUT, Sandbox, have};

fn function(sandbox: &Sandbox, id: &str, name: &str, params: &[(&str, &str)], returns: &str) {
    let param = |(name, ty): &(&str, &str)| format!("{{ name = '{name}', type = '{ty}' }}");
    let params = params.iter().map(param).collect::<Vec<_>>().join(", ");
    let table =
        format!("[function]\nname = '{name}'\nparams = [{params}]\nreturns = '{returns}'\n");
    sandbox.write(&format!("problems/{id}/problem.toml"), table);
}

fn workspace() -> Sandbox {
    let sandbox = Sandbox::new();
    // Standard input: a sum, a greeting, and a number to reach by recursion.
    sandbox.pair("sum", "1", "1 2\n", "3\n");
    sandbox.pair("greet", "1", "세상\n", "안녕 세상\n");
    sandbox.pair("deep", "1", "1000000\n", "1000000\n");
    sandbox.write(
        "problems/deep/problem.toml",
        "time_limit = 10\nmemory_limit = 512\n",
    );
    sandbox.pair("small", "1", "1 2\n", "3\n");
    sandbox.write(
        "problems/small/problem.toml",
        "time_limit = 10\nmemory_limit = 64\n",
    );
    sandbox.pair("silent", "1", "1\n", "");
    // Functions. Two cases show that each starts afresh.
    function(
        &sandbox,
        "minus",
        "solution",
        &[("a", "int"), ("b", "int")],
        "int",
    );
    sandbox
        .pair("minus", "1", "5\n3\n", "2\n")
        .pair("minus", "2", "1\n7\n", "-6\n");
    function(
        &sandbox,
        "firsts",
        "solution",
        &[("rows", "int[][]")],
        "int[]",
    );
    sandbox.pair("firsts", "1", "[[1,2],[3,4],[5,6]]\n", "[1,3,5]\n");
    function(
        &sandbox,
        "join",
        "solution",
        &[("words", "string[]")],
        "string",
    );
    sandbox.pair("join", "1", "[\"가\",\"b\"]\n", "\"가b\"\n");
    function(&sandbox, "depth", "solution", &[("n", "int")], "int");
    sandbox.pair("depth", "1", "1000000\n", "1000000\n");
    let limits = "time_limit = 10\nmemory_limit = 512\n".to_owned();
    sandbox.write(
        "problems/depth/problem.toml",
        limits + &sandbox.read("problems/depth/problem.toml"),
    );
    function(&sandbox, "long", "solution", &[("n", "long")], "long");
    sandbox.pair("long", "1", "9007199254740995\n", "9007199254740994\n");
    function(&sandbox, "leet", "sortAll", &[("nums", "int[]")], "int[]");
    sandbox.pair("leet", "1", "[3,1,2]\n", "[1,2,3]\n");
    sandbox
}

fn judge_forms(language: &str, settings: &str, wanted: fn(&str) -> bool) {
    let path = Path::new(CHECKOUT).join(format!("tests/data/forms/{language}.txt"));
    let sandbox = workspace();
    sandbox.write("kote.toml", settings);
    let (mut judged, mut failures) = (0, Vec::new());
    for form in format!("\n{}", fs::read_to_string(path).unwrap())
        .split("\n=== ")
        .skip(1)
    {
        let (header, body) = form.split_once('\n').unwrap();
        let (name, verdict) = header.rsplit_once(' ').unwrap();
        if !wanted(name) {
            continue;
        }
        let (claims, source): (Vec<_>, Vec<_>) =
            body.lines().partition(|line| line.starts_with("--- "));
        let file = format!("solutions/{name}");
        let source = source.join("\r\n");
        sandbox.write(&file, &source);
        let report = sandbox.kote(&["check", "--no-explain", &file]).text();
        let holds = |claim: &&str| match claim[4..].split_once(' ').unwrap() {
            ("says", words) => report
                .split_whitespace()
                .collect::<Vec<_>>()
                .join(" ")
                .contains(words),
            ("never", words) => !report.contains(words),
            _ => panic!("unknown claim {claim}"),
        };
        let broken: Vec<&str> = claims
            .iter()
            .copied()
            .filter(|claim| !holds(claim))
            .collect();
        let leaks = ["kote_", "KoteDriver", "driver.cjs", "program-"]
            .iter()
            .any(|word| report.contains(word));
        if report.split_whitespace().next() != Some(verdict) || !broken.is_empty() || leaks {
            failures.push(format!("{header} {broken:?}\n{report}"));
        }
        assert_eq!(sandbox.read(&file), source);
        judged += 1;
    }
    assert!(judged > 0 && failures.is_empty(), "{}", failures.join("\n"));
}

macro_rules! forms {
    ($($language:ident needs $($program:literal)*;)*) => {$(
        #[test]
        fn $language() {
            if have(&[$($program),*]) {
                judge_forms(stringify!($language), "", |_| true);
            }
        }
    )*};
}

forms! {
    python needs "python3";
    java needs "javac";
    cpp needs "g++";
    javascript needs "node";
    rust needs "rustc";
    c needs "gcc";
    kotlin needs "kotlinc" "javac";
    csharp needs "dotnet";
    go needs "go";
}

#[test]
fn pypy() {
    if have(&["pypy3"]) {
        let settings = "[languages.pypy]\nextensions = ['py']\n";
        judge_forms("python", settings, |name| !name.contains("cpython"));
    }
}

/// The commands that another system uses, as settings for this one.
fn commands_of(language: &str, system: &str) -> String {
    let file = Path::new(CHECKOUT).join(format!("languages/{language}.toml"));
    let table: toml::Table = fs::read_to_string(file).unwrap().parse().unwrap();
    format!(
        "[languages.{language}]\nrun = {}\ncall = {}\n",
        table[system]["run"], table[system]["call"]
    )
}

#[test]
fn python_in_a_thread_as_on_windows_and_macos() {
    if have(&["python3"]) {
        judge_forms("python", &commands_of("python", "windows"), |_| true);
    }
}

#[test]
fn javascript_in_a_thread_as_on_windows_and_macos() {
    if have(&["node"]) {
        judge_forms("javascript", &commands_of("javascript", "windows"), |_| {
            true
        });
    }
}

#[test]
fn a_source_in_cp949_or_with_a_bom_is_the_text_that_it_is() {
    let sources = [
        (
            "python3",
            "인사.py",
            "# -*- coding: cp949 -*-\nprint('안녕', input())\n",
        ),
        (
            "rustc",
            "인사.rs",
            "fn main() { println!(\"안녕 세상\"); } // 주석\n",
        ),
        (
            "javac",
            "인사.java",
            "class Main { public static void main(String[] a) { System.out.println(\"안녕 세상\"); } }",
        ),
    ];
    let sandbox = workspace();
    for (_, name, source) in sources.iter().filter(|(program, ..)| have(&[program])) {
        for bytes in [
            encoding_rs::EUC_KR.encode(source).0.to_vec(),
            format!("\u{feff}{source}").into_bytes(),
        ] {
            let file = format!("solutions/greet/내 풀이 $(x);/{name}");
            sandbox.write(&file, bytes).kote(&["check", &file]).exits(0);
        }
    }
}
