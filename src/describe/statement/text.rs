//! A statement as plain sentences, and the part of it that gives the limits.

use regex_lite::Captures;

use crate::input::Stock;

/// Nothing further is read of a longer statement.
const MAX_LETTERS: usize = 40_000;
const MAX_SENTENCE_BYTES: usize = 600;

/// Markdown and TeX without their marks, and with one spelling for each sign.
pub fn plain(markdown: &str) -> String {
    const SPELLINGS: [(&str, &str); 24] = [
        ("\\leq", "≤"),
        ("\\le", "≤"),
        ("\\geq", "≥"),
        ("\\ge", "≥"),
        ("\\neq", "≠"),
        ("\\ne", "≠"),
        ("\\lt", "<"),
        ("\\gt", ">"),
        ("\\times", "*"),
        ("\\cdot ", "*"),
        ("\\,", ""),
        ("{,}", ","),
        ("**", ""),
        ("\\", ""),
        ("<=", "≤"),
        (">=", "≥"),
        ("≦", "≤"),
        ("≧", "≥"),
        ("!=", "≠"),
        ("==", "="),
        ("×", "*"),
        ("–", "-"),
        ("−", "-"),
        ("\u{a0}", " "),
    ];
    let text = String::from_iter(markdown.chars().take(MAX_LETTERS)).replace("\\\\", "\\");
    let text = (SPELLINGS.iter()).fold(text, |text, (old, new)| text.replace(old, new));
    let text = pattern!(r"([\^_])\{(\w+)\}").replace_all(&text, "$1$2");
    pattern!(r"(?m)[`$]|^[ \t]*([-*+]|#+|\d+\.) ")
        .replace_all(&text, "")
        .into_owned()
}

/// What stands under the headings for limits and input; without such a heading, everything.
pub fn limits(text: &str) -> String {
    let opens = pattern!(
        r"(?i)^\W*(.{0,16}제한\s?(사항|조건)?|제약\s?(사항|조건)|입력\s?(형식|조건)?|constraints|limits|input( format)?)[\s:\]]*$"
    );
    let closes = pattern!(
        r"(?i)^\W*(입출력|출력|예제|서브태스크|테스트 케이스 구성|힌트|example|output|sample|subtask|follow.?up).{0,16}$"
    );
    let (mut inside, mut found) = (false, String::new());
    for line in text.lines().map(str::trim) {
        if opens.is_match(line) || closes.is_match(line) {
            inside = opens.is_match(line);
        } else if inside {
            found.extend([line, "\n"]);
        }
    }
    if found.trim().is_empty() {
        text.to_owned()
    } else {
        found
    }
}

pub fn sentences(text: &str) -> Vec<String> {
    let parted = pattern!(r"(다|[a-z0-9]{2})\. ").replace_all(text, "$1.\n");
    let lines = parted.lines().map(str::trim);
    let wanted = lines.filter(|line| (1..MAX_SENTENCE_BYTES).contains(&line.len()));
    wanted.map(str::to_owned).collect()
}

/// The number at the start of `text`, such as `200,000`, `1e9` or `10억`, and its length.
pub fn number(text: &str) -> Option<(i64, usize)> {
    let found = pattern!(r"^(\d{1,3}(?:,\d{3})+\b|\d+)(?:e(\d+)\b)?(천만|백만|십만|천|만|억|조)?")
        .captures(text)?;
    let unit = match found.get(3).map_or("", |unit| unit.as_str()) {
        "천" => 3,
        "만" => 4,
        "십만" => 5,
        "백만" => 6,
        "천만" => 7,
        "억" => 8,
        "조" => 12,
        _ => found
            .get(2)
            .map_or(Some(0), |power| power.as_str().parse().ok())?,
    };
    let digits = found[1].replace(',', "").parse::<i64>().ok()?;
    Some((
        digits.checked_mul(10_i64.checked_pow(unit)?)?,
        found[0].len(),
    ))
}

/// What stands between quotation marks.
pub fn quoted(text: &str) -> Vec<String> {
    let inside = |found: Captures| Some(found.get(1).or(found.get(2))?.as_str().to_owned());
    let marks = pattern!(r#"["“]([^"“”\n]{1,30})["”]|['‘]([^'‘’\n]{1,12})['’]"#);
    marks.captures_iter(text).filter_map(inside).collect()
}

pub fn stock(text: &str) -> Stock {
    let signed = |found: regex_lite::Match| {
        let digits = found.as_str().trim_start_matches('-');
        let (number, _) = number(&digits.replace('\'', ""))?;
        Some(if digits == found.as_str() {
            number
        } else {
            -number
        })
    };
    let numbers = pattern!(r"-?\b\d[\d,'e]*")
        .find_iter(text)
        .filter_map(signed);
    let mut stock = Stock {
        numbers: numbers.collect(),
        words: quoted(text),
    };
    stock.numbers.sort_unstable();
    stock.numbers.dedup();
    stock
}
