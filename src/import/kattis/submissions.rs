//! A package's submissions become references and mistakes, each with its stated verdict.

use super::super::draft::{Draft, Files};
use super::demand::Demand;
use super::package::Package;
use super::rules::Rule;
use super::{entry, header};
use crate::error::Result;
use crate::language::Language;

struct Submission<'a> {
    files: Files,
    entry: String,
    language: &'a Language,
    /// Whether an included driver calls it, and so needs its files under their own names.
    has_driver: bool,
}

/// Gives the path and the main file of the added solutions that must finish within the time limit.
pub fn add(package: &Package, draft: &mut Draft) -> Result<Vec<(String, String)>> {
    let yaml = package.yaml("submissions/submissions.yaml")?;
    let all_rules = Rule::all_in(&yaml);
    let paths = Vec::from_iter(draft.files.keys().cloned());
    let inputs = paths.iter().filter_map(|path| path.strip_prefix("tests/"));
    let cases = Vec::from_iter(inputs.filter_map(|name| name.strip_suffix(".in")));
    let mut timed = Vec::new();
    for group in package.tree.entries("submissions") {
        for name in package.tree.entries(&format!("submissions/{group}")) {
            let path = format!("{group}/{name}");
            let rules = Vec::from_iter(all_rules.iter().filter(|rule| rule.matches(&path)));
            let files = package.program(&format!("submissions/{path}"))?;
            let Some(mut submission) = Submission::new(package, files, &rules, &draft.files) else {
                draft.note(t!("import.submission-language", name = path));
                continue;
            };
            let (shelf, may_be_slow) = match Demand::of(group, &rules, &cases, package.legacy) {
                Demand::Pass => ("reference/".to_owned(), false),
                Demand::Fail(verdicts) => {
                    let source = submission
                        .files
                        .entry(submission.entry.clone())
                        .or_default();
                    header::insert(source, submission.language, &verdicts, &path);
                    let may_be_slow = package.legacy || verdicts.contains(&"TLE");
                    (format!("mistakes/{group}-"), may_be_slow)
                }
                Demand::Unsaid => {
                    draft.note(t!("import.submission-verdict", name = path));
                    continue;
                }
                Demand::Undecided => {
                    draft.note(t!("kattis.undecided", name = path));
                    continue;
                }
            };
            let file_name = submission.file_name(package, group, name);
            let keeps_name = shelf.ends_with('/') && file_name == submission.entry;
            let is_folder = submission.files.len() > 1 || submission.has_driver && !keeps_name;
            let place = shelf + if is_folder { name } else { &file_name };
            if !may_be_slow && !rules.iter().any(|rule| is_kept_from_timing(rule)) {
                timed.push((place.clone(), submission.entry));
            }
            for (inner, contents) in submission.files {
                let path = match is_folder {
                    true => format!("{place}/{inner}"),
                    false => place.clone(),
                };
                draft.solutions.insert(path, contents);
            }
        }
    }
    Ok(timed)
}

/// A submission is timed on all cases or on none, so a group's word counts for the whole.
fn is_kept_from_timing(rule: &Rule) -> bool {
    let groups = Rule::all_in(rule.settings);
    let mut all = groups.iter().chain([rule]);
    all.any(|rule| rule.settings["use_for_time_limit"].as_bool() == Some(false))
}

impl<'a> Submission<'a> {
    /// `None` if kote cannot run it.
    fn new(
        package: &'a Package,
        mut files: Files,
        rules: &[&Rule],
        problem: &Files,
    ) -> Option<Self> {
        let stated = |key| rules.iter().rev().find_map(|rule| rule.get(key)?.as_str());
        if stated("language") == Some("python2") {
            return None;
        }
        let found = entry::find(package, &files, stated("entrypoint"))?;
        let language = package.language_of(&found)?;
        let has_driver = has_driver(package, problem, language);
        let entry = entry::make_main(package, &mut files, &found)?;
        (!has_driver || entry == found).then_some(Self {
            files,
            entry,
            language,
            has_driver,
        })
    }

    /// What the submission `name` is called as a single file, unlike any other in its group.
    fn file_name(&self, package: &Package, group: &str, name: &str) -> String {
        let is_taken = |name: &str| package.tree.has(&format!("submissions/{group}/{name}"));
        if name == self.entry || is_taken(name) && !is_taken(&self.entry) {
            return self.entry.clone();
        }
        let mut free = format!("{name}.{}", entry::extension(&self.entry));
        while is_taken(&free) {
            free.insert(0, '_');
        }
        free
    }
}

/// A language's own included files replace the default ones.
fn has_driver(package: &Package, problem: &Files, language: &Language) -> bool {
    let included = [language.id.as_str(), "default"].map(|folder| {
        let prefix = format!("include/{folder}/");
        let onward = problem.range(prefix.clone()..);
        Vec::from_iter(onward.map_while(|(path, _)| path.strip_prefix(&prefix)))
    });
    let is_driver = |name: &&str| {
        let is_alike = |own: &Language| own.id == language.id;
        entry::is_named_main(name) && package.language_of(name).is_some_and(is_alike)
    };
    let names = included.iter().find(|names| !names.is_empty());
    names.is_some_and(|names| names.iter().any(is_driver))
}

/// Files that are put beside every solution.
pub fn add_included_files(package: &Package, draft: &mut Draft) -> Result<()> {
    for language in package.tree.entries("include") {
        let ours = match language {
            "python3" => "python",
            same => same,
        };
        for (name, contents) in package.program(&format!("include/{language}"))? {
            let path = format!("include/{ours}/{name}");
            draft.files.insert(path, contents);
        }
    }
    Ok(())
}
