//! A package's submissions become references and mistakes, each with its stated verdict.

use regex_lite::Regex;
use yaml_rust2::Yaml;

use super::super::draft::Draft;
use super::package::{Package, scalar, words};
use super::validators::entry_of;
use crate::error::Result;

const ANY: &str = "AC WA TLE RTE";

/// Every case gets a `permitted` verdict, and at least one a `required` one.
struct Demand {
    permitted: Vec<String>,
    /// Whether some case must not be accepted.
    must_fail: bool,
}

/// Gives the path and the main file of the added solutions that must finish within the time limit.
pub fn add(package: &Package, draft: &mut Draft) -> Result<Vec<(String, String)>> {
    let rules = package.yaml("submissions/submissions.yaml")?;
    let mut timed = Vec::new();
    for group in package.tree.entries("submissions") {
        for name in package.tree.entries(&format!("submissions/{group}")) {
            let path = format!("{group}/{name}");
            let rules = rules_for(&rules, &path);
            let demand = Demand::of(group, &rules, package.legacy);
            let mut files = package.program(&format!("submissions/{path}"))?;
            let is_python_2 =
                (rules.iter()).any(|(_, rule)| rule["language"].as_str() == Some("python2"));
            let Some(entry) = entry_of(&files).filter(|_| !is_python_2).map(str::to_owned) else {
                draft.note(t!("import.submission-language", name = path));
                continue;
            };
            let failures = demand.failures();
            let mut place = match (failures.is_empty(), demand.must_fail) {
                (true, false) => format!("reference/{name}"),
                (false, true) => format!("mistakes/{group}-{name}"),
                _ => {
                    draft.note(t!("import.submission-verdict", name = path));
                    continue;
                }
            };
            if let Some(source) = files.get_mut(&entry).filter(|_| demand.must_fail) {
                source.splice(0..0, header(&entry, &failures, &path).into_bytes());
            }
            let is_folder = files.len() > 1;
            if !is_folder && entry != name {
                place = format!("{place}.{}", entry.rsplit('.').next().unwrap_or_default());
            }
            let opted_out =
                (rules.iter()).any(|(_, rule)| rule["use_for_time_limit"].as_bool() == Some(false));
            let may_be_slow = failures.contains(&"TLE") || package.legacy && demand.must_fail;
            if !opted_out && !may_be_slow {
                timed.push((place.clone(), entry));
            }
            for (inner, contents) in files {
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

impl Demand {
    fn of(group: &str, rules: &[(String, &Yaml)], legacy: bool) -> Self {
        let (permitted, required) = match group {
            "accepted" => ("AC", ANY),
            "wrong_answer" => ("AC WA", "WA"),
            "time_limit_exceeded" if legacy => ("AC TLE WA", "TLE"),
            "time_limit_exceeded" => ("AC TLE", "TLE"),
            "run_time_error" if legacy => ("AC RTE WA TLE", "RTE"),
            "run_time_error" => ("AC RTE", "RTE"),
            "brute_force" => ("AC TLE RTE", "TLE RTE"),
            "rejected" => (ANY, "WA TLE RTE"),
            _ => (ANY, ANY),
        };
        // A rule under the group's own name replaces the default; any other adds to it.
        let lists = |key: &str, default: &str| -> Vec<Vec<String>> {
            let given = || rules.iter().filter(|(_, rule)| !rule[key].is_badvalue());
            let replaced = given().any(|(glob, _)| glob == group);
            let default = (!replaced).then(|| default.split(' ').map(str::to_owned).collect());
            let own = given().map(|(_, rule)| words(&rule[key]));
            default.into_iter().chain(own).collect()
        };
        let mut allowed = lists("permitted", permitted).into_iter();
        let mut permitted = allowed.next().unwrap_or_default();
        allowed.for_each(|other| permitted.retain(|verdict| other.contains(verdict)));
        let is_failure = |list: &Vec<String>| list.iter().all(|verdict| verdict != "AC");
        Self {
            permitted,
            must_fail: lists("required", required).iter().any(is_failure),
        }
    }

    /// The verdicts that the first failing case may get. Kattis counts memory as a crash.
    fn failures(&self) -> Vec<&'static str> {
        let ours = |verdict: &String| match verdict.as_str() {
            "WA" => &["WA"][..],
            "TLE" => &["TLE"],
            "RTE" => &["RE", "MLE"],
            _ => &[],
        };
        self.permitted.iter().flat_map(ours).copied().collect()
    }
}

/// The entries of `submissions.yaml` whose pattern matches `path` or its folder.
fn rules_for<'a>(rules: &'a Yaml, path: &str) -> Vec<(String, &'a Yaml)> {
    let matches = |glob: &str| {
        let piece = |c: char| match c {
            '*' => "[^/]*".to_owned(),
            '{' => "(".to_owned(),
            ',' => "|".to_owned(),
            '}' => ")".to_owned(),
            c => regex_lite::escape(&c.to_string()),
        };
        let pattern: String = glob.chars().map(piece).collect();
        Regex::new(&format!("^({pattern})(/|$)")).is_ok_and(|pattern| pattern.is_match(path))
    };
    let entries = rules.as_hash().into_iter().flatten();
    let named = entries.filter_map(|(glob, rule)| Some((scalar(glob)?, rule)));
    named.filter(|(glob, _)| matches(glob)).collect()
}

fn header(file: &str, verdicts: &[&str], path: &str) -> String {
    use crate::messages::Locale;
    let mark = if file.ends_with(".py") { "#" } else { "//" };
    let [en, ko] =
        [Locale::En, Locale::Ko].map(|locale| t!(in locale, "import.submission", name = path));
    let verdicts = verdicts.join(" ");
    format!("{mark} verdict: {verdicts}\n{mark} en: {en}\n{mark} ko: {ko}\n")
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
