//! Solutions of more than one file: helper classes, headers, and a problem's own driver.

use crate::support::{Sandbox, have};

fn sum() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.pair("sum", "1", "1 2\n", "3\n");
    sandbox
}

fn verdicts(sandbox: &Sandbox, target: &str) -> Vec<String> {
    sandbox.kote(&["check", target, "--json"]).verdicts()
}

#[test]
fn a_helper_class_is_compiled_with_its_user_and_is_no_solution() {
    if !have(&["javac"]) {
        return;
    }
    let sandbox = sum();
    let main = "public static void main(String[] a)";
    let pair = |sign: char| {
        format!("package p; class Pair {{ static int of(int a, int b) {{ return a {sign} b; }} }}")
    };
    sandbox
        .write(
            "solutions/sum/Main.java",
            format!(
                "package p; public class Main {{ {main} {{ System.out.println(Adder.add()); }} }}"
            ),
        )
        .write(
            "solutions/sum/Adder.java",
            "package p; public class Adder { static int add() { return Pair.of(1, 2); } }",
        )
        .write("solutions/sum/Pairs.java", pair('+'));
    for target in ["sum", ".", "solutions/sum/Pairs.java"] {
        let ran = sandbox.kote(&["check", target, "--json"]);
        assert_eq!(ran.verdicts(), ["AC"], "{target}");
        assert_eq!(ran.json()["runs"][0]["solution"], "solutions/sum/Main.java");
    }
    sandbox.write("solutions/sum/Pairs.java", pair('-'));
    assert_eq!(verdicts(&sandbox, "sum"), ["WA"]);

    // A neighbour never stands in for a class of the library.
    let user = format!(
        "import java.util.*; class Main {{ {main} {{ System.out.println(new Stack<Integer>().push(3)); }} }}"
    );
    sandbox
        .write("solutions/sum/b/Main.java", user)
        .write("solutions/sum/b/Stack.java", "class Stack {}");
    assert_eq!(verdicts(&sandbox, "solutions/sum/b"), ["AC"]);
}

#[test]
fn a_java_project_has_one_solution_however_it_is_laid_out() {
    if !have(&["javac"]) {
        return;
    }
    let main = |head: &str, call: &str| {
        format!(
            "{head} public class Main {{ public static void main(String[] a) {{ System.out.println({call}); }} }}"
        )
    };
    let class = |head: &str, name: &str, more: &str| {
        format!("{head} public class {name} {{ public static int sum() {{ return 3; }} {more} }}")
    };
    let trial = "public static void main(String[] a) { System.out.println(0); }";
    for (folder, source, helper, its_source) in [
        (
            "app/",
            main("package app; import app.util.Calc;", "Calc.sum()"),
            "app/util/Calc.java",
            class("package app.util;", "Calc", ""),
        ),
        (
            "app/",
            main("package app; import lib.*;", "Calc.sum()"),
            "lib/Calc.java",
            class("package lib;", "Calc", ""),
        ),
        (
            "",
            main("", "Solution.sum()"),
            "Solution.java",
            class("", "Solution", ""),
        ),
        (
            "",
            main("", "Calc.sum()"),
            "Calc.java",
            class("", "Calc", trial),
        ),
        ("", main("", "3"), "Unused.java", class("", "Unused", "")),
    ] {
        let sandbox = sum();
        sandbox
            .write(&format!("solutions/sum/{folder}Main.java"), source)
            .write(&format!("solutions/sum/{helper}"), its_source);
        assert_eq!(verdicts(&sandbox, "sum"), ["AC"], "{helper}");
    }

    let sandbox = sum();
    let calc = format!("class Calc {{ static int sum() {{ return Part.sum(); }} {trial} }}");
    sandbox
        .write("solutions/sum/Main.java", main("", "Calc.sum()"))
        .write("solutions/sum/Calc.java", calc)
        .write("solutions/sum/Part.java", class("", "Part", ""));
    assert_eq!(verdicts(&sandbox, "sum"), ["AC"]);

    // For a function, the file with `main` only tries the other one out.
    let sandbox = Sandbox::new();
    let function =
        "[function]\nname = 'solution'\nparams = [{ name = 'n', type = 'int' }]\nreturns = 'int'";
    sandbox
        .pair("same", "1", "1\n", "1\n")
        .write("problems/same/problem.toml", function)
        .write(
            "solutions/same/Main.java",
            main("", "new Solution().solution(1)"),
        )
        .write(
            "solutions/same/Solution.java",
            "class Solution { int solution(int n) { return n; } }",
        );
    assert_eq!(verdicts(&sandbox, "same"), ["AC"]);
}

#[test]
fn an_edited_header_is_never_judged_by_the_old_binary() {
    if !have(&["gcc"]) {
        return;
    }
    let sandbox = sum();
    let (library, far) = (sandbox.path("my lib"), sandbox.path("my lib/far.h"));
    let flags = toml::Value::from(vec![format!("-I{}", library.display())]);
    sandbox.write("kote.toml", format!("[languages.c]\nextra_flags = {flags}"));
    sandbox.write("solutions/sum/lib/outer.h", "#include \"near.h\"\n");
    for (include, header) in [
        (format!("\"{}\"", far.display()), "my lib/far.h"),
        ("\"../above.h\"".into(), "solutions/above.h"),
        ("<far.h>".into(), "my lib/far.h"),
        ("\"lib/outer.h\"".into(), "solutions/sum/lib/near.h"),
    ] {
        let source =
            format!("#include <stdio.h>\n#include {include}\nint main(void) {{ puts(SUM); }}");
        sandbox.write("solutions/sum/a.c", source);
        for (sum, verdict) in [(3, "AC"), (4, "WA"), (3, "AC")] {
            sandbox.write(header, format!("#define SUM \"{sum}\"\n"));
            assert_eq!(verdicts(&sandbox, "sum"), [verdict], "{include}");
        }
    }
}

#[test]
fn an_edited_rust_module_is_built_again() {
    let sandbox = sum();
    let source = format!(
        "fn main() {{ print!(\"{{}}\", include!({:?})); }}",
        sandbox.path("sum.txt")
    );
    sandbox.write("solutions/sum.rs", source);
    for (sum, verdict) in [("3", "AC"), ("4", "WA")] {
        sandbox.write("sum.txt", sum);
        assert_eq!(verdicts(&sandbox, "sum"), [verdict]);
    }
}

#[test]
fn a_driver_that_the_problem_includes_is_where_the_program_starts() {
    if !have(&["python3", "gcc"]) {
        return;
    }
    let sandbox = sum();
    sandbox
        .write(
            "problems/sum/include/python/__main__.py",
            "from a import add\nprint(add(*map(int, input().split())))\n",
        )
        .write(
            "problems/sum/include/c/main.c",
            "int add(int, int); int main(void) { printf(\"%d\", add(1, 2)); }",
        )
        .write(
            "solutions/sum/a.c",
            "int add(int a, int b) { return a + b; }",
        )
        .write("solutions/sum/a.py", "def add(a, b):\n    return a + b\n");
    assert_eq!(verdicts(&sandbox, "sum"), ["AC", "AC"]);
    sandbox.write(
        "solutions/sum/a.py",
        "\n\ndef add(a, b):\n    return a // 0\n",
    );
    sandbox
        .kote(&["check", "solutions/sum/a.py"])
        .says("RE")
        .says("a.py:4");
}
