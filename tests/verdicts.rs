//! A verdict says no more than kote knows, and goes by the limits and habits of the site.

use crate::support::{Sandbox, have};

const ECHO: &str =
    r#"fn main() { print!("{}", std::io::read_to_string(std::io::stdin()).unwrap()); }"#;

#[test]
fn on_baekjoon_a_line_break_is_a_space_and_nothing_else_is() {
    let sandbox = Sandbox::new();
    let pairs = [
        ("1 2\n", "1\n2\n", "AC"),
        ("1\n2\n", "1 2 \n", "AC"),
        ("1 \n2\n", "1 2\n", "AC"),
        ("1\n\n2\n", "1\n2\n", "WA"),
        ("1  2\n", "1 2\n", "WA"),
        ("1\t2\n", "1 2\n", "WA"),
        ("*\n**\n", " *\n**\n", "WA"),
    ];
    let settings = [
        ("a", "aliases = ['baekjoon/90001']"),
        ("b", "source = 'https://www.acmicpc.net/problem/90002'"),
    ];
    for (id, settings) in settings {
        sandbox
            .write(&format!("problems/{id}/problem.toml"), settings)
            .write(&format!("solutions/{id}.rs"), ECHO);
        for (number, (printed, expected, _)) in pairs.iter().enumerate() {
            sandbox.pair(id, &number.to_string(), printed, expected);
        }
        let json = sandbox.kote(&["check", id, "--json"]).json();
        let cases = json["runs"][0]["cases"].as_array().unwrap().iter();
        let verdicts = Vec::from_iter(cases.map(|case| case["verdict"].as_str().unwrap()));
        assert_eq!(verdicts, pairs.map(|(.., verdict)| verdict));
    }
}

#[test]
fn a_runtime_fits_the_smallest_memory_limit() {
    let programs = [
        (
            "javac",
            "java",
            "class Main { public static void main(String[] a) { System.out.println(3); } }",
        ),
        ("node", "js", "console.log(3)"),
        ("dotnet", "cs", "System.Console.WriteLine(3);"),
        ("python3", "py", "print(3)"),
    ];
    let sandbox = Sandbox::new();
    sandbox
        .pair("p", "1", "", "3\n")
        .write("problems/p/problem.toml", "memory_limit = 4");
    for (_, extension, source) in programs.iter().filter(|(tool, ..)| have(&[tool])) {
        let file = format!("solutions/p.{extension}");
        sandbox
            .write(&file, source)
            .kote(&["check", &file])
            .exits(0);
    }
}

#[test]
fn a_language_may_have_limits_of_its_own() {
    let sandbox = Sandbox::new();
    let source = "fn main() { let all = std::hint::black_box(vec![3u8; 40 << 20]); println!(\"{}\", all[9]); }";
    sandbox
        .pair("p", "1", "", "3\n")
        .write("solutions/p.rs", source);
    let check = |settings: &str| {
        sandbox
            .write("problems/p/problem.toml", settings)
            .kote(&["check"])
    };
    check("memory_limit = 8\n[limits.java]\nmemory_limit = 512").says("MLE");
    check("memory_limit = 8\n[limits.rust]\nmemory_limit = 512").exits(0);
    check("[limits.rust]\ntime_limit = 0.001").says("TLE");
    check("[limits.rust]\ntime_limit = -1")
        .exits(2)
        .says("problem.toml:2");
}

#[test]
fn stress_that_finds_nothing_accepts_nothing() {
    let sandbox = Sandbox::new();
    sandbox
        .pair("p", "1", "1\n", "1\n")
        .write("problems/p/problem.toml", "input = 'N: 1..1000000'")
        .write("solutions/p/reference/echo.rs", ECHO)
        .write("solutions/p/mine.rs", ECHO);
    let stress = |more: &[&str]| sandbox.kote(&[&["stress", "solutions/p/mine.rs"], more].concat());
    stress(&["--count", "5"])
        .exits(0)
        .says("no failing input found")
        .says("tried")
        .never_says("AC");
    stress(&["--seconds", "0.001"])
        .says("Time ran out")
        .never_says("AC");

    // A reference that crashes shows what it was given.
    let crashing = ECHO.replace("print!", "panic!");
    sandbox
        .write("solutions/p/reference/echo.rs", crashing)
        .write("problems/p/problem.toml", "input = 'N: 777..777'");
    stress(&[]).exits(2).says("It failed on this input: 777");
}

#[test]
fn a_reference_is_named_as_such_and_never_suggested() {
    let sandbox = Sandbox::new();
    let ran = sandbox.kote(&["check", "virus-spread"]);
    ran.exits(0)
        .says("a reference, not your solution")
        .says("kote check FILE");
    let json = sandbox.kote(&["check", "virus-spread", "--json"]).json();
    assert_eq!(json["runs"][0]["reference"], true);
    let hint = || sandbox.kote(&["hint", "virus-spread"]);
    hint().says("kote check FILE --problem virus-spread");

    sandbox.write("solutions/virus-spread/mine.rs", ECHO);
    hint().says("kote check solutions/virus-spread/mine.rs");
    sandbox
        .kote(&["check", "virus-spread", "--no-explain"])
        .never_says("reference");
}

#[test]
fn a_case_that_fails_shows_its_note() {
    let sandbox = Sandbox::new();
    sandbox
        .pair("p", "plain", "1\n", "1\n")
        .pair("p", "twice", "2\n", "3\n")
        .write("problems/p/tests/plain.note.md", "Never shown.")
        .write(
            "problems/p/tests/twice.note.md",
            "A pair may be repeated.\n",
        )
        .write(
            "problems/p/tests/twice.note.ko.md",
            "같은 쌍이 또 나올 수 있습니다.",
        )
        .write("solutions/p.rs", ECHO);
    sandbox
        .kote(&["check"])
        .says("A pair may be repeated.")
        .never_says("Never shown");
    sandbox.kote(&["check", "--locale", "ko"]).says("같은 쌍이");
    let json = sandbox.kote(&["check", "--json"]).json();
    assert_eq!(
        json["runs"][0]["cases"][1]["note"],
        "A pair may be repeated."
    );
}

#[test]
fn a_local_file_gets_its_hint_even_when_it_exists() {
    if !have(&["python3"]) {
        return;
    }
    let sandbox = Sandbox::new();
    let source = format!("print(open({:?}).read())", sandbox.path("mine.txt"));
    sandbox
        .pair("p", "1", "1\n", "1\n")
        .pair("p", "2", "2\n", "2\n")
        .write("mine.txt", "1")
        .write("solutions/p.py", source);
    sandbox
        .kote(&["check"])
        .says("WA")
        .says("opens a local file");
}

#[test]
fn pairs_are_found_under_the_names_that_people_give_them() {
    let names = [
        ["a_input0.txt", "a_output0.txt"],
        ["in1.txt", "out1.txt"],
        ["input/2.txt", "output/2.txt"],
        ["input3.txt", "answer3.txt"],
        ["4.inp", "4.out"],
        ["sample-input-5.txt", "sample-output-5.txt"],
        ["6_in.txt", "6_out.txt"],
        ["input/input07.txt", "output/output07.txt"],
        ["input8.txt", "expected_output8.txt"],
        ["9.in", "9.sol"],
        ["sampleInput10.txt", "sampleOutput10.txt"],
        ["예제입력11.txt", "예제출력11.txt"],
        ["sum.in.12", "sum.out.12"],
        ["13", "13.a"],
    ];
    let sandbox = Sandbox::new();
    sandbox
        .write("solutions/p.rs", ECHO)
        .write("problems/p/tests/my_input.txt", "alone")
        .write("problems/p/tests/q.dat", "");
    sandbox
        .kote(&["check", "p"])
        .exits(2)
        .says("passed over")
        .says("tests/my_input.txt, tests/q.dat");
    for name in names.as_flattened() {
        let number = name.matches(char::is_numeric).collect::<String>();
        sandbox.write(&format!("problems/p/tests/{name}"), number);
    }
    sandbox.kote(&["check", "p"]).exits(0).says("14 cases");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error_that_names_it() {
    use std::process::Command;

    let private_mounts = ["--map-root-user", "--mount"];
    let allowed = Command::new("unshare")
        .args(private_mounts)
        .arg("true")
        .status();
    if !allowed.is_ok_and(|status| status.success()) {
        return crate::support::left_out("a full disk needs `unshare`");
    }
    let sandbox = Sandbox::new();
    let long = "1\n".repeat(200_000);
    let lenient = r#"use std::io::Write; fn main() { let _ = std::io::stdout().write_all(&b"1\n".repeat(200_000)); }"#;
    sandbox
        .pair("p", "1", "", &long)
        .write("solutions/p.rs", lenient)
        .write("small/keep", "");
    sandbox.kote(&["check"]).exits(0);
    for variable in ["TMPDIR", "KOTE_CACHE_DIR"] {
        let kote = sandbox.command(&["check"]);
        let mut command = Command::new("unshare");
        let script = r#"mount -t tmpfs -o size=200k none small && exec "$0" check"#;
        command
            .args(private_mounts)
            .args(["sh", "-c", script])
            .arg(kote.get_program());
        let set = kote
            .get_envs()
            .filter_map(|(name, value)| Some((name, value?)));
        command
            .envs(set)
            .env(variable, sandbox.path("small"))
            .current_dir(sandbox.root());
        let ran = crate::support::Ran::from(command.output().unwrap());
        ran.exits(2).says("ERROR").says("small").says("is full");
    }
}
