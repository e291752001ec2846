//! What a learner sees.

use std::fs;

use super::*;
use crate::support::{CHECKOUT, Ran, have};

/// Stresses a file of this checkout, after some replacements in it.
fn stress_changed(path: &str, changes: &[(&str, &str)], id: &str, locale: &str) -> Ran {
    let mut source = fs::read_to_string(format!("{CHECKOUT}/{path}")).unwrap();
    for (from, to) in changes {
        assert!(source.contains(from), "{path} has no {from:?}");
        source = source.replace(from, to);
    }
    let file = format!("mine.{}", path.rsplit('.').next().unwrap());
    let sandbox = Sandbox::new();
    sandbox.write(&file, source);
    let mut command = sandbox.command(&["stress", &file, "--problem", id]);
    command.env("KOTE_LOCALE", locale).output().unwrap().into()
}

#[test]
fn a_board_is_drawn_with_the_cells_that_differ() {
    let sandbox = Sandbox::new();
    let copy = |change: &str| {
        format!(
            "fn main() {{ for row in std::io::stdin().lines().skip(1) {{ println!(\"{{}}\", row.unwrap(){change}); }} }}"
        )
    };
    sandbox
        .pair("copy", "1", "2 3\n..#\n#..\n", "..#\n#..\n")
        .write(
            "problems/copy/problem.toml",
            "input = \"\"\"\nR C: 2..9\nboard: grid R x C of . #\n  at (1, 0) is #\n\"\"\"\n",
        )
        .write("solutions/copy/reference/copy.rs", copy(""))
        .write("solutions/copy/mine.rs", copy(".replace('#', \".\")"));
    let screen = "
  input      board (2×2)
    2 2         0 1
    ..       0  . .
    #.       1  # .

  expected      yours
     0  1          0  1
  0  .  .       0  .  .
  1 [#] .       1 [.] .
  [ ] 1 cell differs
";
    sandbox
        .kote(&["stress", "solutions/copy/mine.rs"])
        .exits(1)
        .says(screen)
        .never_says("kote show");
    sandbox.kote(&["check"]).exits(1).says(screen);
    sandbox
        .kote(&["check", "--no-explain"])
        .exits(1)
        .says("[ ] 2 cells differ");
}

#[test]
fn wrong_answers_with_a_pattern_give_a_clue() {
    for (answer, clue) in [
        (format!("{RIGHT} + 2"), "too large by exactly 2"),
        (
            format!("if v.len() > 2 {{ -1 }} else {{ {RIGHT} }}"),
            "your answer is -1",
        ),
        (
            "v.iter().max().unwrap()".into(),
            "your answer is too small.",
        ),
    ] {
        sum("")
            .write(MINE, program(&answer))
            .kote(&["stress", MINE])
            .exits(1)
            .says(clue);
    }
    let sandbox = sum("");
    sandbox.write(MINE, program("v[0] * v.len() as i64"));
    sandbox.kote(&["stress", MINE]).exits(1).never_says("clue");
}

#[test]
fn state_that_outlives_a_set_is_pointed_out() {
    let total = |reset: &str| {
        format!(
            "fn main() {{ let mut sum = 0; for line in std::io::stdin().lines().skip(1) {{ {reset} sum += line.unwrap().parse::<u8>().unwrap(); println!(\"{{sum}}\"); }} }}"
        )
    };
    Sandbox::new()
        .pair("sum", "1", "1\n1\n", "1\n")
        .write(
            "problems/sum/problem.toml",
            "input = \"\"\"\nT: 1..9\nrepeat T\n  n: 1..9\n\"\"\"\n",
        )
        .write("solutions/sum/reference/each.rs", total("sum = 0;"))
        .write(MINE, total(""))
        .kote(&["stress", MINE])
        .exits(1)
        .says("each test set passes when it is the only one");
}

#[test]
fn a_loop_without_end_is_shrunk_and_not_called_slow() {
    let sandbox = sum("time_limit = 0.2\n");
    sandbox.write(
        MINE,
        program(&format!(
            "{{ while std::hint::black_box(v.len()) > 1 {{}} {RIGHT} }}"
        )),
    );
    sandbox
        .kote(&["stress", MINE])
        .exits(1)
        .says("\n    2\n    0 0\n")
        .says("a loop that never ends")
        .never_says("how the time grows");
}

#[test]
fn a_mistake_is_named_across_languages_and_in_korean() {
    if have(&["python3"]) {
        let path = "tests/data/faults/grid-shortest-path/never-goes-up.rs";
        let changes = [
            ("(1, 0), (1, 0)", "(1, 0), (-1, 0)"),
            ("c as i32, 0)", "c as i32, 1)"),
        ];
        let ran = stress_changed(path, &changes, "grid-shortest-path", "ko");
        ran.exits(1)
            .says("가장 작은 반례")
            .says("똑같이 동작합니다: counts-cells");
    }
}

#[test]
fn what_is_plainly_wrong_in_a_python_search_is_told() {
    if have(&["python3"]) {
        let path = "tests/data/faults/cabbage-patches/joins-diagonals.py";
        stress_changed(path, &[], "cabbage-patches", "en")
            .exits(1)
            .says("your search, watched on")
            .says(" ! ");
    }
}
