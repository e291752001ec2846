//! What a replay says of a learner's search as a whole, and of its answer.

use crate::support::replay::{Page, shown};
use crate::support::{CHECKOUT, Ran, Sandbox, have};

const NOTHING_WRONG: &str = "Nothing is plainly wrong";

const BFS: &str = "\
from collections import deque
R, C = map(int, input().split())
board = [input() for _ in range(R)]
queue = deque((r, c) for r in range(R) for c in range(C) if board[r][c] == 'S')
moves = {queue[0]: 0}
answer = -1
while queue:
    r, c = queue.popleft()
    if board[r][c] == 'G':
        answer = moves[r, c]
        break
    for nr, nc in (r - 1, c), (r, c + 1), (r, c - 1), (r + 1, c):
        if 0 <= nr < R and 0 <= nc < C and board[nr][nc] != '#' and (nr, nc) not in moves:
            moves[nr, nc] = moves[r, c] + 1
            queue.append((nr, nc))
print(answer)
";
const RING: &str = "3 3\nS.G\n.#.\n...\n";
const ARGS: [&str; 2] = ["grid-shortest-path", "mine.py"];

fn edited(right: &str, wrong: &str) -> Sandbox {
    assert!(BFS.contains(right));
    let sandbox = Sandbox::new();
    sandbox.write("mine.py", BFS.replace(right, wrong));
    sandbox
}

/// On one line, however it was wrapped.
fn prose(ran: &Ran) -> String {
    Vec::from_iter(ran.stdout.split_whitespace()).join(" ")
}

#[test]
fn a_stack_in_place_of_a_queue_is_a_fault_only_where_the_answer_is_wrong() {
    if !have(&["python3"]) {
        return;
    }
    let sandbox = edited("popleft", "pop");
    let page = Page::of(&sandbox, &ARGS, RING);
    let [(text, Some(6))] = page.notes("fault")[..] else {
        panic!("{:?}", page.notes("fault"));
    };
    assert!(text.starts_with("(1,2) is reached in 5 moves, but it can be reached in 3."));
    assert!(text.contains("newest entry first"));
    assert_eq!(page.nodes(0, "faulty_nodes"), [5]);
    shown(&sandbox, &ARGS, RING)
        .says("Expected: 2  Yours: 6")
        .says("line 8 │ r, c = queue.pop()")
        .never_says(NOTHING_WRONG);
    shown(&sandbox, &ARGS, "1 3\nS.G\n")
        .says("gets AC")
        .says("goes depth first")
        .never_says(" ! ")
        .never_says(NOTHING_WRONG);
}

#[test]
fn a_skipped_row_leads_to_the_step_that_passed_it_over() {
    if !have(&["python3"]) {
        return;
    }
    let sandbox = edited("0 <= nr", "0 < nr");
    // Only the goal lies in that row.
    let page = Page::of(&sandbox, &ARGS, "2 4\n##G#\nS...\n");
    let missed = "(0,2) can be reached, but is never visited. The search passes it over at (1,2).";
    assert_eq!(page.notes("misstep"), [(missed, Some(3))]);
    for (board, says) in [
        ("2 3\n##G\nS..\n", "ends at (1,2), beside the goal"),
        ("2 4\n#.##\nS..G\n", "need not be a fault: (0,1) can be"),
    ] {
        let ran = shown(&sandbox, &ARGS, board);
        ran.never_says(NOTHING_WRONG).never_says(" ! ");
        assert!(prose(&ran).contains(says), "{}", ran.stdout);
    }
}

#[test]
fn a_right_search_with_a_wrong_answer_is_not_blamed() {
    if !have(&["python3"]) {
        return;
    }
    shown(&edited("print(answer)", "print(answer + 1)"), &ARGS, RING)
        .says("Expected: 2  Yours: 3")
        .says(NOTHING_WRONG)
        .never_says(" ! ");
}

#[test]
fn harmless_copies_in_a_right_solution_are_no_fault() {
    if !have(&["python3"]) {
        return;
    }
    let marks_when_taken = BFS
        .replace("answer = -1", "answer, done = -1, set()")
        .replace(
            "    if board",
            "    if (r, c) in done: continue\n    done.add((r, c))\n    if board",
        )
        .replace("not in moves", "not in done");
    let sandbox = Sandbox::new();
    sandbox.write("mine.py", marks_when_taken);
    shown(&sandbox, &ARGS, "3 3\nS..\n...\n..G\n")
        .says("gets AC")
        .says("stale")
        .never_says(" ! ");
}

#[test]
fn visits_that_only_cost_time_are_told_and_not_blamed() {
    if !have(&["python3"]) {
        return;
    }
    let square = "3 3\nS..\n...\n..G\n";
    let queues_again = BFS.replace(
        "(nr, nc) not in moves",
        "moves.get((nr, nc), 99) > moves[r, c]",
    );
    let sandbox = Sandbox::new();
    sandbox.write("mine.py", &queues_again);
    shown(&sandbox, &ARGS, square)
        .says("(1,1) is queued 2 times")
        .never_says(" !");
    sandbox.write(
        "mine.py",
        queues_again.replace("print(answer)", "print(answer + 1)"),
    );
    assert!(prose(&shown(&sandbox, &ARGS, square)).contains("the cause may lie elsewhere"));
}

#[test]
fn each_kind_of_search_has_its_faults_named() {
    if !have(&["python3"]) {
        return;
    }
    for (id, mistake, says) in [
        (
            "count-islands",
            "four-neighbours",
            "(1,1) can be reached from (0,0), but the two end up in separate",
        ),
        (
            "fire-escape",
            "ties-with-the-fire",
            "enters (0,1) at move 1, but the fire is there from move 1",
        ),
        (
            "fire-escape",
            "unburnt-cells-blocked",
            "(1,2) can be reached, but is never visited",
        ),
        (
            "lever-maze",
            "marks-kept-after-lever",
            "(1,7) can be reached, but is never visited",
        ),
        (
            "minesweeper-open",
            "four-neighbours",
            "can be reached, but is never visited",
        ),
        (
            "minesweeper-open",
            "plays-on-after-mine",
            "a right search never gets there",
        ),
        (
            "ripening-box",
            "sources-one-after-another",
            "The starts take turns",
        ),
        (
            "sliding-robot",
            "start-blocks-a-slide",
            "which is not a move here",
        ),
        (
            "visit-order",
            "neighbours-not-sorted",
            "visits node 4 when it is the turn of node 2",
        ),
    ] {
        let file = format!("{CHECKOUT}/solutions/{id}/mistakes/{mistake}.py");
        let page = Page::from(&Sandbox::new(), &[id, &file]);
        let faults = [page.notes("fault"), page.notes("misstep")].concat();
        assert!(
            faults.iter().any(|(text, _)| text.contains(says)),
            "{file}: {faults:?}"
        );
    }
}

#[test]
fn a_search_that_cannot_be_checked_is_not_called_sound() {
    if !have(&["python3"]) {
        return;
    }
    let file = format!("{CHECKOUT}/solutions/split-power-grid/mistakes/edges-one-way.py");
    Sandbox::new()
        .kote(&["show", &file, "--problem", "split-power-grid"])
        .says("can check only part")
        .never_says(NOTHING_WRONG);
}

#[test]
fn a_run_that_answers_otherwise_when_followed_says_so_and_blames_nothing() {
    if !have(&["python3"]) {
        return;
    }
    let sandbox = Sandbox::new();
    let aware = "print(answer + ('_kote' in globals()))";
    sandbox.write(
        "mine.py",
        BFS.replace("popleft", "pop")
            .replace("print(answer)", aware),
    );
    shown(&sandbox, &ARGS, RING)
        .says("Yours: 6")
        .says("gave another answer")
        .never_says(" ! ");
}

#[test]
fn a_long_answer_is_shown_where_it_differs() {
    let tree = String::from_iter((2..=60).map(|node| format!("1 {node}\n")));
    let sandbox = Sandbox::new();
    let wrong_once =
        r#"fn main() { for n in 2..=60 { println!("{}", if n == 40 { 7 } else { 1 }); } }"#;
    sandbox.write("mine.rs", wrong_once);
    let page = Page::of(
        &sandbox,
        &["tree-parents", "mine.rs"],
        &format!("60\n{tree}"),
    );
    for (whose, value) in [("expected", "1"), ("yours", "7")] {
        let answer = &page.0[whose];
        let lines = answer["lines"].as_array().unwrap();
        assert_eq!(lines[answer["differs"].as_u64().unwrap() as usize], value);
        assert!(lines.len() < 15 && lines[0] == "…" && lines[lines.len() - 1] == "…");
    }
}

#[test]
fn a_spread_that_stops_when_its_last_cell_is_queued_has_reached_them_all() {
    if !have(&["python3"]) {
        return;
    }
    let source = "\
input()
row = input().split()
queue, days = [(0, 0)], {0: 0}
while '0' in row:
    r, c = queue.pop(0)
    if row[c + 1] == '0':
        row[c + 1], days[c + 1] = '1', days[c] + 1
        queue.append((r, c + 1))
print(max(days.values()))
";
    let sandbox = Sandbox::new();
    sandbox.write("mine.py", source);
    shown(
        &sandbox,
        &["ripening-box", "mine.py"],
        "4 2\n1 0 0 0\n-1 -1 -1 -1\n",
    )
    .says("gets AC")
    .says("mine.py")
    .never_says("never reached");
}
