//! A package's statement as Markdown.

use super::super::draft::Draft;
use super::package::Package;
use crate::error::Result;

pub fn add(package: &Package, draft: &mut Draft) -> Result<()> {
    let name = pattern!(r"^(?:problem_)?statement/problem(?:\.([\w-]+))?\.(md|tex)$");
    let language_of = |path| Some(name.captures(path)?.get(1).map_or("en", |m| m.as_str()));
    let paths = package.tree.names();
    let mut found = Vec::from_iter(paths.filter_map(|path| Some((language_of(path)?, path))));
    found.sort_by_key(|(language, _)| !language.starts_with("en"));
    for korean in [false, true] {
        let Some((_, path)) = found.iter().find(|(tag, _)| (*tag == "ko") == korean) else {
            continue;
        };
        let source = package.tree.text(path)?;
        let constant = pattern!(r"\\constant\{([\w.]+)\}");
        let markdown = match path.ends_with(".tex") {
            true => from_tex(&package.fill(path, &constant.replace_all(&source, "{{$1}}"))?),
            false => package.fill(path, &source)?,
        };
        if pattern!(r"\\(includegraphics|illustration)|!\[|<img").is_match(&markdown) {
            draft.note(t!("import.pictures"));
        }
        let samples = pattern!(r"(\{\{|\\)(nextsample|remainingsamples)(\}\})?");
        draft.add_statement(korean, &samples.replace_all(&markdown, ""));
    }
    if found.is_empty() {
        draft.note(t!("import.no-statement"));
    }
    Ok(())
}

/// Converts the common markup and leaves the rest, formulas included, as it is written.
fn from_tex(source: &str) -> String {
    let rules = [
        (pattern!(r"(?m)(^|[^\\])%.*$"), "$1"),
        (pattern!(r"\\problemname(\{.*\})?|\\noindent"), ""),
        (pattern!(r"\\(?:sub)*section\*?\{([^{}]*)\}"), "\n## $1\n"),
        (
            pattern!(r"\\begin\{(Input|Output|Interaction)\}"),
            "\n## $1\n",
        ),
        (pattern!(r"\\(begin|end)\{(verbatim|lstlisting)\}"), "```"),
        (
            pattern!(r"\\(begin|end)\{(Input|Output|itemize|enumerate|center|quote)\}"),
            "",
        ),
        (pattern!(r"(?m)^[ \t]+"), ""),
        (pattern!(r"\\item\s*"), "- "),
        (pattern!(r"\\textbf\{([^{}]*)\}"), "**$1**"),
        (pattern!(r"\\(?:emph|textit)\{([^{}]*)\}"), "*$1*"),
        (pattern!(r"(?m)``([^`\n]*?)''"), "\"$1\""),
        (pattern!(r"\\texttt\{([^{}]*)\}"), "`$1`"),
        (pattern!(r"\n{3,}"), "\n\n"),
    ];
    rules.iter().fold(source.to_owned(), |text, (from, to)| {
        from.replace_all(&text, *to).into_owned()
    })
}
