//! `init`, `start`, `hint`, `reveal`, `list`, `exam` and the progress store.

use std::fs;
use std::time::{Duration, SystemTime};

use crate::support::{CHECKOUT, Sandbox};
use serde_json::Value;

const PROGRESS: &str = ".kote/progress.json";
const MINE: &str = "solutions/network/solution.rs";

fn workspace() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox
        .kote(&["init", "--lang", "rs"])
        .exits(0)
        .says("kote start");
    sandbox
}

fn reference(id: &str) -> String {
    let files = fs::read_dir(format!("{CHECKOUT}/solutions/{id}/reference")).unwrap();
    let rust = files
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().unwrap() == "rs")
        .min();
    fs::read_to_string(rust.unwrap()).unwrap()
}

fn listed(sandbox: &Sandbox, id: &str) -> Value {
    let json = sandbox.kote(&["list", "--json"]).exits(0).json();
    json["problems"]
        .as_array()
        .unwrap()
        .iter()
        .find(|problem| problem["id"] == id)
        .unwrap()
        .clone()
}

fn stored(sandbox: &Sandbox) -> Value {
    serde_json::from_str(&sandbox.read(PROGRESS)).unwrap()
}

fn edit(sandbox: &Sandbox, change: impl FnOnce(&mut Value)) {
    let mut progress = stored(sandbox);
    change(&mut progress);
    sandbox.write(PROGRESS, progress.to_string());
}

#[test]
fn init_writes_no_spoilers_and_keeps_what_is_there() {
    let sandbox = workspace();
    let files = walkdir::WalkDir::new(sandbox.root())
        .into_iter()
        .flatten()
        .filter(|entry| entry.file_type().is_file());
    assert_eq!(
        files
            .map(|entry| entry.file_name().to_owned())
            .collect::<Vec<_>>(),
        ["kote.toml"]
    );
    let settings = format!("# mine\n{}", sandbox.read("kote.toml"));
    sandbox
        .write("kote.toml", &settings)
        .kote(&["init"])
        .exits(0)
        .says("Rust");
    assert_eq!(sandbox.read("kote.toml"), settings);
    sandbox
        .kote(&["init", "elsewhere", "--lang", "cobol"])
        .exits(2);
    assert!(!sandbox.path("elsewhere").exists());
}

#[test]
fn from_start_to_solved() {
    let sandbox = workspace();
    sandbox
        .kote(&["start", "programmers/43162"])
        .exits(0)
        .says("computers")
        .says(MINE)
        .never_says("```");
    assert_eq!(
        sandbox
            .kote(&["check", "--json", "--no-explain"])
            .exits(1)
            .verdicts(),
        ["WA"]
    );
    sandbox
        .write(MINE, reference("network"))
        .kote(&["start", "network"])
        .exits(0)
        .says("left as it is");
    assert_eq!(sandbox.read(MINE), reference("network"));

    for not_a_pass in [
        &["check", "--case", "two-islands"][..],
        &["check", "--time-limit", "99"],
    ] {
        sandbox.kote(not_a_pass).exits(0);
        assert_eq!(listed(&sandbox, "network")["solved"], false);
    }
    sandbox.kote(&["check"]).exits(0);
    let network = listed(&sandbox, "network");
    assert_eq!(
        (&network["solved"], &network["attempts"]),
        (&true.into(), &2.into())
    );
    sandbox
        .kote(&["list", "--topic", "components"])
        .says("✓ network")
        .says("1/4")
        .never_says("grid-route");
    sandbox
        .kote(&["reveal"])
        .exits(0)
        .says("── bfs.rs")
        .says("yours")
        .says("MiB");
}

#[test]
fn a_reference_solves_nothing_and_start_takes_the_next_unsolved() {
    let sandbox = workspace();
    sandbox.kote(&["check", "visit-order"]).exits(0);
    sandbox
        .kote(&["start"])
        .exits(0)
        .says("solutions/visit-order/");
    sandbox
        .write("solutions/visit-order.rs", reference("visit-order"))
        .kote(&["check", "solutions/visit-order.rs"])
        .exits(0);
    sandbox
        .kote(&["start"])
        .exits(0)
        .says("solutions/virus-spread/");
}

#[test]
fn hints_come_one_at_a_time_and_the_answer_on_confirmation() {
    let sandbox = workspace();
    sandbox.kote(&["hint"]).exits(2).says("kote start");
    sandbox
        .kote(&["hint", "network"])
        .exits(0)
        .says("hint 1 of 3")
        .never_says("hint 2");
    sandbox
        .kote(&["hint", "network"])
        .says("hint 2 of 3")
        .never_says("hint 3");
    for _ in 0..2 {
        sandbox
            .kote(&["hint", "network"])
            .exits(0)
            .says("hint 3 of 3")
            .says("kote reveal network");
    }
    sandbox
        .kote(&["reveal", "network"])
        .exits(2)
        .says("--yes")
        .never_says("fn solution");
    sandbox
        .kote_with_input(&["reveal", "network", "--lang", "rust"], "y\n")
        .exits(0)
        .says("fn solution")
        .never_says("def solution");
}

#[test]
fn list_filters_and_shows_what_recurs_and_what_is_due() {
    let sandbox = workspace();
    let json = sandbox.kote(&["list", "--level", "1", "--json"]).json();
    let levels: Vec<_> = json["problems"]
        .as_array()
        .unwrap()
        .iter()
        .map(|problem| problem["level"].as_u64())
        .collect();
    assert!(!levels.is_empty() && levels.iter().all(|level| *level == Some(1)));
    sandbox
        .kote(&["list", "--topic", "flod-fill"])
        .exits(2)
        .says("did you mean `flood-fill`");

    sandbox
        .write(MINE, reference("network"))
        .kote(&["check"])
        .exits(0);
    edit(&sandbox, |progress| {
        progress["problems"]["network"]["solved_at"][0] = 1000.into()
    });
    sandbox.kote(&["check"]).exits(0);
    sandbox
        .kote(&["list"])
        .says("due to be solved again: network")
        .says("kote start network --again");
    sandbox
        .kote(&["start", "network", "--again"])
        .says("again-1.rs");
    sandbox
        .write(
            "solutions/network/again-1.rs",
            reference("network") + "// again\n",
        )
        .kote(&["check"])
        .exits(0);
    assert_eq!(listed(&sandbox, "network")["due"], false);

    if crate::support::have(&["python3"]) {
        let mistake = fs::read_to_string(format!(
            "{CHECKOUT}/solutions/network/mistakes/edges-one-way.py"
        ))
        .unwrap();
        for attempt in ["# one\n", "# two\n"] {
            sandbox
                .write("solutions/network.py", mistake.clone() + attempt)
                .kote(&["check", "solutions/network.py"])
                .exits(1);
        }
        sandbox
            .kote(&["list"])
            .says("mistakes that recur")
            .says("2× edges-one-way");
    }
}

#[test]
fn a_damaged_store_is_set_aside_and_a_newer_one_left_alone() {
    let sandbox = workspace();
    sandbox.kote(&["hint", "network"]).exits(0);
    let cut = sandbox.read(PROGRESS)[..40].to_owned();
    sandbox
        .write(PROGRESS, &cut)
        .kote(&["list"])
        .exits(0)
        .says("damaged")
        .says("progress.damaged-1.json");
    assert_eq!(sandbox.read(".kote/progress.damaged-1.json"), cut);

    let newer = r#"{"version": 2, "problems": []}"#;
    sandbox
        .write(PROGRESS, newer)
        .write(MINE, reference("network"))
        .kote(&["check"])
        .exits(0)
        .says("update kote");
    assert_eq!(sandbox.read(PROGRESS), newer);
}

#[test]
fn many_writers_and_kills_lose_nothing() {
    let sandbox = workspace();
    let ids: Vec<&str> = kote::problem::shipped_ids().take(12).collect();
    let spawn = |id: &str| {
        sandbox
            .command(&["hint", id])
            .stdout(std::process::Stdio::null())
            .spawn()
            .unwrap()
    };
    for mut child in ids.iter().map(|id| spawn(id)).collect::<Vec<_>>() {
        assert!(child.wait().unwrap().success());
    }
    for (step, id) in kote::problem::shipped_ids().skip(12).enumerate() {
        let mut child = spawn(id);
        std::thread::sleep(Duration::from_micros(500 * step as u64));
        child.kill().unwrap();
        child.wait().unwrap();
    }
    sandbox.kote(&["list"]).exits(0).never_says("damaged");
    assert!(
        ids.iter()
            .all(|id| stored(&sandbox)["problems"][id]["hints"] == 1)
    );
}

#[test]
fn an_exam_hides_help_keeps_its_clock_and_scores_what_was_in_time() {
    let sandbox = workspace();
    sandbox.kote(&["exam", "--finish"]).exits(2).says("no exam");
    sandbox
        .kote(&["exam", "--problems", "2", "--minutes", "30", "--seed", "1"])
        .exits(0)
        .says("problem 2 of 2")
        .says("0:30:00 left");
    let exam = stored(&sandbox)["exam"].clone();
    let paper = |index: usize, key: &str| exam["papers"][index][key].as_str().unwrap();
    let (id, file) = (paper(0, "problem"), paper(0, "file"));
    for args in [
        &["hint", id][..],
        &["reveal", id, "--yes"],
        &["stress", file],
        &["show", id],
        &["check", file, "--case", "stress"],
    ] {
        sandbox.kote(args).exits(2).says("running exam");
    }
    assert!(listed(&sandbox, id)["topic"].is_null());
    let json = sandbox
        .write(file, reference(id))
        .kote(&["check", file, "--json"])
        .exits(0)
        .json();
    assert!(
        json["runs"][0]["cases"]
            .as_array()
            .unwrap()
            .iter()
            .all(|case| case["name"].as_str().unwrap().starts_with("example"))
    );
    assert_eq!(listed(&sandbox, id)["solved"], false);
    sandbox.kote(&["exam"]).exits(0).says(" left");
    assert_eq!(stored(&sandbox)["exam"]["ends_at"], exam["ends_at"]);

    // The time runs out; then the first file is spoilt and the second solved, both too late.
    edit(&sandbox, |progress| {
        progress["exam"]["ends_at"] =
            kote::practice::seconds(SystemTime::now() - Duration::from_secs(5)).into()
    });
    sandbox
        .write(file, "spoilt")
        .write(paper(1, "file"), reference(paper(1, "problem")));
    sandbox
        .kote(&["exam"])
        .exits(1)
        .says("1 of 2 solved")
        .says("changed after the time was up")
        .says("failing cases: ");
    assert_eq!(
        (
            listed(&sandbox, id)["solved"].clone(),
            listed(&sandbox, paper(1, "problem"))["solved"].clone()
        ),
        (true.into(), false.into())
    );
    assert_eq!(sandbox.read(file), "spoilt");
    sandbox.kote(&["hint", id]).exits(0);
}

#[test]
fn a_paper_mixes_topics_and_levels() {
    let mut seen = std::collections::BTreeSet::new();
    for seed in 0..6 {
        let sandbox = workspace();
        let all = sandbox.kote(&["list", "--json"]).json();
        let all = all["problems"].as_array().unwrap();
        let args = ["exam", "--problems", "4", "--seed", &seed.to_string()];
        sandbox.kote(&args).exits(0);
        let papers = stored(&sandbox)["exam"]["papers"].clone();
        let place = |paper: &Value| all.iter().position(|it| it["id"] == paper["problem"]);
        let drawn = Vec::from_iter(papers.as_array().unwrap().iter().filter_map(place));
        // The first forty are all about BFS and DFS.
        assert!(drawn.iter().filter(|at| **at < 40).count() <= 1, "{papers}");
        for key in ["topic", "level"] {
            let values = drawn.iter().map(|at| all[*at][key].to_string());
            assert_eq!(std::collections::BTreeSet::from_iter(values).len(), 4);
        }
        seen.insert(drawn);
    }
    assert_eq!(seen.len(), 6);
}

#[test]
fn reveal_shows_the_learners_language() {
    let sandbox = Sandbox::new();
    let shown = |more: &[&str]| {
        let ran = sandbox.kote(&[&["reveal", "word-ladder", "--yes"], more].concat());
        let names = ran.exits(0).stdout.lines();
        let names = names.filter_map(|line| line.strip_prefix("── bfs."));
        Vec::from_iter(names).join(" ")
    };
    sandbox.kote(&["init", "--lang", "java"]).exits(0);
    assert_eq!(shown(&[]), "java");
    assert_eq!(shown(&["--lang", "rust"]), "rs");
    sandbox.write("solutions/word-ladder/solution.py", "");
    assert_eq!(shown(&[]), "py");
    fs::remove_file(sandbox.path("solutions/word-ladder/solution.py")).unwrap();
    sandbox.kote(&["init", "--lang", "go"]).exits(0);
    assert_eq!(shown(&[]), "rs java py");
}
