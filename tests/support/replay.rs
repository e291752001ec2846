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

    pub fn outcome(&self, track: usize) -> &str {
        self.0["words"]["en"]["captions"][track]["outcome"]
            .as_str()
            .unwrap()
    }

    /// The nodes in the order of their visits; cells are numbered in reading order.
    pub fn visits(&self, track: usize) -> Vec<i64> {
        let (mut parent, mut step) = (-1, 0);
        let (mut nodes, mut visits) = (Vec::new(), Vec::new());
        for row in unpacked(&self.0["tracks"][track]["entries"]) {
            let part = |at: usize| row[at].as_i64().unwrap();
            parent += part(0);
            let before = usize::try_from(parent).map_or(nodes.last(), |at| nodes.get(at));
            let node = before.unwrap_or(&0) + part(1);
            nodes.push(node);
            step += part(4);
            visits.extend((part(4) != 0).then_some((step, node)));
        }
        visits.sort_unstable();
        visits.into_iter().map(|(_, node)| node).collect()
    }

    pub fn route(&self, track: usize) -> Vec<i64> {
        self.nodes(track, "route")
    }

    /// One of a track's lists of nodes.
    pub fn nodes(&self, track: usize, list: &str) -> Vec<i64> {
        let add = |sum: &mut i64, difference: &Value| {
            *sum += difference.as_i64().unwrap();
            Some(*sum)
        };
        let differences = unpacked(&self.0["tracks"][track][list]);
        differences.into_iter().scan(0, add).collect()
    }

    /// What is found in single steps, whatever the verdict.
    pub fn findings(&self) -> Vec<&str> {
        let notes = ["misstep", "harmless"].map(|kind| self.notes(kind));
        notes.concat().into_iter().map(|(text, _)| text).collect()
    }

    /// The notes of one kind, each with the step that it leads to.
    pub fn notes(&self, kind: &str) -> Vec<(&str, Option<u64>)> {
        let notes = self.0["words"]["en"]["notes"].as_array().unwrap().iter();
        let found = notes.filter(|note| note["kind"] == kind);
        found
            .map(|note| (note["text"].as_str().unwrap(), note["step"].as_u64()))
            .collect()
    }
}

fn unpacked(packed: &Value) -> Vec<&Value> {
    let places = packed["places"].as_str().unwrap();
    let digit = |code: u8| usize::from(code - if code >= b']' { b']' } else { b'=' });
    let place = |digits: &str| digits.bytes().rev().fold(0, |sum, it| sum * 31 + digit(it));
    let numbers = places.split_inclusive(|digit| digit >= ']');
    numbers.map(|it| &packed["values"][place(it)]).collect()
}
