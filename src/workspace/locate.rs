//! Works out a source file's problem from its path. A wrong guess would be a wrong verdict,
//! so whatever is in doubt is left unmatched or asked about.

use std::path::Path;

use unicode_normalization::UnicodeNormalization;

use super::Workspace;
use crate::site::Site;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Located {
    Problem(String),
    /// The problems that it could be, each as `id (alias)`.
    Ambiguous(Vec<String>),
    Nowhere,
}

/// Words that may stand beside an id in a name without making it another problem's.
const FILLER: &str =
    "solution sol main my v try retry second new old final copy bfs dfs wrong fixed";

/// The file and the folders above it that may name its problem.
const LEVELS: usize = 3;

impl Workspace {
    /// The problem of the source file at `path`, which is absolute.
    pub fn locate(&self, path: &Path) -> Located {
        let names = |path: &Path| -> Vec<String> {
            path.with_extension("")
                .iter()
                .rev()
                .map(|name| name.to_string_lossy().nfc().collect())
                .collect()
        };
        let inside = path
            .strip_prefix(self.root.join("solutions"))
            .ok()
            .map(names);
        if let Some(id) = inside
            .as_ref()
            .and_then(|names| names.last())
            .filter(|id| self.has(id))
        {
            return Located::Problem(id.clone());
        }
        let names = names(path);
        // In `2178. Title/Title.py`, digits in the title mean nothing.
        if let Some(number) = names.get(1).and_then(|folder| hub_number(folder)) {
            return self.by_number(&[number], site_in(&names[2..]));
        }
        if let Some(number) = names
            .first()
            .filter(|name| names.get(1) == Some(name))
            .and_then(|name| leethub_number(name))
        {
            return self.by_id(&names[0]).map_or_else(
                || self.by_number(&[number], Some(Site::LeetCode)),
                Located::Problem,
            );
        }
        let site = site_in(&names);
        let near = &names[..names.len().min(LEVELS)];
        for (level, name) in near.iter().enumerate() {
            let numbered_above = site.is_some()
                && near[level + 1..]
                    .iter()
                    .any(|name| has_problem_number(name));
            if let Some(id) = self.by_id(name).filter(|_| level < 2 && !numbered_above) {
                return Located::Problem(id);
            }
            let words = words(name);
            let numbers: Vec<u64> = words.iter().filter_map(|word| word.parse().ok()).collect();
            if has_problem_number(name) {
                return self.by_number(&numbers, site);
            }
            // A small number is a second try, as in `solution2`, unless it can be a site's problem.
            let may_be_problem =
                site.is_some() && !numbered_above && !words.iter().any(|word| is_filler(word));
            match self.by_number(&numbers, site) {
                Located::Nowhere => {}
                found if may_be_problem => return found,
                _ => {}
            }
        }
        Located::Nowhere
    }

    /// The problem that a name typed by the user stands for: `baekjoon/2178`, `boj2178`, `2178`.
    pub(super) fn locate_name(&self, name: &str) -> Located {
        let lower = name.to_lowercase();
        let exact = choose(
            self.aliases()
                .iter()
                .filter(|(alias, _)| *alias == lower)
                .collect(),
        );
        match (&words(name)[..], site_in(&[lower])) {
            _ if exact != Located::Nowhere => exact,
            ([number], site @ None) | ([_, number], site @ Some(_)) => number
                .parse()
                .map_or(Located::Nowhere, |number| self.by_number(&[number], site)),
            _ => Located::Nowhere,
        }
    }

    fn by_id(&self, name: &str) -> Option<String> {
        let words = words(name);
        let is_extra =
            |word: &&String| is_filler(word) || word.parse().is_ok_and(|number: u8| number < 100);
        let start = words.iter().take_while(is_extra).count();
        let core =
            &words[start..words.len() - words[start..].iter().rev().take_while(is_extra).count()];
        [
            name.to_owned(),
            words.join("-"),
            core.join("-"),
            core.join("_"),
        ]
        .into_iter()
        .find(|id| self.has(id))
    }

    fn by_number(&self, numbers: &[u64], site: Option<Site>) -> Located {
        let fits = |(alias, _): &&(String, String)| {
            alias.rsplit_once('/').is_some_and(|(_, number)| {
                (site.is_none() || site == Site::of_alias(alias))
                    && number.parse().is_ok_and(|number| numbers.contains(&number))
            })
        };
        if numbers.is_empty() {
            Located::Nowhere
        } else {
            choose(self.aliases().iter().filter(fits).collect())
        }
    }
}

fn choose(matches: Vec<&(String, String)>) -> Located {
    match &matches[..] {
        [] => Located::Nowhere,
        [(_, id), others @ ..] if others.iter().all(|(_, other)| other == id) => {
            Located::Problem(id.clone())
        }
        _ => Located::Ambiguous(
            matches
                .iter()
                .map(|(alias, id)| format!("{id} ({alias})"))
                .collect(),
        ),
    }
}

fn is_filler(word: &str) -> bool {
    FILLER.split(' ').any(|filler| filler == word)
}

/// The lower-case words and numbers of a name: `BOJ2178_MazeRun` has four.
fn words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut last = ' ';
    for c in name.chars() {
        let changes_kind =
            c.is_ascii_digit() != last.is_ascii_digit() || c.is_ascii() != last.is_ascii();
        if changes_kind || last.is_lowercase() && c.is_uppercase() {
            spaced.push(' ');
        }
        spaced.push(if c.is_alphanumeric() { c } else { ' ' });
        last = c;
    }
    spaced.split_whitespace().map(str::to_lowercase).collect()
}

/// The site that the nearest name speaks of.
fn site_in(names: &[String]) -> Option<Site> {
    names.iter().find_map(|name| {
        let words = words(name);
        let joined = words.concat();
        let is_said = |word: &str| {
            words.iter().any(|own| own == word) || word.len() > 4 && joined.contains(word)
        };
        let all = Site::ALL.into_iter();
        let mut sites = all.filter(|site| site.spellings().any(is_said));
        sites.next().filter(|_| sites.next().is_none())
    })
}

fn has_problem_number(name: &str) -> bool {
    words(name)
        .iter()
        .any(|word| word.parse().is_ok_and(|number: u64| number >= 100))
}

/// The number of a BaekjoonHub folder, `2178. Title`.
fn hub_number(folder: &str) -> Option<u64> {
    let (number, title) = folder.split_once('.')?;
    number
        .parse()
        .ok()
        .filter(|number| *number >= 1000 && title.starts_with(char::is_whitespace))
}

/// The number of a LeetHub folder, `0200-number-of-islands`.
fn leethub_number(name: &str) -> Option<u64> {
    let is_slug = name
        .bytes()
        .all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'-');
    name.split_once('-').filter(|_| is_slug)?.0.parse().ok()
}
