//! The entries of `submissions.yaml`, and what their patterns match.

use regex_lite::Regex;
use yaml_rust2::Yaml;

use super::package::scalar;

/// Settings for the submissions, or the cases, that a pattern matches.
pub struct Rule<'a> {
    pub glob: String,
    pub settings: &'a Yaml,
    pattern: Regex,
}

impl<'a> Rule<'a> {
    /// The entries of a map whose values are maps.
    pub fn all_in(map: &'a Yaml) -> Vec<Self> {
        let entries = map.as_hash().into_iter().flatten();
        let maps = entries.filter(|(_, settings)| settings.is_hash());
        maps.filter_map(|(glob, settings)| Self::new(scalar(glob)?, settings))
            .collect()
    }

    fn new(glob: String, settings: &'a Yaml) -> Option<Self> {
        let piece = |c: char| match c {
            '*' => "[^/]*".to_owned(),
            '{' => "(?:".to_owned(),
            ',' => "|".to_owned(),
            '}' => ")".to_owned(),
            c => regex_lite::escape(&c.to_string()),
        };
        let pattern: String = glob.trim_end_matches('/').chars().map(piece).collect();
        let pattern = Regex::new(&format!("^(?:{pattern})(?:/|$)")).ok()?;
        Some(Self {
            glob,
            settings,
            pattern,
        })
    }

    /// Whether the pattern matches `path` or a folder around it.
    pub fn matches(&self, path: &str) -> bool {
        self.pattern.is_match(path)
    }

    pub fn get(&self, key: &'static str) -> Option<&'a Yaml> {
        Some(&self.settings[key]).filter(|value| !value.is_badvalue())
    }
}
