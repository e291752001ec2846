//! Drafts: what is read from statements, what is learnt from examples, and `describe` itself.

use kote::input::{Description, Request, Size};
use kote::workspace::Workspace;
use proptest::prelude::*;

use crate::support::{Sandbox, seeded};

/// `params` is written `n: int; rows: int[][]`, and empty for standard input.
fn problem(params: &str, statement: &str, examples: &[&str]) -> Sandbox {
    let sandbox = Sandbox::new();
    for (index, input) in examples.iter().enumerate() {
        sandbox.pair("p", &format!("example-{index}"), input, "1\n");
    }
    let param = |param: &str| {
        let (name, ty) = param.split_once(": ").unwrap();
        format!("{{ name = '{name}', type = '{ty}' }}")
    };
    if !params.is_empty() {
        let params = Vec::from_iter(params.split("; ").map(param)).join(", ");
        let manifest = format!("# mine\n[function]\nparams = [{params}]\nreturns = 'int'\n");
        sandbox.write("problems/p/problem.toml", manifest);
    }
    sandbox.write("problems/p/statement.md", statement);
    sandbox
}

/// Without its comments, and with `; ` between its lines.
fn draft(params: &str, statement: &str, examples: &[&str]) -> String {
    let ran = problem(params, statement, examples).kote(&["describe", "p"]);
    let lines = ran.exits(0).stdout.lines();
    Vec::from_iter(lines.map(|line| line.split("  //").next().unwrap().trim())).join("; ")
}

#[test]
fn limits_are_read_in_korean() {
    let cases = [
        ("n: int", "1 ≤ n ≤ 200", "7", "n: 1..200"),
        ("n: int", "1 ≤ n ≤ 1,000", "7", "n: 1..1000"),
        ("n: int", "n은 2, 3, 4 중 하나입니다.", "3", "n: 2..4"),
        (
            "n: int",
            "n은 1 이상 100,000 이하인 자연수입니다.",
            "7",
            "n: 1..100000",
        ),
        (
            "n: int",
            "n은 2 이상 10억 미만입니다.",
            "7",
            "n: 2..999999999",
        ),
        ("n: long", "0 ≤ n ≤ 2 x 10^13", "7", "n: 0..20000000000000"),
        (
            "a: int; b: int",
            "1 ≤ b < a ≤ 50",
            "5\n2",
            "a: 2..50; b: 1..a-1",
        ),
        (
            "seats: int[]",
            "- seats의 길이는 2 이상 30 이하입니다.\n- seats의 원소는 1 이상 500 이하입니다.\n- 중복되는 번호는 없습니다.",
            "[4,90,2]",
            "seats: list 2..30 of 1..500; distinct",
        ),
        (
            "s: string",
            "s는 길이 1 이상 80 이하이며, 알파벳 소문자로만 이루어져 있습니다.",
            "\"ab\"",
            "s: word 1..80 of a..z",
        ),
        (
            "k: int; boxes: int[]",
            "1 ≤ k ≤ boxes의 길이 ≤ 40\n-5 ≤ boxes[i] ≤ 5",
            "2\n[1,-2,3]",
            "hidden boxes_size: 1..40; k: 1..boxes_size; boxes: list boxes_size of -5..5",
        ),
        (
            "n: int; wires: int[][]",
            "3 ≤ n ≤ 60\nwires의 길이는 n-1입니다.\nwires의 원소는 [u, v] 형태의 간선입니다.\n1 ≤ u, v ≤ n",
            "4\n[[1,2],[4,2],[3,1]]",
            "n: 3..60; wires: tree on 1..n",
        ),
        (
            "side: string",
            "side는 \"north\" 또는 \"south\"입니다.",
            "\"north\"",
            "side: text \"{north|south}\"",
        ),
        (
            "log: string[]",
            "1 ≤ log의 길이 ≤ 50\nlog의 원소는 \"시각 번호 상태\" 형식입니다.",
            "[\"07:15 2048 IN\",\"09:40 0016 OUT\"]",
            "log: texts 1..50 of \"{00:00..23:59} {0000..9999} {IN|OUT}\"",
        ),
        (
            "weights: int[]; cap: int",
            "짐의 무게를 담은 배열 weights와 수레의 한도 cap이 주어집니다.\n\n제한사항\n\n짐은 1개 이상 900개 이하입니다.\n수레의 한도는 10 이상 300 이하입니다.\n짐의 무게는 5kg 이상 70kg 이하입니다.",
            "[20,30]\n60",
            "cap: 10..300; weights: list 1..900 of 5..70",
        ),
    ];
    for (params, statement, example, wanted) in cases {
        assert_eq!(draft(params, statement, &[example]), wanted, "{statement}");
    }
}

#[test]
fn limits_are_read_in_english() {
    let statement = "Constraints:\n\n- `2 <= nums.length <= 10^4`\n- `-100 <= nums[i] <= 100`\n\
        - All the values of `nums` are unique.\n- `k` is between 1 and 50.";
    assert_eq!(
        draft("nums: int[]; k: int", statement, &["[5,-1,9]\n7"]),
        "k: 1..50; nums: list 2..10000 of -100..100; distinct"
    );
    let statement = "1 <= s.length <= 30\n\ns consists of lowercase English letters and digits.";
    assert_eq!(
        draft("s: string", statement, &["\"a1\""]),
        "s: word 1..30 of a..z 0..9"
    );
    let statement = r"## Input

The first line has $N$ and $K$ ($1 \le K \le N \le 10^5$). Then come $A_1, \ldots, A_N$ ($0 \le A_i \le 99$).";
    assert_eq!(
        draft("", statement, &["3 2\n5 70 6\n"]),
        "N: 1..100000, K: 1..N; A: list N of 0..99"
    );
}

#[test]
fn steps_sums_times_and_names_are_read() {
    let cases = [
        (
            "n: int",
            "4 ≤ n ≤ 400\nn은 4의 배수입니다.",
            "8",
            "n: 4..400 by 4",
        ),
        ("n: int", "2 <= n <= 400\nn is even.", "8", "n: 2..400 by 2"),
        (
            "n: int",
            "4 ≤ n ≤ 400\nn은 5의 배수입니다.",
            "8",
            "n: 4..400",
        ),
        (
            "a: int[]",
            "1 ≤ a의 길이 ≤ 9\n1 ≤ a의 원소 ≤ 7\na의 원소의 합은 7입니다.",
            "[3,4]",
            "a: list 1..9 of 1..7; sum = 7",
        ),
        (
            "k: int; a: int[]",
            "1 ≤ k ≤ 50\n1 ≤ a의 길이 ≤ 9\n1 ≤ a의 원소 ≤ 70\nk ≤ a의 원소의 합",
            "5\n[3,4]",
            "k: 1..50; a: list 1..9 of 1..70; sum >= k",
        ),
        (
            "log: string[]",
            "1 ≤ log의 길이 ≤ 9\nlog의 시각은 08:30부터 17:00까지입니다.",
            r#"["09:10","12:45"]"#,
            r#"log: texts 1..9 of "{08:30..17:00}""#,
        ),
        (
            "keys: string",
            "keys는 길이가 1 이상 9 이하인 소문자 문자열이며 중복이 없습니다.",
            r#""abc""#,
            "keys: word 1..9 of a..z; different",
        ),
        (
            "box: int[]",
            "box는 [가로, 세로, 높이] 형태입니다.\n1 ≤ box의 원소 ≤ 9",
            "[3,4,1]",
            "box: list 3 of 1..9",
        ),
        (
            "board: int[][]",
            "1 ≤ board의 원소 ≤ 50",
            "[[3,4,1],[9,9,2]]",
            "board: grid 1..8 x 1..8 of 1..50",
        ),
    ];
    for (params, statement, example, wanted) in cases {
        assert_eq!(draft(params, statement, &[example]), wanted);
    }
    let teams = "[\"ann\",\"bo\",\"cy\",\"di\"]\n[\"none\",\"ann\",\"ann\",\"bo\"]";
    let drafted = draft("staff: string[]; boss: string[]", "", &[teams]);
    assert!(
        drafted.contains("; distinct; boss: texts") && drafted.ends_with(r#""{staff}" or "none""#),
        "{drafted}"
    );
}

#[test]
fn a_promise_that_no_line_says_is_quoted() {
    let statement = "1 ≤ a의 길이 ≤ 9\n1 ≤ a의 원소 ≤ 7\na에는 반드시 봉우리가 하나 있습니다.";
    assert_eq!(
        draft("a: int[]", statement, &["[3,4,1]"]),
        "a: list 1..9 of 1..7; // the statement also says: a에는 반드시 봉우리가 하나 있습니다."
    );
}

#[test]
fn a_limit_that_an_example_breaks_is_not_believed() {
    assert_eq!(draft("n: int", "5 ≤ n ≤ 200", &["3"]), "n: 1..200");
    let statement = "a의 길이는 1 이상 9 이하입니다.\n1 ≤ a[i] ≤ 9\n중복되는 원소는 없습니다.";
    assert_eq!(
        draft("a: int[]", statement, &["[2,2]"]),
        "a: list 1..9 of 1..9"
    );
}

#[test]
fn the_layout_of_standard_input_is_learnt_from_examples() {
    let cases: [(&[&str], &str); 8] = [
        (&["4\n5 1 7 30\n"], "N: 1..8; values: list N of 1..60"),
        (
            &["2 3\n.#.\n##.\n"],
            "N: 1..8, M: 1..8; board: grid N x M of # .",
        ),
        (
            &["2 4\n1011\n0010\n"],
            "N: 1..8, M: 1..8; board: grid N x M of 0 1",
        ),
        (
            &["5 3\n1 2\n4 2\n5 3\n"],
            "N: 1..10, M: 1..8; table: edges M on 1..N",
        ),
        (
            &["2\n3\n10 20 30\n2\n40 50\n"],
            "T: 1..9; repeat T; N: 1..8; values: list N of 1..100",
        ),
        (
            &["20 30\n40 10\n0 0\n"],
            "repeat 1..4 until 0 0; A: 1..80, B: 1..60",
        ),
        (
            &["3\npush 15\npop\npush 2\n"],
            "N: 1..8; lines: texts N of \"pop\" or \"push {1..15}\"",
        ),
        (
            &["3\n7\n3 8\n8 1 0\n"],
            "N: 1..8; table: lists N x 1..N of 0..16; triangle",
        ),
    ];
    for (examples, wanted) in cases {
        assert_eq!(draft("", "", examples), wanted, "{examples:?}");
    }
}

#[test]
fn the_draft_of_every_built_in_problem_takes_its_cases_and_makes_inputs() {
    let sandbox = Sandbox::new();
    let workspace = Workspace::open(Some(sandbox.root())).unwrap();
    for id in workspace.ids() {
        let (problem, ran) = (
            workspace.problem(&id).unwrap(),
            sandbox.kote(&["describe", &id]),
        );
        let draft = &ran.exits(0).says("description of its own").stdout;
        let description = Description::parse(draft, problem.signature.as_ref()).unwrap();
        for case in &problem.cases {
            let read = description.read(&problem.clean(case).unwrap().input.text().unwrap());
            assert!(read.is_ok(), "{id}, {}: {read:?}\n{draft}", case.name);
        }
        let request = Request {
            shape: "random".into(),
            seed: 1,
            size: Size::UpTo(5),
            with: Default::default(),
        };
        assert!(description.generate(&request).is_ok(), "{id}\n{draft}");
    }
}

#[test]
fn a_saved_draft_becomes_the_description_and_overwrites_nothing() {
    let sandbox = problem("n: int", "1 ≤ n ≤ 200", &["7"]);
    sandbox
        .kote(&["describe", "problems/p"])
        .exits(0)
        .says("kote describe p --save");
    sandbox
        .kote(&["describe", "p", "--save"])
        .exits(0)
        .says("saved as problems/p/problem.toml");
    let saved = sandbox.read("problems/p/problem.toml");
    assert!(
        saved.contains("# mine") && saved.contains("n: 1..200\n"),
        "{saved}"
    );
    let problem = Workspace::open(Some(sandbox.root()))
        .unwrap()
        .problem("p")
        .unwrap();
    assert!(problem.description.unwrap().read("201\n").is_err());
    sandbox
        .kote(&["describe", "p", "--save"])
        .exits(2)
        .says("already describes");
    assert_eq!(sandbox.read("problems/p/problem.toml"), saved);
}

#[test]
fn what_cannot_be_drafted_says_what_to_give_instead() {
    let sandbox = problem("x: float", "", &["0.5"]);
    sandbox.kote(&["describe", "p"]).exits(2).says("--gen FILE");
    let sandbox = problem("", "", &["1\n\n\n2\nx\n\n3 4\n", "y z\n"]);
    sandbox
        .kote(&["describe", "p"])
        .exits(2)
        .says("fit no input format")
        .says("--gen FILE");
    sandbox
        .kote(&["describe", "nowhere"])
        .exits(2)
        .says("no problem named");
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_draft_accepts_its_examples(
        examples in prop::collection::vec("(([0-9]|-?[1-9][0-9]|[a#.:{\"]{1,3}|09:30)( [0-4]){0,3}\n){1,5}", 1..3),
        statement in "([NMA_i0-9≤<=,()^*|-]| |이상|이하|의 길이|min|\n){0,40}",
    ) {
        let examples = Vec::from_iter(examples.iter().map(String::as_str));
        let ran = problem("", &statement, &examples).kote(&["describe", "p"]);
        if ran.code != Some(0) {
            ran.exits(2).says("fit no input format");
            return Ok(());
        }
        let description = Description::parse(&ran.stdout, None).unwrap();
        for example in examples {
            prop_assert!(description.read(example).is_ok(), "{}", ran.stdout);
        }
    }
}
