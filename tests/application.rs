//! What the use cases owe to every caller.

use crate::support::{Sandbox, have};

fn summing(answer: &str) -> String {
    format!("v = [int(x) for x in open(0).read().split()][1:]\nprint({answer})\n")
}

#[test]
fn two_solutions_keep_their_own_failing_inputs() {
    if !have(&["python3"]) {
        return;
    }
    let sandbox = Sandbox::new();
    let description = "input = \"\"\"\nN: 1..9\nv: list N of 0..9\n\"\"\"\n";
    sandbox
        .pair("sum", "example", "1\n0\n", "0\n")
        .write("problems/sum/problem.toml", description)
        .write("solutions/sum/reference/sum.py", summing("sum(v)"))
        .write("solutions/sum/a.py", summing("sum(v) - 7 * (7 in v)"))
        .write("solutions/sum/b.py", summing("sum(v) - 4 * (4 in v)"));
    sandbox.kote(&["stress", "solutions/sum/a.py"]).exits(1);
    sandbox.kote(&["stress", "solutions/sum/b.py"]).exits(1);
    let rerun = |file| sandbox.kote(&["check", file, "--case", "stress"]);
    rerun("solutions/sum/a.py").says("expected 7, got 0");
    rerun("solutions/sum/b.py").says("expected 4, got 0");

    // A file that has none of its own is tried on the last one found.
    sandbox.write("solutions/sum/c.py", summing("1"));
    rerun("solutions/sum/c.py").says("expected 4, got 1");
}

const IN_PLACE: &str = r#"<h2><a href="https://leetcode.com/problems/turn-the-row/">90004. Turn the Row</a></h2>
<p>Reverse <code>row</code> in-place.</p>
<pre><strong>Input:</strong> row = ["a","b","c"]
<strong>Output:</strong> ["c","b","a"]
</pre>"#;

#[test]
fn import_takes_the_in_place_methods_that_check_takes() {
    let solutions = [
        (
            "python3",
            "py",
            "class Solution:\n    def turn(self, row: List[str]) -> None:\n        row.reverse()\n",
        ),
        (
            "node",
            "js",
            "/** @return {void} */\nvar turn = function (row) { row.reverse(); };",
        ),
        (
            "g++",
            "cpp",
            "class Solution { public: void turn(vector<char>& row) { reverse(row.begin(), row.end()); } };",
        ),
    ];
    for (_, extension, source) in solutions.iter().filter(|(tool, ..)| have(&[tool])) {
        let sandbox = Sandbox::new();
        sandbox
            .write("90004-turn-the-row/README.md", IN_PLACE)
            .write(&format!("90004-turn-the-row/mine.{extension}"), source);
        sandbox.kote(&["import", "90004-turn-the-row"]).exits(0);
        assert_eq!(sandbox.kote(&["check", "--json"]).verdicts(), ["AC"]);
    }
}

#[test]
fn a_method_whose_answer_is_not_its_first_argument_is_still_refused() {
    let sandbox = Sandbox::new();
    let page = IN_PLACE.replace(r#"["c","b","a"]"#, "3");
    let source = "class Solution { public void turn(char[] row) {} }";
    sandbox
        .write("p/README.md", page)
        .write("p/Solution.java", source);
    sandbox.kote(&["import", "p"]).exits(2).says("in place");
}
