//! Markdown as a tree of a few harmless elements. HTML in it stays text, and nothing is fetched.

use pulldown_cmark::{Event, Options, Parser, Tag};
use serde::Serialize;

/// Serialising recurses, and no statement nests deeper.
const MAX_DEPTH: usize = 24;

#[derive(Serialize)]
#[serde(untagged)]
pub enum Prose {
    Text(String),
    Element {
        tag: &'static str,
        children: Vec<Prose>,
    },
}

impl Prose {
    pub fn of(markdown: &str) -> Self {
        let mut events = Parser::new_ext(markdown, Options::ENABLE_TABLES);
        Self::element("div", &mut events, 0)
    }

    /// Takes the events up to the end of the element.
    fn element(tag: &'static str, events: &mut Parser, depth: usize) -> Self {
        let (mut children, mut too_deep) = (Vec::new(), 0);
        // Exponents and indices are all that statements need of HTML.
        let mut script: Option<&'static str> = None;
        let holding = |tag, text: &str| Self::Element {
            tag,
            children: vec![Self::Text(text.to_owned())],
        };
        while let Some(event) = events.next() {
            match event {
                Event::Start(_) if depth == MAX_DEPTH => too_deep += 1,
                Event::End(_) if too_deep > 0 => too_deep -= 1,
                Event::Start(inner) => {
                    children.push(Self::element(tag_of(&inner, tag), events, depth + 1))
                }
                Event::End(_) => break,
                Event::Code(code) => children.push(holding("code", &code)),
                Event::SoftBreak => children.push(Self::Text(" ".into())),
                Event::HardBreak => children.push(holding("br", "")),
                Event::Rule => children.push(holding("hr", "")),
                Event::InlineHtml(html) => match &*html {
                    "<sup>" => script = Some("sup"),
                    "<sub>" => script = Some("sub"),
                    "</sup>" | "</sub>" => script = None,
                    "<br>" | "<br/>" | "<br />" => children.push(holding("br", "")),
                    _ => children.push(Self::Text(html.into_string())),
                },
                Event::Text(text) | Event::Html(text) => children.push(match script {
                    Some(tag) => holding(tag, &text),
                    None => Self::Text(text.into_string()),
                }),
                _ => {}
            }
        }
        Self::Element { tag, children }
    }
}

fn tag_of(tag: &Tag, parent: &str) -> &'static str {
    match tag {
        Tag::Paragraph | Tag::HtmlBlock => "p",
        Tag::Heading { level, .. } => ["h1", "h2", "h3", "h4"][(*level as usize).min(4) - 1],
        Tag::BlockQuote(_) => "blockquote",
        Tag::CodeBlock(_) => "pre",
        Tag::List(Some(_)) => "ol",
        Tag::List(None) => "ul",
        Tag::Item => "li",
        Tag::Table(_) => "table",
        Tag::TableHead => "thead",
        Tag::TableRow => "tr",
        Tag::TableCell if parent == "thead" => "th",
        Tag::TableCell => "td",
        Tag::Emphasis => "em",
        Tag::Strong => "strong",
        // A link is its words, and a picture is its description.
        _ => "span",
    }
}
