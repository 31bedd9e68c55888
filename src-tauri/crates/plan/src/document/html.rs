use super::block::{Block, MOST_DEPTH, TOO_DEEP, UNREAD};
use super::fonts::{self, Font};
use super::scripts::{Height, Scripted};
use super::table::{self, Cell, MOST_COLUMNS};
use super::{mathml, tex};
use hunch_language::pattern;
use scraper::{ElementRef, Html, Node};
use std::mem::{replace, take};

const UNSEEN: [&str; 11] = ["head", "script", "style", "nav", "template", "svg", "del", "s", "strike", "rt", "rp"];
const APART: [&str; 21] = [
    "p",
    "div",
    "ul",
    "ol",
    "dl",
    "dt",
    "dd",
    "blockquote",
    "section",
    "article",
    "header",
    "footer",
    "aside",
    "td",
    "th",
    "caption",
    "figcaption",
    "summary",
    "center",
    "hr",
    "li",
];

pub fn blocks(html: &str) -> Result<Vec<Block>, &'static str> {
    // The parser takes minutes over very deep nesting, so that is found first.
    let mut depth = 0usize;
    for tag in
        pattern!(r"(?i)<(/?)(?:div|span|ul|ol|table|blockquote|section|b|i|em|strong|sup|sub|mrow|mfrac|msqrt)[\s>]")
            .captures_iter(html)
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
    Ok(Reader::default().inside(page.root_element()))
}

/// What an element takes from those around it.
#[derive(Clone, Copy, Default)]
struct Setting {
    height: Height,
    font: Option<Font>,
    in_item: bool,
    in_cell: bool,
    in_code: bool,
}

#[derive(Default)]
struct Reader {
    blocks: Vec<Block>,
    text: Scripted,
    setting: Setting,
}

fn is(element: &ElementRef, names: &[&str]) -> bool {
    names.contains(&element.value().name())
}

/// A property in the element's own `style`, in small letters.
fn style(element: ElementRef, property: &str) -> Option<String> {
    let mut all = element.attr("style")?.split(';').filter_map(|it| it.split_once(':'));
    all.rfind(|(name, _)| name.trim().eq_ignore_ascii_case(property)).map(|(_, value)| value.trim().to_lowercase())
}

/// A typeset equation stands twice: drawn and hidden from screen readers, and as MathML that is hidden from sight.
fn is_unseen(element: ElementRef) -> bool {
    let is_struck = ["text-decoration", "text-decoration-line"].iter().filter_map(|it| style(element, it));
    let is_hidden = element.attr("hidden").is_some() || style(element, "display").is_some_and(|it| it == "none");
    is(&element, &UNSEEN)
        || element.attr("aria-hidden") == Some("true")
        || is_struck.into_iter().any(|it| it.contains("line-through"))
        || is_hidden && !element.child_elements().any(|it| is(&it, &["math"]))
}

fn joined(blocks: &[Block], between: &str) -> String {
    blocks.iter().map(Block::text).collect::<Vec<_>>().join(between)
}

/// A picture in a sentence may be a value or an equation. One that leads a line is an ornament.
fn picture(image: ElementRef, is_first: bool) -> String {
    let names = format!("{} {}", image.attr("class").unwrap_or_default(), image.attr("src").unwrap_or_default());
    let is_equation = pattern!(r"(?i)equation|\b(?:la)?tex(?:render)?\b|\bmath\b").is_match(&names);
    match image.attr("data-equation-content").or(image.attr("alt")) {
        Some(source) if is_equation => tex::text(source.trim_start_matches("LaTeX:").trim_matches([' ', '$'])),
        _ if is_first => String::new(),
        // Alone, the name of a file or a word such as "formula" would hide that something is missing.
        Some(words) if !words.contains(char::is_alphabetic) => words.into(),
        _ => UNREAD.into(),
    }
}

impl Reader {
    fn push(&mut self, text: &str) {
        self.text.push(text, self.setting.height);
    }

    fn end_block(&mut self) {
        let text = take(&mut self.text).finished();
        if !text.trim().is_empty() {
            self.blocks.push(if self.setting.in_item { Block::Item(text) } else { Block::Text(text) });
        }
    }

    fn add(&mut self, blocks: impl IntoIterator<Item = Block>) {
        self.end_block();
        self.blocks.extend(blocks);
    }

    fn apart(&self, change: impl FnOnce(&mut Setting)) -> Reader {
        let mut reader = Reader { setting: self.setting, ..Reader::default() };
        change(&mut reader.setting);
        reader
    }

    fn inside(mut self, element: ElementRef) -> Vec<Block> {
        self.read_inside(element);
        self.end_block();
        self.blocks
    }

    fn read_inside(&mut self, element: ElementRef) {
        for child in element.children() {
            match (child.value(), ElementRef::wrap(child)) {
                (Node::Text(text), _) if self.setting.in_code => self.push(text),
                (Node::Text(text), _) => {
                    let text = tex::written_out(&pattern!(r"\s+").replace_all(text, " "));
                    self.push(&fonts::shown(&text, self.setting.font));
                }
                (_, Some(element)) => self.read(element),
                _ => {}
            }
        }
    }

    fn read(&mut self, element: ElementRef) {
        if is(&element, &["script"]) && element.attr("type").is_some_and(|it| it.starts_with("math/tex")) {
            return self.push(&tex::text(&element.text().collect::<String>()));
        }
        if is_unseen(element) {
            return;
        }
        let mut setting = self.setting;
        setting.height = match (element.value().name(), style(element, "vertical-align").as_deref()) {
            ("sup", _) | (_, Some("super")) => Height::Raised,
            ("sub", _) | (_, Some("sub")) => Height::Lowered,
            _ => setting.height,
        };
        if let Some(fonts) = style(element, "font-family").or(element.attr("face").map(String::from)) {
            setting.font = fonts.split(',').next().and_then(Font::named);
        }
        let around = replace(&mut self.setting, setting);
        self.read_content(element);
        self.setting = around;
    }

    fn read_content(&mut self, element: ElementRef) {
        match element.value().name() {
            "br" => self.push("\n"),
            // The mark of a footnote.
            "sup" if element.child_elements().any(|it| it.attr("href").is_some_and(|to| to.starts_with('#'))) => {}
            "math" | "m:math" | "mml:math" => self.push(&mathml::text(element)),
            "img" => self.push(&picture(element, self.text.is_blank() && !self.setting.in_cell)),
            "input" if !matches!(element.attr("type"), Some("hidden" | "checkbox" | "radio")) => {
                self.push(element.attr("value").unwrap_or_default());
            }
            "select" => {
                let options = || element.descendent_elements().filter(|it| is(it, &["option"]));
                let chosen = options().find(|it| it.attr("selected").is_some()).or(options().next());
                chosen.into_iter().for_each(|chosen| self.read_inside(chosen));
            }
            "q" => {
                self.push("\"");
                self.read_inside(element);
                self.push("\"");
            }
            "code" | "tt" | "samp" | "kbd" if !self.setting.in_code => {
                let code = self.apart(|it| (it.in_code, it.height) = (true, Height::Level));
                self.push(&format!("`{}`", joined(&code.inside(element), "\n")));
            }
            "pre" if !self.setting.in_code => {
                let lines = self.apart(|it| it.in_code = true).inside(element);
                self.add([Block::Code(joined(&lines, "\n"))]);
            }
            "h1" | "h2" | "h3" | "h4" | "h5" | "h6" => {
                self.add([Block::Heading(joined(&self.apart(|_| {}).inside(element), " "))]);
            }
            // A table that holds headings is only there for the layout.
            "table" if !element.descendent_elements().any(|it| is(&it, &["h1", "h2", "h3"])) => self.table(element),
            "ol" if self.setting.in_cell && element.text().all(|text| text.trim().is_empty()) => {
                self.push(element.attr("start").unwrap_or("1"));
            }
            name if APART.contains(&name) => {
                self.end_block();
                self.setting.in_item |= name == "li";
                self.read_inside(element);
                self.end_block();
            }
            _ => self.read_inside(element),
        }
    }

    fn table(&mut self, table: ElementRef) {
        let (captions, parts): (Vec<_>, Vec<_>) = table.child_elements().partition(|it| is(it, &["caption"]));
        captions.into_iter().for_each(|caption| self.read(caption));
        let span = |cell: ElementRef, name| cell.attr(name).and_then(|it| it.trim().parse().ok()).unwrap_or(1usize);
        // For each column, how many more rows its last cell covers.
        let (mut rows, mut covered) = (Vec::new(), [0usize; MOST_COLUMNS]);
        for row in parts.iter().flat_map(ElementRef::child_elements).filter(|it| is(it, &["tr"]) && !is_unseen(*it)) {
            let (mut cells, mut column) = (Vec::new(), 0usize);
            let mut own = row.child_elements().filter(|it| is(it, &["td", "th"]));
            loop {
                let cell = if let Some(left) = covered.get_mut(column).filter(|left| **left > 0) {
                    *left -= 1;
                    Cell { columns: 1, continues: true, ..Cell::default() }
                } else if let Some(cell) = own.next() {
                    let columns = span(cell, "colspan").clamp(1, MOST_COLUMNS);
                    let below = span(cell, "rowspan").saturating_sub(1);
                    covered.iter_mut().skip(column).take(columns).for_each(|left| *left = below);
                    let mut reader = self.apart(|it| (it.in_cell, it.in_item) = (true, false));
                    reader.read(cell);
                    Cell { blocks: reader.blocks, columns, continues: false }
                } else {
                    break;
                };
                column += cell.columns;
                cells.push(cell);
            }
            rows.push(cells);
        }
        self.add(table::blocks(rows, " "));
    }
}
