//! The part of a sheet that is about one class.

use crate::document::Block;
use crate::subject::stems;
use anyhow::{Result, bail};
use hunch_language::{Declared, DeclaredKind, Language};

/// A longer sheet is a book of many exercises.
const MOST_BLOCKS: usize = 250;

pub fn text_of(blocks: &[Block]) -> String {
    blocks.iter().map(Block::text).collect::<Vec<_>>().join("\n")
}

/// The sections of a long sheet that name one of `names`. None if it is short enough to read whole.
pub fn relevant(language: &dyn Language, blocks: &[Block], names: &[String]) -> Option<Vec<Block>> {
    if blocks.len() <= MOST_BLOCKS {
        return None;
    }
    let entry = language.entry_point().name;
    let declared = language.declared_in_turn(&Vec::from_iter(blocks.iter().map(Block::text)));
    let names_it = |at: usize| {
        declared[at].iter().any(|it| it.name != entry && names.contains(&it.name))
            || language.classes_named(&blocks[at].text()).iter().any(|class| names.contains(class))
    };
    let is_ours = |at: &usize| names_it(*at) || declared[*at].is_empty();
    let mut kept = vec![false; blocks.len()];
    for at in (0..blocks.len()).filter(|&at| names_it(at)) {
        let is_body = |at: &usize| !matches!(blocks[*at], Block::Heading(_));
        let before = (0..at).rev().take(6).take_while(|at| is_body(at) && is_ours(at)).count();
        let following: Vec<_> = (at + 1..blocks.len()).take(25).take_while(is_ours).collect();
        // The last heading before another exercise's signature is that exercise's.
        let is_cut = following.len() < 25 && at + 1 + following.len() < blocks.len();
        let after = following.iter().rposition(|at| is_cut && !is_body(at)).unwrap_or(following.len());
        kept[at - before..=at + after].fill(true);
    }
    Some(blocks.iter().zip(kept).filter(|(_, kept)| *kept).map(|(block, _)| block.clone()).take(MOST_BLOCKS).collect())
}

/// What the sheet declares, without what follows the name of another class.
pub fn members(language: &dyn Language, blocks: &[Block], class: &str) -> Vec<Declared> {
    let names_ours = language.classes_named(&text_of(blocks)).iter().any(|named| named == class);
    let (mut found, mut is_ours) = (Vec::<Declared>::new(), true);
    let texts: Vec<_> = blocks.iter().map(Block::text).collect();
    for (text, declared) in texts.iter().zip(language.declared_in_turn(&texts)) {
        let named = language.classes_named(text);
        is_ours = !names_ours || named.iter().any(|named| named == class) || named.is_empty() && is_ours;
        for it in declared {
            let belongs =
                if it.kind == DeclaredKind::Constructor && it.owner.is_none() { it.name == class } else { is_ours };
            let is_same = |known: &Declared| {
                known.name == it.name
                    && (known.params == it.params || !language.has_overloads())
                    && known.owner == it.owner
            };
            if belongs && !found.iter().any(is_same) {
                found.push(it);
            }
        }
    }
    let needs_object = |it: &Declared| match it.kind {
        DeclaredKind::Constructor => true,
        DeclaredKind::Method => it.owner.is_some() || it.returns_nothing || it.params == 0,
        _ => false,
    };
    if !found.iter().any(needs_object) {
        found.iter_mut().filter(|it| it.kind == DeclaredKind::Method).for_each(|it| it.kind = DeclaredKind::Function);
    }
    found
}

/// Refuses a sheet that has nothing to do with the code. `names` are its methods', and then its class's.
pub fn check_fit(
    language: &dyn Language,
    blocks: &[Block],
    file: &str,
    names: &[String],
    is_program: bool,
) -> Result<()> {
    let (text, class) = (text_of(blocks), &names[names.len() - 1]);
    let (named, declared, said) = (language.classes_named(&text), members(language, blocks, class), stems(&text));
    let is_ours =
        |it: &Declared| names.contains(&it.name) || it.name == language.entry_point().name && named.is_empty();
    let shares_a_name = named.contains(class) || text.contains(&format!("`{class}`")) || declared.iter().any(is_ours);
    let is_blank = names.len() == 1 && !is_program;
    let may_be_ours = shares_a_name || is_blank && named.is_empty() || is_program && declared.is_empty();
    let signatures = declared.iter().map(|it| it.signature.clone());
    let is_unrelated = said.len() > 40
        && !names.iter().flat_map(|name| stems(name)).any(|word| said.contains(&word))
        && !text.contains(|c: char| c.is_ascii_digit());
    let titled = |name: &String| match name.starts_with(char::is_uppercase) {
        true => format!("the class {name}"),
        false => format!("{name}.{}", language.words().ending),
    };
    let cause = match signatures.chain(named.iter().map(titled)).next() {
        Some(other) if !may_be_ours => format!("it asks for {other}, and nothing in {file} has a name from it"),
        None if is_unrelated => format!("it mentions nothing in {file}"),
        _ => return Ok(()),
    };
    bail!("This sheet seems to be about other code: {cause}. Open the file that it is about.")
}
