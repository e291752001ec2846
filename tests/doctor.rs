//! `kote doctor`, and finding toolchains.

use std::path::Path;

use crate::support::{Ran, Sandbox, have};
use serde_json::Value;

/// Runs kote with only `folder` to find programs in.
fn with_path(sandbox: &Sandbox, folder: &Path, args: &[&str]) -> Ran {
    let mut command = sandbox.command(args);
    command.env("PATH", folder).output().unwrap().into()
}

#[test]
fn every_installed_language_works_and_has_a_version() {
    let report = Sandbox::new().kote(&["doctor", "--json"]).exits(0).json();
    let languages = report["languages"].as_array().unwrap();
    let programs = [
        "python3", "pypy3", "javac", "g++", "node", "rustc", "gcc", "kotlinc", "dotnet", "go",
    ];
    assert_eq!(languages.len(), programs.len());
    for (language, program) in languages.iter().zip(programs) {
        if have(&[program]) {
            assert_eq!(language["status"], "works", "{language:#}");
            assert!(
                language["version"]
                    .as_str()
                    .unwrap()
                    .starts_with(char::is_numeric)
            );
            assert!(Path::new(language["program"].as_str().unwrap()).is_file());
        }
    }
}

#[test]
fn it_says_what_is_and_is_not_confined() {
    let sandbox = Sandbox::new();
    let confinement = &sandbox.kote(&["doctor", "rust", "--json"]).json()["confinement"];
    let text = sandbox.kote(&["doctor", "rs"]);
    text.exits(0).says("ok  Rust").never_says("Python");
    match confinement["by"].as_str() {
        Some(facility) => text.says(facility).says("does not keep them from"),
        None => text.says("not confined"),
    };
    sandbox
        .kote(&["doctor", "rust", "--no-sandbox"])
        .says("not confined");
    let without = sandbox
        .kote(&["doctor", "rust", "--no-sandbox", "--json"])
        .json();
    assert_eq!(without["confinement"]["by"], Value::Null);
    assert_eq!(without["confinement"]["writes"], false);
}

#[test]
fn a_missing_toolchain_comes_with_this_systems_way_to_install_it() {
    let installer = match std::env::consts::OS {
        "macos" => "brew install",
        "windows" => "winget install",
        _ => "apt install",
    };
    let sandbox = Sandbox::new();
    sandbox
        .pair("sum", "1", "1 2\n", "3\n")
        .write("solutions/sum/Main.java", "class Main {}");
    let bare = |args: &[&str]| with_path(&sandbox, &sandbox.path("empty"), args);
    bare(&["doctor", "java"])
        .exits(2)
        .says("missing")
        .says(installer);
    assert_eq!(
        bare(&["doctor", "--json"]).exits(2).json()["languages"][0]["status"],
        "missing"
    );
    bare(&["check", "sum"])
        .exits(2)
        .says("SKIP")
        .says("Java is not installed")
        .says(installer);
}

#[test]
fn a_misspelt_language_gets_the_nearest() {
    Sandbox::new()
        .kote(&["doctor", "pyhton"])
        .exits(2)
        .says("did you mean `python`?");
}

#[test]
fn a_sample_that_prints_something_else_is_broken() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "kote.toml",
        "[languages.rust]\nsample = 'fn main() { print!(\"no\") }'",
    );
    sandbox
        .kote(&["doctor", "rust"])
        .exits(2)
        .says("broken")
        .says("printed \"no\"");
}

/// Windows has a `python` that only opens its store, and a launcher called `py`.
#[cfg(unix)]
#[test]
fn a_stub_is_passed_over_for_the_launcher() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    if !have(&["python3"]) {
        return;
    }
    let sandbox = Sandbox::new();
    let real =
        sandbox.kote(&["doctor", "python", "--json"]).json()["languages"][0]["program"].clone();
    let shipped: toml::Table = include_str!("../languages/python.toml").parse().unwrap();
    sandbox.write(
        "kote.toml",
        format!(
            "[languages.python]\nprograms = {}",
            shipped["windows"]["programs"]
        ),
    );
    sandbox.write(
        "bin/python",
        "#!/bin/sh\necho 'Python was not found' >&2\nexit 49\n",
    );
    std::fs::set_permissions(sandbox.path("bin/python"), PermissionsExt::from_mode(0o755)).unwrap();
    let doctor = || with_path(&sandbox, &sandbox.path("bin"), &["doctor", "python"]);
    doctor()
        .exits(2)
        .says("broken")
        .says("Python was not found");
    symlink(real.as_str().unwrap(), sandbox.path("bin/py")).unwrap();
    doctor().exits(0).says("ok  Python");
}
