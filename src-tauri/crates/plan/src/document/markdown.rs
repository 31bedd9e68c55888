use super::Block;
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use std::mem::take;
use std::ops::Range;

pub fn blocks(markdown: &str) -> Vec<Block> {
    let (mut blocks, mut text, mut items) = (Vec::new(), String::new(), 0);
    let (mut rows, mut row) = (Vec::new(), Vec::new());
    let prose = |text: String, items: u32| if items > 0 { Block::Item(text) } else { Block::Text(text) };
    // The stars of `2*3*4` are no emphasis.
    let multiplies = |range: &Range<usize>| {
        markdown[..range.start].ends_with(char::is_alphanumeric) && markdown[range.start..].starts_with('*')
    };
    for (event, range) in
        Parser::new_ext(markdown, Options::ENABLE_TABLES | Options::ENABLE_TASKLISTS).into_offset_iter()
    {
        match event {
            Event::Text(words) => text += &words,
            Event::Start(Tag::Emphasis) | Event::End(TagEnd::Emphasis) if multiplies(&range) => text.push('*'),
            Event::InlineHtml(tag) if &*tag == "<sup>" => text.push('^'),
            Event::InlineHtml(tag) if tag[1..].starts_with(char::is_uppercase) => text += &tag,
            Event::Code(code) => text += &format!("`{code}`"),
            Event::SoftBreak | Event::HardBreak => text.push('\n'),
            Event::Start(Tag::List(_) | Tag::CodeBlock(_)) | Event::End(TagEnd::Paragraph) => {
                blocks.push(prose(take(&mut text), items));
            }
            Event::Start(Tag::Item) => items += 1,
            Event::End(TagEnd::Item) => {
                blocks.push(Block::Item(take(&mut text)));
                items -= 1;
            }
            Event::End(TagEnd::Heading(_)) => blocks.push(Block::Heading(take(&mut text))),
            Event::End(TagEnd::CodeBlock) => blocks.push(Block::Code(take(&mut text))),
            Event::End(TagEnd::TableCell) => row.push(take(&mut text)),
            Event::End(TagEnd::TableHead | TagEnd::TableRow) => rows.push(take(&mut row)),
            Event::End(TagEnd::Table) => blocks.push(Block::Table(take(&mut rows))),
            _ => {}
        }
    }
    blocks
}
