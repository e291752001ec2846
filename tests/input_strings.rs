//! Sizes as ranges, borders, permutations and strings made of fields.

use kote::input::{Description, Request, Size};

const LOG: &str = r#"records: texts 1..9 of "{00:00..23:59} {0000..9999} {IN|OUT}""#;
const GIFTS: &str =
    "N: 2..9\nnames: words N x 1..5 of a..z\ngift: text \"{names} {names}\"\n different";
const LEAVERS: &str = "all: words 3 x 1 of a..z\nsome: texts 2 of \"{all}\"\n once";
const WALLED: &str = "R C: 3..9\nboard: grid R x C of . #\n border #";

fn refusal(text: &str, input: &str) -> String {
    let read = Description::parse(text, None).unwrap().read(input);
    read.err().map_or(String::new(), |error| error.headline())
}

#[test]
fn each_rule_accepts_what_it_says_and_nothing_else() {
    let cases = [
        (LOG, "07:15 2048 IN\n23:59 0001 OUT\n", ""),
        (
            LOG,
            "07:15 2048 IN\n07:60 2048 IN\n",
            "line 2: records: `07:60 2048 IN` does not have",
        ),
        (LOG, "7:15 2048 IN\n", "does not have the form"),
        (LOG, "07:15 248 IN\n", "does not have the form"),
        (LOG, "07:15 2048 INN\n", "does not have the form"),
        (GIFTS, "2\nann\nan\nan ann\n", ""),
        (GIFTS, "2\nann\nbo\nann cy\n", "does not have the form"),
        (GIFTS, "2\nann\nbo\nbo bo\n", "is the same as"),
        (LEAVERS, "a\nb\na\na\na\n", ""),
        (LEAVERS, "a\nb\na\nb\nb\n", "more often"),
        (WALLED, "3 3\n###\n#.#\n###\n", ""),
        (
            WALLED,
            "3 3\n###\n#..\n###\n",
            "line 3: board: row 1, column 2 is `.`",
        ),
        ("N: 1..9\np: permutation of 0..N-1", "3\n2 0 1\n", ""),
        (
            "N: 1..9\np: permutation of 0..N-1",
            "3\n2 0 2\n",
            "item 3 is the same as item 1",
        ),
        ("a: list 2..3 of 1..9", "1 2 3\n", ""),
        ("a: list 2..6 by 2 of 100..900 by 100", "100 900\n", ""),
        (
            "a: list 2..6 by 2 of 1..9",
            "1 2 3\n",
            "3 is not a multiple of 2",
        ),
        ("n: -9..9 by 3", "-4\n", "-4 is not a multiple of 3"),
        ("n: 1..9\na: list 2 of 0..9\n sum = n", "5\n1 4\n", ""),
        (
            "n: 1..9\na: list 2 of 0..9\n sum = n",
            "5\n1 5\n",
            "sum = n",
        ),
        ("a: list 2 of -9..9\n sum <= 3", "-1 -5\n", ""),
        (
            "repeat 1..3 until \"end\"\n  s: word 2 of a..z",
            "ab\nend\n",
            "",
        ),
        (
            "a: list 2..3 of 1..9",
            "1 2 3 4\n",
            "a.size: 4 is not in 2..3",
        ),
        ("a: list 2 of 0..9\n first 1", "0 1\n", "0 is not in 1..1"),
        ("t: lists 2 x 1..9 of 0..9\n triangle", "1\n2 3\n", ""),
        (
            "t: lists 2 x 1..9 of 0..9\n triangle",
            "1 2\n3\n",
            "found 2",
        ),
        ("s: word 1..9 of a..z space", "a b\n", ""),
        (
            "N: 2..9\nt: tree on 1..N\n rooted",
            "2\n2 1\n",
            "node 1 is the root",
        ),
        (r#"u: text "a://\{{1..9}\}" // why"#, "a://{7}\n", ""),
    ];
    for (text, input, wanted) in cases {
        let said = refusal(text, input);
        assert!(
            said.contains(wanted) && said.is_empty() == wanted.is_empty(),
            "{input}: {said}"
        );
    }
}

#[test]
fn generated_inputs_keep_their_steps_and_sums() {
    let texts = [
        "n: 6..999 by 6\np: permutation of 1..n",
        "a: list 1..50 of 150..9999 by 100",
        "a: list 1..10 of 1..10\n sum = 10",
        "n: 1..10\na: list 11 of 0..n\n sum = n",
        "k: 0..1000\na: list 1..99 of 0..1000\n sum >= k",
    ];
    for text in texts {
        let description = Description::parse(text, None).unwrap();
        for seed in 0..60 {
            let request = Request {
                shape: "random".into(),
                seed,
                size: [Size::UpTo(3), Size::UpTo(16), Size::Percent(100)][seed as usize % 3],
                with: Default::default(),
            };
            let input = description.generate(&request).unwrap();
            assert_eq!(refusal(text, &input), "", "{text}: {input}");
        }
    }
}

#[test]
fn a_wrong_template_is_told_by_its_cause() {
    let cases = [
        (r#"s: text "{1..9""#, "brace"),
        ("s: text hello", "expected `\""),
        (r#"s: text "{names}""#, "`names` is not the name"),
        (r#"s: text "{9..1}""#, "is empty"),
        (r#"s: texts 2 of "a", "b""#, "one template"),
    ];
    for (text, wanted) in cases {
        let error = Description::parse(text, None).unwrap_err();
        assert!(error.cause.contains(wanted), "{text}: {error}");
    }
}

#[test]
fn small_inputs_favour_ties_neighbours_and_the_bounds() {
    let description = Description::parse("a: list 6 of 1..10^9", None).unwrap();
    let list = |seed| {
        let request = Request {
            shape: "random".into(),
            seed,
            size: Size::UpTo(6),
            with: Default::default(),
        };
        let instance = description.read(&description.generate(&request).unwrap());
        instance.unwrap().list("a").unwrap()
    };
    let lists = Vec::from_iter((0..400).map(list));
    let apart = |list: &[i64], gap: i64| {
        (1..6).any(|at| {
            list[at] > 1000 && list[at] < 999_000_000 && list[..at].contains(&(list[at] - gap))
        })
    };
    let count = |holds: &dyn Fn(&Vec<i64>) -> bool| lists.iter().filter(|it| holds(it)).count();
    // Evenly drawn values would show none of these.
    assert!(count(&|list| apart(list, 0)) >= 10);
    assert!(count(&|list| apart(list, 1)) >= 3);
    assert!(count(&|list| list.contains(&1_000_000_000)) >= 10);
    assert!(count(&|list| list.contains(&1)) >= 10);
}
