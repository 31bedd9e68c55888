//! A sheet cut into sentences, rows and listings, each with the subjects that it is about.

use crate::declared::declared;
use crate::document::{Block, UNREAD};
use crate::pattern;
use crate::subject::{Kind, Subject, stem, stems};
use hunch_case::simple_name;

/// A longer sheet is a book of many exercises.
const MOST_BLOCKS: usize = 250;
const MOST_SENTENCE_BYTES: usize = 1500;

#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    Sentence,
    Listing,
    Row { header: Vec<String>, cells: Vec<String> },
}

#[derive(Clone, Debug)]
pub struct Requirement {
    /// As the sheet has it.
    pub quote: String,
    /// As it is to be read: without signatures, and an item together with what leads into its list.
    pub text: String,
    pub form: Form,
    pub block: usize,
    /// The line above it, which says what a listing is.
    pub caption: String,
    pub about: Vec<usize>,
    /// Nothing but its words says what it is about.
    pub is_guessed: bool,
    /// The sheet calls it an example.
    pub illustrates: bool,
}

/// The sections of a long sheet that name one of `names`. None if it is short enough to read whole.
pub fn relevant(blocks: &[Block], names: &[String]) -> Option<Vec<Block>> {
    if blocks.len() <= MOST_BLOCKS {
        return None;
    }
    let names_it = |block: &Block| {
        let text = block.text();
        let declares = declared(&text).iter().any(|it| it.name != "main" && names.contains(&it.name));
        declares || crate::declared::classes(std::slice::from_ref(block)).iter().any(|class| names.contains(class))
    };
    let is_other = |block: &Block| !names_it(block) && !declared(&block.text()).is_empty();
    let is_heading = |block: &Block| matches!(block, Block::Heading(title) if !pattern!(r"(?i)example|sample|error|rule|note|requirement|task").is_match(title));
    let mut kept = vec![false; blocks.len()];
    for at in (0..blocks.len()).filter(|&at| names_it(&blocks[at])) {
        let before =
            blocks[..at].iter().rev().take(6).take_while(|block| !is_heading(block) && !is_other(block)).count();
        let after = blocks[at + 1..].iter().take(25).take_while(|block| !is_heading(block) && !is_other(block)).count();
        kept[at - before..=at + after].fill(true);
    }
    Some(blocks.iter().zip(kept).filter(|(_, kept)| *kept).map(|(block, _)| block.clone()).take(MOST_BLOCKS).collect())
}

pub fn sentences(text: &str) -> Vec<String> {
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let (mut found, mut start, mut quote) = (Vec::new(), 0, None);
    for (at, c) in text.char_indices() {
        let (before, after) = (&text[start..at], &text[at + c.len_utf8()..]);
        match (quote, c) {
            (Some(open), _) => quote = (c != open).then_some(open),
            (None, '`' | '"') if after.contains(c) => quote = Some(c),
            (None, '.' | '!' | '?' | ')')
                if (c != ')' || before.ends_with(['.', '!', '?']))
                    && after.starts_with(' ')
                    && !before.ends_with("e.g")
                    && !before.ends_with("i.e") =>
            {
                found.push(text[start..=at].trim().to_owned());
                start = at + 1;
            }
            _ => {}
        }
    }
    found.push(text[start..].trim().into());
    found.retain(|sentence| !sentence.is_empty() && sentence.len() <= MOST_SENTENCE_BYTES);
    found
}

struct Splitter<'a> {
    subjects: &'a [Subject],
    /// Those that the sheet asks for.
    asked: Vec<usize>,
    found: Vec<Requirement>,
    /// Those declared last. None while the text is about a method that is not among the subjects.
    current: Option<Vec<usize>>,
    just_declared: bool,
    heading: String,
    caption: String,
    block: usize,
}

/// `asked` must not be empty.
pub fn split(blocks: &[Block], subjects: &[Subject], asked: &[usize]) -> Vec<Requirement> {
    let (found, heading, caption) = Default::default();
    let current = Some(Vec::new());
    let mut splitter =
        Splitter { subjects, asked: asked.into(), found, current, just_declared: false, heading, caption, block: 0 };
    let mut at = 0;
    while let Some(block) = blocks.get(at) {
        let items: Vec<_> =
            blocks[at + 1..].iter().map_while(|it| matches!(it, Block::Item(_)).then(|| it.text())).collect();
        splitter.block = at;
        match block {
            Block::Heading(title) => splitter.open_section(title),
            Block::Text(text) | Block::Item(text) if text.contains('\n') && splitter.is_console(text) => {
                splitter.listing(text)
            }
            Block::Text(text) if continues(text, &items) => {
                splitter.list(text, &items);
                at += items.len();
            }
            Block::Text(text) | Block::Item(text) => splitter.paragraph(text),
            Block::Code(text) => splitter.listing(text),
            Block::Table(rows) => splitter.table(rows),
        }
        splitter.caption = block.text().lines().last().unwrap_or_default().into();
        at += 1;
    }
    splitter.found
}

/// Whether the items are the conditions of the sentence before them.
fn continues(text: &str, items: &[String]) -> bool {
    let leads = pattern!(r"(?i)\b(?:if|when|unless|must|following|these)\b[^.]*:$|\b(?:if|when|unless)(?: it| they)?$")
        .is_match(text);
    let is_condition =
        |item: &String| !pattern!(r"(?i)\b(?:if|when|returns?|prints?|throws?|pays?|costs?)\b|->|→").is_match(item);
    let asks_for_conditions = pattern!(r"(?i)\b(?:if|when|unless|must (?:meet|satisfy|have|be))\b")
        .is_match(&sentences(text).pop().unwrap_or_default());
    leads && asks_for_conditions && !items.is_empty() && items.iter().all(is_condition)
}

impl Splitter<'_> {
    fn open_section(&mut self, title: &str) {
        self.heading = title.into();
        let named = self.named(title, true);
        if !self.declare(title).eq(title) {
            return;
        }
        if !named.is_empty() {
            self.current = Some(named);
        } else if self.asked.len() > 1 && !pattern!(r"(?i)example|sample").is_match(title) {
            self.current = Some(Vec::new());
        }
        self.just_declared = false;
    }

    /// Notes the signatures in `text`, and gives it back with each as a mere name.
    fn declare(&mut self, text: &str) -> String {
        let (all, mut rest) = (declared(text), text.to_owned());
        let is = |at: &usize, it: &crate::declared::Declared| {
            let member = &self.subjects[*at].member;
            let name = if it.returns.is_empty() { simple_name(&member.owner) } else { &member.name };
            name == it.name && (member.params.len() == it.count() || it.name == "main")
        };
        let known: Vec<_> = all.iter().flat_map(|it| (0..self.subjects.len()).find(|at| is(at, it))).collect();
        for it in all.iter().rev() {
            rest.replace_range(it.range.clone(), &it.name);
        }
        if !all.is_empty() {
            let before = self.current.take().filter(|_| self.just_declared).unwrap_or_default();
            self.current = (!known.is_empty()).then(|| [before, known].concat());
            self.just_declared = true;
        }
        rest
    }

    /// The subjects that `text` calls by name. In prose, an everyday word counts only as code.
    fn named(&self, text: &str, is_title: bool) -> Vec<usize> {
        let is_named = |at: &usize| {
            let name = &self.subjects[*at].member.name;
            let is_whole = |(start, _): &(usize, &str)| {
                let (before, after) = (&text[..*start], &text[start + name.len()..]);
                let is_code = is_title
                    || name[1..].contains(char::is_uppercase)
                    || before.ends_with('`')
                    || after.starts_with('(');
                is_code && !before.ends_with(char::is_alphanumeric) && !after.starts_with(char::is_alphanumeric)
            };
            self.subjects[*at].kind != Kind::Constructor
                && text.match_indices(name.as_str()).any(|found| is_whole(&found))
        };
        self.asked.iter().copied().filter(is_named).collect()
    }

    fn is_console(&self, text: &str) -> bool {
        let is_short = text.lines().all(|line| line.split(' ').count() < 10) && !text.ends_with(':');
        let announced = pattern!(r"(?i)(?:input|output|run|session)[^.]*$").is_match(&self.caption);
        let has_program = self.asked.iter().any(|&at| self.subjects[at].kind == Kind::Program);
        has_program && is_short && (announced || text.lines().any(|line| line.contains([':', '?'])))
    }

    fn paragraph(&mut self, text: &str) {
        let mut illustrates = false;
        // A short line was ended on purpose, even without a full stop.
        let ends_early = pattern!(r"(?m)^(.{1,50}[\w`\x22)])\n([A-Z][a-z]+ )");
        for sentence in ends_early.replace_all(text, "${1}\0${2}").split('\0').flat_map(sentences) {
            illustrates |=
                pattern!(r"(?i)\b(?:example|for instance|e\.g|to illustrate|illustration|suppose|check your|get you started)|^(?:so|thus|take|say|given) [^?]*$")
                    .is_match(&sentence);
            let text = self.declare(&sentence);
            self.add(&sentence, text, Form::Sentence, illustrates);
        }
    }

    fn list(&mut self, text: &str, items: &[String]) {
        let mut before = sentences(text);
        let lead = before.pop().unwrap_or_default();
        self.paragraph(&before.join(" "));
        let any = pattern!(r"(?i)\b(?:any|either|one) of\b").is_match(&lead)
            || items.iter().any(|item| item.ends_with(" or"));
        let all = pattern!(r"(?i)\b(?:all|both|must|only)\b").is_match(&lead)
            || items.iter().any(|item| item.ends_with(" and"));
        let is_refusal = lead.to_lowercase().contains("throw");
        let bare = |item: &String| format!("( {} )", pattern!(r"(?:[,;.]|,? (?:and|or))$").replace(item.trim(), ""));
        let joined =
            items.iter().map(bare).collect::<Vec<_>>().join(if any || !all && is_refusal { " or " } else { " and " });
        let opening = pattern!(r"(?i)(?: (?:all|any|both|one|each|either)(?: of)?)? (?:the following|these)\b.*$|:$")
            .replace(&lead, "");
        let text = self.declare(&format!("{opening} {joined}"));
        self.add(&format!("{lead} {}", items.join(" ")), text, Form::Sentence, false);
    }

    fn listing(&mut self, code: &str) {
        let rest = self.declare(code);
        if rest == code || code.contains("//") {
            self.add(code, rest, Form::Listing, true);
        }
    }

    fn table(&mut self, rows: &[Vec<String>]) {
        let has_header =
            !rows[0].iter().any(|cell| pattern!(r#"^`?(?:[-$£€]?[0-9]|["{\[])|\w\(|^(?:Input|Class):"#).is_match(cell));
        let has_header = has_header && !rows[0].iter().all(|cell| cell.contains(|c: char| c.is_ascii_digit()));
        let header = if has_header { rows[0].clone() } else { Vec::new() };
        for cells in rows.iter().skip(usize::from(has_header)).filter(|cells| !cells.is_empty()) {
            if let Some(at) = cells.iter().position(|cell| !declared(cell).is_empty()) {
                self.just_declared = false;
                self.declare(&cells[at]);
                self.paragraph(&cells[at + 1..].join(". "));
            } else {
                let form = Form::Row { header: header.clone(), cells: cells.clone() };
                self.add(&cells.join(" | "), cells.join(" -> "), form, false);
            }
        }
    }

    /// Deadlines and marks are full of numbers. A word of the code's own, as `marks` may be, does not count.
    fn is_about_the_course(&self, text: &str, form: &Form) -> bool {
        let asked = self.asked.iter().map(|&at| &self.subjects[at]);
        let own: Vec<_> =
            asked.flat_map(|it| it.inputs.iter().flat_map(|input| &input.words).chain(&it.words)).collect();
        let course = pattern!(
            r"(?i)\b(?:marks?|marked|marking|mark scheme|due|deadline|submi\w+|upload\w*|hand in|weeks?|lectur\w+|worth|weighting|assessment|checklist|style|tutorial|practical|lab|exam|module|compiles?|lines|plagiarism|learning outcomes|(?:mon|tues|wednes|thurs|fri)day|you are|your (?:student|name|code|work|file|method|solution))\b"
        );
        let count = |text: &str| course.find_iter(text).filter(|word| !own.contains(&&stem(word.as_str()))).count();
        let header = if let Form::Row { header, .. } = form { header.join(" ") } else { String::new() };
        let is_section = pattern!(
            r"(?i)^(?:mark(?:ing| scheme)|assessment|checklist|style|submi|before you submit|learning|grading$|hand)"
        )
        .is_match(&self.heading);
        let speaks_of_code = text.contains(['`', '"', '(']) && !text.contains(".java")
            || pattern!(r"(?i)\b(?:returns?|throws?|prints?|costs?|pays?)\b").is_match(text);
        let speaks_of_code = speaks_of_code && !text.contains("cost you");
        let has_own_word = stems(text).iter().any(|word| own.contains(&word));
        is_section
            || count(&header) > 0
            || *form == Form::Sentence && count(text) > usize::from(has_own_word) && !speaks_of_code
    }

    fn add(&mut self, quote: &str, text: String, form: Form, illustrates: bool) {
        let is_declaration = quote != text && !declared(quote).is_empty();
        self.just_declared &= is_declaration && text.split(' ').count() < 4;
        let Some(current) = self.current.clone() else { return };
        if self.is_about_the_course(&text, &form) || !text.contains(' ') && form == Form::Sentence {
            return;
        }
        // What could not be read may be a sign or a part of a formula, so no figure beside it can be trusted.
        let (text, form) = match text.contains(UNREAD) {
            true => (text.replace(|c: char| c.is_ascii_digit() || c == '"', &UNREAD.to_string()), Form::Sentence),
            false => (text, form),
        };
        let pool = if current.is_empty() { &self.asked } else { &current };
        let named = self.named(&text, false);
        let is_shared = pattern!(r"^(?:Both|Neither|All (?:\w+ )?(?:methods|of them)|(?:Each|Every|Either) method)\b")
            .is_match(&text);
        let (about, is_guessed) = match (&current[..], &named[..]) {
            _ if is_shared => (if current.len() > 1 { current.clone() } else { self.asked.clone() }, false),
            // A formula may name another method.
            ([only], _) if named.is_empty() || named.contains(only) || text.contains(['=', '*', '+']) => {
                (vec![*only], false)
            }
            (_, [_, ..]) => (named, false),
            _ if pool.len() == 1 => (pool.clone(), false),
            _ => (vec![self.nearest(&text, pool)], true),
        };
        let illustrates = illustrates || pattern!(r"(?i)example|sample").is_match(&self.heading);
        let (quote, caption, block) =
            (quote.chars().take(MOST_SENTENCE_BYTES).collect(), self.caption.clone(), self.block);
        self.found.push(Requirement { quote, text, form, block, caption, about, is_guessed, illustrates });
    }

    /// The one that shares the most words with `text`, or else the first.
    fn nearest(&self, text: &str, pool: &[usize]) -> usize {
        let said = stems(text);
        let shared = |words: &[String]| words.iter().filter(|word| said.contains(word)).count();
        let score = |at: &&usize| {
            let subject = &self.subjects[**at];
            let prints = subject.kind == Kind::Program && said.iter().any(|word| word == "print" || word == "program");
            2 * shared(&subject.words)
                + subject.inputs.iter().filter(|it| !it.is_setting && shared(&it.words) > 0).count()
                + 3 * usize::from(prints)
        };
        pool.iter().rev().max_by_key(score).copied().unwrap_or_default()
    }
}
