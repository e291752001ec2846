//! A Baekjoon page, saved or copied.

use scraper::Html;

use super::draft::Draft;
use super::page::{self, Block};
use super::{answers, html, limits, samples};
use crate::error::{Error, Result};
use crate::site::Site;

struct BaekjoonPage {
    /// The badges beside the title, such as `스페셜 저지`.
    labels: String,
    /// The first two cells of the table of limits.
    limits: Vec<String>,
    /// All of the page, where limits for single languages may stand.
    text: String,
    statement: Vec<Block>,
    samples: Vec<(String, String)>,
}

pub fn from_html(source: &str, document: &Html) -> Result<Draft> {
    let texts = |selector| -> Vec<String> {
        html::all(document, selector)
            .into_iter()
            .map(html::text)
            .collect()
    };
    let number = (texts("title").first())
        .and_then(|title| Some(pattern!(r"^\s*(\d+)번").captures(title)?[1].to_owned()))
        .or_else(|| Site::Baekjoon.number_in(source));
    let title = texts("#problem_title")
        .into_iter()
        .next()
        .unwrap_or_default();
    let mut statement = Vec::new();
    for (id, heading) in [
        ("description", "문제"),
        ("input", "입력"),
        ("output", "출력"),
        ("limit", "제한"),
        ("hint", "힌트"),
    ] {
        let blocks = html::first(document, &format!("#problem_{id}")).map(html::blocks);
        if let Some(blocks) = blocks.filter(|blocks| !blocks.is_empty()) {
            statement.push(Block::heading(heading));
            statement.extend(blocks);
        }
    }
    let inputs = texts("pre[id^='sample-input-']");
    let outputs = texts("pre[id^='sample-output-']");
    if inputs.len() != outputs.len() {
        let error = Error::new(t!("import.lone-input", number = outputs.len() + 1));
        return Err(error.help(t!("import.whole-page")));
    }
    let page = BaekjoonPage {
        labels: texts(".problem-label").join(" "),
        limits: texts("#problem-info td"),
        text: texts("li").join("\n"),
        statement,
        samples: inputs.into_iter().zip(outputs).collect(),
    };
    page.fill(Draft::on(Site::Baekjoon, number.as_deref(), &title))
}

pub fn from_copied(source: &str) -> Result<Draft> {
    let blocks = page::copied(source);
    let is_limits =
        |block: &Block| matches!(block, Block::Table(_)) && block.text().starts_with("시간 제한");
    let table = blocks.iter().position(is_limits);
    let (above, body) = blocks.split_at(table.unwrap_or(0));
    let mut lines_above = above
        .iter()
        .rev()
        .filter_map(Block::line)
        .filter(|line| !line.is_empty());
    let badges = pattern!(
        r"(\s*(성공|실패|부분 성공|스페셜 저지|다국어|한국어|영어|출처|분류|서브태스크|점수|언어 제한|전체 채점|인터랙티브|함수 구현|클래스 구현|투 스텝|번외))*\s*$"
    );
    let mut labels = String::new();
    let mut title = "";
    for line in lines_above.by_ref() {
        let (words, badges) = line.split_at(badges.find(line).map_or(line.len(), |m| m.start()));
        labels += badges;
        title = words;
        if !title.is_empty() {
            break;
        }
    }
    let number = lines_above
        .find_map(|line| Some(pattern!(r"^(\d+)번$").captures(line)?[1].to_owned()))
        .or_else(|| Site::Baekjoon.number_in(source));
    let mut draft = Draft::on(Site::Baekjoon, number.as_deref(), title);

    let is_sample = |block: &Block| {
        block
            .line()
            .is_some_and(|line| pattern!(r"^예제 (입력|출력) \d").is_match(line))
    };
    let (statement, below) = body.split_at(body.iter().position(is_sample).unwrap_or(body.len()));
    let ends = |line: &str| {
        pattern!(r"^(힌트|노트|출처|알고리즘 분류|시간 제한|메모리 제한|채점 및 기타 정보|비슷한 문제|메모|링크|제출할 수 있는 언어|Baekjoon Online Judge)$").is_match(line)
    };
    let headed = |block: &Block| match block.line() {
        Some(line @ ("문제" | "입력" | "출력" | "제한")) => Block::heading(line),
        _ => block.clone(),
    };
    let page = BaekjoonPage {
        labels,
        text: page::text_of(below),
        limits: match (table, statement.first()) {
            (Some(_), Some(Block::Table(rows))) => rows.get(1).cloned().unwrap_or_default(),
            _ => Vec::new(),
        },
        statement: statement
            .iter()
            .skip(usize::from(table.is_some()))
            .map(headed)
            .collect(),
        samples: samples::read(&mut draft, below, true, ends)?,
    };
    page.fill(draft)
}

/// A page that was turned into Markdown, with its samples in code blocks.
pub fn from_markdown(source: &str, number: Option<u64>) -> Result<Draft> {
    let blocks = html::readme(&page::as_typed(source))?;
    let heading = blocks.first().map(Block::text).unwrap_or_default();
    let title = pattern!(r"^(\[[^\]]*\]|\d+번?[:.]?|\s)*| - \d+\s*$").replace_all(&heading, "");
    let number = number
        .map(|it| it.to_string())
        .or_else(|| Site::Baekjoon.number_in(source));
    let mut draft = Draft::on(Site::Baekjoon, number.as_deref(), &title);
    let limits = blocks
        .iter()
        .enumerate()
        .find_map(|(at, block)| match block {
            Block::Table(rows) if block.text().starts_with("시간 제한") => {
                Some((at, rows.get(1)?.clone()))
            }
            _ => None,
        });
    let (table, limits) = limits.unwrap_or_default();
    let (above, body) = blocks.split_at(blocks.len().min(table + 1));
    let is_sample = |block: &Block| block.line().is_some_and(|it| it.starts_with("예제 "));
    let (statement, below) = body.split_at(body.iter().position(is_sample).unwrap_or(0));
    let page = BaekjoonPage {
        labels: page::text_of(above),
        limits,
        text: page::text_of(below),
        statement: statement.to_vec(),
        samples: samples::read(&mut draft, below, false, |_| false)?,
    };
    let mut draft = page.fill(draft)?;
    answers::for_unlabelled(&mut draft, &page::text_of(statement));
    Ok(draft)
}

impl BaekjoonPage {
    fn fill(mut self, mut draft: Draft) -> Result<Draft> {
        if self.labels.contains("인터랙티브") || self.labels.contains("투 스텝") {
            return Err(super::unsupported(t!("import.interactive")));
        }
        if self.labels.contains(" 구현") {
            return Err(super::unsupported(t!("import.grader")));
        }
        if self.samples.is_empty() {
            return Err(Error::new(t!("import.no-examples")).help(t!("import.whole-page")));
        }
        self.set_limits(&mut draft);
        if self.labels.contains("스페셜 저지") || self.labels.contains("점수") {
            self.set_special_judge(&mut draft);
        } else if answers::allows_other_output(&page::text_of(&self.statement)) {
            answers::mark_several(&mut draft);
        }
        for (index, (input, output)) in self.samples.iter().enumerate() {
            draft.add_sample(input, output);
            for (side, text) in [("입력", input), ("출력", output)] {
                self.statement
                    .push(Block::heading(&format!("예제 {side} {}", index + 1)));
                self.statement.push(Block::Code(text.clone()));
            }
        }
        draft.add_statement(true, &page::markdown_of(&self.statement));
        Ok(draft)
    }

    fn set_limits(&self, draft: &mut Draft) {
        let cell = |at: usize| self.limits.get(at).map_or("", |cell| cell.trim());
        let number = |at| {
            pattern!(r"^[\d.]+")
                .find(cell(at))
                .map_or("", |found| found.as_str())
        };
        let settings = &mut draft.settings;
        settings.time_limit = number(0).parse().ok().filter(|seconds| *seconds > 0.0);
        settings.memory_limit = number(1).parse().ok().filter(|mib| *mib > 0);
        settings.same_time_for_all = cell(0).contains("추가 시간 없음");
        if settings.time_limit.is_none() || settings.memory_limit.is_none() {
            draft.note(t!("import.no-limits"));
        }
        if !limits::add(draft, &self.text) && (cell(0).contains("하단") || cell(1).contains("하단"))
        {
            draft.note(t!("import.limits-by-language"));
        }
    }

    /// The site's checker is not public. The commonest kind only allows an error in numbers.
    fn set_special_judge(&self, draft: &mut Draft) {
        let statement = page::text_of(&self.statement);
        let tolerance = answers::tolerance(&statement);
        if let Some(tolerance) = tolerance {
            answers::allow_error(draft, tolerance);
        }
        if tolerance.is_none() || answers::allows_several(&statement) {
            answers::mark_several(draft);
        }
    }
}
