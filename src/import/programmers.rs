//! A Programmers page: a BaekjoonHub README, saved HTML, or copied text.

use scraper::Html;

use super::beside::{Beside, declared_in};
use super::draft::Draft;
use super::function::{self, Examples};
use super::page::{self, Block};
use super::{answers, html, samples, table};
use crate::error::{Error, Result};
use crate::site::{Site, USUAL_FUNCTION};

struct ProgrammersPage {
    number: Option<String>,
    title: String,
    blocks: Vec<Block>,
    copied: bool,
}

pub fn from_readme(source: &str, beside: &[Beside]) -> Result<Draft> {
    let heading = source.trim_start().lines().next().unwrap_or_default();
    let heading = page::plain_spaces(heading.trim_start_matches('#'));
    let title =
        pattern!(r"(?i)^\s*\[(level|lv|unrated)[^\]]*\]| - \d+\s*$").replace_all(&heading, "");
    let start = pattern!(r"(?m)^#+ 문제 설명.*$")
        .find(source)
        .map_or(0, |found| found.end());
    let body = source[start..]
        .split("\n> 출처: 프로그래머스")
        .next()
        .unwrap_or_default();
    let page = ProgrammersPage {
        number: Site::Programmers.number_in(source),
        title: title.into_owned(),
        blocks: html::readme(body)?,
        copied: false,
    };
    page.draft(beside)
}

pub fn from_html(source: &str, document: &Html, beside: &[Beside]) -> Result<Draft> {
    let attribute = |name: &str| html::first(document, &format!("[{name}]"))?.attr(name);
    let title = (attribute("data-lesson-title").map(str::to_owned))
        .or_else(|| html::first(document, ".challenge-title, .algorithm-title").map(html::text));
    let statement = html::first(document, ".guide-section-description .markdown");
    let page = ProgrammersPage {
        number: (attribute("data-lesson-id").map(str::to_owned))
            .filter(|number| number.parse::<u32>().is_ok())
            .or_else(|| Site::Programmers.number_in(source)),
        title: title.unwrap_or_default(),
        blocks: html::blocks(statement.unwrap_or(document.root_element())),
        copied: false,
    };
    // The page's editor holds the site's own signature.
    let mut beside = beside.to_vec();
    if let Some(editor) = html::first(document, "textarea#code") {
        let starter = html::text(editor);
        let stated = match attribute("data-language").unwrap_or_default() {
            "csharp" => "cs",
            "kotlin" => "kt",
            language => language,
        };
        // An older page does not name the language, so it is the one that reads the most types.
        let in_language = |extension: &str| Beside {
            name: format!("solution.{extension}"),
            bytes: starter.clone().into(),
        };
        let types = |starter: &Beside| {
            let declared = declared_in(std::slice::from_ref(starter), USUAL_FUNCTION).pop()?;
            let params = declared.params.iter().filter(|param| param.ty.is_some());
            Some((declared.returns.is_some(), params.count()))
        };
        let readings = ["go", "kt", "cs", "java", "cpp", "c", stated].map(in_language);
        beside.splice(..0, readings.into_iter().max_by_key(types));
    }
    page.draft(&beside)
}

pub fn from_copied(source: &str, beside: &[Beside]) -> Result<Draft> {
    let all = page::copied(source);
    let start = all
        .iter()
        .position(|block| block.line() == Some("문제 설명"));
    let (above, body) = all.split_at(start.map_or(0, |at| at + 1));
    let is_editor = |line: &str| pattern!(r"^([Ss]olution\.\w+|실행 결과)$").is_match(line);
    let blocks = body
        .iter()
        .take_while(|block| !block.line().is_some_and(is_editor));
    let is_control = pattern!(
        r"^(|문제 설명|제출 내역|도움말|컴파일 옵션|[a-z]*(dark|light|sublime|vim|emacs)[a-z ]*|C|C\+\+|C#|Go|Java|JavaScript|Kotlin|Python[23]?|Ruby|Scala|Swift|https?:.*)$"
    );
    let mut lines_above = above.iter().rev().filter_map(Block::line);
    let page = ProgrammersPage {
        number: Site::Programmers.number_in(source),
        title: lines_above
            .find(|line| !is_control.is_match(line))
            .unwrap_or_default()
            .to_owned(),
        blocks: blocks.cloned().collect(),
        copied: true,
    };
    page.draft(beside)
}

impl ProgrammersPage {
    fn draft(&self, beside: &[Beside]) -> Result<Draft> {
        let statement = page::text_of(&self.blocks);
        if pattern!(r"SQL ?문|\bNULLABLE\b|\bNullable\b|\bVARCHAR\b").is_match(&statement) {
            return Err(super::unsupported(t!("import.sql")));
        }
        let mut draft = Draft::on(Site::Programmers, self.number.as_deref(), &self.title);
        draft.settings.time_limit = Some(10.0);
        draft.settings.same_time_for_all = true;
        draft.settings.memory_limit = Some(1024);
        draft.add_statement(true, &page::markdown_of(&self.blocks));

        let heading = self
            .blocks
            .iter()
            .position(|b| b.line().is_some_and(table::is_heading));
        let below = &self.blocks[heading.unwrap_or(0)..];
        let examples = match table::read(&mut draft, &self.blocks, USUAL_FUNCTION)? {
            Some(examples) => Some(examples),
            None => heading.and_then(|_| in_lines(below)),
        };
        if let Some(examples) = examples {
            function::add(
                &mut draft,
                &examples,
                &declared_in(beside, USUAL_FUNCTION),
                &statement,
            )?;
            answers::for_function(&mut draft, &statement, Site::Programmers);
            let spaced = |cell: &String| pattern!(r#""[^",]* [^",]*""#).is_match(cell);
            if self.copied && examples.rows.iter().flatten().any(spaced) {
                draft.note(t!("import.copied-spaces"));
            }
        } else if !statement.contains("solution 함수") {
            let ends = |line: &str| line.starts_with("입출력 예") || line.starts_with('※');
            for (input, output) in samples::read(&mut draft, below, self.copied, ends)? {
                draft.add_sample(&input, &output);
            }
        }
        if draft.cases() == 0 {
            return Err(Error::new(t!("import.no-examples")).help(t!("import.whole-page")));
        }
        Ok(draft)
    }
}

/// Examples of one argument, written `입력: […]` and `출력: […]`.
fn in_lines(blocks: &[Block]) -> Option<Examples> {
    let text = page::text_of(blocks);
    let example = pattern!(r"(?m)^ *입력 ?: *((?s:.+?))\n+ *출력 ?: *(.+)$");
    let rows: Vec<Vec<String>> = (example.captures_iter(&text))
        .map(|found| vec![found[1].to_owned(), found[2].to_owned()])
        .collect();
    (!rows.is_empty()).then(|| Examples {
        function: USUAL_FUNCTION.to_owned(),
        names: vec![String::new()],
        rows,
    })
}
