//! What the model is shown: signatures, comments and what the code prints, but never a method's body.
//! With the body in view it would tend to swap the student's wrong expectation for the code's answer.

use hunch_case::{Api, Case, Class, ClassKind, Member, Read, Type, Value, simple_name};

/// A long listing is cut here, to leave room for the belief and its reading.
const MOST_LISTING_CHARS: usize = 2400;
const MOST_COMMENT_CHARS: usize = 70;
const MOST_EXAMPLE_CHARS: usize = 160;
const CLAIM: &str = "Claim:";

/// In two parts, since the first is known before the student types.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Briefing {
    pub listing: String,
    pub belief: String,
}

impl Briefing {
    pub fn new(listing: &str, belief: &str) -> Briefing {
        Briefing { listing: listing.into(), belief: format!(" {}\nTest:", one_line(belief)) }
    }

    /// For another try, after one that had a fault.
    pub fn after(&self, line: &str, fault: &str) -> Briefing {
        Briefing { belief: format!("{} {line}\nFault: {}\nTest:", self.belief, one_line(fault)), ..self.clone() }
    }

    /// For a sentence that leans on this one, which was read as `line`.
    pub fn then(&self, line: &str, sentence: &str) -> Briefing {
        Briefing { belief: format!("{} {line}\nThen: {}\nTest:", self.belief, one_line(sentence)), ..self.clone() }
    }

    /// `examples` come from [`example`].
    pub fn text(&self, examples: &[String]) -> String {
        format!("{}{}{CLAIM}{}", self.listing, examples.concat(), self.belief)
    }
}

fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// A verified belief and its reading, with the expected value blanked in both.
/// None if it cannot be: an example shows how words map to a call, and must never hint at a result.
pub fn example(belief: &str, case: &Case, api: &Api) -> Option<String> {
    let mut expected = case.slots().into_iter().enumerate().filter(|(_, slot)| slot.is_expected);
    let ((at, slot), None) = (expected.next()?, expected.next()) else { return None };
    let (value, mut blank) = (slot.value.plain(), case.clone());
    blank.set(at, Value::Unknown);
    let stands_alone = |&start: &usize| {
        let is_joined = |c: char| c.is_alphanumeric() || c == '-';
        !belief[..start].ends_with(is_joined) && !belief[start + value.len()..].starts_with(is_joined)
    };
    let places: Vec<_> = belief.match_indices(&value).map(|(start, _)| start).filter(stands_alone).collect();
    let [start] = places[..] else { return None };
    let said = one_line(&format!("{}?{}", &belief[..start], &belief[start + value.len()..]));
    Some(format!("{CLAIM} {said}\nTest: {}\n", blank.notation(api))).filter(|it| it.len() <= MOST_EXAMPLE_CHARS)
}

/// The file's own classes, and then those that their signatures name.
pub fn listing(api: &Api) -> String {
    let api = &crate::optional::for_listing(api);
    let mut classes: Vec<_> = api.targets().collect();
    let members = classes.iter().flat_map(|class| class.methods.iter().chain(&class.constructors));
    let mut named: Vec<_> = classes.iter().flat_map(|class| class.supertypes.clone()).collect();
    for ty in members.flat_map(|member| member.params.iter().map(|param| &param.ty).chain([&member.returns])) {
        ty.write(&mut |name| {
            named.push(name.into());
            String::new()
        });
    }
    let is_named = |class: &&Class| named.iter().any(|name| api.is_a(&class.name, &Type::class(name)));
    classes.extend(api.classes.iter().filter(|class| !class.in_target).filter(is_named));
    let lines: Vec<_> = classes.into_iter().flat_map(|class| lines_of(class, api)).collect();
    // Comments go before any signature does.
    let has_room = lines.iter().map(|(line, comment)| line.len() + comment.len()).sum::<usize>() < MOST_LISTING_CHARS;
    let mut listing = String::new();
    for (line, comment) in lines {
        if listing.len() + line.len() < MOST_LISTING_CHARS {
            listing += &(one_line(&(line + if has_room { &comment } else { "" })) + "\n");
        }
    }
    listing
}

/// Each with its comment.
fn lines_of(class: &Class, api: &Api) -> Vec<(String, String)> {
    let (name, plain) = (simple_name(&class.name), |line: String| (line, String::new()));
    let of_method = |start: &str, method: &Member| {
        let comment: String = method.doc.chars().take(MOST_COMMENT_CHARS).collect();
        let line = format!("{start}{} {}{}{}", method.returns, signature(method), asks(&method.reads), prints(method));
        (line, if comment.is_empty() { comment } else { format!(" // {comment}") })
    };
    let is_plain = class.in_target && class.stateless_constructor().is_some();
    let is_own = |it: &Member| it.is_static && class.kind != ClassKind::Enum;
    let methods = class.methods.iter().filter(|method| is_own(method) || !api.idiom().is_plumbing(&method.name));
    let (functions, own): (Vec<_>, Vec<_>) = methods.partition(|method| method.is_static || is_plain);
    let mut lines: Vec<_> = functions.into_iter().map(|method| of_method("", method)).collect();

    let parents = class.supertypes.iter().filter(|parent| api.class(parent).is_some());
    let parents: String = parents.map(|parent| format!(" is a {}", simple_name(parent))).collect();
    let has_objects = !own.is_empty() || !parents.is_empty() || class.fields.iter().any(|field| !field.is_static);
    match class.kind {
        ClassKind::Enum => lines.push(plain(format!("enum {name} {{{}}}", class.constants.join(", ")))),
        _ if !has_objects => {}
        _ if class.can_be_made() => {
            lines.extend(class.constructors.iter().map(|made| plain(format!("class {}{parents}", signature(made)))));
        }
        _ => lines.push(plain(format!("interface {name}"))),
    }
    lines.extend(own.into_iter().map(|method| of_method(" ", method)));
    let has_getter =
        |field: &Member| class.methods.iter().any(|it| it.name.to_lowercase().ends_with(&field.name.to_lowercase()));
    let is_shown = |field: &&Member| !field.hidden && !has_getter(field) && !class.constants.contains(&field.name);
    let fields = class.fields.iter().filter(is_shown).filter(|field| !api.idiom().is_keyboard(&field.returns));
    lines.extend(fields.map(|it| plain(format!("{}{} {}", if it.is_static { "" } else { " " }, it.returns, it.name))));

    if let Some(program) = class.program.as_ref().filter(|_| class.in_target) {
        lines.extend(program.uses_args.then(|| plain(format!("args({})", program.arg_names.join(", ")))));
        lines.push(plain(format!("run{}", asks(&program.main.reads))));
        lines.extend(program.menu.iter().map(|it| plain(format!(" menu {} {}{}", it.key, it.label, asks(&it.reads)))));
        lines.extend(Some(prints(&program.main)).filter(|line| !line.is_empty()).map(plain));
    }
    lines
}

/// With its types, even where they are only hints.
fn signature(member: &Member) -> String {
    Member { accent: None, ..member.clone() }.signature()
}

fn asks(reads: &[Read]) -> String {
    let prompt = |read: &Read| {
        let text = if read.prompt.is_empty() { read.variable.clone() } else { format!("{:?}", read.prompt.trim()) };
        text + if read.repeats && !read.choice { " again and again" } else { "" }
    };
    listed(" asks ", reads.iter().map(prompt))
}

fn prints(member: &Member) -> String {
    listed(" prints ", member.prints.0.iter().map(|text| format!("{text:?}")))
}

fn listed(opening: &str, items: impl Iterator<Item = String>) -> String {
    let items: Vec<_> = items.collect();
    if items.is_empty() { String::new() } else { opening.to_owned() + &items.join(", ") }
}
