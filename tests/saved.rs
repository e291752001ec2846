//! Files as people save them give the same result as clean ones.

use std::path::Path;

use crate::support::{Sandbox, have};
use kote::problem::{Folder, Problem};
use kote::text::decode;
use kote::value::{Value, to_lines};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

type Saver = fn(&str) -> Vec<u8>;

fn crlf(text: &str) -> String {
    text.replace('\n', "\r\n")
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

/// Ways to save that change no character.
const ENCODINGS: [(&str, Saver); 6] = [
    ("clean", |text| text.into()),
    ("crlf", |text| crlf(text).into()),
    ("cr", |text| text.replace('\n', "\r").into()),
    ("bom", |text| format!("\u{feff}{}", crlf(text)).into()),
    ("powershell", |text| {
        utf16(&format!("\u{feff}{}", crlf(text)), u16::to_le_bytes)
    }),
    ("utf16-be", |text| {
        utf16(&format!("\u{feff}{text}"), u16::to_be_bytes)
    }),
];
const HABITS: [(&str, Saver); 4] = [
    ("cp949", |text| {
        encoding_rs::EUC_KR.encode(&crlf(text)).0.into()
    }),
    ("utf16-unmarked", |text| utf16(text, u16::to_le_bytes)),
    ("no-newline", |text| text.trim_end().into()),
    ("blank-end", |text| format!("{text}\n\r\n\n").into()),
];

fn savers() -> impl Iterator<Item = (&'static str, Saver)> {
    ENCODINGS.into_iter().chain(HABITS)
}

#[test]
fn the_solution_receives_clean_utf8_however_the_pair_was_saved() {
    let sandbox = Sandbox::new();
    for (name, save) in savers() {
        sandbox.write(&format!("problems/p/{name}.in"), save("2 3\n똠방 각하\n"));
        sandbox.write(&format!("problems/p/{name}.out"), save("맞음 ok\n1\n"));
    }
    sandbox
        .write("problems/p/UPPER.IN", "2 3\n똠방 각하\n")
        .write("problems/p/UPPER.OUT", "맞음 ok\n1\n");
    let source = r#"fn main() {
        let input = std::io::read_to_string(std::io::stdin()).unwrap();
        println!("맞음 ok\n{}", u8::from(input == "2 3\n똠방 각하\n"));
    }"#;
    let ran = sandbox
        .write("solutions/p.rs", source)
        .kote(&["check", "p", "--json"]);
    assert_eq!(
        ran.exits(0).json()["runs"][0]["cases"]
            .as_array()
            .unwrap()
            .len(),
        savers().count() + 1
    );

    sandbox
        .write("problems/p/UPPER.IN", "2 3\n똠방\n")
        .kote(&["check", "p"])
        .exits(1);
}

#[test]
fn settings_and_function_values_are_the_same_however_they_were_saved() {
    if !have(&["python3"]) {
        return;
    }
    let sandbox = Sandbox::new();
    let settings = "title = \"똠방\"\n[function]\nparams = [{ name = \"a\", type = \"string[]\" }, { name = \"b\", type = \"bool\" }]\nreturns = \"bool\"\n";
    for (name, save) in savers() {
        sandbox.write(&format!("problems/{name}/Problem.TOML"), save(settings));
        sandbox.write(
            &format!("problems/{name}/1.in"),
            save("['가', \"it's\"]\nTrue\n"),
        );
        sandbox.write(&format!("problems/{name}/1.out"), save("False\n"));
        let source = "def solution(a, b):\n    return not (a == ['가', \"it's\"] and b is True)\n";
        sandbox.write(&format!("solutions/{name}.py"), source);
    }
    assert_eq!(
        sandbox.kote(&["check", "--json"]).exits(0).verdicts(),
        vec!["AC"; savers().count()]
    );
    for (name, _) in savers() {
        let folder = Folder::on_disk(&sandbox.path(&format!("problems/{name}"))).unwrap();
        assert_eq!(Problem::load(name, &folder).unwrap().name(), "똠방");
    }
}

#[test]
fn a_page_imports_the_same_however_it_was_saved() {
    let pages = [
        include_str!("data/import/programmers.md"),
        include_str!("data/import/programmers.txt"),
        include_str!("data/import/baekjoon.html"),
        include_str!("data/import/baekjoon.txt"),
        include_str!("data/import/companion.json"),
    ];
    for page in pages {
        let imported = |save: Saver| {
            let sandbox = Sandbox::new();
            sandbox
                .kote_with_input(&["import", "-", "--id", "p"], save(page))
                .exits(0);
            ["problem.toml", "tests/example-2.in", "tests/example-2.out"]
                .map(|name| sandbox.read(&format!("problems/p/{name}")))
        };
        let clean = imported(ENCODINGS[0].1);
        for (name, save) in savers() {
            assert_eq!(imported(save), clean, "{name}");
        }
    }
}

#[test]
fn an_ambiguous_file_is_refused_with_its_cause() {
    let function = "[function]\nparams = [{ name = \"n\", type = \"int\" }]\nreturns = \"int\"\n";
    let files: [(&str, &[u8], &str); 4] = [
        ("1.in", b"1\n\xff\xfd\n", "1.in:2: this is not text"),
        ("1.in", b"1,000\n", "`,000`"),
        ("1.in", b"1\n2\n", "takes 1 value"),
        ("1.ans", b"3\n", "1.out"),
    ];
    for (name, bytes, cause) in files {
        let sandbox = Sandbox::new();
        sandbox
            .write("problems/p/problem.toml", function)
            .pair("p", "1", "1\n", "2\n");
        sandbox
            .write(&format!("problems/p/tests/{name}"), bytes)
            .write("solutions/p.rs", "");
        sandbox.kote(&["check", "p"]).exits(2).says(cause);
    }
}

fn value() -> impl Strategy<Value = Value> {
    let scalar = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::Bool),
        any::<i128>().prop_map(Value::Int),
        any::<f64>().prop_map(Value::Float),
        "(?s).{0,8}".prop_map(Value::Text),
    ];
    scalar.prop_recursive(3, 16, 4, |inner| {
        prop::collection::vec(inner, 0..4).prop_map(Value::List)
    })
}

fn load(settings: &str) -> kote::error::Result<Problem> {
    Problem::load(
        "p",
        &Folder::in_memory(
            Path::new("p"),
            [("problem.toml".to_owned(), settings.into())],
        ),
    )
}

const KEYS: &str = "format|title|aliases|level|time_limit|memory_limit|output_limit|compare|float_tolerance|input|hints|function|generated|search|function\\.returns|function\\.params|tittle";
const VALUES: &str = r#"-?[0-9]{1,20}|nan|inf|1e308|0\.0|true|"(int|lines|int\[\]|N: 1\.\.9|가)?"|\[\]|\{\}|\[\{\}\]|\[\{ name = "(a|1)", type = "(int|가\[\])" \}\]|\PC{0,4}"#;

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_bytes_decode_to_clean_text_or_to_an_error_with_a_line(start in prop::sample::select(vec![&b""[..], b"\xff\xfe", b"\xfe\xff", b"\xef\xbb\xbf"]), rest: Vec<u8>) {
        match decode(&[start, &rest].concat()) {
            Ok(text) => prop_assert!(!text.contains('\r') && !text.starts_with('\u{feff}'), "{:?}", text),
            Err(error) => prop_assert!(error.line.is_some() && error.help.is_some()),
        }
    }

    #[test]
    fn text_comes_back_from_every_encoding(text in r"[a-z\n]{0,4}(\PC|\n){0,30}") {
        for (name, save) in ENCODINGS {
            prop_assert_eq!(decode(&save(&text)), Ok(text.clone()), "{}", name);
        }
    }

    #[test]
    fn korean_comes_back_from_cp949(text in "([가-힣]{2,5}[ 0-9\n]){3,6}") {
        prop_assert_eq!(decode(&HABITS[0].1(&text)), Ok(text));
    }

    #[test]
    fn written_values_are_read_back(values in prop::collection::vec(value(), 0..4)) {
        let read = Value::parse_lines(&to_lines(&values)).unwrap();
        prop_assert_eq!(read, (1..).zip(values).collect::<Vec<_>>());
    }

    #[test]
    fn any_text_is_a_value_that_reads_back_or_an_error_with_a_line(text in r#"([\[\]()'",\\ \n.e+-]|[0-9]|\\u[d0][8c0]0[0가]|\\x|True|가){0,12}"#) {
        match Value::parse(&text) {
            Ok(value) => prop_assert_eq!(Value::parse(&value.to_string()), Ok(value)),
            Err(error) => prop_assert!(error.line.is_some()),
        }
    }

    #[test]
    fn any_settings_load_or_give_an_error_with_file_and_line(lines in prop::collection::vec((KEYS, VALUES), 1..4)) {
        let settings: String = lines.iter().map(|(key, value)| format!("{key} = {value}\n")).collect();
        match load(&settings) {
            Ok(problem) => prop_assert!(!problem.time_limit.is_zero() && problem.memory_limit_mib > 0),
            Err(error) => prop_assert!(error.path.is_some() && error.line.is_some_and(|line| line <= lines.len() + 1), "{error:?}"),
        }
    }

    #[test]
    fn a_signature_that_new_writes_is_read_back(params in prop::collection::btree_map("[a-z_][a-z0-9]{0,5}", TYPE, 0..5), returns in TYPE) {
        let params: Vec<String> = params.iter().map(|(name, ty)| format!("{name}: {ty}")).collect();
        let written = format!("f({}) -> {returns}", params.join(", "));
        let draft = kote::import::new_problem("p", Some(&written)).unwrap();
        prop_assert_eq!(draft.problem(Path::new("p")).unwrap().signature.unwrap().to_string(), written);
    }

    #[test]
    fn any_signature_is_read_or_refused_with_help(written in r"([(),:<>\[\] {]|->|int|vector|fun|a|가){0,14}") {
        match kote::import::new_problem("p", Some(&written)) {
            Ok(draft) => prop_assert!(draft.problem(Path::new("p")).unwrap().signature.is_some()),
            Err(error) => prop_assert!(error.help.is_some()),
        }
    }
}

const TYPE: &str = r"(int|long|float|bool|char|string)(\[\]){0,3}";
