//! Every shipped problem has all its parts. `kote verify`, which CI runs, checks that they work.

use std::collections::BTreeSet;
use std::fs;

use crate::support::{CHECKOUT, Sandbox};
use kote::messages::Localized;
use kote::problem::Problem;
use kote::workspace::{Code, Workspace};
use serde_json::Value;

/// Where either search is right, and so both are shown.
const EITHER_SEARCH: [&str; 3] = ["visiting", "components", "flood-fill"];
/// Their states, thresholds or weights are more than a `[search]` table can say.
const NO_REPLAY: [&str; 13] = [
    "flood-levels",
    "water-jugs",
    "number-line-chase",
    "number-line-route",
    "word-ladder",
    "break-one-wall",
    "target-sum",
    "ticket-itinerary",
    "dungeon-order",
    "three-walls",
    "line-up",
    "free-teleport",
    "weighted-paths",
];

/// Calls `examine` on each built-in problem; it returns what must hold, and its name.
fn each_problem<const N: usize>(
    examine: impl Fn(&Workspace, &Problem) -> [(bool, &'static str); N],
) {
    let sandbox = Sandbox::new();
    let workspace = Workspace::open(Some(sandbox.root())).unwrap();
    assert_eq!(workspace.ids().len(), 40);
    let mut missing = Vec::new();
    for id in workspace.ids() {
        for (holds, what) in examine(&workspace, &workspace.problem(&id).unwrap()) {
            if !holds {
                missing.push(format!("{id} must have {what}"));
            }
        }
    }
    assert!(missing.is_empty(), "{missing:#?}");
}

fn both(text: &Localized) -> [&str; 2] {
    [&text.en, &text.ko].map(|text| text.as_deref().unwrap_or_default())
}

fn is_bilingual(text: &Localized) -> bool {
    let is_korean = |text: &str| text.contains(|c| ('가'..='힣').contains(&c));
    let [en, ko] = both(text);
    !en.is_empty() && !is_korean(en) && is_korean(ko)
}

fn document(name: &str) -> String {
    fs::read_to_string(format!("{CHECKOUT}/docs/{name}")).unwrap()
}

/// A function's values, whether written one a line or as `name = value`.
fn values(block: &str) -> Vec<Value> {
    let json: Vec<&str> = block
        .lines()
        .map(|line| line.split_once(" = ").map_or(line, |(_, value)| value))
        .collect();
    serde_json::Deserializer::from_str(&json.join("\n"))
        .into_iter()
        .map(Result::unwrap)
        .collect()
}

fn shows_the_example_cases(problem: &Problem, statement: &str) -> bool {
    let Some((_, examples)) = statement.split_once("\n### ") else {
        return false;
    };
    let shown: Vec<&str> = examples
        .split("```text\n")
        .skip(1)
        .map(|rest| rest.split("```").next().unwrap())
        .collect();
    let stored: Vec<String> = problem
        .examples()
        .flat_map(|(_, case)| [&case.input, &case.expected])
        .map(|file| file.text().unwrap())
        .collect();
    let same = |(shown, stored): (&&str, &String)| match problem.signature {
        Some(_) => values(shown) == values(stored),
        None => shown == stored,
    };
    shown.len() >= 4 && shown.len() == stored.len() && shown.iter().zip(&stored).all(same)
}

#[test]
fn each_problem_is_told_in_both_languages() {
    each_problem(|workspace, problem| {
        let statement = problem.statement().unwrap();
        let explanation = workspace.explanation(problem).unwrap();
        let ([en, ko], [why_en, why_ko]) = (both(&statement), both(&explanation));
        let has_all = |text: &str, words: &[&str]| words.iter().all(|word| text.contains(word));
        let is_headed = |(text, title): (&str, &str)| text.starts_with(&format!("# {title}\n"));
        [
            (
                is_bilingual(&problem.title)
                    && [en, ko]
                        .into_iter()
                        .zip(both(&problem.title))
                        .all(is_headed),
                "a statement under its title",
            ),
            (en.contains("## Limits") && ko.contains("## 제한"), "limits"),
            (
                shows_the_example_cases(problem, en) && shows_the_example_cases(problem, ko),
                "its example cases in its statements",
            ),
            (
                problem.topic.is_some() && matches!(problem.level, Some(1..=5)),
                "a topic and a level",
            ),
            (
                problem.hints.len() == 3 && problem.hints.iter().all(is_bilingual),
                "three hints",
            ),
            (
                has_all(why_en, &["**Node", "**Edge", "**Search", "BFS", "DFS"])
                    && has_all(why_ko, &["**정점", "**간선", "**탐색", "BFS", "DFS"]),
                "an explanation of node, edge and both searches",
            ),
        ]
    });
}

#[test]
fn each_problem_has_its_cases() {
    each_problem(|_, problem| {
        let (stored, generated) = (&problem.cases, &problem.generated);
        let corners = stored.iter().filter(|case| !case.is_example());
        [
            (problem.description.is_some(), "an input description"),
            (
                corners
                    .filter(|case| case.name.starts_with(char::is_alphabetic))
                    .count()
                    >= 5,
                "five named corner cases",
            ),
            (
                stored
                    .iter()
                    .all(|case| case.input.size().unwrap() < 32 << 10),
                "only small stored cases",
            ),
            (
                generated.iter().any(|case| case.name.starts_with("max-")),
                "a generated case of the largest size",
            ),
            (
                generated.iter().all(|case| case.hash.is_some()),
                "its generated cases pinned",
            ),
            (
                problem.search.is_some() != NO_REPLAY.contains(&problem.id.as_str()),
                "a [search] table, if it is a plain search",
            ),
        ]
    });
}

#[test]
fn each_problem_has_references_and_mistakes() {
    each_problem(|workspace, problem| {
        let references = workspace.references(problem).unwrap();
        let mistakes = workspace.mistakes(problem).unwrap();
        let named = |part: &str| {
            let name = |code: &Code| code.main.path.file_name().unwrap().to_owned();
            references
                .iter()
                .any(|code| name(code).to_str().unwrap().contains(part))
        };
        let mut tools = ["checker", "generator", "validator"]
            .into_iter()
            .filter_map(|role| Code::tool(role, &problem.folder, &workspace.languages).unwrap());
        // One step from each start is no search at all.
        let either = EITHER_SEARCH.contains(&problem.topic.as_deref().unwrap())
            && problem.id != "safe-cells";
        [
            (
                named(".rs") && named(".py"),
                "references in Rust and Python",
            ),
            (!either || named("bfs") && named("dfs"), "both searches"),
            (
                references
                    .iter()
                    .all(|code| code.main.text().unwrap().contains(" O(")),
                "the complexity in each reference",
            ),
            (
                mistakes.len() >= 2
                    && mistakes
                        .iter()
                        .all(|mistake| is_bilingual(&mistake.explanation)),
                "two explained mistakes",
            ),
            (
                tools.all(|tool| workspace.is_rust(&tool)),
                "tools that need only Rust",
            ),
        ]
    });
}

#[test]
fn the_guides_and_the_table_name_each_problem() {
    let guides = ["bfs-or-dfs.md", "bfs-or-dfs.ko.md"].map(document);
    let table = document("catalog.md");
    each_problem(|_, problem| {
        let name = format!("`{}`", problem.id);
        let row = table
            .lines()
            .find(|line| line.starts_with(&format!("| {name} |")));
        let cells = format!(
            "| {} | {} |",
            problem.level.unwrap(),
            problem.aliases.join(", ")
        );
        [
            (
                guides.iter().all(|guide| guide.contains(&name)),
                "a place in the guides",
            ),
            (
                row.is_some_and(|row| row.contains(&cells)),
                "its level and alias in catalog.md",
            ),
        ]
    });
}

#[test]
fn no_alias_is_shared() {
    let sandbox = Sandbox::new();
    let workspace = Workspace::open(Some(sandbox.root())).unwrap();
    let mut aliases = BTreeSet::new();
    for id in workspace.ids() {
        for alias in workspace.problem(&id).unwrap().aliases {
            assert!(aliases.insert(alias.clone()), "{alias} is used twice");
        }
    }
    assert_eq!(aliases.len(), 35);
}

#[test]
fn the_classic_mistakes_are_shipped() {
    for mistake in [
        "grid-shortest-path/mistakes/skips-first-row.py",
        "grid-route/mistakes/follows-unreached-goal.py",
        "grid-route/mistakes/route-backwards.py",
        "water-jugs/mistakes/keeps-empty-first-action.py",
        "grid-shortest-path/mistakes/marks-when-dequeued.rs",
        "minesweeper-open/mistakes/recursion-too-deep.py",
        "grid-shortest-path/mistakes/depth-first.py",
        "grid-shortest-path/mistakes/counts-cells.py",
        "grid-shortest-path/mistakes/swaps-rows-and-columns.py",
        "grid-shortest-path/mistakes/negative-index-wraps.py",
        "minesweeper-open/mistakes/four-neighbours.py",
        "minesweeper-open/mistakes/opens-through-flags.py",
        "minesweeper-open/mistakes/flagged-mines-not-counted.py",
        "network/mistakes/edges-one-way.py",
        "network/mistakes/misses-isolated-nodes.py",
        "two-colouring/mistakes/keeps-edges-between-sets.py",
        "break-one-wall/mistakes/one-visited-flag.py",
        "ripening-box/mistakes/sources-one-after-another.py",
        "dungeon-order/mistakes/no-unmarking.py",
    ] {
        let path = format!("{CHECKOUT}/solutions/{mistake}");
        assert!(fs::exists(path).unwrap(), "{mistake} is missing");
    }
}
