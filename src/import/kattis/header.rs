//! The comment that tells kote which verdict a mistake must get.

use crate::language::{Family, Language};
use crate::messages::Locale;

/// Puts it at the top, but below the lines that count only there: a shebang and a coding line.
pub fn insert(source: &mut Vec<u8>, language: &Language, verdicts: &[&str], path: &str) {
    let is_python = language.recipe.driver == Some(Family::Python);
    let lines = source.split_inclusive(|byte| *byte == b'\n').take(2);
    let (mut end, mut at, mut takes_korean) = (0, 0, str::from_utf8(source).is_ok());
    for line in lines {
        let text = String::from_utf8_lossy(line);
        let is_shebang = end == 0 && text.starts_with("#!");
        let coding = pattern!(r"^\s*#.*coding[:=][ \t]*([-\w.]+)").captures(&text);
        end += line.len();
        if let Some(coding) = coding.filter(|_| is_python) {
            takes_korean &= pattern!(r"(?i)^utf[-_]?8").is_match(&coding[1]);
            at = end;
        } else if is_shebang {
            at = end;
        } else if !pattern!(r"^\s*(#|$)").is_match(&text) {
            break;
        }
    }

    let mark = if is_python { "#" } else { "//" };
    let is_line_open = at > 0 && source[at - 1] != b'\n';
    let mut header = String::from(if is_line_open { "\n" } else { "" });
    let [en, ko] =
        [Locale::En, Locale::Ko].map(|locale| t!(in locale, "import.submission", name = path));
    header += &format!("{mark} verdict: {}\n{mark} en: {en}\n", verdicts.join(" "));
    if takes_korean {
        header += &format!("{mark} ko: {ko}\n");
    }
    source.splice(at..at, header.into_bytes());
}
