//! What the files beside a solution say of its problem.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use super::cph;
use crate::site::Site;
use crate::text;

pub enum Stated {
    /// The page of one problem, as a browser extension saves it. Its number may be missing.
    Page(Site, Option<u64>),
    /// Notes that link to one problem.
    Link(Site, Option<u64>),
    /// Notes that link to several problems of one site.
    Site(Site),
}

pub fn readme_in(folder: &Path) -> Option<PathBuf> {
    let paths = ["README.md", "readme.md", "Readme.md", "README.MD"].map(|name| folder.join(name));
    paths.into_iter().find(|path| path.is_file())
}

pub fn stated_beside(file: &Path) -> Option<Stated> {
    if let Some(address) = cph::address_of(file) {
        let site = Site::of_address(&address);
        let number = site.number_in(&address).and_then(|it| it.parse().ok());
        return Some(Stated::Page(site, number));
    }
    let folder = file.parent()?;
    // The code may lie in a folder such as `src`, below the page.
    let has_number = text::file_name(folder).contains(|c: char| c.is_ascii_digit());
    let own = readme_in(folder);
    let above = || readme_in(folder.parent().filter(|_| !has_number)?);
    let readme = text::read_bytes(&own.clone().or_else(above)?, text::MAX_TEXT_BYTES).ok()?;
    let readme = text::decode_lossy(&readme);
    if let Some((site, number)) = page_of(&readme) {
        return Some(Stated::Page(site, number));
    }
    own?;
    let labelled = pattern!(r"\[문제 ?(?:링크|바로 ?가기)\]\(([^\s)]*)").captures_iter(&readme);
    let labelled = Vec::from_iter(labelled.filter_map(|link| Site::problem_at(&link[1])));
    if let [(site, name)] = &labelled[..] {
        return Some(Stated::Link(*site, name.parse().ok()));
    }

    let links = pattern!(r#"https?://[^\s"'<>()\]]+"#).find_iter(&readme);
    let problems = BTreeSet::from_iter(links.filter_map(|link| Site::problem_at(link.as_str())));
    let (site, name) = problems.first()?;
    match problems.len() {
        1 => Some(Stated::Link(*site, name.parse().ok())),
        _ => (problems.iter().all(|(other, _)| other == site)).then_some(Stated::Site(*site)),
    }
}

/// The site and the number at the top of a problem's own README.
pub fn page_of(readme: &str) -> Option<(Site, Option<u64>)> {
    let number = |found: Option<regex_lite::Match>| found?.as_str().parse().ok();
    let hub = pattern!(r"^\s*# .*?(\d+)?[^\w\n]*\s+\[문제 링크\]\(([^\s)]*)");
    if let Some(found) = hub.captures(readme) {
        let site = Site::of_address(&found[2]);
        let linked = site.number_in(&found[2]).and_then(|it| it.parse().ok());
        return Some((site, linked.or(number(found.get(1)))));
    }
    let leethub =
        pattern!(r#"^\s*<h2[^>]*>\s*(?:<a\b[^>]*?href="([^"]*)"[^>]*>)?\s*(?:(\d+)\. )?"#);
    if let Some(found) = leethub.captures(readme) {
        let link = found.get(1).map_or("", |link| link.as_str());
        match Site::problem_at(link) {
            Some((site, name)) => return Some((site, number(found.get(2)).or(name.parse().ok()))),
            // The extension leaves the link empty when the page has not finished loading.
            None if !link.contains("://") && found.get(2).is_some() && readme.contains("Input") => {
                return Some((Site::LeetCode, number(found.get(2))));
            }
            None => {}
        }
    }
    pattern!(r"^\s*#+\W*\d").find(readme)?;
    let readme = String::from_iter(readme.nfc()).replace('\u{a0}', " ");
    let copied = pattern!(r"^\s*#+ *(\d+)번").captures(&readme)?;
    (readme.contains("예제 입력")).then(|| (Site::Baekjoon, number(copied.get(1))))
}
