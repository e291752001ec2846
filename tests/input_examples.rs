//! Known inputs: what is refused and why, what the shapes are, and how they are drawn.

use kote::input::{Description, Instance, Request, Size};
use kote::report::figure::draw;
use kote::value::{Param, Signature, Type};

const MAZE: &str = "R C: 1..9\nboard: grid R x C of . # S G\n count S = 1\n count G = 1";
const GRAPH: &str = "N: 1..9, M: 0..99\nlinks: edges M on 1..N";
const CLICKS: &str = "R C: 1..9\nboard: grid R x C of . *\nK: 1..9\nclicks: cells K in R x C";

fn parse(text: &str) -> Description {
    Description::parse(text, None).unwrap()
}

fn graph(rules: &str) -> String {
    format!("{GRAPH}\n {}", rules.replace(", ", "\n "))
}

fn generate(text: &str, shape: &str, with: &[(&str, i64)]) -> kote::error::Result<String> {
    let with = with
        .iter()
        .map(|(name, value)| (name.to_string(), *value))
        .collect();
    parse(text).generate(&Request {
        shape: shape.into(),
        seed: 1,
        size: Size::Percent(100),
        with,
    })
}

fn smaller(text: &str, input: &str) -> Vec<String> {
    let description = parse(text);
    let instance = description.read(input).unwrap();
    description
        .smaller(&instance)
        .map(|next| description.write(&next))
        .collect()
}

fn drawn(text: &str, input: &str) -> String {
    let description = parse(text);
    let figures = description.figures(&description.read(input).unwrap());
    let lines = figures.iter().flat_map(|figure| draw(figure, 60));
    lines
        .map(|line| format!("\n{}", anstream::adapter::strip_str(&line)))
        .collect()
}

#[test]
fn an_invalid_input_is_told_by_line_and_cause() {
    let walk =
        "N: 2..5\nm: grid N x N of 1 0\n at (0, 0) is 1\n path from (0, 0) to (N-1, N-1) through 1";
    let sets = "repeat 1..2 until 0\n N: 1..9\n total N <= 10";
    let cases = [
        (MAZE, "0 2\n", "line 1: R: 0 is not in 1..9"),
        (MAZE, "1\nSG\n", "line 1: R C: expected 2 values, found 1"),
        (MAZE, "1 two\n", "line 1: R C: `two` is not an integer"),
        (
            MAZE,
            "2 2\nSG\n.\n",
            "line 3: board: expected 2 values, found 1",
        ),
        (MAZE, "2 2\nSG\n", "line 3: board: the input ends too early"),
        (
            MAZE,
            "2 2\nSG\n.x\n",
            "line 3: board: `x` is not one of: . # S G",
        ),
        (
            MAZE,
            "2 2\nSG\n.S\n",
            "line 3: board: `count S = 1` does not hold: found 2",
        ),
        (
            MAZE,
            "1 2\nSG\n\n..\n",
            "line 4: the input should have ended before `..`",
        ),
        (
            walk,
            "2\n01\n11\n",
            "line 2: m: row 0, column 0 is `0`, and must be `1`",
        ),
        (
            walk,
            "2\n10\n01\n",
            "line 2: m: `path from (0, 0) to (N-1, N-1) through 1` does not hold",
        ),
        (
            CLICKS,
            "1 2\n..\n2\n0 1\n1 0\n",
            "line 5: clicks: 1 is not in 0..0",
        ),
        (
            GRAPH,
            "3 2\n1 2\n2 1\n",
            "line 3: links: edge 2 repeats edge 1",
        ),
        (
            GRAPH,
            "3 1\n2 2\n",
            "line 2: links: an edge joins node 2 to itself",
        ),
        (
            &graph("connected"),
            "3 1\n1 2\n",
            "line 2: links: node 3 is not connected to node 1",
        ),
        (
            &graph("acyclic"),
            "3 3\n1 2\n2 3\n3 1\n",
            "line 2: links: the edges form a cycle",
        ),
        (
            &graph("forest"),
            "3 3\n1 2\n2 3\n3 1\n",
            "line 4: links: the edge 3 1 closes a cycle",
        ),
        (
            &graph("forest, directed"),
            "3 2\n1 2\n3 2\n",
            "line 3: links: node 2 has a second parent",
        ),
        (
            &graph("ascending"),
            "2 1\n2 1\n",
            "line 2: links: in the edge 2 1, the smaller node must come first",
        ),
        (
            "N: 2..2\nm: matrix N of 0 1\n symmetric",
            "2\n0 1\n0 0\n",
            "line 3: m: the values at (1, 0) and (0, 1) differ",
        ),
        (
            "a: 1..5\nb: 1..5\nrequire a != b",
            "2\n2\n",
            "line 2: `a != b` does not hold",
        ),
        (
            "r: rows 2 of a: 1..5, b: 1..a",
            "2 2\n3 4\n",
            "line 2: r: 4 is not in 1..3",
        ),
        (
            "a: list 3 of 1..5\n distinct",
            "1 2 1\n",
            "line 1: a: item 3 is the same as item 1",
        ),
        (
            "a: list 3 of 1..5\n sorted",
            "1 3 2\n",
            "line 1: a: item 3 is smaller than the one before it",
        ),
        (
            "hidden L: 2..3\nw: words 2 x L of a..z",
            "ab\nabc\n",
            "line 2: w: `abc` has 3 letters, and must have 2",
        ),
        (
            sets,
            "5\n6\n0\n",
            "line 2: `total N <= 10` does not hold: the sum reaches 11",
        ),
        (sets, "5\n", "line 2: the closing line `0` is missing"),
        (sets, "1\n1\n1\n0\n", "line 1: sets: 3 is not in 1..2"),
        (
            "T: 1..3\nrepeat T\n N: 1..9",
            "2\n5\n",
            "line 3: expected 2 sets, found 1",
        ),
    ];
    for (text, input, wanted) in cases {
        assert_eq!(parse(text).read(input).unwrap_err().headline(), wanted);
    }
}

#[test]
fn a_wrong_description_is_told_by_line_and_cause() {
    let cases = [
        (
            "N: 1..M",
            "line 1: `M` is not the name of an earlier number",
        ),
        ("\nN: 5..1", "line 2: the range 5..1 is empty"),
        ("N: 1..5\nN: 1..5", "line 2: the name `N` is used twice"),
        (
            "N: 1..10^30",
            "line 1: this arithmetic divides by zero or is too large",
        ),
        (
            "g: grid 2 by 2 of . #",
            "line 1: expected `x`, found `by 2 of . #`",
        ),
        (
            "g: grid 2 x 2 of 0 -1",
            "line 1: the cells of `g` are wider than one character, so it must be a `spaced grid`",
        ),
        (
            "g: grid 2 x 2 of . #\n count S = 1",
            "line 2: `S` is not one of: . #",
        ),
        (
            "a: list 2 of 1..5\n directed",
            "line 2: `directed` is not a rule for the line above, which takes: distinct, sorted, first, sum",
        ),
        (
            "repeat 2\nN: 1..5",
            "line 2: every line after `repeat` belongs to a set and must be indented",
        ),
        (
            "hidden N: 1..5\nK: 1..N",
            "line 1: `N` is not in the input, and is not the size of anything in it",
        ),
        ("// nothing", "line 1: nothing is described here"),
    ];
    for (text, wanted) in cases {
        assert_eq!(
            Description::parse(text, None).unwrap_err().headline(),
            wanted
        );
    }
}

#[test]
fn a_function_is_read_by_its_parameters() {
    let param = |name: &str, ty: &str| Param {
        name: name.into(),
        ty: ty.parse().unwrap(),
    };
    let params = vec![param("maps", "string[]"), param("k", "int")];
    let signature = Signature {
        name: "solution".into(),
        params,
        returns: Type::Int,
    };
    let parse = |text| Description::parse(text, Some(&signature));
    let description = parse("R C: 1..3, k: 1..R\nmaps: grid R x C of . X").unwrap();
    let instance: Instance = description.read("['.X', '..',\n 'XX']\n3\n").unwrap();
    assert_eq!(
        (instance.number("R"), instance.number("C")),
        (Some(3), Some(2))
    );
    assert_eq!(description.write(&instance), "[\".X\",\"..\",\"XX\"]\n3\n");

    let refusal = |input| description.read(input).unwrap_err().headline();
    assert_eq!(refusal("['.X',\n'..']\n3\n"), "line 3: k: 3 is not in 1..2");
    assert_eq!(
        refusal("['.X', '.']\n1\n"),
        "line 1: maps: row 1: expected 2 values, found 1"
    );
    assert!(
        parse("k: 1..3")
            .unwrap_err()
            .cause
            .contains("`maps` is not described")
    );
    assert!(
        parse("k: 1..3\nmaps: list k of 1..3")
            .unwrap_err()
            .cause
            .contains("of type string[]")
    );
}

#[test]
fn shapes_are_what_they_are_called() {
    let board = |shape| {
        generate(MAZE, shape, &[("R", 5), ("C", 5)])
            .unwrap()
            .replace('\n', " ")
    };
    assert_eq!(board("winding"), "5 5 S.... ####. ..... .#### ....G ");
    assert_eq!(board("spiral"), "5 5 S.... ####. ..G#. .###. ..... ");
    assert_eq!(board("islands"), "5 5 S#.#. ##### .#.#. ##### .#.#G ");
    assert_eq!(board("blocked"), "5 5 S.... ..... ..... ....# ...#G ");
    assert_eq!(generate(MAZE, "one-row", &[]).unwrap(), "1 9\nS.......G\n");
    assert_eq!(
        generate(&graph("directed"), "chain", &[("N", 4)]).unwrap(),
        "4 3\n1 2\n2 3\n3 4\n"
    );
    assert_eq!(generate(GRAPH, "empty", &[]).unwrap(), "9 0\n");
    assert_eq!(generate("a b: 0..7", "far", &[]).unwrap(), "0 7\n");
    let star = parse(GRAPH)
        .read(&generate(GRAPH, "star", &[]).unwrap())
        .unwrap()
        .graph("links")
        .unwrap();
    assert!(star.edges.len() == 8 && star.edges.iter().all(|edge| edge.from.min(edge.to) == 1));
}

#[test]
fn an_impossible_request_says_why() {
    let cause = |shape, with| generate(MAZE, shape, with).unwrap_err().cause;
    assert!(cause("chain", &[]).contains("no shape `chain`"));
    assert!(cause("random", &[("Z", 1)]).contains("`Z`"));
    assert!(cause("random", &[("R", 10)]).ends_with("R: 10 is not in 1..9"));
    assert!(cause("random", &[("R", 1), ("C", 1)]).contains("`count G = 1` does not hold"));
}

#[test]
fn shrinking_keeps_dependent_values_in_step() {
    let has = |text: &str, input, wanted: &str| {
        assert!(
            smaller(text, input).contains(&wanted.to_owned()),
            "{wanted}"
        )
    };
    has(MAZE, "2 3\nS#.\n..G\n", "1 3\nS#G\n");
    has(CLICKS, "3 1\n.\n.\n*\n2\n2 0\n0 0\n", "2 1\n.\n*\n1\n1 0\n");
    has(GRAPH, "4 2\n1 2\n3 4\n", "3 1\n2 3\n");
    has(GRAPH, "3 2\n1 2\n2 3\n", "2 1\n1 2\n");
    has(
        "N: 2..9, s: 1..N\nt: tree on 1..N",
        "4 4\n1 2\n2 3\n2 4\n",
        "3 3\n1 2\n1 3\n",
    );
    has("T: 1..9\nrepeat T\n N: 1..9", "3\n7\n8\n9\n", "2\n7\n9\n");
    assert_eq!(smaller(MAZE, "1 2\nSG\n"), [""; 0]);
}

#[test]
fn a_grid_is_drawn_with_numbers_and_clicks() {
    let wanted = "
board (2×3)
   0  1  2
0  . [.] *
1  .  .  .
[ ] clicks: (0, 1)";
    assert_eq!(drawn(CLICKS, "2 3\n..*\n...\n1\n0 1\n"), wanted);
}

#[test]
fn a_graph_is_drawn_with_lines() {
    let wanted = "
links (6 nodes, 5 edges)
1───2   4───5   6
│ ╱
3
also: 2 ─ 1";
    assert_eq!(
        drawn(&graph("multi"), "6 5\n1 2\n2 3\n3 1\n4 5\n2 1\n"),
        wanted
    );
    let wanted = "
links (3 nodes, 3 edges)
1───5──→2
↑     ╱
7   10
│ ↙
3";
    assert_eq!(
        drawn(
            &graph("directed, weight 1..10"),
            "3 3\n1 2 5\n2 3 10\n3 1 7\n"
        ),
        wanted
    );
}

#[test]
fn the_examples_of_the_manual_are_descriptions() {
    let blocks = include_str!("../docs/input.md").split("```text\n").skip(1);
    let examples: Vec<&str> = blocks
        .filter_map(|block| block.split("```").next())
        .collect();
    assert_eq!(examples.len(), 7);
    for example in examples {
        generate(example, "random", &[]).unwrap();
    }
}
