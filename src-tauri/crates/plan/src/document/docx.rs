use super::{Block, plain};
use docx_rs::{
    DocumentChild, InsertChild, Paragraph, ParagraphChild, Run, RunChild, Table, TableCellContent, TableChild,
    TableRowChild,
};
use std::io::{Cursor, Read};

const MOST_UNPACKED_BYTES: u64 = 50 << 20;
const MOST_DEPTH: usize = 200;

pub fn blocks(bytes: &[u8]) -> Result<Vec<Block>, &'static str> {
    within_limits(bytes)?;
    let docx = docx_rs::read_docx(bytes).map_err(|_| "it is damaged, or is not a Word document")?;
    let mut blocks = Vec::new();
    for child in &docx.document.children {
        let block = match child {
            DocumentChild::Paragraph(paragraph) => block(paragraph),
            DocumentChild::Table(table) => Block::Table(rows(table)),
            _ => continue,
        };
        // Word makes a paragraph of each line of a listing.
        match (blocks.last_mut(), block) {
            (Some(Block::Code(before)), Block::Code(line)) => *before += &format!("\n{line}"),
            (_, block) => blocks.push(block),
        }
    }
    Ok(blocks)
}

/// The library unpacks and recurses without any.
fn within_limits(bytes: &[u8]) -> Result<(), &'static str> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(|_| "it is cut short or damaged")?;
    let mut left = MOST_UNPACKED_BYTES;
    for at in 0..archive.len() {
        let (entry, mut content) = (archive.by_index(at).map_err(|_| "it is damaged")?, Vec::new());
        entry.take(left + 1).read_to_end(&mut content).map_err(|_| "it is damaged")?;
        left = left.checked_sub(content.len() as u64).ok_or("it unpacks to more than the limit of 50 MB")?;
        let mut depth = 0usize;
        for pair in content.windows(2).filter(|_| content.starts_with(b"<")) {
            match pair {
                b"</" | b"/>" => depth = depth.saturating_sub(1),
                [b'<', letter] if letter.is_ascii_alphabetic() => depth += 1,
                _ => {}
            }
            if depth > MOST_DEPTH {
                return Err("its elements are nested over the limit of 200 deep");
            }
        }
    }
    Ok(())
}

fn block(paragraph: &Paragraph) -> Block {
    let text = text(&paragraph.children);
    let style = paragraph.property.style.as_ref().map_or(String::new(), |style| style.val.to_lowercase());
    match () {
        _ if style.contains("head") || style.contains("title") => Block::Heading(text),
        _ if paragraph.has_numbering || style.contains("list") => Block::Item(text),
        _ if style.contains("code") || !text.trim().is_empty() && plain::is_listing(&text) => Block::Code(text),
        _ => Block::Text(text),
    }
}

fn text(children: &[ParagraphChild]) -> String {
    let of_run = |run: &Run| -> String {
        let piece = |child: &RunChild| match child {
            RunChild::Text(text) => text
                .text
                .replace("&lt;", "<")
                .replace("&gt;", ">")
                .replace("&quot;", "\"")
                .replace("&apos;", "'")
                .replace("&amp;", "&"),
            RunChild::Tab(_) => "\t".into(),
            RunChild::Break(_) | RunChild::CarriageReturn(_) => "\n".into(),
            _ => String::new(),
        };
        let is_raised = serde_json::to_string(&run.run_property.vert_align).is_ok_and(|it| it.contains("superscript"));
        is_raised.then(|| "^".into()).into_iter().chain(run.children.iter().map(piece)).collect()
    };
    let inserted = |child: &InsertChild| if let InsertChild::Run(run) = child { of_run(run) } else { String::new() };
    let piece = |child: &ParagraphChild| match child {
        ParagraphChild::Run(run) => of_run(run),
        ParagraphChild::Hyperlink(link) => text(&link.children),
        ParagraphChild::Insert(insert) => insert.children.iter().map(inserted).collect(),
        _ => String::new(),
    };
    children.iter().map(piece).collect()
}

fn rows(table: &Table) -> Vec<Vec<String>> {
    let line = |content: &TableCellContent| match content {
        TableCellContent::Paragraph(paragraph) => Some(text(&paragraph.children)),
        _ => None,
    };
    let cell = |TableRowChild::TableCell(cell): &TableRowChild| {
        cell.children.iter().filter_map(line).collect::<Vec<_>>().join("\n")
    };
    table.rows.iter().map(|TableChild::TableRow(row)| row.cells.iter().map(cell).collect()).collect()
}
