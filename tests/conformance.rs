//! Every type goes into a function and comes back out, in every language.

use crate::support::{Sandbox, have};

/// A function's name, its type, and its cases.
const ECHOES: [(&str, &str, &[&str]); 14] = [
    ("e0", "int", &["0", "-2147483648", "2147483647"]),
    (
        "e1",
        "long",
        &[
            "-9223372036854775808",
            "9223372036854775807",
            "9007199254740993",
        ],
    ),
    (
        "e2",
        "float",
        &[
            "0.1",
            "3",
            "-1.7976931348623157e308",
            "5e-324",
            "0.30000000000000004",
        ],
    ),
    ("e3", "bool", &["true", "false"]),
    ("e4", "char", &[r#""a""#, r#"" ""#, r#""\"""#, r#""\n""#]),
    (
        "e5",
        "string",
        &[
            r#""""#,
            r#""한글 😀 é""#,
            r##"" \"q\" \\n \n\r\t\u0001 '#?, \u2028""##,
        ],
    ),
    ("e6", "int[]", &["[]", "[7]", "[-1,0,2147483647]"]),
    (
        "e7",
        "long[]",
        &["[]", "[1,-9223372036854775808,9223372036854775807]"],
    ),
    ("e8", "float[]", &["[]", "[1.5,-2,1e-9,1e21]"]),
    ("e9", "bool[]", &["[]", "[true,false,true]"]),
    ("e10", "char[][]", &["[]", r#"[["1","0"],["\\"," "]]"#]),
    (
        "e11",
        "string[]",
        &["[]", r#"[""]"#, r#"["가 나","","a,b]"]"#],
    ),
    (
        "e12",
        "int[][]",
        &["[]", "[[]]", "[[1,2],[3,4]]", "[[1],[],[2,3,4]]"],
    ),
    ("e13", "string[][]", &["[]", r#"[["인천","ICN"],[],[""]]"#]),
];

/// How a language writes the scalars, a list of `T`, and a function `F` that returns its `T`.
struct Syntax {
    scalars: [&'static str; 6],
    list: fn(&str) -> String,
    function: &'static str,
    file: &'static str,
}

impl Syntax {
    fn spell(&self, ty: &str) -> String {
        let names = ["int", "long", "float", "bool", "char", "string"];
        match ty.strip_suffix("[]") {
            Some(item) => (self.list)(&self.spell(item)),
            None => self.scalars[names.iter().position(|name| *name == ty).unwrap()].to_owned(),
        }
    }

    /// One file has all the functions, so languages that call by reflection compile only once.
    fn source(&self) -> String {
        let function = |(name, ty, _): (&str, &str, _)| {
            self.function
                .replace("@F", name)
                .replace("@T", &self.spell(ty))
                + "\n"
        };
        self.file.replace("@ALL", &ECHOES.map(function).concat())
    }
}

fn conforms(language: &str, extension: &str, syntax: &Syntax) {
    let sandbox = Sandbox::new();
    let mut problems = Vec::new();
    for (name, ty, cases) in ECHOES {
        let signature = format!(
            "name = '{name}'\nparams = [{{ name = 'x', type = '{ty}' }}]\nreturns = '{ty}'"
        );
        for id in [name.to_owned(), format!("{name}-off")] {
            if id == name || ty == "long" {
                sandbox.write(
                    &format!("problems/{id}/problem.toml"),
                    format!("[function]\n{signature}\n"),
                );
                sandbox.write(&format!("solutions/{id}/echo.{extension}"), syntax.source());
                problems.push(id);
            }
        }
        for (index, case) in cases.iter().enumerate() {
            sandbox.pair(name, &index.to_string(), case, case);
        }
    }
    let million: Vec<String> = (0..1_000_000).map(|i| (i * 2003 - 7).to_string()).collect();
    let million = format!("[{}]", million.join(","));
    sandbox.pair("e6", "million", &million, &million);
    if !["c", "cpp"].contains(&language) {
        sandbox.pair("e4", "korean", "\"가\"", "\"가\"");
    }
    // The same as a double, so this fails only if every digit is compared.
    sandbox.pair("e1-off", "1", "9223372036854775807", "9223372036854775806");

    let mut arguments = vec!["check", "--json", "--language", language];
    arguments.extend(problems.iter().map(String::as_str));
    let report = sandbox.kote(&arguments).json();
    let runs = report["runs"].as_array().unwrap();
    assert_eq!(runs.len(), problems.len());
    for run in runs {
        let wanted = if run["problem"] == "e1-off" {
            "WA"
        } else {
            "AC"
        };
        assert_eq!(
            (&run["language"], &run["verdict"]),
            (&language.into(), &wanted.into()),
            "{run:#}"
        );
    }
}

const PYTHON: Syntax = Syntax {
    scalars: ["int", "int", "float", "bool", "str", "str"],
    list: |_| "list".into(),
    function: "def @F(x):\n    assert type(x) is @T\n    return x",
    file: "@ALL",
};

#[test]
fn python() {
    if have(&["python3"]) {
        conforms("python", "py", &PYTHON);
    }
}

#[test]
fn pypy() {
    if have(&["pypy3"]) {
        conforms("pypy", "py", &PYTHON);
    }
}

#[test]
fn javascript() {
    let syntax = Syntax {
        scalars: [
            "number",
            "number bigint",
            "number",
            "boolean",
            "string",
            "string",
        ],
        list: |_| "object".into(),
        function: "function @F(x) { return '@T'.includes(typeof x) ? x : null; }",
        file: "@ALL",
    };
    if have(&["node"]) {
        conforms("javascript", "js", &syntax);
    }
}

#[test]
fn java() {
    let syntax = Syntax {
        scalars: ["int", "long", "double", "boolean", "char", "String"],
        list: |item| format!("{item}[]"),
        function: "public @T @F(@T x) { return x; }",
        file: "class Solution {\n@ALL}",
    };
    if have(&["javac"]) {
        conforms("java", "java", &syntax);
    }
}

#[test]
fn java_with_lists() {
    let syntax = Syntax {
        scalars: [
            "Integer",
            "Long",
            "Double",
            "Boolean",
            "Character",
            "String",
        ],
        list: |item| format!("List<{item}>"),
        function: "static @T @F(@T x) { return x; }",
        file: "class Solution {\n@ALL}",
    };
    if have(&["javac"]) {
        conforms("java", "java", &syntax);
    }
}

#[test]
fn kotlin() {
    let syntax = Syntax {
        scalars: ["Int", "Long", "Double", "Boolean", "Char", "String"],
        list: |item| match item == "String" || item.contains("Array") {
            true => format!("Array<{item}>"),
            false => format!("{item}Array"),
        },
        function: "fun @F(x: @T) = x",
        file: "package programmers.level2\n\nclass Solution {\n@ALL}",
    };
    if have(&["kotlinc", "javac"]) {
        conforms("kotlin", "kt", &syntax);
    }
}

#[test]
fn csharp() {
    let syntax = Syntax {
        scalars: ["int", "long", "double", "bool", "char", "string"],
        list: |item| {
            if item == "char[]" {
                "char[,]".into()
            } else {
                format!("{item}[]")
            }
        },
        function: "public @T @F(@T x) { return x; }",
        file: "public class Solution {\n@ALL}",
    };
    if have(&["dotnet"]) {
        conforms("csharp", "cs", &syntax);
    }
}

#[test]
fn cpp() {
    let syntax = Syntax {
        scalars: ["int", "long long", "double", "bool", "char", "string"],
        list: |item| format!("vector<{item}>"),
        function: "@T @F(@T x) { return x; }",
        file: "#include <string>\n#include <vector>\nusing namespace std;\n@ALL",
    };
    if have(&["g++"]) {
        conforms("cpp", "cpp", &syntax);
    }
}

#[test]
fn c() {
    let syntax = Syntax {
        scalars: ["int", "long long", "double", "bool", "char", "char*"],
        list: |item| format!("{item}*"),
        function: "@T @F(@T x) { return x; }",
        file: "#include <stdbool.h>\n@ALL",
    };
    if have(&["gcc"]) {
        conforms("c", "c", &syntax);
    }
}

#[test]
fn rust() {
    let syntax = Syntax {
        scalars: ["i32", "i64", "f64", "bool", "char", "String"],
        list: |item| format!("Vec<{item}>"),
        function: "fn @F(x: @T) -> @T { x }",
        file: "@ALL",
    };
    conforms("rust", "rs", &syntax);
}

#[test]
fn go() {
    let syntax = Syntax {
        scalars: ["int", "int64", "float64", "bool", "rune", "string"],
        list: |item| format!("[]{item}"),
        function: "func @F(x @T) @T { return x }",
        file: "@ALL",
    };
    if have(&["go"]) {
        conforms("go", "go", &syntax);
    }
}
