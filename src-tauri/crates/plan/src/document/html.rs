use super::Block;
use scraper::{ElementRef, Html, Node};

const MOST_DEPTH: usize = 200;
const UNSEEN: [&str; 8] = ["head", "script", "style", "nav", "template", "svg", "del", "s"];
const APART: [&str; 12] =
    ["p", "div", "ul", "ol", "dl", "dt", "dd", "blockquote", "section", "article", "header", "footer"];

pub fn blocks(html: &str) -> Result<Vec<Block>, &'static str> {
    const TOO_DEEP: &str = "its elements are nested over the limit of 200 deep";
    // The parser takes minutes over very deep nesting, so that is found first.
    let mut depth = 0usize;
    for tag in
        crate::pattern!(r"(?i)<(/?)(?:div|span|ul|ol|table|blockquote|section|b|i|em|strong)[\s>]").captures_iter(html)
    {
        depth = if tag[1].is_empty() { depth + 1 } else { depth.saturating_sub(1) };
        if depth > MOST_DEPTH {
            return Err(TOO_DEEP);
        }
    }
    let page = Html::parse_document(html);
    if page.tree.nodes().any(|node| node.ancestors().nth(MOST_DEPTH).is_some()) {
        return Err(TOO_DEEP);
    }
    let mut reader = Reader::default();
    reader.read(page.root_element());
    reader.end_block();
    Ok(reader.blocks)
}

#[derive(Default)]
struct Reader {
    blocks: Vec<Block>,
    text: String,
    items: u32,
}

fn inline(element: ElementRef) -> String {
    let mut reader = Reader::default();
    reader.read_inside(element);
    reader.end_block();
    reader.blocks.iter().map(Block::text).collect::<Vec<_>>().join(" ")
}

impl Reader {
    fn end_block(&mut self) {
        let text = std::mem::take(&mut self.text);
        self.blocks.push(if self.items > 0 { Block::Item(text) } else { Block::Text(text) });
    }

    fn add(&mut self, block: Block) {
        self.end_block();
        self.blocks.push(block);
    }

    fn read_inside(&mut self, element: ElementRef) {
        for child in element.children() {
            match (child.value(), ElementRef::wrap(child)) {
                (Node::Text(text), _) => self.text += &crate::pattern!(r"\s+").replace_all(text, " "),
                (_, Some(element)) => self.read(element),
                _ => {}
            }
        }
    }

    fn read(&mut self, element: ElementRef) {
        let is = |element: &ElementRef, names: &[&str]| names.contains(&element.value().name());
        match element.value().name() {
            name if UNSEEN.contains(&name) => {}
            "br" => self.text.push('\n'),
            "sup" => self.text += &format!("^{}", inline(element)),
            "code" | "tt" | "samp" | "kbd" => self.text += &format!("`{}`", element.text().collect::<String>()),
            "pre" => self.add(Block::Code(element.text().collect())),
            "h1" | "h2" | "h3" | "h4" | "h5" | "h6" => self.add(Block::Heading(inline(element))),
            // A table that holds headings or other tables is only there for the layout.
            "table" if !element.descendent_elements().skip(1).any(|it| is(&it, &["table", "h1", "h2", "h3"])) => {
                let cells = |row: ElementRef| row.child_elements().map(inline).collect();
                self.add(Block::Table(element.descendent_elements().filter(|it| is(it, &["tr"])).map(cells).collect()));
            }
            name if name == "li" || name == "td" || APART.contains(&name) => {
                self.end_block();
                self.items += u32::from(name == "li");
                self.read_inside(element);
                self.end_block();
                self.items -= u32::from(name == "li");
            }
            _ => self.read_inside(element),
        }
    }
}
