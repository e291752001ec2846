//! `kote run`: a solution on an input that the learner gives.

use crate::support::{Sandbox, have};

const NETWORK: &str =
    "def solution(n, computers):\n    print('looking')\n    return [n, len(computers)]\n";

#[test]
fn a_program_needs_no_problem_and_its_output_is_passed_on() {
    if !have(&["python3"]) {
        return;
    }
    let sandbox = Sandbox::new();
    sandbox.write(
        "a.py",
        "import sys\nprint(input()[::-1], end='\\t')\nprint('note', file=sys.stderr)",
    );
    let ran = sandbox.kote_with_input(&["run", "a.py"], "하나");
    assert_eq!(
        (ran.exits(0).stdout.as_str(), ran.stderr.as_str()),
        ("나하\t", "note\n")
    );
    sandbox.write("in.txt", "\u{feff}ab\r\n");
    assert_eq!(
        sandbox
            .kote(&["run", "a.py", "--input", "in.txt"])
            .exits(0)
            .stdout,
        "ba\t"
    );
    sandbox
        .kote(&["run", "a.py", "--input", "gone.txt"])
        .exits(2)
        .says("gone.txt");
}

#[test]
fn a_function_gives_its_value_apart_from_its_prints() {
    if !have(&["python3"]) {
        return;
    }
    let sandbox = Sandbox::new();
    sandbox.write("mine.py", NETWORK);
    let run =
        |input: &str| sandbox.kote_with_input(&["run", "mine.py", "--problem", "network"], input);
    let ran = run("n = 1\ncomputers = [[1]]\n");
    assert_eq!(
        (ran.exits(0).stdout.as_str(), ran.stderr.as_str()),
        ("[1,1]\n", "looking\n")
    );
    run("2\n[[1]]\n")
        .exits(0)
        .says("outside the problem's rules")
        .says("[2,1]");
    run("1\n")
        .exits(2)
        .says("solution(n: int, computers: int[][])");
    sandbox
        .kote(&["run", "mine.py"])
        .exits(2)
        .says("--problem ID");
}

#[test]
fn a_crash_or_a_limit_ends_with_status_one() {
    if !have(&["python3", "g++"]) {
        return;
    }
    let sandbox = Sandbox::new();
    sandbox
        .write("a.py", "print(1)\nprint([][0])\n")
        .write("flood.py", "while True: print('y' * 999)");
    let ran = sandbox.kote(&["run", "a.py"]);
    assert_eq!(ran.exits(1).says("IndexError").says("a.py:2").stdout, "1\n");
    assert!(
        sandbox
            .kote(&["run", "flood.py"])
            .exits(1)
            .says("OLE")
            .stdout
            .len()
            < 4096
    );
    sandbox.write(
        "a.cpp",
        "int main(int count, char **) {\n  return 7 / (count - 1);\n}\n",
    );
    sandbox.kote(&["run", "a.cpp"]).exits(1).says("a.cpp:2");
    sandbox.write("a.cpp", "int main() { for (volatile int i;; i = 0); }");
    sandbox
        .kote(&["run", "a.cpp", "--time-limit", "0.1"])
        .exits(1)
        .says("TLE");
    sandbox.write("a.cpp", "int main( {");
    sandbox
        .kote(&["run", "a.cpp"])
        .exits(1)
        .says("does not compile");
}
