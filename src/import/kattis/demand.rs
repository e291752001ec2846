//! What a package demands of one submission, over the cases that were imported.

use super::package::words;
use super::rules::Rule;

/// A set of Kattis's verdicts, one bit for each of `NAMES`.
type Verdicts = u8;

const NAMES: [&str; 4] = ["AC", "WA", "TLE", "RTE"];
const AC: Verdicts = 1;
const WA: Verdicts = 2;
const TLE: Verdicts = 4;
const RTE: Verdicts = 8;
const ANY: Verdicts = AC | WA | TLE | RTE;

pub enum Demand {
    Pass,
    /// The first case that it fails gets one of these verdicts of kote's.
    Fail(Vec<&'static str>),
    /// Nothing says whether it passes.
    Unsaid,
    /// There are rules for its groups or its score, and they do not decide.
    Undecided,
}

impl Demand {
    /// `rules` are those that match the submission, which lies in `folder`.
    pub fn of(folder: &str, rules: &[&Rule], cases: &[&str], legacy: bool) -> Self {
        let (permitted, required) = defaults(folder, legacy);
        // A rule under the folder's own name replaces the default; any other adds to it.
        let overall = |key, default| {
            let replaced =
                (rules.iter()).any(|rule| rule.glob == folder && rule.get(key).is_some());
            let own = rules.iter().map(move |rule| verdicts(rule, key));
            own.chain((!replaced).then_some(default))
        };
        let groups = Vec::from_iter(rules.iter().flat_map(|rule| Rule::all_in(rule.settings)));
        let everywhere = overall("permitted", permitted).fold(ANY, |all, one| all & one);
        let permitted_on = |case: &str| {
            let around = groups.iter().filter(|group| group.matches(case));
            around.fold(everywhere, |all, group| all & verdicts(group, "permitted"))
        };
        let possible = cases.iter().fold(0, |all, case| all | permitted_on(case));
        let failing =
            |group: &&Rule| verdicts(group, "required") & verdicts(group, "permitted") & AC == 0;
        let (imported, left_out): (Vec<_>, Vec<_>) = (groups.iter().filter(failing))
            .partition(|group| cases.iter().any(|case| group.matches(case)));
        let must_fail = everywhere & AC == 0
            || overall("required", required).any(|one| one & AC == 0)
            || !imported.is_empty();
        let says_more = |rule: &&Rule| rule.get("score").is_some();
        match (possible & !AC, must_fail) {
            (0, false) if left_out.is_empty() => Self::Pass,
            (failures @ 1.., true) => Self::Fail(ours(failures)),
            (_, false) if groups.is_empty() && !rules.iter().any(says_more) => Self::Unsaid,
            _ => Self::Undecided,
        }
    }
}

/// Every case gets a verdict of the first set, and at least one a verdict of the second.
fn defaults(folder: &str, legacy: bool) -> (Verdicts, Verdicts) {
    match folder {
        "accepted" => (AC, ANY),
        "wrong_answer" => (AC | WA, WA),
        "time_limit_exceeded" if legacy => (AC | WA | TLE, TLE),
        "time_limit_exceeded" => (AC | TLE, TLE),
        "run_time_error" if legacy => (ANY, RTE),
        "run_time_error" => (AC | RTE, RTE),
        "brute_force" => (AC | TLE | RTE, TLE | RTE),
        "rejected" => (ANY, WA | TLE | RTE),
        _ => (ANY, ANY),
    }
}

fn verdicts(rule: &Rule, key: &'static str) -> Verdicts {
    let bit = |word: &String| Some(1 << NAMES.iter().position(|name| name == word)?);
    rule.get(key).map_or(ANY, |list| {
        words(list)
            .iter()
            .filter_map(bit)
            .fold(0, |all, one: Verdicts| all | one)
    })
}

/// Kattis counts memory as a crash.
fn ours(failures: Verdicts) -> Vec<&'static str> {
    let all = [(WA, "WA"), (TLE, "TLE"), (RTE, "RE"), (RTE, "MLE")].into_iter();
    all.filter_map(|(theirs, name)| (failures & theirs != 0).then_some(name))
        .collect()
}
