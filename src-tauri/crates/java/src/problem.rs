//! The compiler's errors in a beginner's words.

use hunch_language::{Problem, Problems};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Diagnostic {
    pub file: String,
    pub line: u32,
    pub column: u32,
    pub code: String,
    pub message: String,
}

pub fn problems(diagnostics: Vec<Diagnostic>) -> Problems {
    Problems(diagnostics.into_iter().map(Problem::from).collect())
}

impl From<Diagnostic> for Problem {
    fn from(diagnostic: Diagnostic) -> Problem {
        let Diagnostic { file, line, column, code, message: compiler } = diagnostic;
        let message = plain(code.trim_start_matches("compiler.err."), &compiler.replace("java.lang.", ""))
            .unwrap_or_else(|| format!("Java cannot compile this: {}.", first_line(&compiler).trim_end_matches('.')));
        Problem { file, line, column, message, compiler }
    }
}

fn plain(code: &str, message: &str) -> Option<String> {
    let first = first_line(message);
    let after = |opening: &str| between(first, opening, " ");
    let fixed = match code {
        "expected" | "expected2" | "expected3" | "expected4" => return Some(expected(first)),
        _ if code.starts_with("cant.resolve") => return unknown_name(message),
        "prob.found.req" => return wrong_type(first),
        "var.might.not.have.been.initialized" => {
            return Some(format!(
                "`{}` may have no value yet here. Give it one where you declare it.",
                after("variable ")?
            ));
        }
        "already.defined" | "already.defined.in.clinit" => {
            let (kind, rest) = first.split_once(' ')?;
            let name = rest.split(" is already").next()?;
            let hint = if kind == "variable" { "To change its value, leave out the type." } else { "Rename one." };
            return Some(format!("There is already a {kind} called `{name}` here. {hint}"));
        }
        "non-static.cant.be.ref" => {
            let name = first.split(" cannot be").next()?.splitn(3, ' ').nth(2)?;
            return Some(format!(
                "`{name}` belongs to an object, and this static code has none. Make an object with `new` and use \
                 that, or make it `static` too."
            ));
        }
        "cant.apply.symbol" => {
            let [required, found] = ["required:", "found:"].map(|label| between(message, label, "\n").map(str::trim));
            let name = first.split(' ').nth(1)?;
            return Some(format!("`{name}` takes {}, but here it is given {}.", list(required?), list(found?)));
        }
        "class.public.should.be.in.file" => {
            let name = first.split(' ').nth(1)?;
            return Some(format!(
                "The public class `{name}` must be in a file called {name}.java. Rename one of them."
            ));
        }
        "unreported.exception.need.to.catch.or.throw" => {
            let name = between(first, "exception ", ";")?.rsplit('.').next()?;
            return Some(format!(
                "This can throw `{name}`. Put it in a `try` and `catch`, or add `throws {name}` to the method."
            ));
        }
        "doesnt.exist" => {
            let name = after("package ")?;
            return Some(format!(
                "Java cannot find `{name}`. Check the spelling and capitals. If it is a library, put its jar in a \
                 folder called lib."
            ));
        }
        "report.access" | "not.def.public.cant.access" => {
            let name = first.split(" has ").next()?.split(" is not ").next()?;
            return Some(format!(
                "`{name}` is not public, so it cannot be used from here. Use a public method instead."
            ));
        }
        "does.not.override.abstract" => {
            let (class, method) = (first.split(' ').next()?, between(first, "abstract method ", " in ")?);
            return Some(format!(
                "`{class}` promises to have the method `{method}`, but does not have it yet. Add it."
            ));
        }
        "operator.cant.be.applied.1" => {
            let [left, right] =
                ["first type:", "second type:"].map(|label| between(message, label, "\n").map(str::trim));
            return Some(format!(
                "`{}` does not work between `{}` and `{}`.",
                between(first, "'", "'")?,
                left?,
                right?
            ));
        }
        "cant.deref" => {
            let kind = first.split(' ').next()?;
            return Some(format!("This value is a plain `{kind}`, which has no methods, so a dot cannot follow it."));
        }
        "illegal.char" => match between(first, "'", "'")? {
            "\\u201c" | "\\u201d" | "\\u2018" | "\\u2019" => {
                "This is a curly quote, as a word processor types it. Retype it as a straight one."
            }
            "\\u0000" | "\\u001b" | "\\u00a0" | "\\u200b" | "\\ufeff" | "\\u202f" | "\\u3000" => {
                "There is an invisible character here, probably from pasting. Delete the gap and type it again."
            }
            "\\u2013" | "\\u2014" | "\\u2212" => "This is a long dash, not a minus sign. Retype it as `-`.",
            _ => "Java does not allow this character in code. Delete it, or retype it.",
        },
        "premature.eof" => "The file ends too early. A closing `}` is probably missing.",
        "unclosed.str.lit" => "This text has no closing `\"`. It must end on the line where it starts.",
        "unclosed.char.lit" | "empty.char.lit" => {
            "Single quotes hold exactly one character, such as 'a'. Use double quotes for text."
        }
        "unclosed.comment" => "This comment never ends. Close it with `*/`.",
        "illegal.esc.char" => "A backslash in text starts a code such as `\\n`. For a real backslash, write two.",
        "missing.ret.stmt" => "This method can end without returning a value. Every way through it needs a `return`.",
        "unreachable.stmt" => "This line can never run. Look for a `return`, `break` or endless loop just before it.",
        "else.without.if" => "This `else` has no `if`. Check for a `;` straight after `if (…)`, or for missing braces.",
        "not.stmt" => "This does nothing by itself. Is an `=` or a pair of brackets missing?",
        "illegal.start.of.expr" => {
            "Java did not expect this here. Look for something missing just before it, such as a value or the `}` \
             that ends the method above."
        }
        "illegal.start.of.type" | "statement.not.expected" => {
            "This code is outside any method. Check that the braces `{ }` above it match."
        }
        "class.method.or.field.expected" | "class.method.or.field.expected.or" | "extraneous.semicolon" => {
            "This code is outside any class. There may be one `}` too many above it."
        }
        "implicit.class.does.not.have.main.method" | "bad.file.name" => {
            "There is a method outside the class. Move it inside, or look for one `}` too many above it."
        }
        "invalid.meth.decl.ret.type.req" => {
            "This method needs a return type, such as `void` or `int`. A constructor needs exactly its class's name."
        }
        "missing.meth.body.or.decl.abstract" => "This method has no body. Remove the `;` after its brackets.",
        "cant.apply.symbols" => {
            "No version of this method or constructor takes these values. Check their number and types."
        }
        "incomparable.types" => "These two values have different types, so they cannot be compared.",
        "array.req.but.found" => {
            "Square brackets work only on arrays. Use `charAt` for a String, and `get` for a list."
        }
        "int.number.too.large" => "This number does not fit in an `int`. For a `long`, put `L` after it.",
        "cant.assign.val.to.var" => "This is `final`, so its value cannot be changed.",
        "type.found.req" if message.contains("reference") => {
            "Between `<` and `>`, use a class such as `Integer` or `Double`, not `int` or `double`."
        }
        "unexpected.type" => "Only a variable can be given a value. To compare two values, use `==`.",
        "break.outside.switch.loop" | "cont.outside.loop" => {
            "This works only inside a loop. Check the braces around it."
        }
        "abstract.cant.be.instantiated" => {
            "`new` cannot make an abstract class or an interface. Use one of its subclasses."
        }
        "duplicate.class" => "Two classes have this name. Rename or remove one of them.",
        "illegal.initializer.for.type" => "Values in braces make an array. Add `[]` to the type.",
        "void.not.allowed.here" | "illegal.ref.to.void" => "This method is `void`, so it gives no value to use.",
        _ => return None,
    };
    Some(fixed.into())
}

fn expected(first: &str) -> String {
    match first.trim_end_matches(" expected") {
        "';'" => "A semicolon `;` is missing here.".into(),
        "<identifier>" => "Java expected a name here. If this line is a statement, it must be inside a method.".into(),
        wanted if wanted.starts_with("class, ") => {
            "This code is outside any class. There may be one `}` too many above it.".into()
        }
        wanted => format!("Something is missing here. Java expected {}.", wanted.replace('\'', "`")),
    }
}

fn unknown_name(message: &str) -> Option<String> {
    let (kind, name) = between(message, "symbol:", "\n")?.trim().split_once(' ')?;
    let hint = match (kind, name) {
        (_, "Scanner" | "ArrayList" | "List" | "Random" | "Arrays" | "HashMap" | "Map" | "Collections" | "HashSet") => {
            format!("Add `import java.util.{name};` at the top of the file.")
        }
        ("class", "string") => "Write `String` with a capital S.".into(),
        ("variable", _) => {
            "Check the spelling and capitals, and that it is declared before this line, in these braces.".into()
        }
        ("class", _) => "Check the spelling and capitals, and whether it needs an `import`.".into(),
        _ => "Check the spelling and capitals.".into(),
    };
    Some(format!("Java does not know a {kind} called `{name}`. {hint}"))
}

fn wrong_type(first: &str) -> Option<String> {
    let cause = first.strip_prefix("incompatible types: ")?;
    if let Some((from, to)) = cause.strip_prefix("possible lossy conversion from ").and_then(|it| it.split_once(" to "))
    {
        return Some(format!(
            "This `{from}` may not fit in `{to}`. Change the type, or write `({to})` before it to accept the loss."
        ));
    }
    Some(match cause.split_once(" cannot be converted to ") {
        Some((from, "boolean")) => {
            format!("Java needs true or false here, but this is `{from}`. To compare, use `==`.")
        }
        Some((from, to)) => format!("Java needs `{to}` here, but this is `{from}`."),
        None if cause == "unexpected return value" => "This method is `void`, so it cannot return a value.".into(),
        None if cause == "missing return value" => "This `return` needs a value after it.".into(),
        None => return None,
    })
}

fn list(types: &str) -> String {
    if types == "no arguments" { "no values".into() } else { format!("`({})`", types.replace(',', ", ")) }
}

fn first_line(message: &str) -> &str {
    message.lines().next().unwrap_or("")
}

/// Up to the end of the text, if `closing` does not come.
fn between<'a>(text: &'a str, opening: &str, closing: &str) -> Option<&'a str> {
    text.split_once(opening)?.1.split(closing).next()
}
