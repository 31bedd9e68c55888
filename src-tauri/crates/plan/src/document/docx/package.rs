//! The XML parts inside a Word document, within limits.

use crate::document::block::{MOST_DEPTH, TOO_DEEP};
use hunch_language::pattern;
use roxmltree::{Document, Error, ParsingOptions};
use std::io::{Cursor, Read};
use zip::ZipArchive;

pub const NOT_WORD: &str = "it is not a Word document";
const DAMAGED: &str = "it is cut short or damaged";
const MOST_UNPACKED_BYTES: u64 = 50 << 20;
const MOST_NODES: u32 = 2_000_000;

pub struct Package<'a> {
    archive: ZipArchive<Cursor<&'a [u8]>>,
    bytes_left: u64,
}

impl Package<'_> {
    pub fn open(bytes: &[u8]) -> Result<Package<'_>, &'static str> {
        let archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| DAMAGED)?;
        Ok(Package { archive, bytes_left: MOST_UNPACKED_BYTES })
    }

    fn part(&mut self, name: &str) -> Result<Option<String>, &'static str> {
        let Some(at) = self.archive.index_for_name(name) else { return Ok(None) };
        let (entry, mut bytes) = (self.archive.by_index(at).map_err(|_| DAMAGED)?, Vec::new());
        entry.take(self.bytes_left + 1).read_to_end(&mut bytes).map_err(|_| DAMAGED)?;
        self.bytes_left =
            self.bytes_left.checked_sub(bytes.len() as u64).ok_or("it unpacks to more than the limit of 50 MB")?;
        hunch_system::text::decode_text(&bytes).map(Some).map_err(|_| DAMAGED)
    }

    /// The name and the text of the part of this kind that the part `from` refers to. The package itself is "".
    pub fn related(&mut self, from: &str, kind: &str) -> Result<Option<(String, String)>, &'static str> {
        let (folder, file) = from.split_at(from.rfind('/').map_or(0, |at| at + 1));
        let Some(xml) = self.part(&format!("{folder}_rels/{file}.rels"))? else { return Ok(None) };
        let relations = parse(&xml)?;
        let mut all = relations.root_element().children();
        let found = all.find(|it| it.attribute("Type").and_then(|name| name.rsplit('/').next()) == Some(kind));
        let Some(target) = found.and_then(|it| it.attribute("Target")) else { return Ok(None) };
        let name = target.strip_prefix('/').map_or(format!("{folder}{target}"), String::from);
        Ok(self.part(&name)?.map(|xml| (name, xml)))
    }
}

pub fn parse(xml: &str) -> Result<Document<'_>, &'static str> {
    // The parser recurses, so the depth is found first.
    let markup = pattern!(
        r#"(?s)<!--.*?(?:-->|\z)|<!\[CDATA\[.*?(?:\]\]>|\z)|<\?.*?(?:\?>|\z)|<(?:[^<>"']|"[^<"]*"|'[^<']*')*>"#
    );
    let mut depth = 0usize;
    for tag in markup.find_iter(xml) {
        match tag.as_str().as_bytes() {
            [_, b'/', ..] => depth = depth.saturating_sub(1),
            [_, b'!' | b'?', ..] | [.., b'/', _] => {}
            _ if depth == MOST_DEPTH => return Err(TOO_DEEP),
            _ => depth += 1,
        }
    }
    let options = ParsingOptions { nodes_limit: MOST_NODES, ..ParsingOptions::default() };
    Document::parse_with_options(xml.trim_start(), options).map_err(|error| match error {
        Error::NodesLimitReached => "it is over the limit of 2 million elements",
        _ => DAMAGED,
    })
}
