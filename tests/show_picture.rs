//! What a replay draws besides the search, and how its headline counts.

use crate::support::Sandbox;
use crate::support::replay::{self, Page, shown};

#[test]
fn every_headline_that_counts_gives_the_problems_answer() {
    let sandbox = Sandbox::new();
    // The answers of these are no count of the search.
    let uncounted = [
        "island-supplies",
        "minesweeper-open",
        "split-power-grid",
        "tree-parents",
        "two-colouring",
        "visit-order",
    ];
    for id in replay::problems_with_a_search() {
        let page = Page::from(&sandbox, &[&id]);
        let expected = page.0["expected"]["lines"][0].as_str().unwrap();
        let mut words = page.outcome(0).split(' ');
        let count = words.find(|word| word.starts_with(|c: char| c.is_ascii_digit()));
        if !uncounted.contains(&id.as_str()) {
            assert_eq!(count, expected.split(' ').next(), "{id}");
        }
    }
    shown(&sandbox, &["ripening-box"], "3 2\n1 -1 0\n0 -1 0\n")
        .says("Some are never reached")
        .says("Expected: -1");
}

#[test]
fn fire_and_exits_are_drawn_and_explained() {
    let floor = "4 5\n###.#\n#F#..\n#..J#\n#####\n";
    shown(&Sandbox::new(), &["fire-escape"], floor)
        .says(" F ###*1  E")
        .says("~1  1  S")
        .says(" ~  ~  S")
        .says("Outside after 3 moves")
        .says("E  exit")
        .says("F  where fire starts")
        .says("~  fire");
}

#[test]
fn layers_have_labels() {
    let ran = shown(
        &Sandbox::new(),
        &["ripening-stack"],
        "3 2 2\n1 0 0\n0 0 0\n0 0 0\n0 0 -1\n",
    );
    ran.says("layer 0     layer 1").says(" S  1  2     1  2  3");
}

#[test]
fn every_click_is_marked_and_counted() {
    let sandbox = Sandbox::new();
    // The second is on an open cell, and the third on a flag.
    let game = "3 4\n....\nf...\n...*\n3\n0 0\n0 2\n1 0\n";
    shown(&sandbox, &["minesweeper-open"], game)
        .says(">0  0 >0  0")
        .says(">F  0  1  1")
        .says("3 clicks open 10 cells")
        .says(">  click");
    let ends_early = "1 3\n.*.\n3\n0 0\n0 1\n0 2\n";
    shown(&sandbox, &["minesweeper-open"], ends_early)
        .says(">1 >X  .")
        .says("1 cell opened; click 2 hits a mine")
        .says("X  the mine that is hit");
}

#[test]
fn stale_entries_of_a_stack_are_told_apart() {
    let args = ["grid-shortest-path", "--dfs", "stack"];
    shown(&Sandbox::new(), &args, "2 3\nS..\n..G\n")
        .says("stack 2 (2 stale)")
        .says("stack: x(1,2) x(0,1)");
}

#[test]
fn every_sign_in_a_picture_is_in_its_legend() {
    let sandbox = Sandbox::new();
    for id in replay::problems_with_a_search() {
        let page = Page::from(&sandbox, &[&id]);
        let keys = page.0["words"]["ko"]["legend"].as_array().unwrap();
        for node in page.0["nodes"]["values"].as_array().unwrap() {
            let is_sign = |sign: &&str| !sign.starts_with(|c: char| c.is_ascii_digit() || c == '.');
            let signs = [node[0].as_str(), node[1].as_str()].into_iter().flatten();
            for sign in signs.filter(is_sign) {
                assert!(keys.iter().any(|key| key["mark"] == sign), "{id}: {sign}");
            }
        }
    }
}

#[test]
fn a_page_takes_a_few_bytes_for_each_node() {
    let row = ".".repeat(199);
    let board = format!(
        "200 200\nS{row}\n{}{row}G\n",
        format!(".{row}\n").repeat(198)
    );
    let sandbox = Sandbox::new();
    let page = Page::of(&sandbox, &["grid-shortest-path", "--dfs", "stack"], &board);
    assert_eq!(page.visits(0).len(), 40_000);
    assert_eq!(page.route(1).last(), Some(&39_999));
    assert!(page.0.to_string().len() < 7 * 40_000);
}

#[test]
fn a_solution_alone_finds_its_problem_as_check_does() {
    let sandbox = Sandbox::new();
    let source = r#"fn main() { println!("-1"); }"#;
    sandbox
        .write("solutions/grid-shortest-path/mine.rs", source)
        .write("mine.rs", source);
    sandbox
        .kote(&["show", "solutions/grid-shortest-path/mine.rs"])
        .exits(0)
        .says("Expected: 15  Yours: -1");
    sandbox
        .kote(&["show", "mine.rs"])
        .exits(2)
        .says("--problem ID");
    sandbox
        .kote(&["show", "mine.rs", "--problem", "grid-shortest-path"])
        .exits(0)
        .says("mine.rs gets WA");
    sandbox
        .kote(&["show", "absent.py"])
        .exits(2)
        .says("absent.py");
}
