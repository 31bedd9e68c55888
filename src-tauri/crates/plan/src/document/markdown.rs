use super::block::Block;
use super::html;
use hunch_language::pattern;
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use regex::Captures;
use std::collections::HashSet;
use std::mem::take;
use std::ops::Range;

const NEVER_CLOSED: [&str; 9] = ["br", "hr", "img", "wbr", "p", "li", "tr", "td", "th"];

/// A paragraph, both as text and as the HTML that it has to be read as if it holds tags.
#[derive(Default)]
struct Paragraph {
    text: String,
    html: String,
    has_tags: bool,
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}

impl Paragraph {
    fn push(&mut self, text: &str) {
        self.text += text;
        self.html += &escaped(text).replace('\n', "<br>");
    }

    fn push_code(&mut self, code: &str) {
        self.text += &format!("`{code}`");
        self.html += &format!("<code>{}</code>", escaped(code));
    }

    fn push_tag(&mut self, tag: &str) {
        self.html += tag;
        self.has_tags = true;
    }

    fn finished(&mut self) -> Result<String, &'static str> {
        let Paragraph { text, html, has_tags } = take(self);
        Ok(if has_tags { html::blocks(&html)?.iter().map(Block::text).collect::<Vec<_>>().join("\n") } else { text })
    }
}

pub fn blocks(markdown: &str) -> Result<Vec<Block>, &'static str> {
    let (mut blocks, mut text, mut items) = (Vec::new(), Paragraph::default(), 0);
    let (mut rows, mut row, mut raw) = (Vec::new(), Vec::new(), String::new());
    let prose = |text: String, items: u32| if items > 0 { Block::Item(text) } else { Block::Text(text) };
    // The stars of `2*3*4` are no emphasis.
    let multiplies = |range: &Range<usize>| {
        markdown[..range.start].ends_with(|c: char| c.is_alphanumeric() || c == ')')
            && markdown[range.start..].starts_with('*')
    };
    // `List<String>`, `Hello, <name>` and `a<b and c>d` only look like tags.
    let closed: HashSet<_> =
        pattern!(r"</([\w:-]+)\s*>").captures_iter(markdown).map(|it| it.extract::<1>().1[0]).collect();
    let is_markup = |tag: &str| {
        let whole =
            pattern!(r#"^</?([\w:-]+)(?:\s+(?:[\w:-]+\s*=\s*(?:"[^"]*"|'[^']*'|[^\s>]+)|hidden|open))*\s*(/?)>$"#);
        let is_element = |it: Captures| closed.contains(&it[1]) || NEVER_CLOSED.contains(&&it[1]) || !it[2].is_empty();
        tag.starts_with("<!--") || whole.captures(tag).is_some_and(is_element)
    };
    let options = Options::ENABLE_TABLES | Options::ENABLE_TASKLISTS | Options::ENABLE_STRIKETHROUGH;
    for (event, range) in Parser::new_ext(markdown, options | Options::ENABLE_FOOTNOTES).into_offset_iter() {
        // One tilde means "about".
        let is_struck = markdown[range.start..].starts_with("~~");
        match event {
            Event::Text(words) => text.push(&words),
            Event::Start(Tag::Emphasis) | Event::End(TagEnd::Emphasis) if multiplies(&range) => text.push("*"),
            Event::Start(Tag::Strong) | Event::End(TagEnd::Strong) if multiplies(&range) => text.push("**"),
            Event::Start(Tag::Strikethrough) if is_struck => text.push_tag("<del>"),
            Event::End(TagEnd::Strikethrough) if is_struck => text.push_tag("</del>"),
            Event::Start(Tag::Strikethrough) | Event::End(TagEnd::Strikethrough) => text.push("~"),
            Event::InlineHtml(tag) if is_markup(&tag) => text.push_tag(&tag),
            Event::InlineHtml(tag) => text.push(&tag),
            Event::Html(line) => raw += &line,
            Event::End(TagEnd::HtmlBlock) => {
                let kept = |tag: &Captures| if is_markup(&tag[0]) { tag[0].into() } else { escaped(&tag[0]) };
                blocks.push(prose(text.finished()?, items));
                blocks.extend(html::blocks(&pattern!(r"</?[A-Za-z][^<>]*>").replace_all(&take(&mut raw), kept))?);
            }
            Event::Code(code) => text.push_code(&code),
            Event::SoftBreak | Event::HardBreak => text.push("\n"),
            Event::Start(Tag::List(_) | Tag::CodeBlock(_) | Tag::Table(_)) | Event::End(TagEnd::Paragraph) => {
                blocks.push(prose(text.finished()?, items));
            }
            Event::Start(Tag::Item) => items += 1,
            Event::End(TagEnd::Item) => {
                blocks.push(Block::Item(text.finished()?));
                items -= 1;
            }
            Event::End(TagEnd::Heading(_)) => blocks.push(Block::Heading(text.finished()?)),
            Event::End(TagEnd::CodeBlock) => blocks.push(Block::Code(text.finished()?)),
            Event::End(TagEnd::TableCell) => row.push(text.finished()?),
            Event::End(TagEnd::TableHead | TagEnd::TableRow) => rows.push(take(&mut row)),
            Event::End(TagEnd::Table) => blocks.push(Block::Table(take(&mut rows))),
            _ => {}
        }
    }
    Ok(blocks)
}
