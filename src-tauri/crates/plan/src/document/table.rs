//! A table with merged cells and tables inside it, as plain tables and paragraphs.

use super::block::Block;
use std::mem::take;

pub const MOST_COLUMNS: usize = 64;
/// A longer cell is no value, and is not repeated in each row that it spans.
const MOST_REPEATED_BYTES: usize = 200;

#[derive(Default)]
pub struct Cell {
    pub blocks: Vec<Block>,
    pub columns: usize,
    /// It is merged with the cell above.
    pub continues: bool,
}

/// `between` joins the paragraphs of a cell.
pub fn blocks(rows: Vec<Vec<Cell>>, between: &str) -> Vec<Block> {
    let holds_table = |row: &[Cell]| row.iter().flat_map(|cell| &cell.blocks).any(|it| matches!(it, Block::Table(_)));
    // Word also spans columns where borders merely fail to line up, and then the rows have equally many cells.
    let mut counts = rows.iter().map(Vec::len).filter(|&count| count > 1);
    let is_even = counts.next().is_none_or(|first| counts.all(|count| count == first));
    let is_wide = rows.iter().any(|row| row.len() > 1);
    let (mut blocks, mut lines) = (Vec::new(), Vec::<Vec<String>>::new());
    for row in rows.into_iter().filter(|row| !row.is_empty()) {
        let is_title = is_wide && row.len() == 1 && lines.is_empty();
        let is_box = !is_wide && row[0].blocks.len() > 1;
        if holds_table(&row) || is_title || is_box {
            // The rows that follow still need the heads of their columns.
            let heads = lines.first().filter(|heads| heads.concat().len() <= MOST_REPEATED_BYTES).cloned();
            blocks.extend((!lines.is_empty()).then(|| Block::Table(take(&mut lines))));
            blocks.extend(row.into_iter().flat_map(|cell| cell.blocks));
            lines.extend(heads);
            continue;
        }
        let mut line = Vec::new();
        for cell in row {
            let above = lines.last().and_then(|above| above.get(line.len())).filter(|_| cell.continues);
            let texts: Vec<_> = cell.blocks.iter().map(Block::text).filter(|text| !text.trim().is_empty()).collect();
            line.push(above.filter(|it| it.len() <= MOST_REPEATED_BYTES).cloned().unwrap_or(texts.join(between)));
            let spare = if is_even { 0 } else { cell.columns.saturating_sub(1) };
            line.extend(vec![String::new(); spare.min(MOST_COLUMNS.saturating_sub(line.len()))]);
        }
        lines.push(line);
    }
    blocks.extend((!lines.is_empty()).then_some(Block::Table(lines)));
    blocks
}
