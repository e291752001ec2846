//! Faults that users of other judges report. Each stands for its whole kind.

use super::{ECHO_PY, Witness, judge, play, staged};
use crate::support::{Sandbox, have};

const TOKEN_CHECKER: &str = "import sys
actual, expected = (open(path).read().split() for path in sys.argv[2:4])
sys.exit(actual != expected)
";

#[test]
fn line_ends_and_trailing_spaces_do_not_matter() {
    for (printed, expected) in [
        (r"5\r\n", "5\n"),
        (r"5\n", "5\r\n"),
        (r"1 0 1\s", "1 0 1\n"),
    ] {
        assert_eq!(
            play(&format!("say {printed}"), expected).verdicts(),
            ["AC"],
            "{printed}"
        );
    }
}

#[test]
fn line_ends_do_not_matter_to_a_checker() {
    if !have(&["python3"]) {
        return;
    }
    let bytewise = "import sys\nsys.exit(open(sys.argv[2], 'rb').read() != b'5\\n')\n";
    for checker in [TOKEN_CHECKER, bytewise] {
        let sandbox = staged(r"say 5\r\n", "5\n");
        sandbox.write("problems/p/checker.py", checker);
        assert_eq!(judge(&sandbox).verdicts(), ["AC"], "{checker}");
    }
}

#[test]
fn a_line_break_for_a_space_is_wrong_and_named() {
    let ran = play(r"say 1\n2\n", "1 2\n");
    assert_eq!(ran.verdicts(), ["WA"]);
    ran.says("white space");
}

#[test]
fn logging_is_harmless() {
    assert_eq!(
        play("log visiting; say 5; log done", "5\n").verdicts(),
        ["AC"]
    );
}

#[test]
fn last_words_are_shown() {
    let sandbox = staged(r"say 5; log the\squeue\sis\sempty\n; abort", "5\n");
    assert_eq!(judge(&sandbox).verdicts(), ["RE"]);
    sandbox
        .kote(&["check", "p"])
        .exits(1)
        .says("the queue is empty");
}

#[test]
fn a_right_answer_with_a_failing_status_is_an_error() {
    assert_eq!(play("say 5; exit 1", "5\n").verdicts(), ["RE"]);
}

#[test]
fn long_output_does_not_stall() {
    let expected: String = (1..=100_000).map(|line| format!("{line}\n")).collect();
    assert_eq!(play("count 100000", &expected).verdicts(), ["AC"]);
}

#[test]
fn printing_forever_is_stopped_by_size() {
    for act in ["flood", "flood-errors"] {
        assert_eq!(play(act, "5\n").verdicts(), ["OLE"], "{act}");
    }
}

#[test]
fn a_wrapper_that_times_out_leaves_nothing() {
    let witness = Witness::new();
    let sandbox = staged(
        &format!("{} log had\\sstarted; sleep 300000", witness.start_child()),
        "5\n",
    );
    let ran = sandbox.kote(&["check", "p", "--time-limit", "0.2"]);
    ran.exits(1).says("TLE").says("had started");
    assert!(!witness.is_running());
}

#[test]
fn a_java_search_with_no_visited_set_leaves_no_jvm() {
    if !have(&["javac", "java"]) {
        return;
    }
    let source = r#"import java.util.*;
public class Main {
    public static void main(String[] args) throws Exception {
        System.err.println("jvm=" + ProcessHandle.current().pid());
        Queue<int[]> queue = new LinkedList<>(List.of(new int[] {0, 0}));
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            for (int step = 0; step < 4; step++) queue.add(new int[] {cell[0] + step, cell[1]});
        }
    }
}"#;
    let sandbox = Sandbox::new();
    sandbox
        .pair("p", "1", "\n", "5\n")
        .write("solutions/p.java", source);
    sandbox.write("problems/p/problem.toml", "memory_limit = 64");
    let shown = sandbox.kote(&["check", "p"]).exits(1).text();
    assert!(shown.contains("MLE") || shown.contains("TLE"), "{shown}");
    let jvm = shown
        .split("jvm=")
        .nth(1)
        .unwrap()
        .split_whitespace()
        .next()
        .unwrap();
    #[cfg(unix)]
    assert!(!super::send_signal("0", jvm));
    assert!(jvm.parse::<u32>().is_ok());
}

#[test]
fn a_source_may_have_a_korean_path() {
    if !have(&["g++"]) {
        return;
    }
    let sandbox = Sandbox::new();
    let source = "#include <cstdio>\nint main() { std::puts(\"미로\"); }\n";
    sandbox
        .pair("p", "1", "\n", "미로\n")
        .write("내 풀이/미로.cpp", source);
    let mut command = sandbox.command(&["check", "내 풀이/미로.cpp", "--problem", "p"]);
    sandbox.write("임시 폴더/keep", "");
    command.env("KOTE_CACHE_DIR", sandbox.path("내 캐시"));
    command.env(super::TEMP_VARIABLE, sandbox.path("임시 폴더"));
    super::output(&mut command).exits(0).says("AC");
}

#[test]
fn a_slow_first_start_is_no_timeout() {
    let sandbox = Sandbox::new();
    let marker = sandbox.path("scanned");
    let script = format!("stall-once {}; say 5", marker.display());
    super::stage(&sandbox, &script, "5\n");
    let ran = sandbox.kote(&[
        "check",
        "p",
        "--json",
        "--no-sandbox",
        "--time-limit",
        "0.2",
    ]);
    assert_eq!(ran.verdicts(), ["AC"]);
    assert!(marker.exists());
}

#[test]
fn an_edit_that_does_not_compile_is_never_the_old_verdict() {
    let sandbox = staged("say 5", "5\n");
    let source = sandbox.read("solutions/p.rs");
    let modified = sandbox
        .path("solutions/p.rs")
        .metadata()
        .unwrap()
        .modified()
        .unwrap();
    assert_eq!(judge(&sandbox).verdicts(), ["AC"]);
    // Of the same size and time, so that only its contents tell.
    sandbox.write("solutions/p.rs", source.replace("let script", "lot script"));
    let edited = std::fs::File::options()
        .write(true)
        .open(sandbox.path("solutions/p.rs"));
    edited.unwrap().set_modified(modified).unwrap();
    assert_eq!(judge(&sandbox).verdicts(), ["CE"]);
    sandbox.write("solutions/p.rs", source);
    assert_eq!(judge(&sandbox).verdicts(), ["AC"]);
}

#[test]
fn an_expected_file_is_read_as_the_text_that_it_is() {
    let utf16: Vec<u8> = "\u{feff}미로\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let encodings: [&[u8]; 3] = [b"\xb9\xcc\xb7\xce\r\n", "\u{feff}미로\n".as_bytes(), &utf16];
    for expected in encodings {
        for (script, verdict) in [("say 미로", "AC"), ("say 마로", "WA")] {
            let sandbox = staged(script, "");
            sandbox.write("problems/p/tests/1.out", expected);
            assert_eq!(judge(&sandbox).verdicts(), [verdict], "{expected:?}");
        }
    }
}

#[test]
fn every_way_of_reading_and_writing_works() {
    if !have(&["python3", "node"]) {
        return;
    }
    let sandbox = Sandbox::new();
    let text = "한글 input\n".repeat(20_000);
    sandbox.pair("p", "1", &text, &text);
    let ways = [
        ("plain.py", ECHO_PY),
        (
            "fstat.py",
            "import os\nos.write(1, os.read(0, os.fstat(0).st_size))",
        ),
        ("zero.py", "print(open(0).read())"),
        (
            "fd.js",
            "console.log(require('fs').readFileSync(process.stdin.fd, 'utf8'));",
        ),
        (
            "dev.js",
            "console.log(require('fs').readFileSync('/dev/stdin', 'utf8'));",
        ),
        (
            "exit.js",
            "console.log(require('fs').readFileSync(0, 'utf8')); process.exit();",
        ),
    ];
    for (name, source) in ways {
        sandbox.write(&format!("solutions/p/{name}"), source);
    }
    assert_eq!(judge(&sandbox).verdicts(), ["AC"; 6]);
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let controls = "\u{1b}]0;title\u{7}\u{1b}[2J\u{9b}31m\u{8}\u{0}\u{202e}end";
    for script in [format!("say {controls}"), format!("log {controls}; exit 1")] {
        // With colour off, a filter of escape sequences would hide the fault.
        let ran = staged(&script, "5\n").kote(&["check", "p", "--color", "always"]);
        ran.exits(1)
            .says("title")
            .never_says("\u{1b}]")
            .never_says("\u{1b}[2J");
        for raw in ["\u{7}", "\u{9b}", "\u{8}", "\u{0}", "\u{202e}"] {
            ran.never_says(raw);
        }
    }
}
