//! The player in a real pseudo-terminal, which tmux provides and reads back.
#![cfg(unix)]

use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::support::{CHECKOUT, KOTE, Sandbox, have, shared_cache};

const MAZE: &str = "3 4\nS...\n.##.\n...G\n";
/// Runs its arguments between two readings of the terminal's settings.
const SESSION: &str = r#"
echo earlier-output
stty -g > before
sh -c 'echo $$ > pid; exec "$@"' sh "$@"
status=$?
stty -g > after
echo "status=$status"
read -r line
"#;

pub struct Terminal {
    sandbox: Sandbox,
}

impl Terminal {
    fn open(input: &str, size: [&str; 2], settings: &[&str]) -> Self {
        let show = ["show", "grid-shortest-path", "--input", "given.in"];
        Self::running(&show, input, size, settings)
    }

    pub fn running(args: &[&str], input: &str, size: [&str; 2], settings: &[&str]) -> Self {
        let terminal = Self {
            sandbox: Sandbox::new(),
        };
        terminal
            .sandbox
            .write("session.sh", SESSION)
            .write("given.in", input);
        let window = [
            "new-session",
            "-d",
            "-x",
            size[0],
            "-y",
            size[1],
            "env",
            "KOTE_LOCALE=en",
        ];
        terminal.tmux(&[&window, settings, &["sh", "session.sh", KOTE], args].concat());
        terminal
    }

    fn command(&self, args: &[&str]) -> Command {
        let mut tmux = Command::new("tmux");
        tmux.args(["-u", "-f", "/dev/null", "-S"])
            .arg(self.sandbox.path("socket"))
            .args(args);
        tmux.current_dir(self.sandbox.root())
            .env("KOTE_CACHE_DIR", shared_cache());
        tmux.env_remove("NO_COLOR")
            .env_remove("COLUMNS")
            .env_remove("TMUX");
        tmux
    }

    fn tmux(&self, args: &[&str]) -> String {
        let output = self.command(args).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    pub fn press(&self, keys: &[&str]) -> &Self {
        self.tmux(&[&["send-keys"], keys].concat());
        self
    }

    #[track_caller]
    fn until(&self, is_ready: impl Fn(&str) -> bool) -> String {
        let began = Instant::now();
        loop {
            let screen = self.tmux(&["capture-pane", "-p"]);
            if is_ready(&screen) {
                return screen;
            }
            assert!(
                began.elapsed() < Duration::from_secs(90),
                "never came:\n{screen}"
            );
            sleep(Duration::from_millis(40));
        }
    }

    #[track_caller]
    pub fn shows(&self, parts: &[&str]) -> String {
        self.until(|screen| parts.iter().all(|part| screen.contains(part)))
    }

    fn modes(&self) -> String {
        self.tmux(&[
            "display",
            "-p",
            "other screen #{alternate_on}, cursor #{cursor_flag}, wrap #{wrap_flag}",
        ])
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.command(&["kill-server"]).output();
    }
}

#[test]
fn it_plays_pauses_steps_both_ways_and_changes_speed() {
    if !have(&["tmux"]) {
        return;
    }
    let terminal = Terminal::open(MAZE, ["80", "24"], &[]);
    terminal.shows(&["BFS", "DFS"]);
    terminal
        .press(&["Home"])
        .shows(&[" 0/16  paused", "queue: (0,0)"]);
    let second = [
        " 2/16",
        "queue: (0,1) (2,0)",
        "call stack: (1,0) (0,0)",
        "@1 ######",
    ];
    terminal.press(&["Right", "Right"]).shows(&second);
    terminal
        .press(&["Right"])
        .shows(&[" 3/16", "queue: (2,0) (0,2)"]);
    terminal.press(&["Left"]).shows(&second);
    terminal.press(&["Down", "Down"]).shows(&["1 step/s"]);
    terminal.press(&["Up"; 5]).shows(&["32 steps/s"]);
    terminal
        .press(&["Space"])
        .shows(&["16/16  end", "Route: 5 moves", "*2 *3 *4  G"]);
}

#[test]
fn space_pauses_a_long_replay() {
    if !have(&["tmux"]) {
        return;
    }
    let corridor = format!("1 900\nS{}G\n", ".".repeat(898));
    let terminal = Terminal::open(&corridor, ["80", "24"], &[]);
    terminal.shows(&["BFS"]);
    terminal
        .press(&["Home"])
        .press(&["Down"; 8])
        .press(&["Space"])
        .shows(&["playing"]);
    terminal.press(&["Space"]).shows(&["paused"]);
}

#[test]
fn every_way_out_restores_the_terminal() {
    if !have(&["tmux"]) {
        return;
    }
    for way in ["q", "Escape", "C-c", "-TERM", "-INT", "-HUP"] {
        let terminal = Terminal::open(MAZE, ["80", "24"], &[]);
        terminal.shows(&["quit"]);
        assert_eq!(terminal.modes(), "other screen 1, cursor 0, wrap 0\n");
        if way.starts_with('-') {
            let pid = terminal.sandbox.read("pid");
            let kill = Command::new("sh")
                .args(["-c", r#"kill "$@""#, "sh", way, pid.trim()])
                .status();
            assert!(kill.unwrap().success());
        } else {
            terminal.press(&[way]);
        }
        let screen = terminal.shows(&["status=", "earlier-output"]);
        assert_eq!(screen.contains("status=0"), !way.starts_with('-'), "{way}");
        assert_eq!(
            terminal.modes(),
            "other screen 0, cursor 1, wrap 1\n",
            "{way}"
        );
        assert_eq!(
            terminal.sandbox.read("after"),
            terminal.sandbox.read("before"),
            "{way}"
        );
    }
}

#[test]
fn a_large_board_fits_any_window_as_it_is_resized() {
    if !have(&["tmux"]) {
        return;
    }
    let row = ".".repeat(198);
    let board = format!(
        "200 200\nS.{row}\n{}{row}.G\n",
        format!("..{row}\n").repeat(198)
    );
    let terminal = Terminal::open(&board, ["80", "24"], &[]);
    terminal.shows(&["BFS"]);
    terminal
        .press(&["End"])
        .shows(&["Route: 398 moves", "Each character stands for", "q quit"]);
    for [columns, rows] in [["1", "1"], ["9", "3"], ["30", "40"], ["200", "6"]] {
        terminal.tmux(&["resize-window", "-x", columns, "-y", rows]);
        terminal.until(|screen| {
            screen.lines().count().to_string() == rows && !screen.trim().is_empty()
        });
        sleep(Duration::from_millis(200));
    }
    terminal.tmux(&["resize-window", "-x", "220", "-y", "60"]);
    terminal.shows(&["stands for 4×2 nodes", "Route: 398 moves", "q quit"]);
    terminal
        .press(&["Home", "Right", "Right", "z"])
        .shows(&["S     +1      .", "z shows the whole"]);
    terminal.press(&["z"]).shows(&["stands for 4×2 nodes"]);
}

#[test]
fn the_answers_and_the_line_of_each_step_are_shown() {
    if !have(&["tmux", "python3"]) {
        return;
    }
    let file = format!("{CHECKOUT}/solutions/grid-shortest-path/mistakes/depth-first.py");
    let show = ["show", "grid-shortest-path", &file];
    let terminal = Terminal::running(&show, "", ["100", "40"], &[]);
    terminal.shows(&["Expected: 15  Yours: 31"]);
    let line = |screen: String| screen.matches(".pop()").count();
    assert_eq!(line(terminal.press(&["End"]).shows(&["  end"])), 1);
    assert_eq!(line(terminal.press(&["f"]).shows(&["now at (5,3)"])), 2);
}

#[test]
fn colour_is_used_unless_it_is_turned_off_and_korean_lines_up() {
    if !have(&["tmux"]) {
        return;
    }
    for (setting, coloured) in [("CLICOLOR=1", true), ("NO_COLOR=1", false)] {
        let terminal = Terminal::open(MAZE, ["80", "24"], &[setting, "KOTE_LOCALE=ko"]);
        terminal.shows(&["종료"]);
        let screen = terminal
            .press(&["End"])
            .shows(&["경로: 5번 이동", "*2 *3 *4  G"]);
        let right_pane = |words: &str| {
            let line = screen.lines().find(|line| line.contains(words)).unwrap();
            kote::text::width(&line[..line.rfind(words).unwrap()])
        };
        assert_eq!(right_pane("DFS"), right_pane("경로: 5번"));
        assert_eq!(
            terminal
                .tmux(&["capture-pane", "-p", "-e"])
                .contains("\u{1b}[48;5;"),
            coloured
        );
    }
}
