//! Markdown as a tree that can hold only text and a few harmless tags. HTML in it stays text, and links lead nowhere.

use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag as Opened};
use serde::Serialize;
use ts_rs::TS;

/// Anything deeper is kept as its text.
const MOST_DEPTH: usize = 24;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Markup {
    Text { text: String },
    Element { tag: Tag, children: Vec<Markup> },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Tag {
    P,
    H2,
    H3,
    Ul,
    Ol,
    Li,
    Pre,
    Code,
    Em,
    Strong,
    Blockquote,
    Table,
    Tr,
    Th,
    Td,
    Br,
    Hr,
    Span,
}

impl Markup {
    pub fn parse(markdown: &str) -> Vec<Markup> {
        let (mut children, mut open) = (Vec::new(), Vec::new());
        let (mut too_deep, mut in_head) = (0, false);
        let element = |tag, children| Markup::Element { tag, children };
        let plain = |text: &str| Markup::Text { text: text.into() };
        for event in Parser::new_ext(markdown, Options::ENABLE_TABLES) {
            match event {
                Event::Start(_) if open.len() == MOST_DEPTH => too_deep += 1,
                Event::End(_) if too_deep > 0 => too_deep -= 1,
                Event::Start(opened) => {
                    in_head = matches!(opened, Opened::TableHead) || in_head && !matches!(opened, Opened::TableRow);
                    open.push((tag(&opened, in_head), std::mem::take(&mut children)));
                }
                Event::End(_) => {
                    if let Some((tag, before)) = open.pop() {
                        let inside = std::mem::replace(&mut children, before);
                        children.push(element(tag, inside));
                    }
                }
                Event::Code(text) => children.push(element(Tag::Code, vec![plain(&text)])),
                Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => children.push(plain(&text)),
                Event::SoftBreak => children.push(plain(" ")),
                Event::HardBreak => children.push(element(Tag::Br, Vec::new())),
                Event::Rule => children.push(element(Tag::Hr, Vec::new())),
                _ => {}
            }
        }
        children
    }

    pub fn text(&self) -> String {
        match self {
            Markup::Text { text } => text.clone(),
            Markup::Element { children, .. } => children.iter().map(Markup::text).collect(),
        }
    }
}

fn tag(opened: &Opened, in_head: bool) -> Tag {
    match opened {
        Opened::Paragraph | Opened::HtmlBlock => Tag::P,
        Opened::Heading { level: HeadingLevel::H1, .. } => Tag::H2,
        Opened::Heading { .. } => Tag::H3,
        Opened::List(None) => Tag::Ul,
        Opened::List(Some(_)) => Tag::Ol,
        Opened::Item => Tag::Li,
        Opened::CodeBlock(_) => Tag::Pre,
        Opened::Emphasis => Tag::Em,
        Opened::Strong => Tag::Strong,
        Opened::BlockQuote(_) => Tag::Blockquote,
        Opened::Table(_) => Tag::Table,
        Opened::TableHead | Opened::TableRow => Tag::Tr,
        Opened::TableCell if in_head => Tag::Th,
        Opened::TableCell => Tag::Td,
        _ => Tag::Span,
    }
}

/// The heading that it opens with.
pub fn title(markdown: &str) -> Option<String> {
    let first = Markup::parse(markdown).into_iter().next()?;
    let title = matches!(first, Markup::Element { tag: Tag::H2 | Tag::H3, .. }).then(|| first.text())?;
    Some(title.chars().take(200).collect::<String>()).filter(|title| !title.trim().is_empty())
}

/// Each item of a list, or each paragraph, is one hint. Code belongs to the hint before it.
pub fn hints(markdown: &str) -> Vec<Vec<Markup>> {
    let mut hints: Vec<Vec<Markup>> = Vec::new();
    for block in Markup::parse(markdown) {
        match (block, hints.last_mut()) {
            (Markup::Element { tag: Tag::H2 | Tag::H3 | Tag::Hr, .. }, _) => {}
            (Markup::Element { tag: Tag::Ol | Tag::Ul, children }, _) => {
                hints.extend(children.into_iter().filter_map(|item| match item {
                    Markup::Element { children, .. } => Some(children),
                    Markup::Text { .. } => None,
                }));
            }
            (code @ Markup::Element { tag: Tag::Pre, .. }, Some(last)) => last.push(code),
            (block, _) => hints.push(vec![block]),
        }
    }
    hints
}
