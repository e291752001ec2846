//! A learner's search is followed with no edit in Java, C++ and JavaScript, as it is in Python.

use crate::support::replay::{Page, shown};
use crate::support::{CHECKOUT, Sandbox, have};

/// Not square and not symmetric, with a loop, dead ends, and walls on its edges.
const MAZE: &str = "5 7\n..#....\n.S..##.\n.#.....\n.#.#.#.\n...#..G\n";
const CHANGED: &str = "gave another answer";
const TOOLS: [(&str, &str); 4] = [
    ("java", "javac"),
    ("cpp", "g++"),
    ("js", "node"),
    ("py", "python3"),
];

fn data(name: &str) -> String {
    std::fs::read_to_string(format!("{CHECKOUT}/tests/data/following/{name}")).unwrap()
}

/// Nothing if the file's toolchain is missing.
fn holding(name: &str, source: &str) -> Option<Sandbox> {
    let (_, tool) = TOOLS.iter().find(|it| name.ends_with(it.0)).unwrap();
    let sandbox = Sandbox::new();
    sandbox.write(name, source);
    have(&[tool]).then_some(sandbox)
}

fn page_of(problem: &str, name: &str, source: &str, input: &str) -> Option<Page> {
    let sandbox = holding(name, source)?;
    let page = Page::of(&sandbox, &[problem, name], input);
    assert_eq!(sandbox.read(name), source);
    Some(page)
}

fn line_of(page: &Page, track: usize, step: usize) -> usize {
    page.0["tracks"][track]["lines"][step].as_u64().unwrap() as usize
}

/// Each search of the file has `BFS` or `DFS` at the end of the line of its first visit.
fn follows_every_style(name: &str) {
    let source = data(name);
    let Some(page) = page_of("grid-shortest-path", name, &source, MAZE) else {
        return;
    };
    let reference = Page::of(&Sandbox::new(), &["grid-shortest-path"], MAZE);
    let marked = source.lines().zip(1..).filter_map(|(text, line)| {
        let kind = [" BFS", " DFS"].iter().position(|it| text.ends_with(it));
        Some((line, kind?))
    });
    let marked = Vec::from_iter(marked);
    let tracks = (0..page.0["tracks"].as_array().unwrap().len()).step_by(2);
    let lines = Vec::from_iter(tracks.map(|track| line_of(&page, track, 1)));
    assert_eq!(lines, Vec::from_iter(marked.iter().map(|it| it.0)));
    for (index, (line, kind)) in marked.into_iter().enumerate() {
        assert_eq!(page.visits(index * 2), reference.visits(kind), "{line}");
        assert_eq!(page.route(index * 2), reference.route(kind), "{line}");
    }
    assert_eq!(page.findings(), [""; 0]);
    assert!(page.0["words"]["en"].to_string().contains("gets AC"));
}

#[test]
fn every_style_of_java_is_followed_with_its_line() {
    follows_every_style("Styles.java");
}

#[test]
fn every_style_of_cpp_is_followed_with_its_line() {
    follows_every_style("styles.cpp");
}

#[test]
fn every_style_of_javascript_is_followed_with_its_line() {
    follows_every_style("styles.js");
}

#[test]
fn python_is_followed_with_its_lines() {
    follows_every_style("styles.py");
}

#[test]
fn a_function_is_followed_without_its_test_calls() {
    let input = "4\n[[1,1,0,1],[1,1,0,0],[0,0,1,0],[1,0,0,1]]\n";
    for name in ["Network.java", "network.cpp", "network.js"] {
        if let Some(page) = page_of("network", name, &data(name), input) {
            assert_eq!(page.visits(0), [0, 3, 1, 2], "{name}");
            assert_eq!(page.findings(), [""; 0], "{name}");
        }
    }
}

#[test]
fn a_fault_is_pointed_out_on_a_board_that_is_kept_turned() {
    let diagonal = data("Cabbages.java").replace("k < 4", "k < 5");
    let input = "1\n4 3 4\n1 0\n2 1\n3 1\n0 2\n";
    if let Some(page) = page_of("cabbage-patches", "Main.java", &diagonal, input) {
        assert_eq!(page.visits(0), [8, 1, 6, 7]);
        let findings = page.findings();
        let is_named = |it: &&str| it.contains("from (0,1) to (1,2), which is not a move");
        assert!(
            findings.len() == 1 && is_named(&findings[0]),
            "{findings:?}"
        );
    }
}

#[test]
fn a_search_that_never_ends_or_crashes_is_shown_as_far_as_it_went() {
    let input = "3\n[[1,1,0],[1,1,1],[0,1,1]]\n";
    let faults = [
        ("Network.java", "!seen[b]", "b != a"),
        ("network.cpp", "!seen[b]", "b != a"),
        ("network.js", "!seen[b]", "b !== a"),
        (
            "network.js",
            "!seen[b]",
            "!seen[b] && (b < 2 || seen.no.such)",
        ),
    ];
    for (name, right, wrong) in faults {
        if let Some(sandbox) = holding(name, &data(name).replace(right, wrong)) {
            shown(&sandbox, &["network", name], input)
                .says("did not run to its end")
                .never_says("No trace")
                .never_says("never visited");
        }
    }
}

#[test]
fn a_hook_that_does_not_compile_costs_only_its_own_search() {
    let counting = "constexpr int ways(int n) { return n < 2 ? 1 : ways(n - 1) + ways(n - 2); }\n\
                    static_assert(ways(4) == 5, \"\");\n";
    let source = counting.to_owned() + &data("network.cpp");
    if let Some(page) = page_of("network", "mine.cpp", &source, "2\n[[1,1],[1,1]]\n") {
        assert_eq!((page.name(0), line_of(&page, 0, 1)), ("mine.cpp", 6));
    }
}

#[test]
fn what_cannot_be_read_truly_is_not_followed() {
    let start = "function solution(n, links) {\n  const seen = [true];\n";
    let onward = "for (let b = 0; b < n; b++) if (links[a][b] && !seen[b]) { seen[b] = true;";
    let unreadable = [
        // No search at all.
        String::new(),
        // An item changes while it waits.
        format!(
            "const q = [[0, 0]]; while (q.length) {{ const [a] = q.shift(); {onward} \
             const item = [b, 0]; q.push(item); item[1] = 7; }} }}"
        ),
        // Neither a queue nor a stack.
        format!(
            "const q = [0]; while (q.length) {{ q.sort(); const a = q.shift(); {onward} \
             q.push(b); }} }}"
        ),
    ];
    let input = "5\n[[1,0,1,1,1],[0,1,1,0,0],[1,1,1,0,0],[1,0,0,1,0],[1,0,0,0,1]]\n";
    for search in unreadable {
        if let Some(sandbox) = holding("mine.js", &format!("{start}{search}\n  return 1;\n}}\n")) {
            shown(&sandbox, &["network", "mine.js"], input).says("could not follow a search");
        }
    }
}

#[test]
fn a_right_search_may_stop_once_it_knows_its_answer() {
    let source = data("ripening.js");
    let input = "4 3\n1 0 0 0\n0 0 0 0\n0 0 0 1\n";
    if let Some(page) = page_of("ripening-box", "mine.js", &source, input) {
        assert_eq!(page.visits(0), [0, 11, 4, 1, 7, 10]);
        assert_eq!(page.findings(), [""; 0]);
    }
}

#[test]
fn a_run_whose_answer_the_hooks_change_is_said_to_and_is_not_blamed() {
    // Each reads its own code. The search steps from 0 to 1 and back, which is otherwise a finding.
    let javascript = "function solution(n, links) {
        const go = (a, left) => { for (const b of [1 - a]) if (left) go(b, left - 1); };
        go(0, 2);
        return String(go).includes('kote') ? 2 : 3;\n}\n";
    let python = "def solution(n, links):
    def go(a, left):
        for b in [1 - a] * (left > 0):
            go(b, left - 1)
    go(0, 2)
    return 2 if 'kote' in str(go.__code__.co_names) else 3\n";
    let input = "2\n[[1,1],[1,1]]\n";
    for (name, source) in [("mine.js", javascript), ("mine.py", python)] {
        if let Some(sandbox) = holding(name, source) {
            let changed = shown(&sandbox, &["network", name], input);
            changed.says(CHANGED).never_says("visited 2 times");
            sandbox.write(name, source.replace("'kote'", "'no' + 'where'"));
            let same = shown(&sandbox, &["network", name], input);
            same.never_says(CHANGED).says("visited 2 times");
        }
    }
}
