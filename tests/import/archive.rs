//! `kote check ARCHIVE` on solutions that have no catalog problem.

use super::*;
use crate::support::{Sandbox, have};

#[test]
fn solutions_are_judged_by_the_examples_beside_them_and_nothing_is_written() {
    if !have(&["python3"]) {
        return;
    }
    let sandbox = Sandbox::new();
    sandbox
        .write("old/1/README.md", PROGRAMMERS_README)
        .write("old/1/a.py", LAMPS);
    sandbox.write("old/1/b.py", LAMPS.replace(">=", ">"));
    sandbox
        .write("old/2/README.md", LEETHUB.replace("tags =", "root ="))
        .write("old/2/a.py", "pass");
    sandbox
        .write("old/3/README.md", "# My notes")
        .write("old/3/a.py", "pass");
    let before = snapshot(&sandbox);

    assert_eq!(
        sandbox
            .kote(&["check", "old", "--json"])
            .exits(1)
            .verdicts(),
        ["AC", "WA", "SKIP", "SKIP"]
    );
    sandbox
        .kote(&["check", "old/1/a.py"])
        .exits(0)
        .says("examples only");
    sandbox.kote(&["check", "old/2/a.py"]).exits(2).says("tree");
    assert_eq!(snapshot(&sandbox), before);
}

#[test]
fn importing_a_whole_archive_points_to_check() {
    let sandbox = Sandbox::new();
    sandbox.write("old/프로그래머스/1/등불/README.md", PROGRAMMERS_README);
    refuses(&sandbox, &["import", "old"], "kote check");
}
