//! kote beside the bare-spawn floor, a shell loop, and `oj` and `bt` where they are on the path.
//!
//! `cargo bench --bench speed` prints a table of `docs/measurements.md`. Words after `--` pick
//! parts of it: `cpp`, `python`, `one`, `output`, `edit`, `scale`, `unordered`, `warm`, `memory`,
//! `web`. It needs Linux or macOS.

mod lab;
mod race;
mod warm;
mod web;
// The benchmark uses only a part of it.
#[allow(dead_code)]
#[path = "../../tests/support/mod.rs"]
mod support;

use std::fmt::Write;

use lab::Lab;
use race::{Entrant, race};

const CASES: usize = 200;
const SUM_CPP: &str = "#include <iostream>
int main() { long long a, b; std::cin >> a >> b; std::cout << a + b << '\\n'; }
";
const SUM_PY: &str = "a, b = map(int, input().split())\nprint(a + b)\n";
/// Prints 50 MB of nine-digit lines, the last of them wrong, about as fast as they can be written.
const FLOOD_CPP: &str = r#"#include <cstdio>
int main() {
    static char block[10001];
    for (int line = 0; line < 1000; line++) std::snprintf(block + 10 * line, 11, "%09d\n", line);
    for (int left = 5000; left > 0; left--) {
        if (left == 1) block[9998] = '0';
        std::fwrite(block, 1, 10000, stdout);
    }
}
"#;
/// Prints the numbers below a count out of order, and a stray one in place of 0 if asked to.
const SCATTER_CPP: &str = r#"#include <cstdio>
int main() {
    long long count, stray;
    std::scanf("%lld %lld", &count, &stray);
    for (long long line = 0; line < count; line++)
        std::printf("%09lld\n", line ? line * 7919 % count : stray);
}
"#;

type Part = (&'static str, fn(&Lab));

fn main() {
    let args: Vec<String> = std::env::args().skip(1).collect();
    if !args.iter().any(|arg| arg == "--bench") {
        return;
    }
    let parts: [Part; 10] = [
        ("cpp", tiny_cpp),
        ("python", tiny_python),
        ("one", one_case),
        ("output", large_output),
        ("edit", edit_then_verdict),
        ("scale", scaling),
        ("unordered", unordered),
        ("warm", warm::speed),
        ("memory", warm::memory),
        ("web", web::submit_and_idle),
    ];
    println!("| work | kote | against | result | goal | shell loop | oj | bt |");
    println!("| --- | --- | --- | --- | --- | --- | --- | --- |");
    for (name, part) in parts {
        if args.len() == 1 || args.iter().any(|arg| arg == name) {
            part(&Lab::new());
        }
    }
}

fn shown(seconds: Option<f64>) -> String {
    match seconds {
        None => String::new(),
        Some(seconds @ ..0.1) => format!("{:.1} ms", seconds * 1e3),
        Some(seconds @ ..1.0) => format!("{:.0} ms", seconds * 1e3),
        Some(seconds) => format!("{seconds:.2} s"),
    }
}

fn goal(words: String, met: bool) -> String {
    if met {
        words
    } else {
        format!("{words}: **missed**")
    }
}

/// A row whose goal is that kote takes at most `at_most` times as long as `against`.
fn row(
    work: &str,
    kote: Option<f64>,
    against: (&str, Option<f64>),
    at_most: f64,
    others: [Option<f64>; 3],
) {
    let (name, base) = against;
    let ratio = kote.zip(base).map(|(kote, base)| kote / base).unwrap();
    let goal = goal(format!("≤ {at_most:.1} ×"), ratio <= at_most);
    let (kote, base, others) = (shown(kote), shown(base), others.map(shown).join(" | "));
    println!("| {work} | {kote} | {name}, {base} | {ratio:.2} × | {goal} | {others} |");
}

fn timed<'a>(command: std::process::Command) -> Option<Entrant<'a>> {
    Some(Entrant::new(command))
}

fn tiny_cpp(lab: &Lab) {
    lab.sums("sum", CASES);
    lab.0.write("solutions/sum.cpp", SUM_CPP);
    let binary = lab.built_by_kote("solutions/sum.cpp");
    lab.output("g++", &["-O2", "solutions/sum.cpp", "-o", "plain"]);
    let [serial, parallel, floor, plain, shell, oj, bt] = race(
        21,
        [
            timed(lab.kote(&["check", "sum", "-j", "1"])),
            timed(lab.kote(&["check", "sum"])),
            timed(lab.floor("sum", CASES, &[&binary])),
            timed(lab.floor("sum", CASES, &["./plain"])),
            Some(Entrant::peer(lab.shell_loop("sum", &["./plain"]))),
            lab.oj("sum", &["./plain"]).map(Entrant::peer),
            lab.bt("sum", "sum.cpp", SUM_CPP).map(Entrant::peer),
        ],
    );
    let work = "200 tiny C++ cases, `-j 1`";
    row(
        work,
        serial,
        ("floor of a `g++ -O2` build", plain),
        1.5,
        [shell, oj, bt],
    );
    row(
        "the same",
        serial,
        ("floor of kote's build", floor),
        1.5,
        [None; 3],
    );
    row(
        "the same, default `-j`",
        parallel,
        ("floor of kote's build", floor),
        1.0,
        [None; 3],
    );
}

fn tiny_python(lab: &Lab) {
    lab.sums("sum", CASES);
    lab.0.write("solutions/sum.py", SUM_PY);
    // The interpreter itself, not a version manager's shim.
    let python = lab.output("python3", &["-c", "import sys; print(sys.executable)"]);
    let program = [python.as_str(), "solutions/sum.py"];
    let [kote, floor, shell, oj, bt] = race(
        5,
        [
            timed(lab.kote(&["check", "sum", "-j", "1"])),
            timed(lab.floor("sum", CASES, &program)),
            Some(Entrant::peer(lab.shell_loop("sum", &program))),
            lab.oj("sum", &program).map(Entrant::peer),
            lab.bt("sum", "sum.py", SUM_PY).map(Entrant::peer),
        ],
    );
    row(
        "200 tiny Python cases, `-j 1`",
        kote,
        ("floor", floor),
        1.1,
        [shell, oj, bt],
    );
}

fn one_case(lab: &Lab) {
    lab.sums("sum", 1);
    lab.0.write("solutions/sum.cpp", SUM_CPP);
    lab.output("g++", &["-O2", "solutions/sum.cpp", "-o", "plain"]);
    let [kote, shell, oj, bt] = race(
        21,
        [
            timed(lab.kote(&["check", "sum"])),
            timed(lab.shell_loop("sum", &["./plain"])),
            lab.oj("sum", &["./plain"]).map(Entrant::peer),
            lab.bt("sum", "sum.cpp", SUM_CPP).map(Entrant::peer),
        ],
    );
    let lead = oj.zip(kote).map(|(oj, kote)| oj / kote);
    let result = lead.map_or("no `oj`".into(), |lead| format!("{lead:.0} × quicker"));
    let goal = goal(
        "≥ 30 × quicker".into(),
        lead.is_none_or(|lead| lead >= 30.0),
    );
    let others = [shell, oj, bt].map(shown).join(" | ");
    println!(
        "| one C++ case | {} | `oj` | {result} | {goal} | {others} |",
        shown(kote)
    );
}

fn large_output(lab: &Lab) {
    let mut block = String::new();
    (0..1000).for_each(|line| writeln!(block, "{line:09}").unwrap());
    lab.0.pair("flood", "1", "\n", &block.repeat(5000));
    lab.0.write("solutions/flood.cpp", FLOOD_CPP);
    let binary = lab.built_by_kote("solutions/flood.cpp");
    let piped = lab.shell(r#""$1" | cmp - problems/flood/tests/1.out"#, &[&binary]);
    let measured = lab.command(
        lab.0.path("peak"),
        &["kib", support::KOTE, "check", "flood"],
    );
    let entrants = [measured, piped].map(|command| Some(Entrant::new(command).failing()));
    let [kote, cmp] = race(11, entrants);
    row(
        "50 MB of output, last line wrong",
        kote,
        ("a pipe to `cmp`", cmp),
        2.0,
        [None; 3],
    );
    let mib = lab.0.read("kib").parse::<f64>().unwrap() / 1024.0;
    let goal = goal("< 32 MiB".into(), mib < 32.0);
    println!("| the judge's memory meanwhile | {mib:.1} MiB |  |  | {goal} |  |  |  |");
}

fn edit_then_verdict(lab: &Lab) {
    lab.sums("sum", 3);
    let source = SUM_CPP.replace("iostream", "bits/stdc++.h");
    let edit = |round: usize| {
        lab.0.write(
            "solutions/sum.cpp",
            format!("{source}int edit = {round};\n"),
        );
    };
    let [kote, plain] = race(
        7,
        [
            Some(Entrant::new(lab.kote(&["check", "sum"])).after(edit)),
            timed(lab.command("g++", &["-O2", "solutions/sum.cpp", "-o", "plain"])),
        ],
    );
    row(
        "edit, then verdict: `bits/stdc++.h`",
        kote,
        ("`g++ -O2`", plain),
        0.6,
        [None; 3],
    );
}

fn scaling(lab: &Lab) {
    let sized = [CASES, 10 * CASES].map(|cases| {
        let problem = format!("sum-{cases}");
        lab.sums(&problem, cases);
        lab.0.write(&format!("solutions/{problem}.cpp"), SUM_CPP);
        timed(lab.kote(&["check", &problem]))
    });
    let [few, many] = race(11, sized);
    row("2,000 cases", many, ("200 cases", few), 11.0, [None; 3]);

    let workspaces = [20, 200].map(|problems| {
        let lab = Lab::new();
        for problem in (0..problems).map(|number| format!("sum-{number}")) {
            lab.sums(&problem, 5);
            lab.0.write(&format!("solutions/{problem}.cpp"), SUM_CPP);
        }
        lab
    });
    let [few, many] = race(
        11,
        workspaces.each_ref().map(|lab| timed(lab.kote(&["check"]))),
    );
    row(
        "200 problems of 5 cases",
        many,
        ("20 problems", few),
        11.0,
        [None; 3],
    );
}

fn unordered(lab: &Lab) {
    for (answer, stray) in [("right", 0), ("wrong", -1)] {
        let sized = [100_000, 1_000_000].map(|count| {
            let problem = format!("{answer}-{count}");
            let mut lines = String::new();
            (0..count).for_each(|line| writeln!(lines, "{line:09}").unwrap());
            lab.0
                .pair(&problem, "1", &format!("{count} {stray}\n"), &lines)
                .write(
                    &format!("problems/{problem}/problem.toml"),
                    "compare = 'unordered'\n",
                )
                .write(&format!("solutions/{problem}.cpp"), SCATTER_CPP);
            let entrant = Entrant::new(lab.kote(&["check", &problem]));
            Some(if stray == 0 {
                entrant
            } else {
                entrant.failing()
            })
        });
        let [few, many] = race(11, sized);
        let work = format!("1,000,000 lines in any order, {answer}");
        row(&work, many, ("100,000 lines", few), 13.0, [None; 3]);
    }
}
