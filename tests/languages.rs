//! What a workspace's settings can do to the languages, and the precompiled header of C++.

use std::path::Path;

use crate::support::{CHECKOUT, Ran, Sandbox, have};

const FLAGGED: &str = r#"fn main() { println!("{}", if cfg!(mine) { 3 } else { 0 }); }"#;

fn sum(settings: &str, file: &str, source: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.pair("sum", "1", "1 2\n", "3\n");
    sandbox
        .write("kote.toml", settings)
        .write(&format!("solutions/sum/{file}"), source);
    sandbox
}

fn check(sandbox: &Sandbox) -> Ran {
    sandbox.kote(&["check", "sum", "--no-explain"])
}

#[test]
fn a_change_of_flags_rebuilds_the_same_source() {
    let sandbox = sum("", "a.rs", FLAGGED);
    check(&sandbox).exits(1).says("WA");
    sandbox.write("kote.toml", "[languages.rust]\nextra_flags = '--cfg mine'");
    check(&sandbox).exits(0);
    sandbox.write("kote.toml", "[languages.rust]\nflags = ['--cfg', 'other']");
    check(&sandbox).exits(1).says("WA");
}

#[test]
fn only_this_systems_keys_apply() {
    let settings = |system: &str| format!("[languages.rust.{system}]\nextra_flags = '--cfg mine'");
    let other = if cfg!(windows) { "linux" } else { "windows" };
    check(&sum(&settings(std::env::consts::OS), "a.rs", FLAGGED)).exits(0);
    check(&sum(&settings(other), "a.rs", FLAGGED)).exits(1);
}

#[test]
fn a_compiled_language_is_three_lines() {
    let settings = "[languages.oxide]\nextensions = ['ox']\ncompile = 'rustc --cfg mine {source} -o {exe}'\nrun = '{exe}'";
    let sandbox = sum(settings, "내 풀이.ox", FLAGGED);
    let report = sandbox.kote(&["check", "sum", "--json"]).exits(0).json();
    assert_eq!(report["runs"][0]["language"], "oxide");
    sandbox
        .kote(&["doctor", "oxide"])
        .exits(0)
        .says("Not tried");
    sandbox
        .kote(&["check", "solutions/sum/내 풀이.ox", "--problem", "network"])
        .exits(2)
        .says("only standard-input problems");
    sandbox.write("solutions/sum/내 풀이.ox", "fn main() {\n    nothing\n}");
    check(&sandbox).exits(1).says("CE").says("내 풀이.ox:2");
}

#[test]
fn an_interpreted_language_is_two() {
    if have(&["node"]) {
        let settings = "[languages.script]\nextensions = ['script']\nrun = 'node {source}'";
        check(&sum(settings, "a.script", "console.log(3)")).exits(0);
    }
}

#[test]
fn flags_that_break_the_compiler_are_not_the_learners_fault() {
    let sandbox = sum(
        "[languages.rust]\nextra_flags = '--no-such-flag'",
        "a.rs",
        FLAGGED,
    );
    check(&sandbox)
        .exits(2)
        .says("ERROR")
        .says("no-such-flag")
        .says("[languages.rust]");
}

#[test]
fn wrong_settings_say_what_and_where() {
    for (settings, words) in [
        ("[languages.rust]\nflgas = '-O'", "did you mean `flags`?"),
        ("[languages.pyhton]\nflags = '-O'", "did you mean `python`?"),
        ("[languages.swift]\nextensions = ['swift']", "needs `run`"),
        ("[languages.swift]\nlike = 'zig'", "no language is called"),
        ("[languages.rust]\nflags = '\"open'", "quotes closed"),
        ("[languages.rust]\ntime = { times = -1 }", "`time`"),
        ("[languages.rust]\ntime = { times = nan }", "`time`"),
        ("[languages.rust]\nfile = '../main.rs'", "`file`"),
        (
            "[languages.rust]\nretry = [{ when = '(' }]",
            "[languages.rust]",
        ),
        ("[languages.rust]\nrun = '{exec}'", "{exec}"),
        ("[languages]\nrust = 1", "a table"),
    ] {
        check(&sum(settings, "a.rs", FLAGGED))
            .exits(2)
            .says(words)
            .says("kote.toml");
    }
}

const WITH_EVERYTHING: &str = "#include <bits/stdc++.h>\nusing namespace std;\nint main() {\n\
    vector<int> v(2);\ncin >> v[0] >> v[1];\ncout << accumulate(v.begin(), v.end(), 0) * __gcd(2, 3) << NOTHING;\n}";

/// With `-H` the compiler lists the headers that it reads, and marks a precompiled one with `!`.
#[cfg(target_os = "linux")]
#[test]
fn bits_comes_from_the_precompiled_header() {
    if have(&["g++"]) {
        let shipped: toml::Table = include_str!("../languages/cpp.toml").parse().unwrap();
        let compile = shipped["compile"].as_str().unwrap();
        let sandbox = sum(
            &format!("[languages.cpp]\ncompile = '{compile} -H'"),
            "a.cpp",
            WITH_EVERYTHING,
        );
        let report = sandbox.kote(&["check", "sum", "--json"]).json();
        let said = report["runs"][0]["message"].as_str().unwrap();
        assert!(
            said.starts_with("! ") && said.contains("everything.h.gch"),
            "{said}"
        );
    }
}

/// Apple's compiler has no such header, and gets ours.
#[test]
fn the_stand_in_for_bits_compiles() {
    if have(&["g++"]) {
        let folder = Path::new(CHECKOUT).join("drivers/cpp");
        let settings = format!(
            "[languages.cpp]\nprecompile = 'false'\nextra_flags = ['-I', '{}', '-DNOTHING=\"\"']",
            folder.display()
        );
        check(&sum(&settings, "a.cpp", WITH_EVERYTHING)).exits(0);
    }
}

#[test]
fn a_python_time_out_on_baekjoon_is_judged_again_in_pypy() {
    if !have(&["python3", "pypy3"]) {
        return;
    }
    // Slow only in CPython, and only on the second case.
    let source = "import sys\nn = int(input())\nwhile n > 1 and sys.implementation.name != 'pypy':\n    pass\nprint(n)\n";
    let sandbox = Sandbox::new();
    sandbox
        .pair("echo", "1", "1\n", "1\n")
        .pair("echo", "2", "2\n", "2\n")
        .write("solutions/echo.py", source);
    let on = |site: &str| {
        let settings =
            format!("aliases = ['{site}/90001']\ntime_limit = 1\ntime_allowance = false\n");
        sandbox.write("problems/echo/problem.toml", settings)
    };
    on("baekjoon")
        .kote(&["check"])
        .exits(0)
        .says("submit it as PyPy");
    on("baekjoon")
        .kote(&["check", "--language", "python"])
        .exits(1)
        .says("TLE");
    on("programmers").kote(&["check"]).exits(1).says("TLE");
}
