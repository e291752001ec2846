//! The message catalogs, and the choice of language.

use std::collections::BTreeSet;

use crate::support::{CHECKOUT, Ran, Sandbox};
use kote::messages::Locale;
use regex_lite::Regex;

fn keys(locale: Locale) -> BTreeSet<&'static str> {
    locale.catalog().iter().map(|(key, _)| *key).collect()
}

fn arguments(text: &str) -> BTreeSet<String> {
    Regex::new(r"\{([a-z_]+)[|}]")
        .unwrap()
        .captures_iter(text)
        .map(|found| found[1].to_owned())
        .collect()
}

#[test]
fn both_catalogs_have_the_same_keys_and_arguments() {
    assert_eq!(keys(Locale::En), keys(Locale::Ko));
    for ((key, english), (_, korean)) in Locale::En.catalog().iter().zip(Locale::Ko.catalog()) {
        assert_eq!(arguments(english), arguments(korean), "{key}");
        let is_prose = Regex::new(r"[a-z]{2,} [a-z]{2,} [a-z]{2,}")
            .unwrap()
            .is_match(english);
        assert!(
            !is_prose || korean.contains(|c| ('가'..='힣').contains(&c)),
            "{key} is not translated"
        );
    }
}

#[test]
fn the_source_uses_every_key_and_gives_every_argument() {
    let files = ["src", "assets/web"]
        .into_iter()
        .flat_map(|folder| walkdir::WalkDir::new(format!("{CHECKOUT}/{folder}")))
        .flatten()
        .filter(|entry| {
            entry.file_type().is_file() && !entry.path().ends_with("codemirror.bundle.js")
        });
    let source: String = files
        .map(|entry| std::fs::read_to_string(entry.path()).unwrap())
        .collect();
    let source: String = source
        .lines()
        .filter(|line| !line.trim_start().starts_with("//"))
        .collect();
    for found in Regex::new(r#"\b(?:t!|say)\(\s*(?:in [^,]+,\s*)?"([^"]+)""#)
        .unwrap()
        .captures_iter(&source)
    {
        let text = Locale::En
            .catalog()
            .iter()
            .find(|(key, _)| *key == &found[1])
            .unwrap_or_else(|| panic!("no message {}", &found[1]))
            .1;
        let mut depth = 1;
        let call: String = (source[found.get(0).unwrap().end()..].chars())
            .take_while(|c| {
                depth += i32::from(*c == '(') - i32::from(*c == ')');
                depth > 0
            })
            .collect();
        for name in arguments(text) {
            assert!(
                Regex::new(&format!(r"\b{name}( =|:|,| \}})"))
                    .unwrap()
                    .is_match(&call),
                "{} is not given {name}",
                &found[1]
            );
        }
    }
    let unused: Vec<_> = keys(Locale::En)
        .into_iter()
        // Topics are looked up by the name in a problem's folder.
        .filter(|key| !key.starts_with("topic."))
        .filter(|key| !source.contains(&format!("\"{key}\"")))
        .collect();
    assert_eq!(unused, [""; 0]);
}

#[test]
fn korean_comes_by_flag_variable_setting_or_system() {
    let sandbox = Sandbox::new();
    let run = |args: &[&str], variables: &[(&str, &str)]| -> Ran {
        let mut command = sandbox.command(&[&["check", "netwrok"], args].concat());
        command
            .env_remove("KOTE_LOCALE")
            .env_remove("LC_ALL")
            .env_remove("LC_MESSAGES")
            .env("LANG", "C");
        command
            .envs(variables.iter().copied())
            .output()
            .unwrap()
            .into()
    };
    run(&[], &[]).says("did you mean");
    run(&["--locale", "ko"], &[]).says("혹시");
    run(&[], &[("KOTE_LOCALE", "ko")]).says("혹시");
    run(&[], &[("LANG", "ko_KR.UTF-8")]).says("혹시");
    sandbox.write("kote.toml", "locale = 'ko'");
    run(&[], &[]).says("혹시");
    run(&["--locale=en"], &[("KOTE_LOCALE", "ko")]).says("did you mean");
}

#[test]
fn korean_changes_no_json_key_or_verdict() {
    let sandbox = Sandbox::new();
    sandbox
        .pair("one", "1", "", "1\n")
        .write("solutions/one.rs", r#"fn main() { println!("3"); }"#);
    let ran = sandbox.kote(&["check", "--json", "--locale", "ko"]);
    assert_eq!(ran.says("기대한 값 1").verdicts(), ["WA"]);
}

#[test]
fn every_command_has_help_with_examples_in_both_languages() {
    let sandbox = Sandbox::new();
    let help = sandbox.kote(&["--help"]).exits(0).stdout.clone();
    let listed = help
        .lines()
        .skip_while(|line| *line != "Commands:")
        .skip(1)
        .take_while(|line| !line.is_empty());
    let commands: Vec<&str> = listed
        .filter_map(|line| line.split_whitespace().next())
        .filter(|name| *name != "help")
        .collect();
    assert!(commands.len() >= 16, "{help}");
    for command in commands {
        sandbox
            .kote(&[command, "--help"])
            .exits(0)
            .says(&format!("  kote {command}"));
        sandbox
            .kote(&[command, "--help", "--locale", "ko"])
            .exits(0)
            .says("사용법")
            .never_says("Print help")
            .never_says("Options")
            .never_says("default:")
            .never_says("possible values");
    }
    sandbox
        .kote(&["--locale", "ko", "help"])
        .exits(0)
        .says("사용법")
        .never_says("Print this");
    sandbox
        .kote(&["check", "--jsno", "--locale", "ko"])
        .exits(2)
        .says("--jsno")
        .says("혹시 `--json`");
    sandbox
        .kote(&["stress", "--locale", "ko"])
        .exits(2)
        .says("<FILE>")
        .says("필요");
    sandbox
        .kote(&["completions", "bash"])
        .exits(0)
        .says("--time-limit");
}
