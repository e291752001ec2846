//! Finding a problem by its site's title, and the list that shows it.

use serde_json::Value;
use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthStr;

use crate::support::Sandbox;

/// Neither compiles, so that no case is run.
const FUNCTION: &str = "fn solution() -> i32 {}";
const STDIO: &str = "fn main() { let n: i32 = std::io::stdin(); }";

#[test]
fn a_path_with_the_sites_title_finds_its_problem_and_no_other() {
    let decomposed: String = "여행경로.rs".nfd().collect();
    let layouts = [
        ("여행경로.rs", FUNCTION, Some("ticket-itinerary")),
        (&decomposed, FUNCTION, Some("ticket-itinerary")),
        ("게임맵최단거리/Solution.rs", FUNCTION, Some("game-map")),
        ("게임 맵 최단거리/sol2.rs", FUNCTION, Some("game-map")),
        ("PGS_Lv3_단어_변환.rs", FUNCTION, Some("word-ladder")),
        (
            "[카카오 인턴] 보석 쇼핑.rs",
            FUNCTION,
            Some("shortest-cover"),
        ),
        ("HIndex_v2.rs", FUNCTION, Some("h-index")),
        ("위장.rs", FUNCTION, Some("outfit-count")),
        ("숨바꼭질3.rs", STDIO, Some("free-teleport")),
        ("불!.rs", STDIO, Some("fire-escape")),
        ("2048 (Easy).rs", STDIO, Some("merge-tiles")),
        ("7569/토마토.rs", STDIO, Some("ripening-stack")),
        // Other problems, whose titles differ a little or belong to another site.
        ("숨바꼭질2.rs", STDIO, None),
        ("불.rs", STDIO, None),
        ("정수 삼각형.rs", STDIO, None),
        ("백준/입국심사.rs", FUNCTION, None),
        ("1175/배달.rs", FUNCTION, None),
        ("최단경로/파티.rs", STDIO, None),
    ];
    let sandbox = Sandbox::new();
    for (index, (path, source, _)) in layouts.iter().enumerate() {
        let folder = char::from(b'a' + index as u8);
        sandbox.write(&format!("archive/{folder}/{path}"), source);
    }
    let json = sandbox.kote(&["check", "archive", "--json"]).json();
    let runs = json["runs"].as_array().unwrap();
    assert_eq!(runs.len(), layouts.len());
    for (run, (path, _, problem)) in runs.iter().zip(layouts) {
        let wanted = problem.map_or(Value::Null, Value::from);
        assert_eq!(run["problem"], wanted, "{path}");
    }
}

#[test]
fn a_typed_title_starts_its_problem() {
    let sandbox = Sandbox::new();
    for (title, id) in [("미로 탐색", "maze-cells"), ("치즈", "melting-ice")] {
        sandbox
            .kote(&["start", title, "--lang", "java"])
            .exits(0)
            .says(&format!("solutions/{id}/Main.java"));
    }
    sandbox
        .kote(&["start", "여행경노"])
        .exits(2)
        .says("did you mean `여행경로`");
}

#[test]
fn a_title_that_fits_two_problems_is_asked_about() {
    let sandbox = Sandbox::new();
    let both = "ripening-box (baekjoon/7576), ripening-stack (baekjoon/7569)";
    sandbox.kote(&["start", "토마토"]).exits(2).says(both);
    sandbox.write("토마토.rs", STDIO).write("치즈.rs", STDIO);
    sandbox.kote(&["check", "토마토.rs"]).exits(2).says(both);
    // The site has a second problem of this title, which the catalog lacks.
    sandbox
        .kote(&["check", "치즈.rs"])
        .exits(2)
        .says("melting-ice (baekjoon/2638), baekjoon/2636");
}

#[test]
fn the_list_fits_every_width_and_shows_the_sites_titles() {
    let sandbox = Sandbox::new();
    for (columns, locale) in [(40, "en"), (40, "ko"), (60, "ko"), (80, "en"), (120, "ko")] {
        let mut command = sandbox.command(&["list", "--locale", locale]);
        let output = command.env("COLUMNS", columns.to_string()).output();
        let listed = String::from_utf8(output.unwrap().stdout).unwrap();
        let too_wide = listed.lines().find(|line| line.width() > columns);
        assert_eq!(too_wide, None, "{columns} columns, {locale}");
        let row = listed.lines().find(|line| line.contains("ripening-box "));
        assert!(row.unwrap().ends_with("토마토"), "{listed}");
    }
}

#[cfg(unix)]
#[test]
fn a_person_at_a_terminal_chooses_between_them() {
    if !crate::support::have(&["tmux"]) {
        return;
    }
    let start = ["start", "토마토", "--lang", "java"];
    let terminal = crate::show_terminal::Terminal::running(&start, "", ["100", "30"], &[]);
    terminal.shows(&["2) ripening-stack (baekjoon/7569)", "Which one?"]);
    terminal.press(&["2", "Enter"]);
    terminal.shows(&["solutions/ripening-stack/Main.java", "status=0"]);
}
