//! Java's side of [`Declarations`]. A sheet is prose around fragments, so no parser can be used.

use crate::java::Java;
use crate::syntax::outline;
use hunch_language::{Declarations, Declared, DeclaredKind, ListedStatement, Showing, pattern};
use regex::Captures;

const NO_BODY: &str = "throw new UnsupportedOperationException(\"Not written yet\");";
const BUILT_IN: &str =
    "void boolean char byte short int long float double String Integer Double Boolean Character Long Object";

impl Declarations for Java {
    fn declared(&self, text: &str) -> Vec<Declared> {
        let signature = pattern!(
            r"((?:(?:public|private|protected|static|final)\s+)*)(?:([A-Za-z][A-Za-z0-9]*(?:<[^()]*?>)?(?:\[\])*)\s+)?([A-Za-z_][A-Za-z0-9_]*) ?\(([^()]*)\)"
        );
        let choices =
            pattern!(r"enum ([A-Z][A-Za-z0-9]*)\s*\{([A-Z0-9_,\s]+);?\s*\}").captures_iter(text).map(|found| {
                let signature = format!("enum {} {{ {} }}", &found[1], on_one_line(&found[2]));
                let (name, range) = (found[1].into(), found.get_match().range());
                Declared {
                    kind: DeclaredKind::Enum,
                    name,
                    owner: None,
                    signature,
                    params: 0,
                    returns_nothing: true,
                    range,
                }
            });
        let mut all: Vec<_> = signature.captures_iter(text).filter_map(member).chain(choices).collect();
        all.sort_by_key(|it| it.range.start);
        all
    }

    fn has_overloads(&self) -> bool {
        true
    }

    fn classes_named(&self, text: &str) -> Vec<String> {
        let named = pattern!(
            r"(?-u:\b)[Cc]lass(?::|,? (?:must be |is )?(?:called|named|name))? `?([A-Z][A-Za-z0-9]*)|([A-Z][A-Za-z0-9]*)\.java|program,? (?:called |named |`)`?([A-Z][A-Za-z0-9]*)|`([A-Z][A-Za-z0-9]*)` class"
        );
        let name = |found: Captures| Some(found.iter().skip(1).flatten().next()?.as_str().to_owned());
        named
            .captures_iter(text)
            .filter_map(name)
            .filter(|name| !is_type(name) && name != "Scanner" && name != "Math")
            .collect()
    }

    fn unnamed_class(&self, _: &[Declared]) -> String {
        "Main".into()
    }

    fn entry_point(&self) -> Declared {
        let (name, signature) = ("main".into(), "void main(String[] args)".into());
        Declared {
            kind: DeclaredKind::Function,
            name,
            owner: None,
            signature,
            params: 1,
            returns_nothing: true,
            range: 0..0,
        }
    }

    fn empty_class(&self, name: &str, package: &str) -> String {
        let opening = if package.is_empty() { String::new() } else { format!("package {package};\n\n") };
        format!("{opening}public class {name} {{\n}}\n")
    }

    fn has_room_for_members(&self, source: &str) -> bool {
        outline(source).classes.len() == 1
    }

    fn with_empty_members(&self, source: &str, members: &[Declared]) -> String {
        let Some(end) = source.rfind('}') else { return source.into() };
        let mut text = source[..end].trim_end().to_owned();
        for member in members {
            let gap = if text.ends_with('{') { "\n" } else { "\n\n" };
            let modifier = if member.kind == DeclaredKind::Function { "static " } else { "" };
            text += &format!("{gap}    public {modifier}{}", member.signature);
            if member.kind != DeclaredKind::Enum {
                text += &format!(" {{\n        {NO_BODY}\n    }}");
            }
        }
        let collects = |member: &Declared| {
            ["List", "Map", "Set", "Optional", "Scanner"].iter().any(|it| member.signature.contains(it))
        };
        if members.iter().any(collects) && !text.contains("import java.util.*;") {
            let after_package = pattern!(r"(?m)^package [^;]*;\s*").find(&text).map_or(0, |found| found.end());
            text.insert_str(after_package, "import java.util.*;\n\n");
        }
        format!("{text}\n{}", &source[end..])
    }

    fn is_empty_member(&self, text: &str) -> bool {
        text.split_once('{').is_some_and(|(_, body)| body.trim_start().starts_with(NO_BODY))
    }

    fn documentation(&self) -> &'static str {
        "Javadoc"
    }

    fn documented(&self, source: &str) -> Vec<(String, String)> {
        let outline = outline(source);
        let classes = outline.classes.iter().map(|class| ("", &class.doc));
        let methods =
            outline.methods.iter().map(|it| (source[it.range.clone()].split('{').next().unwrap_or_default(), &it.doc));
        let all = classes.chain(methods).map(|(heading, doc)| (heading.to_owned(), without_tags(doc)));
        all.filter(|(_, doc)| !doc.trim().is_empty()).collect()
    }

    fn statements(&self, listing: &str) -> Vec<ListedStatement> {
        let mut all: Vec<ListedStatement> = Vec::new();
        for line in listing.lines().map(str::trim).filter(|line| !line.is_empty()) {
            let pieces = pattern!(r#""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)'|//"#);
            let start = pieces.find_iter(line).find(|found| found.as_str() == "//").map(|found| found.start());
            let code = line[..start.unwrap_or(line.len())].trim().trim_end_matches(';').trim();
            let remark = start.map(|start| line[start + 2..].trim().to_owned());
            match all.last_mut() {
                Some(last) if code.is_empty() && last.remark.is_none() && !last.code.is_empty() => {
                    (last.remark, last.written) = (remark, format!("{}\n{line}", last.written));
                }
                _ => {
                    let shown = code.strip_prefix("System.out.println(").and_then(|rest| rest.strip_suffix(')'));
                    all.push(ListedStatement {
                        code: shown.unwrap_or(code).into(),
                        remark,
                        written: line.into(),
                        showing: Showing::AsCode,
                    });
                }
            }
        }
        all
    }
}

fn on_one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn is_type(word: &str) -> bool {
    let base = word.split(['<', '[']).next().unwrap_or_default();
    BUILT_IN.split(' ').any(|name| name == base) || base.starts_with(char::is_uppercase) && base != word
}

/// None for a call.
fn member(found: Captures) -> Option<Declared> {
    let param =
        pattern!(r"^\s*(?:final\s+)?([A-Za-z][A-Za-z0-9]*(?:<>)?(?:\[\]|\.\.\.)*)\s+[a-z_][A-Za-z0-9_]*(?:\[\])?\s*$");
    let (modifiers, before, name, params) =
        (&found[1], found.get(2).map_or("", |it| it.as_str()), &found[3], &found[4]);
    let flat = pattern!(r"<[^()]*?>+").replace_all(params, "<>");
    let is_typed =
        |one: &str| param.captures(one).is_some_and(|it| is_type(&it[1]) || it[1].starts_with(char::is_uppercase));
    let has_params = !params.trim().is_empty();
    let returns = if is_type(before) || !modifiers.is_empty() { before } else { "" };
    let is_constructor = returns.is_empty() && before != "new" && name.starts_with(char::is_uppercase);
    let is_declaration = !returns.is_empty() || is_constructor && (has_params || !modifiers.is_empty());
    let start = if returns.is_empty() && modifiers.is_empty() { found.get(3)?.start() } else { found.get(0)?.start() };
    (is_declaration && (!has_params || flat.split(',').all(is_typed))).then(|| Declared {
        kind: match () {
            () if is_constructor => DeclaredKind::Constructor,
            () if modifiers.contains("static") => DeclaredKind::Function,
            () => DeclaredKind::Method,
        },
        name: name.into(),
        owner: None,
        signature: format!("{returns} {name}({})", on_one_line(params)).trim().into(),
        params: if has_params { flat.split(',').count() } else { 0 },
        returns_nothing: returns == "void" || is_constructor,
        range: start..found.get_match().end(),
    })
}

fn without_tags(doc: &str) -> String {
    let doc =
        pattern!(r"\{@(?:code|link|literal)\s+((?:[^{}]|\{[^{}]*\})*)\}|<code>(.*?)</code>").replace_all(doc, "`$1$2`");
    let doc = pattern!(r"(?m)^@(return|throws|exception)s?\b")
        .replace_all(&doc, |tag: &Captures| if &tag[1] == "return" { "\nReturns" } else { "\nThrows" });
    let doc = pattern!(r"(?m)^@param\s+(\S+)").replace_all(&doc, "\n`$1`:");
    let doc = pattern!(r"(?m)^@.*$|</?(?:p|ul|ol|pre|br|b|i|em)>|</li>").replace_all(&doc, "").replace("<li>", "- ");
    doc.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")
}
