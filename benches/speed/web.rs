//! `kote web` beside `kote check`, and what the server costs while nothing happens.

use std::time::Duration;
use std::{fs, thread};

use serde_json::json;

use crate::lab::Lab;
use crate::race::{Entrant, race};
use crate::support::CHECKOUT;
use crate::support::web::Served;
use crate::{goal, row, timed};

const IDLE_SECONDS: u64 = 30;

pub fn submit_and_idle(lab: &Lab) {
    let served = Served::by(lab.kote(&["web", "--port", "0", "--no-open"]));
    let solutions = ["network/reference/bfs.py", "grid-route/reference/bfs.java"];
    let files = solutions.map(|path| format!("solutions/{}", path.replace("/reference", "")));
    for (path, file) in solutions.iter().zip(&files) {
        lab.0.write(
            file,
            fs::read(format!("{CHECKOUT}/solutions/{path}")).unwrap(),
        );
        let submit = || {
            assert_eq!(
                served.call("check", json!({"file": file})).last("done"),
                "success"
            )
        };
        let [page, check] = race(
            11,
            [
                Some(Entrant::doing(submit)),
                timed(lab.kote(&["check", file])),
            ],
        );
        row(
            &format!("`web`: submit `{file}`"),
            page,
            ("`check`", check),
            1.2,
            [None; 3],
        );
    }
    if cfg!(target_os = "linux") {
        idle(&served, &files[0]);
    }
}

/// After the work above, with a page open that asks about its file as the real one does.
fn idle(served: &Served, file: &str) {
    let number = |name: &str, word: &dyn Fn(&str) -> Option<&str>| -> f64 {
        let text = fs::read_to_string(format!("/proc/{}/{name}", served.child.id())).unwrap();
        word(&text).unwrap().parse().unwrap()
    };
    // The user's and the system's time of all threads, in hundredths of a second.
    let ticks = |field| number("stat", &|text| text.split(' ').nth(field));
    let cpu_seconds = || (ticks(13) + ticks(14)) / 100.0;
    served.call("list", json!({}));
    let before = cpu_seconds();
    for _ in 0..IDLE_SECONDS * 2 {
        served.call("peek", json!({"file": file}));
        thread::sleep(Duration::from_millis(500));
    }
    let percent = (cpu_seconds() - before) * 100.0 / IDLE_SECONDS as f64;
    let mib = number("status", &|text| {
        text.split("VmRSS:").nth(1)?.split_whitespace().next()
    }) / 1024.0;
    let met = goal("< 50 MiB".into(), mib < 50.0);
    println!(
        "| `web`: idle, with a page open | {mib:.0} MiB, {percent:.2}% of a core | | | {met} | | | |"
    );
}
