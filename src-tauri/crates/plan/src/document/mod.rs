//! A sheet in any format, as a list of blocks.

mod block;
mod characters;
mod docx;
mod equation;
mod fonts;
mod html;
mod markdown;
mod mathml;
mod pdf;
mod plain;
mod scripts;
mod table;
mod tex;
mod verbatim;

pub use block::{Block, UNREAD};

use anyhow::{Result, anyhow, bail, ensure};
use hunch_language::Language;
use hunch_language::pattern;
use hunch_system::{Job, disk};
use serde::Deserialize;
use std::path::{Path, PathBuf};
use ts_rs::TS;

pub const EXTENSIONS: [&str; 7] = ["txt", "md", "markdown", "html", "htm", "docx", "pdf"];
const MOST_FILE_BYTES: u64 = 20 << 20;
const MOST_TEXT_BYTES: usize = 2 << 20;

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum SheetSource {
    Text {
        text: String,
    },
    File {
        #[ts(type = "string")]
        path: PathBuf,
    },
    Javadoc,
    Brief,
}

fn tidied(block: Block) -> Option<Block> {
    let tidy = |text: String| characters::plain(&text).trim().to_owned();
    let block = match block {
        Block::Heading(text) => Block::Heading(tidy(text)),
        Block::Text(text) => Block::Text(tidy(text)),
        Block::Item(text) => Block::Item(tidy(text)),
        Block::Code(text) => Block::Code(tidy(text)),
        Block::Table(rows) => Block::Table(rows.into_iter().map(|row| row.into_iter().map(tidy).collect()).collect()),
    };
    block.text().contains(char::is_alphanumeric).then_some(block)
}

fn finished(blocks: Vec<Block>) -> Result<Vec<Block>> {
    let blocks: Vec<_> = blocks.into_iter().filter_map(tidied).collect();
    ensure!(!blocks.is_empty(), "The sheet is empty. Paste the assignment's text, or open the file that holds it.");
    Ok(blocks)
}

fn within_limit(bytes: usize) -> Result<()> {
    ensure!(
        bytes <= MOST_TEXT_BYTES,
        "The sheet is over the limit of 2 MB of text. Paste just the part about your exercise."
    );
    Ok(())
}

/// Markdown or plain text, whichever it looks like.
pub fn of_text(text: &str) -> Result<Vec<Block>> {
    within_limit(text.len())?;
    let text = characters::plain(&text.replace("\r\n", "\n").replace('\r', "\n"));
    let is_markdown =
        pattern!(r"(?m)^(?:```|#{1,6} |> )|\*\*[^*\n]+\*\*|~~[^~\n]+~~|</(?:su[bp]|math|table)>").is_match(&text);
    let text = tex::written_out(&text);
    let blocks = if is_markdown { markdown::blocks(&verbatim::fenced(&text)) } else { Ok(plain::blocks(&text)) };
    finished(blocks.map_err(|cause| anyhow!("Hunch cannot read the sheet: {cause}. Paste it as plain text."))?)
}

/// The content decides the format, since a download often has the wrong ending or none.
pub fn of_file(path: &Path, job: &Job) -> Result<Vec<Block>> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let about = std::fs::metadata(path).map_err(|error| disk::explain("open", path, &error))?;
    ensure!(about.is_file(), "{name} is not a file. Choose the file that holds the assignment.");
    ensure!(
        about.len() <= MOST_FILE_BYTES,
        "{name} is over the limit of 20 MB. Paste just the part about your exercise."
    );
    let bytes = std::fs::read(path).map_err(|error| disk::explain("open", path, &error))?;
    let unreadable =
        |cause: &str| anyhow!("Hunch cannot read {name}: {cause}. Copy the text out of it, and paste that instead.");
    let parsed = match &bytes[..] {
        [b'P', b'K', 3, 4, ..] => guarded(|| docx::blocks(&bytes)),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => Err("it is an old Word file, or has a password"),
        start if start.starts_with(b"{\\rtf") => Err("it is in Rich Text Format"),
        start if start.trim_ascii_start().starts_with(b"%PDF") => {
            guarded(|| pdf::text(&bytes, job)).map(|text| plain::blocks(&text))
        }
        _ => {
            let text = hunch_system::text::decode_text(&bytes)
                .map_err(|_| unreadable("it is not text, Markdown, HTML, DOCX or PDF"))?;
            let is_html =
                name.to_lowercase().contains(".htm") || pattern!(r"(?i)^\s*<(?:!doctype|html|\?xml)").is_match(&text);
            if !is_html {
                return of_text(&text);
            }
            within_limit(text.len())?;
            html::blocks(&text)
        }
    };
    job.check()?;
    match parsed {
        Ok(blocks) => within_limit(blocks.iter().map(|block| block.text().len()).sum()).and_then(|()| finished(blocks)),
        Err(cause) => bail!(unreadable(cause)),
    }
}

/// These libraries panic on some damaged files.
fn guarded<T>(read: impl FnOnce() -> Result<T, &'static str>) -> Result<T, &'static str> {
    std::panic::catch_unwind(std::panic::AssertUnwindSafe(read)).unwrap_or(Err("it is damaged"))
}

/// Each comment under the declaration that it describes.
pub fn of_comments(language: &dyn Language, source: &str) -> Result<Vec<Block>> {
    let section = |(heading, text): (String, String)| [vec![Block::Code(heading)], plain::blocks(&text)].concat();
    let blocks: Vec<_> = language.documented(source).into_iter().flat_map(section).collect();
    ensure!(!blocks.is_empty(), "This file has no {}. Paste the assignment's text instead.", language.documentation());
    finished(blocks)
}
