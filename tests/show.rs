//! `kote show` off a terminal: the picture, the `[search]` table, and the page's file.

use std::collections::BTreeSet;

use crate::support::Sandbox;
use crate::support::replay::{self, Page, shown};
use kote::judge::{Judge, Options};
use kote::trace::{Outcome, Replay, Request, World};
use kote::workspace::Workspace;

const MAZE: &str = "3 4\nS...\n....\n.#.G\n";

#[test]
fn bfs_and_dfs_stand_side_by_side_with_their_counts_and_routes() {
    let ran = shown(&Sandbox::new(), &["grid-shortest-path"], MAZE);
    let lines = ran.stdout.lines().skip(2).take(7);
    let halves: Vec<_> = lines
        .map(|line| line.split_at(49))
        .map(|(a, b)| (a.trim_end(), b.trim_end()))
        .collect();
    let expected = [
        ("BFS  with a queue", "DFS  by recursion"),
        ("visits 11   queue 0", "visits 9   call stack 8"),
        (" S  1  2  3", " S *3 *4  ."),
        ("*1 *2 *3  4", "*1 *2 *5  ."),
        (" 2 ###*4  G", " 2 ###*6  G"),
        (
            "queue: empty",
            "call stack: (2,3) (2,2) (1,2) (0,2) (0,1) (1,…",
        ),
        ("Route: 5 moves", "Route: 7 moves, 2 more than BFS"),
    ];
    assert_eq!(halves, expected);
    ran.never_says("\u{1b}");
}

#[test]
fn a_stack_visits_in_the_order_of_recursion() {
    let sandbox = Sandbox::new();
    let recursion = Page::of(&sandbox, &["grid-route"], MAZE);
    let stack = Page::of(&sandbox, &["grid-route", "--dfs", "stack"], MAZE);
    assert_eq!(stack.0["tracks"][1]["method"], "stack");
    assert_eq!(stack.visits(1), recursion.visits(1));
    assert_eq!(stack.route(1), [0, 4, 5, 1, 2, 6, 10, 11]);
}

#[test]
fn components_graphs_and_minesweeper_are_readable_without_colour() {
    let sandbox = Sandbox::new();
    shown(&sandbox, &["network"], "3\n[[1,1,0],[1,1,0],[0,0,1]]\n")
        .says("0:a")
        .says("1:a")
        .says("2:b")
        .says("2 components");
    shown(
        &sandbox,
        &["minesweeper-open"],
        "3 4\n....\nf...\n...*\n2\n0 0\n2 3\n",
    )
    .says(" F  0  1  1")
    .says(" 0  0  1 >X")
    .says("10 cells opened; click 2 hits a mine");
    shown(&sandbox, &["grid-shortest-path"], "1 3\nS#G\n").says("No route found");
}

/// A board with no walls, from corner to corner.
fn open_board(rows: usize, columns: usize) -> String {
    let row = ".".repeat(columns - 1);
    let middle = format!(".{row}\n").repeat(rows - 2);
    format!("{rows} {columns}\nS{row}\n{middle}{row}G\n")
}

/// A workspace whose problem `wide` allows larger boards than any in the catalog.
fn wide() -> Sandbox {
    let manifest = r##"input = """
R C: 1..400000
board: grid R x C of . # S G
"""
search = { grid = "board", wall = "#", start = "S", goal = "G" }
"##;
    let sandbox = Sandbox::new();
    sandbox
        .pair("wide", "1", "1 2\nSG\n", "1\n")
        .write("problems/wide/problem.toml", manifest);
    sandbox
}

#[test]
fn the_deepest_recursion_is_drawn_within_the_width() {
    let ran = shown(
        &Sandbox::new(),
        &["grid-shortest-path"],
        &open_board(400, 400),
    );
    ran.says("Route: 798 moves")
        .says("Route: 159,600 moves")
        .says("Each character stands for")
        .says("*G");
    assert!(
        ran.stdout
            .lines()
            .all(|line| kote::text::width(line) <= 100)
    );
}

#[test]
fn a_board_of_as_many_nodes_as_the_manual_promises_is_replayed() {
    assert!(include_str!("../docs/replay.md").contains("up to 1,100,000 nodes"));
    let ran = shown(&wide(), &["wide"], &open_board(1000, 1100));
    // DFS winds down and up through every column but the last, which it enters at the goal.
    ran.says("visits 1,100,000")
        .says("Route: 2,098 moves")
        .says("Route: 1,099,000 moves")
        .says("*G");
    assert!(
        ran.stdout
            .lines()
            .all(|line| kote::text::width(line) <= 100)
    );
}

#[test]
fn a_board_of_one_node_more_is_refused() {
    let (rows, columns) = (1029, 1_069);
    assert_eq!(rows * columns, 1_100_001);
    wide()
        .write("given.in", open_board(rows, columns))
        .kote(&["show", "wide", "--input", "given.in"])
        .exits(2)
        .says("more than 1,100,000 nodes, too many to replay")
        .says("Choose a smaller case");
}

#[test]
fn a_problem_that_is_no_plain_search_says_so_and_draws_its_input() {
    let sandbox = Sandbox::new();
    shown(&sandbox, &["break-one-wall"], "2 3\n010\n110\n")
        .says("has no replay")
        .says("010");
    sandbox.pair("odd", "1", "<b>&\n", "1\n");
    sandbox
        .kote(&["show", "odd", "--html", "odd.html"])
        .exits(0)
        .says("has no replay");
    assert!(sandbox.read("odd.html").contains("&lt;b&gt;&amp;"));
    sandbox
        .kote(&["show", "network", "--html", "odd.html"])
        .exits(0);
}

#[test]
fn the_input_that_stress_found_is_replayed() {
    let sandbox = Sandbox::new();
    let show = ["show", "grid-shortest-path", "mine.rs", "--case", "stress"];
    sandbox.write("mine.rs", r#"fn main() { println!("-1"); }"#);
    sandbox.kote(&show).exits(2).says("stress");
    sandbox
        .kote(&["stress", "mine.rs", "--problem", "grid-shortest-path"])
        .exits(1);
    sandbox
        .kote(&show)
        .exits(0)
        .says("Route: 1 move ")
        .says("mine.rs gets WA");
}

#[test]
fn every_problem_is_shown_but_the_one_in_a_running_exam() {
    let sandbox = Sandbox::new();
    sandbox.kote(&["init", "."]).exits(0);
    let exam = ["exam", "--problems", "1", "--lang", "rust", "--seed", "1"];
    sandbox.kote(&exam).exits(0);
    let ran = |id: &String| sandbox.kote(&["show", id]);
    let refused = replay::catalog()
        .into_iter()
        .filter(|id| ran(id).code != Some(0));
    let [id] = &refused.collect::<Vec<_>>()[..] else {
        panic!("not exactly one problem is refused");
    };
    ran(id).exits(2).says("exam").never_says("BFS");
}

#[test]
fn only_a_page_of_its_own_is_overwritten() {
    let sandbox = Sandbox::new();
    sandbox
        .write("mine.py", "print(1)\n")
        .write("folder/kept", "")
        .write("empty.html", "");
    sandbox.write("notes.html", "<!doctype html>\n<html>\nkote show");
    for taken in ["mine.py", "notes.html", "empty.html", "folder"] {
        sandbox
            .kote(&["show", "network", "--html", taken])
            .exits(2)
            .says(taken)
            .says("left as it is");
    }
    assert_eq!(sandbox.read("mine.py"), "print(1)\n");
    sandbox
        .kote(&["show", "network", "--html", "out/page.html"])
        .exits(0)
        .says("Wrote out/page.html");
    sandbox
        .kote(&["show", "grid-route", "--html", "out/page.html"])
        .exits(0);
    assert!(sandbox.read("out/page.html").contains("grid-route"));
}

#[test]
fn wrong_calls_name_the_cause() {
    let sandbox = Sandbox::new();
    sandbox
        .write("bad.in", "1 2\nSx\n")
        .write("broken.rs", "fn main() {");
    let fails = |args: &[&str], cause: &str| {
        sandbox
            .kote(&[&["show", "grid-route"], args].concat())
            .exits(2)
            .says(cause);
    };
    fails(&["--input", "bad.in"], "bad.in:2:");
    fails(&["--input", "absent.in"], "absent.in");
    fails(&["--case", "absent"], "absent");
    fails(&["--set", "2"], "no test set 2");
    fails(&["absent.py"], "absent.py");
    fails(&["broken.rs"], "does not compile");
}

#[test]
fn a_faulty_table_is_named_with_its_line() {
    let faults = [
        ("grid = 'board'\nwal = '#'", "Did you mean \"wall\"?"),
        ("gird = 'board'", "no key \"gird\""),
        ("start = 'S'", "exactly one of grid, size and graph"),
        ("grid = 'bored'", "names \"bored\""),
        ("graph = 'board'", "names \"board\""),
        ("grid = 'board'\nmoves = 5", "cannot use moves = 5"),
        (
            "grid = 'board'\nmax_distance = -1",
            "cannot use max_distance = -1",
        ),
        ("grid = 'board'\nanswer = 'steps'", "cannot use answer"),
        (
            "grid = 'board'\nstart = 'S'\nanswer = 'cells'",
            "answer needs goal",
        ),
        ("grid = 'board'\ngoal = 'S'", "goal needs start"),
        (
            "grid = 'board'\nundirected = true",
            "undirected does not go with grid",
        ),
        ("grid = 'board'\nstart = [0, 2]", "start names no place"),
        ("grid = 'board'\nstart = 'begin'", "start names no place"),
    ];
    for (table, cause) in faults {
        let sandbox = Sandbox::new();
        let manifest = format!("input = 'board: grid 1 x 2 of . # S'\n\n[search]\n{table}\n");
        sandbox
            .pair("own", "1", "S.\n", "1\n")
            .write("problems/own/problem.toml", manifest);
        sandbox
            .kote(&["show", "own"])
            .exits(2)
            .says("problems/own/problem.toml:3:")
            .says(cause);
    }
}

/// The words of the answer that a replay of one set comes to.
fn answer(id: &str, replay: &Replay) -> Vec<String> {
    let (world, bfs): (&World, _) = (&replay.world, &replay.tracks[0]);
    let number = |number: usize| vec![number.to_string()];
    let word = |word: &str| vec![word.to_owned()];
    let open = (0..world.size())
        .filter(|&node| world.is_open(node))
        .count();
    let order = |track: usize| {
        let visited = replay.tracks[track].visited();
        visited
            .map(|entry| (entry.node + 1).to_string())
            .collect::<Vec<_>>()
    };
    match (id, bfs.outcome(world)) {
        ("maze-cells" | "game-map" | "fire-escape", Outcome::Route { moves }) => number(moves + 1),
        (_, Outcome::Route { moves }) => number(moves),
        ("fire-escape", Outcome::NoRoute) => word("IMPOSSIBLE"),
        (_, Outcome::NoRoute) => word("-1"),
        ("two-colouring", _) => {
            let mut side = vec![0; world.size()];
            bfs.visited()
                .for_each(|entry| side[entry.node] = entry.distance % 2);
            let differs = |node: usize| {
                world
                    .successors(node)
                    .iter()
                    .all(|&to| side[to] != side[node])
            };
            word(if (0..world.size()).all(differs) {
                "YES"
            } else {
                "NO"
            })
        }
        ("island-supplies", Outcome::Pieces(pieces)) => {
            let mut sums = vec![0; pieces];
            let cells = &world.board().unwrap().grid.cells;
            bfs.visited()
                .for_each(|entry| sums[entry.round] += cells[entry.node].parse::<i64>().unwrap());
            sums.sort_unstable();
            word(&format!("{:?}", if pieces == 0 { vec![-1] } else { sums }).replace(' ', ""))
        }
        (_, Outcome::Pieces(pieces)) => number(pieces),
        ("minesweeper-clicks", Outcome::Opened { clicks, .. }) => number(clicks),
        ("visit-order", _) => [order(1), order(0)].concat(),
        ("tree-parents", _) => {
            let pair =
                |entry: &kote::trace::Entry| Some((entry.node, bfs.entries[entry.parent?].node));
            let parents: BTreeSet<_> = bfs.visited().filter_map(pair).collect();
            parents
                .iter()
                .map(|(_, parent)| (parent + 1).to_string())
                .collect()
        }
        ("virus-spread", Outcome::Reached { nodes, .. }) => number(nodes - 1),
        ("safe-cells", Outcome::Reached { nodes, .. }) => number(open - nodes),
        ("farthest-nodes", Outcome::Reached { farthest, .. }) => number(
            bfs.visited()
                .filter(|entry| entry.distance == farthest)
                .count(),
        ),
        ("ripening-box" | "ripening-stack", Outcome::Reached { nodes, farthest }) => {
            if nodes < open {
                word("-1")
            } else {
                number(farthest)
            }
        }
        ("minesweeper-open", _) => {
            let opened: BTreeSet<_> = bfs.visited().map(|entry| entry.node).collect();
            let cell = |node: usize| match world.ground(node) {
                kote::trace::Ground::Safe(mines) if opened.contains(&node) => {
                    char::from(b'0' + mines)
                }
                kote::trace::Ground::Flag => 'F',
                _ if bfs.exploded == Some(node) => 'X',
                _ => '#',
            };
            let cells: Vec<char> = (0..world.size()).map(cell).collect();
            cells
                .chunks(world.board().unwrap().grid.columns)
                .map(String::from_iter)
                .collect()
        }
        (_, outcome) => panic!("{id}: {outcome:?}"),
    }
}

#[test]
fn every_replay_of_the_catalog_comes_to_the_expected_answer() {
    let sandbox = Sandbox::new();
    let workspace = Workspace::open(Some(sandbox.root())).unwrap();
    let judge = Judge::new(&workspace, Options::default()).unwrap();
    let ids = replay::problems_with_a_search();
    assert!(ids.len() >= 26);
    for id in ids {
        let mut problem = workspace.problem(&id).unwrap();
        // No solution is judged, so no checker need be built.
        problem
            .folder
            .files
            .retain(|(name, _)| !name.starts_with("checker"));
        let bench = judge.bench(problem).unwrap();
        for case in bench.stored_cases() {
            let record = |set| {
                let request = Request {
                    case: Some(case),
                    set: Some(set),
                    ..Request::default()
                };
                Replay::record(&bench, request).unwrap().unwrap()
            };
            // Its answer takes a search for each wire; the replay is one of the whole tree.
            if id == "split-power-grid" {
                let replay = record(0);
                assert_eq!(replay.tracks[0].visits, replay.world.size());
                continue;
            }
            let found: Vec<_> = (0..record(0).set.1)
                .flat_map(|set| answer(&id, &record(set)))
                .collect();
            let expected = case.expected.text().unwrap();
            let mut expected: Vec<_> = expected.split_whitespace().collect();
            // These go on to a route, the blocks' sizes, and the count for a colour-blind eye.
            if ["grid-route", "housing-blocks", "colour-regions"].contains(&id.as_str()) {
                expected.truncate(1);
            }
            assert_eq!(found, expected, "{id} {}", case.name);
        }
    }
}
