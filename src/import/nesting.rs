//! Keeps a page shallow, since parsing HTML takes time in the square of its depth.

use std::borrow::Cow;

use regex_lite::Captures;

use crate::error::{Error, Result};

const MAX_DEPTH: usize = 1000;
/// These hold nothing, or end by themselves.
const FLAT: &str = "area base br col embed hr img input link meta source track wbr \
    p li dt dd tr td th thead tbody tfoot option optgroup colgroup";

/// The page without the `span`s, which mean nothing, that lie deeper than half of the limit.
pub fn bounded(page: &str) -> Result<Cow<'_, str>> {
    let tags =
        pattern!(r"(?is)<!--.*?(?:-->|$)|<script\b.*?(?:</script|$)|<(/?)([a-z][^\s/<>]*)[^<>]*>");
    let mut open: Vec<String> = Vec::new();
    let shallow = tags.replace_all(page, |tag: &Captures| {
        let name = tag
            .get(2)
            .map_or("br", |it| it.as_str())
            .to_ascii_lowercase();
        let is_drawing = || open.iter().any(|outer| outer == "svg" || outer == "math");
        if open.len() > MAX_DEPTH || FLAT.split_whitespace().any(|flat| flat == name) {
        } else if &tag[1] == "/" {
            if let Some(at) = open.iter().rposition(|outer| *outer == name) {
                open.remove(at);
            }
        } else if name == "span" && open.len() >= MAX_DEPTH / 2 {
            return String::new();
        } else if !(tag[0].ends_with("/>") && is_drawing()) {
            open.push(name);
        }
        tag[0].to_owned()
    });
    if open.len() > MAX_DEPTH {
        let error = Error::new(t!("import.too-deep", limit = MAX_DEPTH));
        return Err(error.help(t!("import.too-deep-help")));
    }
    Ok(shallow)
}
