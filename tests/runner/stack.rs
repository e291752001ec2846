//! A recursive DFS has the stack that the sites give it, and a crash is explained.

use super::judge;
use crate::support::{Sandbox, have};

/// Each walks a corridor of as many cells as its input says, and prints how many it visited.
/// The list of visits keeps a compiler from turning the recursion into a loop.
const WALKS: [(&str, &str, &str); 10] = [
    (
        "gcc",
        "walk.c",
        r#"#include <stdio.h>
int n, left; volatile int last;
void dfs(int at) { if (at != n) { dfs(at + 1); last = at; left++; } }
int main(void) { scanf("%d", &n); dfs(0); printf("%d\n", left); }"#,
    ),
    (
        "g++",
        "walk.cpp",
        r#"#include <cstdio>
int n, done; volatile int last;
void dfs(int at) { if (at != n) { dfs(at + 1); last = at; done++; } }
int main() { std::scanf("%d", &n); dfs(0); std::printf("%d\n", done); }"#,
    ),
    (
        "rustc",
        "walk.rs",
        r#"fn dfs(at: i64, n: i64, left: &mut Vec<i64>) { if at != n { dfs(at + 1, n, left); left.push(at); } }
fn main() {
    let n = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
    let mut left = Vec::new();
    dfs(0, n, &mut left);
    println!("{}", left.len());
}"#,
    ),
    (
        "javac",
        "Main.java",
        r#"public class Main {
    static int n, left;
    static void dfs(int at) { if (at != n) { dfs(at + 1); left++; } }
    public static void main(String[] a) { n = new java.util.Scanner(System.in).nextInt(); dfs(0); System.out.println(left); }
}"#,
    ),
    (
        "kotlinc",
        "walk.kt",
        r#"var left = 0
fun dfs(at: Int, n: Int) { if (at != n) { dfs(at + 1, n); left++ } }
fun main() { dfs(0, readln().toInt()); println(left) }"#,
    ),
    (
        "node",
        "walk.js",
        r#"const n = Number(require('fs').readFileSync(0, 'utf8'));
let left = 0;
function dfs(at) { if (at !== n) { dfs(at + 1); left++; } }
dfs(0);
console.log(left);"#,
    ),
    (
        "python3",
        "walk.py",
        r#"import sys
sys.setrecursionlimit(2 * 10**6)
def dfs(at):
    return 0 if at == n else dfs(at + 1) + 1
n = int(input())
print(dfs(0))"#,
    ),
    (
        "python3",
        "cached.py",
        r#"import functools, sys
sys.setrecursionlimit(10**6)
@functools.lru_cache(None)
def dfs(at):
    return 0 if at == n else dfs(at + 1) + 5
n = int(input()) // 5
print(dfs(0))"#,
    ),
    (
        "go",
        "walk.go",
        r#"package main
import "fmt"
var n, left int
func dfs(at int) { if at != n { dfs(at + 1); left++ } }
func main() { fmt.Scan(&n); dfs(0); fmt.Println(left) }"#,
    ),
    (
        "dotnet",
        "walk.cs",
        r#"class Program {
    static int n, left;
    static void Dfs(int at) { if (at != n) { Dfs(at + 1); left++; } }
    static void Main() { n = int.Parse(System.Console.ReadLine()); Dfs(0); System.Console.WriteLine(left); }
}"#,
    ),
];

fn explanation(case: &serde_json::Value) -> String {
    format!("{} {}", case["message"], case["hint"]).to_lowercase()
}

fn workspace(name: &str, source: &str, input: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox
        .pair("p", "1", input, input)
        .write(&format!("solutions/p/{name}"), source);
    sandbox.write(
        "problems/p/problem.toml",
        "time_limit = 30\nmemory_limit = 512",
    );
    sandbox
}

#[test]
fn a_million_calls_deep_fits_in_every_language() {
    for (_, name, source) in WALKS.into_iter().filter(|(tool, ..)| have(&[tool])) {
        let ran = judge(&workspace(name, source, "1000000\n"));
        assert_eq!(ran.verdicts(), ["AC"], "{}", ran.stdout);
    }
}

#[test]
fn endless_recursion_is_named_in_every_language() {
    let mut unexplained = Vec::new();
    for (_, name, source) in WALKS.into_iter().filter(|(tool, ..)| have(&[tool])) {
        let sandbox = workspace(name, source, "-5\n");
        sandbox.write(
            "problems/p/problem.toml",
            "time_limit = 30\nmemory_limit = 64",
        );
        let json = judge(&sandbox).json();
        let case = &json["runs"][0]["cases"][0];
        // A stack is memory too, and may meet that limit first.
        let failed = ["RE", "MLE"].contains(&case["verdict"].as_str().unwrap());
        if !failed || !explanation(case).contains("recursion") {
            unexplained.push(format!("{name}: {case}"));
        }
    }
    assert!(unexplained.is_empty(), "{unexplained:#?}");
}

#[test]
fn a_large_local_array_fits() {
    if !have(&["g++"]) {
        return;
    }
    let source = r#"#include <cstdio>
int main() { volatile int seen[5000000] = {}; seen[4999999] = 5; std::printf("%d\n", seen[4999999]); }"#;
    assert_eq!(
        judge(&workspace("array.cpp", source, "5\n")).verdicts(),
        ["AC"]
    );
}

#[test]
fn common_crashes_are_explained() {
    let crashes = [
        (
            "python3",
            "deep.py",
            "def dfs():\n    dfs()\ndfs()",
            "setrecursionlimit",
        ),
        ("python3", "index.py", "print([][int(input())])", "index"),
        (
            "javac",
            "Main.java",
            "public class Main { public static void main(String[] a) { System.out.println(a[5]); } }",
            "index",
        ),
        ("node", "index.js", "console.log([[0]][5][0]);", "index"),
        (
            "rustc",
            "index.rs",
            "fn main() { println!(\"{}\", vec![0][std::env::args().count()]); }",
            "index",
        ),
        (
            "g++",
            "index.cpp",
            "#include <vector>\nint main() { return std::vector<int>(1).at(5); }",
            "index",
        ),
        (
            "g++",
            "null.cpp",
            "int *volatile cell;\nint main() { return *cell; }",
            "memory",
        ),
    ];
    for (_, name, source, words) in crashes.into_iter().filter(|(tool, ..)| have(&[tool])) {
        let json = judge(&workspace(name, source, "5\n")).json();
        let case = &json["runs"][0]["cases"][0];
        assert_eq!(case["verdict"], "RE", "{name}");
        assert!(explanation(case).contains(words), "{name}: {case}");
    }
}
