//! Stepping through a run, as the practice page asks for it.

use serde_json::{Value, json};

use crate::support::web::{Notices, Served};
use crate::support::{CHECKOUT, Sandbox, have};

struct Walk(Value);

fn ask(name: &str, source: &str, problem: Option<&str>, input: &str) -> Notices {
    let sandbox = Sandbox::new();
    sandbox.write(name, source);
    let arguments = json!({ "file": name, "problem": problem, "input": input });
    Served::new(&sandbox).call("walk", arguments)
}

fn walk(name: &str, source: &str, input: &str) -> Walk {
    Walk::of(&ask(name, source, None, input))
}

fn sample(name: &str) -> String {
    std::fs::read_to_string(format!("{CHECKOUT}/tests/data/steps/{name}")).unwrap()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

impl Walk {
    fn of(notices: &Notices) -> Self {
        Self(notices.last("walked")["steps"].clone())
    }

    fn steps(&self) -> &[Value] {
        list(&self.0["steps"])
    }

    fn site(&self, step: &Value) -> &Value {
        &self.0["sites"][step["site"].to_string()]
    }

    fn call(&self, step: &Value) -> &Value {
        &self.0["calls"][step["call"].as_u64().unwrap() as usize]
    }

    fn at_line(&self, line: usize) -> Vec<&Value> {
        Vec::from_iter((self.steps().iter()).filter(|it| self.site(it)["line"] == line))
    }

    fn spell(&self, item: &Value) -> String {
        let Some(number) = item.as_u64() else {
            return item.as_str().unwrap_or("…").to_owned();
        };
        let value = list(&self.0["values"][number as usize]);
        let items = Vec::from_iter(value[2..].iter().map(|it| self.spell(it)));
        format!("{}({})", value[0].as_str().unwrap(), items.join(" "))
    }

    fn variable(&self, step: &Value, name: &str) -> String {
        let at = list(&self.site(step)["names"])
            .iter()
            .position(|it| it == name);
        self.spell(at.map_or(&Value::Null, |at| &step["values"][at]))
    }

    fn printed(&self, step: &Value) -> &str {
        &self.0["output"].as_str().unwrap()[..step["printed"].as_u64().unwrap() as usize]
    }

    #[track_caller]
    fn ends(&self, line: usize, words: &str) {
        let ending = &self.0["ending"];
        assert_eq!(ending["line"], line, "{ending}");
        assert!(
            ending["message"].as_str().unwrap().contains(words),
            "{ending}"
        );
        assert_eq!(self.0["differs"], Value::Null);
    }
}

/// Each language's file does the same, in the forms that are hardest to hook. `particular` gives
/// the values whose spelling or presence differs.
fn forms(extension: &str, particular: &[(&str, &str)]) -> Walk {
    let name = format!("forms.{extension}");
    let source = sample(&name);
    let walk = walk(&name, &source, "3");
    assert_eq!(walk.0["source"], source);
    assert_eq!(walk.0["differs"], Value::Null);
    assert_eq!(walk.0["ending"]["message"], "The run is over.");
    // The 0 says that no getter and no `toString` was called.
    assert_eq!(walk.0["output"], "first 6\nsecond 0\n");

    let line_of = |words| 1 + source.lines().position(|it| it.contains(words)).unwrap();
    let here = walk.at_line(line_of(" here"))[0];
    assert_eq!(walk.printed(here), "first 6\n");
    let common = [
        ("n", "3"),
        ("touched", "0"),
        ("grid", "list(list(0 2 0) list(0 0 0))"),
        ("ages", "map(text(kim) 3)"),
        ("seen", "set(4)"),
        ("word", "text(한글 \"a\")"),
    ];
    for (name, value) in common.iter().chain(particular) {
        assert_eq!(walk.variable(here, name), *value, "{name}");
    }

    let in_fib = |it: &&Value| walk.site(it)["function"] == "fib";
    let returns = walk.steps().iter().filter(in_fib);
    let returns = returns.filter(|it| walk.site(it)["kind"] == "return");
    let told = returns.map(|step| {
        let result = walk.spell(list(&step["values"]).last().unwrap());
        let caller = &walk.steps()[walk.call(step)["from"].as_u64().unwrap() as usize];
        let (n, from) = (walk.variable(step, "n"), walk.variable(caller, "n"));
        format!("{from}>{n}={result} at {}", walk.call(step)["depth"])
    });
    assert_eq!(
        Vec::from_iter(told).join(", "),
        "2>1=1 at 3, 2>0=0 at 3, 3>2=1 at 2, 3>1=1 at 2, 3>3=2 at 1"
    );
    walk
}

#[test]
fn python_shows_each_kind_of_value_and_disturbs_none() {
    if have(&["python3"]) {
        let particular = [
            ("queue", "deque(tuple(1 2))"),
            ("stack", "list(7 9)"),
            ("point", "object(Point x 1 y 2)"),
            ("loud", "list(5)"),
            ("ring", "list(…)"),
            ("lazy", "…"),
        ];
        let uses = json!({ "heap": "heap", "queue": "queue", "stack": "stack" });
        assert_eq!(forms("py", &particular).0["uses"], uses);
    }
}

#[test]
fn java_shows_each_kind_of_value_and_disturbs_none() {
    if have(&["javac"]) {
        let particular = [
            ("queue", "list(list(1 2))"),
            ("stack", "deque(9 7)"),
            ("heap", "heap(1 3 2)"),
            ("point", "object(Point y 2 x 1)"),
            ("late", "1"),
            ("line", "null"),
            ("never", "…"),
            ("ring", "list(…)"),
        ];
        let uses = json!({ "queue": "queue", "stack": "front-stack" });
        assert_eq!(forms("java", &particular).0["uses"], uses);
    }
}

#[test]
fn cpp_shows_each_kind_of_value_and_disturbs_none() {
    if have(&["g++"]) {
        let particular = [
            ("queue", "queue(tuple(1 2))"),
            ("stack", "stack(7 9)"),
            ("heap", "heap(1 3 2)"),
            ("point", "object(Point x 1 y 2)"),
            ("sized", "list(list(0 1) list(1 2) list(? ?))"),
            ("counts", "list(0 0 0)"),
            ("never", "?"),
        ];
        let walk = forms("cpp", &particular);
        let corner = walk.variable(walk.steps().last().unwrap(), "map");
        assert!(corner.starts_with("list(list(0 2 0 0 ") && corner.len() < 2000);
    }
}

#[test]
fn javascript_shows_each_kind_of_value_and_disturbs_none() {
    if have(&["node"]) {
        let particular = [
            ("queue", "list(list(1 2))"),
            ("point", "object(Point x 1 y 2)"),
            ("loud", "object( value …)"),
            ("proxy", "…"),
        ];
        let walk = forms("js", &particular);
        assert_eq!(walk.variable(&walk.steps()[0], "n"), "…");
    }
}

/// The board stands at each visit when the variables hold that visit's cell.
fn moves_the_board(name: &str, source: &str) {
    let notices = ask(name, source, Some("maze-cells"), "2 3\n111\n001\n");
    assert!(notices.last("walked")["board"].is_string());
    let walk = Walk::of(&notices);
    assert_eq!(
        (&walk.0["output"], &walk.0["differs"]),
        (&json!("4\n"), &Value::Null)
    );
    let moves = walk
        .steps()
        .windows(2)
        .filter(|it| it[0]["search"] != it[1]["search"]);
    let told = moves.take(3).map(|it| {
        // The variables take the cell's numbers within the next two steps.
        let mut rest = walk
            .steps()
            .iter()
            .skip_while(|step| !std::ptr::eq(*step, &it[1]));
        let soon = rest.nth(2).unwrap();
        let [r, c] = ["r", "c"].map(|name| walk.variable(soon, name));
        format!("{} at {r} {c}", it[1]["search"])
    });
    assert_eq!(
        Vec::from_iter(told),
        ["[0,1] at 0 0", "[0,2] at 0 1", "[0,3] at 0 2"],
        "{name}"
    );
}

#[test]
fn the_board_moves_with_the_search_in_each_language() {
    for (program, extension) in [
        ("python3", "py"),
        ("javac", "java"),
        ("g++", "cpp"),
        ("node", "js"),
    ] {
        if have(&[program]) {
            let name = format!("maze.{extension}");
            moves_the_board(&name, &sample(&name));
        }
    }
}

#[test]
fn an_input_outside_the_rules_has_steps_but_no_board() {
    if have(&["python3"]) {
        let notices = ask("a.py", &sample("maze.py"), Some("maze-cells"), "1 2\n1x\n");
        assert_eq!(notices.last("walked")["board"], Value::Null);
        assert_eq!(Walk::of(&notices).0["output"], "0\n");
    }
}

#[test]
fn a_function_shows_its_arguments_and_what_it_returned() {
    if have(&["javac"]) {
        let source = "class Solution { int calls = 7;\n\
            public int solution(int n, int[][] computers) {\nreturn n + calls;\n} }";
        let walk = Walk::of(&ask("a.java", source, Some("network"), "1\n[[1]]"));
        let seen = ["computers", "this"].map(|name| walk.variable(&walk.steps()[0], name));
        assert_eq!(seen, ["list(list(1))", "object(Solution calls 7)"]);
        assert_eq!(walk.0["ending"]["returned"], "8");
    }
}

#[test]
fn a_crash_ends_the_steps_at_its_line() {
    if have(&["javac"]) {
        let source = "class Main { public static void main(String[] args) {\n\
            int[] a = new int[2];\nfor (int i = 0; i <= 2; i++)\na[i] = 5;\n} }";
        let walk = walk("a.java", source, "");
        walk.ends(4, "stopped at line 4: ArrayIndexOutOfBounds");
        let last = walk.steps().last().unwrap();
        assert_eq!(
            walk.variable(last, "i") + &walk.variable(last, "a"),
            "2list(5 5)"
        );
    }
}

#[test]
fn an_endless_loop_and_an_endless_recursion_are_named() {
    if have(&["python3"]) {
        let source = "i = 0\nwhile i < 3:\n    for j in range(3):\n        k = j\n";
        walk("a.py", source, "").ends(2, "The loop at line 2 was still going round");
        let source = "def f(n):\n    return f(n + 1)\nf(0)\n";
        walk("a.py", source, "").ends(2, "kept going deeper at line 2");
    }
}

#[test]
fn a_long_loop_is_passed_over_and_what_follows_is_recorded() {
    if have(&["node"]) {
        let source = "let sum = 0\nfor (let i = 0; i < 50000; i++) sum += 2\nhalf = sum / 2\n\
            for (let i = 0; i < 50000; i++) sum--\nconsole.log(sum)\n";
        let walk = walk("a.js", source, "");
        walk.ends(5, "The run is over.");
        assert!(walk.steps().len() <= 5000);
        assert_eq!(walk.variable(walk.at_line(3)[0], "sum"), "100000");
        assert_eq!(walk.variable(walk.at_line(5)[0], "half"), "50000");
        let skipped: u64 = walk
            .steps()
            .iter()
            .filter_map(|it| it["skipped"].as_u64())
            .sum();
        // Two loops of 100,001 steps, three statements and the end.
        assert_eq!(skipped + walk.steps().len() as u64, 200_006);
    }
}

#[test]
fn a_run_that_recording_changes_says_so() {
    if have(&["python3"]) {
        let walk = walk("a.py", "import os\nprint('KOTE_STEPS' in os.environ)\n", "");
        assert_eq!(walk.0["differs"], "False");
    }
}

#[test]
fn a_hook_that_does_not_compile_is_left_out() {
    if have(&["javac"]) {
        // With a hook in its condition, the loop could end, and the method would lack a `return`.
        let source = "class Main { static final boolean ON = true;\nstatic int f() {\nint k = 4;\n\
            while (ON) {\nif (++k > 5) return k;\n}\n}\n\
            public static void main(String[] args) { System.out.println(f()); } }";
        let walk = walk("a.java", source, "");
        assert_eq!(walk.0["output"], "6\n");
        assert_eq!(walk.variable(walk.at_line(5)[1], "k"), "5");
    }
}

#[test]
fn what_cannot_be_stepped_through_is_refused_with_its_reason() {
    let error = |name, source, input: &str| ask(name, source, None, input).error().to_owned();
    assert!(error("a.rs", "fn main() {}", "").contains("in this language"));
    assert!(error("a.py", "input()", &"1 ".repeat(9000)).contains("too large"));
    if have(&["python3"]) {
        assert!(error("a.py", "print(", "").contains("does not compile"));
        assert!(error("a.py", "# Nothing.", "").contains("no line of this solution ran"));
    }
}

#[test]
fn an_exam_refuses_it() {
    let sandbox = Sandbox::new();
    let served = Served::new(&sandbox);
    served.call(
        "exam",
        json!({ "problems": 1, "minutes": 5, "language": "python" }),
    );
    let started = std::fs::read_dir(sandbox.path("solutions")).unwrap().next();
    let id = started.unwrap().unwrap().file_name().into_string().unwrap();
    let file = format!("solutions/{id}/exam-1.py");
    let refused = served.call("walk", json!({ "file": file, "input": "" }));
    assert!(refused.error().contains("exam"), "{refused:?}");
}
