//! Runs `kote show`, and reads back the data of the page that it writes.

use std::fs;
use std::path::Path;

use serde_json::Value;

use super::{CHECKOUT, Ran, Sandbox};

/// The final picture of an input.
#[track_caller]
pub fn shown(sandbox: &Sandbox, args: &[&str], input: &str) -> Ran {
    sandbox.write("given.in", input);
    let ran = sandbox.kote(&[&["show", "--input", "given.in"], args].concat());
    ran.exits(0);
    ran
}

pub fn catalog() -> Vec<String> {
    let listing = fs::read_to_string(Path::new(CHECKOUT).join("problems/catalog.txt")).unwrap();
    let ids = listing
        .lines()
        .filter(|line| line.starts_with(char::is_alphanumeric));
    ids.map(str::to_owned).collect()
}

pub fn problems_with_a_search() -> Vec<String> {
    let problems = Path::new(CHECKOUT).join("problems");
    let has_one = |id: &String| {
        let manifest = fs::read_to_string(problems.join(id).join("problem.toml"));
        manifest.is_ok_and(|manifest| manifest.contains("\n[search]"))
    };
    catalog().into_iter().filter(has_one).collect()
}

pub struct Page(pub Value);

impl Page {
    #[track_caller]
    pub fn of(sandbox: &Sandbox, args: &[&str], input: &str) -> Self {
        sandbox.write("given.in", input);
        Self::from(sandbox, &[args, &["--input", "given.in"]].concat())
    }

    #[track_caller]
    pub fn from(sandbox: &Sandbox, args: &[&str]) -> Self {
        sandbox
            .kote(&[&["show", "--html", "page.html"], args].concat())
            .exits(0);
        let page = sandbox.read("page.html");
        let (_, data) = page.split_once(r#"type="application/json">"#).unwrap();
        Self(serde_json::from_str(data.split_once("</script>").unwrap().0).unwrap())
    }

    pub fn name(&self, track: usize) -> &str {
        self.0["words"]["en"]["captions"][track]["name"]
            .as_str()
            .unwrap()
    }

    fn column(&self, track: usize, name: &str) -> Vec<i64> {
        let differences = self.0["tracks"][track]["columns"][name].as_array().unwrap();
        let add = |sum: &mut i64, difference: &Value| {
            *sum += difference.as_i64().unwrap();
            Some(*sum)
        };
        differences.iter().scan(0, add).collect()
    }

    /// The nodes in the order of their visits; cells are numbered in reading order.
    pub fn visits(&self, track: usize) -> Vec<i64> {
        let timed = self
            .column(track, "visited")
            .into_iter()
            .zip(self.column(track, "node"));
        let mut visits: Vec<_> = timed.filter(|(time, _)| *time >= 0).collect();
        visits.sort_unstable();
        visits.into_iter().map(|(_, node)| node).collect()
    }

    pub fn route(&self, track: usize) -> Vec<i64> {
        serde_json::from_value(self.0["tracks"][track]["route"].clone()).unwrap()
    }

    pub fn findings(&self) -> Vec<&str> {
        let notes = self.0["words"]["en"]["notes"].as_array().unwrap().iter();
        let found = notes.filter(|note| !note["step"].is_null());
        found.map(|note| note["text"].as_str().unwrap()).collect()
    }
}
