//! The learner's own search: followed truly in every usual style, and blamed only when it is wrong.

use crate::support::replay::{self, Page, shown};
use crate::support::{Ran, Sandbox, have};

/// Not square and not symmetric, with a loop, dead ends, and walls on its edges.
const MAZE: &str = "5 7\n..#....\n.S..##.\n.#.....\n.#.#.#.\n...#..G\n";
const OPEN_SQUARE: &str = "3 3\nS..\n...\n..G\n";
const WALLED_OFF: &str = "3 5\n...#.\n.S.#.\n...#G\n";

const PRELUDE: &str = "\
import sys
from collections import deque
R, C = map(int, input().split())
board = [input() for _ in range(R)]
(sr, sc), = [(r, c) for r in range(R) for c in range(C) if board[r][c] == 'S']
MOVES = [(-1, 0), (1, 0), (0, -1), (0, 1)]
seen = {(sr, sc)}
def free(r, c):
    return 0 <= r < R and 0 <= c < C and board[r][c] != '#' and (r, c) not in seen
def fresh(r, c):
    return free(r, c) and not seen.add((r, c))
def finish(r, c, moves):
    if board[r][c] == 'G':
        print(moves)
        sys.exit()
";

const BFS: &str = "
queue = deque([(sr, sc, 0)])
while queue:
    r, c, d = queue.popleft()
    finish(r, c, d)
    for dr, dc in MOVES:
        nr, nc = r + dr, c + dc
        if 0 <= nr < R and 0 <= nc < C and board[nr][nc] != '#' and (nr, nc) not in seen:
            seen.add((nr, nc))
            queue.append((nr, nc, d + 1))
";

const QUEUES: &[&str] = &[
    BFS,
    "
todo = [[0, sc, sr]]
while len(todo) > 0:
    d, x, y = todo.pop(0)
    finish(y, x, d)
    todo += [[d + 1, x + dx, y + dy] for dy, dx in MOVES if fresh(y + dy, x + dx)]
",
    "
from queue import Queue
q = Queue()
q.put(((sr + 1, sc + 1), 0))
while not q.empty():
    (r, c), d = q.get()
    finish(r - 1, c - 1, d)
    for dr, dc in MOVES:
        if fresh(r + dr - 1, c + dc - 1):
            q.put(((r + dr, c + dc), d + 1))
",
    "
q, d = deque([sr * C + sc]), 0
while q:
    for _ in range(len(q)):
        r, c = divmod(q.pop(), C)
        finish(r, c, d)
        for dr, dc in MOVES:
            if fresh(r + dr, c + dc):
                q.appendleft((r + dr) * C + c + dc)
    d += 1
",
    "
level, d = [(sr, sc)], 0
while level:
    following = []
    for r, c in level:
        finish(r, c, d)
        following.extend((r + dr, c + dc) for dr, dc in MOVES if fresh(r + dr, c + dc))
    level, d = following, d + 1
",
    "
q, head = [(sr, sc, 0)], 0
def offer(r, c, d):
    if fresh(r, c):
        q.append((r, c, d))
while head < len(q):
    r, c, d = q[head]
    head += 1
    finish(r, c, d)
    offer(r - 1, c, d + 1); offer(r + 1, c, d + 1); offer(r, c - 1, d + 1); offer(r, c + 1, d + 1)
",
    "
class Cell:
    def __init__(self, r, c, d):
        self.r, self.c, self.d = r, c, d
class Search:
    def run(self):
        self.q = deque([Cell(sr, sc, 0)])
        while self.q:
            at = self.q.popleft()
            finish(at.r, at.c, at.d)
            for dr, dc in MOVES:
                if fresh(at.r + dr, at.c + dc):
                    self.q.append(Cell(at.r + dr, at.c + dc, at.d + 1))
Search().run()
",
];

const DESCENTS: &[&str] = &[
    "
def go(r, c, d):
    finish(r, c, d)
    for dr, dc in MOVES:
        if fresh(r + dr, c + dc):
            go(r + dr, c + dc, d + 1)
go(sr, sc, 0)
",
    "
seen.clear()
def go(board, d, x, y):
    if not free(y, x):
        return
    seen.add((y, x))
    finish(y, x, d)
    go(board, d + 1, x, y - 1); go(board, d + 1, x, y + 1)
    go(board, d + 1, x - 1, y); go(board, d + 1, x + 1, y)
go(board, 0, sc, sr)
",
    "
seen.clear()
stack = [(sr, sc, 0)]
while stack:
    r, c, d = stack.pop()
    if fresh(r, c):
        finish(r, c, d)
        for dr, dc in reversed(MOVES):
            stack.append((r + dr, c + dc, d + 1))
",
    "
stack = [(sr, sc)]
while stack:
    r, c = stack[-1]
    finish(r, c, len(stack) - 1)
    for dr, dc in MOVES:
        if fresh(r + dr, c + dc):
            stack.append((r + dr, c + dc))
            break
    else:
        stack.pop()
",
];

fn with_solution(search: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("mine.py", format!("{PRELUDE}{search}print(-1)\n"));
    sandbox
}

fn page_of(search: &str, board: &str) -> Page {
    let sandbox = with_solution(search);
    let before = sandbox.read("mine.py");
    let page = Page::of(&sandbox, &["grid-shortest-path", "mine.py"], board);
    assert_eq!(sandbox.read("mine.py"), before);
    page
}

fn text_of(search: &str, board: &str) -> Ran {
    shown(
        &with_solution(search),
        &["grid-shortest-path", "mine.py"],
        board,
    )
}

#[test]
fn every_way_of_writing_a_queue_gives_the_order_of_bfs() {
    if !have(&["python3"]) {
        return;
    }
    for search in QUEUES {
        let page = page_of(search, MAZE);
        assert_eq!(page.name(0), "mine.py", "{search}");
        assert_eq!(page.visits(0), page.visits(1), "{search}");
        assert_eq!(page.route(0), page.route(1), "{search}");
        assert_eq!(page.findings(), [""; 0], "{search}");
    }
}

#[test]
fn every_way_of_going_deep_gives_the_order_of_dfs() {
    if !have(&["python3"]) {
        return;
    }
    let reference = Page::of(&Sandbox::new(), &["grid-shortest-path"], MAZE);
    for search in DESCENTS {
        let page = page_of(search, MAZE);
        assert_eq!(page.visits(0), reference.visits(1), "{search}");
        assert_eq!(page.route(0), reference.route(1), "{search}");
        assert_eq!(page.findings(), [""; 0], "{search}");
    }
}

#[test]
fn on_a_symmetric_board_the_subscripts_tell_rows_from_columns() {
    if !have(&["python3"]) {
        return;
    }
    let swapped = BFS
        .replace("(sr, sc, 0)", "(sc, sr, 0)")
        .replace("r, c, d =", "c, r, d =");
    let page = page_of(
        &swapped.replace("(nr, nc, d + 1)", "(nc, nr, d + 1)"),
        OPEN_SQUARE,
    );
    assert_eq!(page.visits(0), [0, 3, 1, 6, 4, 2, 7, 5, 8]);
}

#[test]
fn each_plain_fault_is_pointed_out_at_its_place() {
    if !have(&["python3"]) {
        return;
    }
    let faults = [
        (
            "seen.add((nr, nc))",
            "seen.add((r, c))",
            OPEN_SQUARE,
            "(1,1) is queued 2 times.",
        ),
        (
            " and board[nr][nc] != '#'",
            "",
            MAZE,
            "(2,1) is a wall, but the search steps into it.",
        ),
        (
            "0 <= nr < R",
            "-R <= nr < R",
            WALLED_OFF,
            "(-1,1) is off the board",
        ),
        (
            "0 <= nr < R",
            "0 < nr < R",
            MAZE,
            "(0,1) can be reached, but is never visited.",
        ),
        (
            "0 <= nc < C",
            "0 < nc < C",
            WALLED_OFF,
            "(1,0) can be reached, but is never visited. (2 more",
        ),
        (
            "in MOVES",
            "in MOVES + [(1, 1)]",
            OPEN_SQUARE,
            "from (0,0) to (1,1), which is not a move",
        ),
    ];
    for (right, wrong, board, finding) in faults {
        let page = page_of(&BFS.replace(right, wrong), board);
        let findings = page.findings();
        assert!(
            findings.len() == 1 && findings[0].contains(finding),
            "{wrong}: {findings:?}"
        );
    }
    let blind = BFS.replace(" and board[nr][nc] != '#'", "");
    text_of(&blind, WALLED_OFF)
        .says("mine.py gets WA on this input.")
        .says(" !3")
        .says("is a wall");
}

#[test]
fn a_search_that_never_ends_is_shown_as_far_as_it_went() {
    if !have(&["python3"]) {
        return;
    }
    let endless = "
def go(r, c):
    for dr, dc in MOVES:
        if free(r + dr, c + dc):
            go(r + dr, c + dc)
go(sr, sc)
";
    text_of(endless, WALLED_OFF)
        .says("gets RE")
        .says("(0,0) is visited")
        .says("did not run to its end")
        .never_says("never visited");
}

#[test]
fn what_is_not_a_search_of_the_input_gives_no_trace() {
    if !have(&["python3"]) {
        return;
    }
    let unrelated = "
q = deque([(sr, sc)])
while q:
    a, b = q.popleft()
    if a < 500:
        q.append((a * 3 + 7, b + 40))
";
    for search in ["", unrelated] {
        let page = page_of(search, MAZE);
        assert_eq!(
            [page.name(0), page.name(1)],
            ["Reference BFS", "Reference DFS"]
        );
    }
    text_of(unrelated, MAZE)
        .says("No trace of mine.py")
        .says("file=sys.stderr)");
    text_of("1 / 0\n", MAZE).says("failed before its first visit");
}

#[test]
fn a_count_of_steps_is_never_taken_for_a_place() {
    if !have(&["python3"]) {
        return;
    }
    // With these moves the cells cannot be believed, but 0, 1, 2 would be a walk along row 0.
    let diagonal = "MOVES.insert(0, (1, 1))\n";
    for search in [QUEUES[1], DESCENTS[0]] {
        let page = page_of(&format!("{diagonal}{search}"), OPEN_SQUARE);
        assert_eq!(page.name(0), "Reference BFS", "{search}");
    }
    // In a complete graph, so would the depths.
    let sandbox = Sandbox::new();
    let solution = "
def solution(computers, n):
    seen = set()
    def go(depth, a):
        seen.add(a)
        for b in reversed(range(n)):
            if computers[a][b] and b not in seen:
                go(depth + 1, b)
    return sum(go(0, a) is None for a in range(n) if a not in seen)
";
    sandbox.write("mine.py", solution);
    let input = "3\n[[1,1,1],[1,1,1],[1,1,1]]\n";
    let page = Page::of(&sandbox, &["network", "mine.py"], input);
    assert_eq!(page.visits(0), [0, 2, 1]);
}

#[test]
fn test_calls_left_in_a_function_solution_are_not_replayed() {
    if !have(&["python3"]) {
        return;
    }
    let sandbox = Sandbox::new();
    let solution = "
def solution(n, computers):
    seen = set()
    def go(a):
        seen.add(a)
        for b in reversed(range(n)):
            if computers[a][b] and b not in seen:
                go(b)
    return sum(go(a) is None for a in range(n) if a not in seen)
print(solution(2, [[1, 1], [1, 1]]))
";
    sandbox.write("mine.py", solution);
    let input = "4\n[[1,1,0,1],[1,1,0,0],[0,0,1,0],[1,0,0,1]]\n";
    let page = Page::of(&sandbox, &["network", "mine.py"], input);
    assert_eq!(page.visits(0), [0, 3, 1, 2]);
    assert_eq!(page.visits(1), [0, 1, 3, 2]);
    assert_eq!(page.findings(), [""; 0]);
}

/// A Rust program that prints these lines to standard error.
fn marking(lines: &str, answer: i32) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write(
        "mine.rs",
        format!("fn main() {{ eprint!({lines:?}); println!(\"{answer}\"); }}"),
    );
    sandbox
}

#[test]
fn markers_are_replayed_and_checked() {
    let args = ["grid-shortest-path", "mine.rs"];
    let board = "2 4\nS.#G\n..#.\n";
    let visits = marking(
        "debugging\n@visit 0 0\n@visit (0, 1)\n@visit 0 2\n@visit 0 1\n@visit 5 0\n",
        3,
    );
    let page = Page::of(&visits, &args, board);
    assert_eq!(page.visits(0), [0, 1, 2, 1, 8]);
    assert_eq!(page.route(0), [0; 0]);
    shown(&visits, &args, board)
        .says("(0,2) is a wall")
        .says("(0,1) is visited 2 times")
        .says("(5,0) is off the board")
        .says("(1,0) can be reached, but is never visited. (1 more");

    let lines = "@queue 0 0\n@visit 0 0\n@queue 1 0\n@queue 0 1\n@visit 1 0\n@queue 1 1\n\
                 @visit 0 1\n@queue 1 1\n@visit 1 1\n";
    let page = Page::of(&marking(lines, 2), &args, "2 2\nS.\n.G\n");
    assert_eq!(page.route(0), [0, 2, 3]);
    assert!(matches!(&page.findings()[..], [only] if only.starts_with("(1,1) is queued 2 times")));
}

#[test]
fn without_good_markers_it_says_how_to_add_them() {
    let args = ["grid-shortest-path", "mine.rs"];
    shown(&marking("", 4), &args, OPEN_SQUARE)
        .says("No trace of mine.rs: it prints no markers")
        .says("`@visit ROW COLUMN`")
        .says(r#"eprintln!("@visit {row} {col}");"#)
        .says("Reference DFS");
    shown(&marking("@visit 1\u{1b}[2J\n", 4), &args, OPEN_SQUARE)
        .says(r#"the marker "@visit 1\x1b[2J" does not name a node"#)
        .never_says("\u{1b}");
}

#[test]
fn the_failing_set_of_a_failing_case_is_chosen() {
    if !have(&["python3"]) {
        return;
    }
    let sandbox = Sandbox::new();
    let four_neighbours = "
while True:
    w, h = map(int, input().split())
    if not w:
        break
    land = [input().split() for _ in range(h)]
    def sink(y, x):
        land[y][x] = '0'
        for b, a in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
            if 0 <= b < h and 0 <= a < w and land[b][a] == '1':
                sink(b, a)
    print(len([sink(y, x) for y in range(h) for x in range(w) if land[y][x] == '1']))
";
    sandbox.write("mine.py", four_neighbours);
    let input = "2 1\n1 1\n3 2\n1 0 0\n0 1 1\n0 0\n";
    shown(&sandbox, &["count-islands", "mine.py"], input)
        .says("set 2 of 2")
        .says("2 searches started")
        .says("1 component");
    shown(&sandbox, &["count-islands", "mine.py", "--set", "1"], input)
        .says("gets AC on this input")
        .says("in one input it gets WA");
}

#[test]
fn no_python_reference_of_the_catalog_is_blamed() {
    if !have(&["python3"]) {
        return;
    }
    let mut followed = 0;
    for id in replay::problems_with_a_search() {
        let folder = std::path::Path::new(crate::support::CHECKOUT)
            .join("solutions")
            .join(&id);
        for file in std::fs::read_dir(folder.join("reference")).unwrap() {
            let path = file.unwrap().path();
            if path.extension().is_some_and(|ending| ending == "py") {
                let page = Page::from(&Sandbox::new(), &[&id, path.to_str().unwrap()]);
                assert_eq!(page.findings(), [""; 0], "{path:?}");
                followed += usize::from(page.name(0).ends_with(".py"));
            }
        }
    }
    assert!(followed >= 25, "only {followed} were followed");
}
