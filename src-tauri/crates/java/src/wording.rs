//! Java's side of [`Wording`]: what an exception means, for someone who has not met it before.

use crate::java::Java;
use hunch_case::simple_name;
use hunch_case::text::shortened;
use hunch_language::{Thrown, Wording, Words};

const WORDS: Words = Words {
    name: "Java",
    ending: "java",
    keywords: &[
        "public",
        "private",
        "protected",
        "static",
        "final",
        "void",
        "class",
        "import",
        "package",
        "new",
        "return",
        "this",
        "throws",
        "override",
    ],
    unit: "class",
    function: "method",
    no_program: "has no `main` method",
    exit: "System.exit",
    no_file: "java.nio.file.NoSuchFileException",
    equal_texts: "two Strings with the same characters counted as different. `==` and `!=` ask whether they are the \
                  same object, and text that is typed, read or put together is a new one. Compare them with `a.equals(b)`.",
    reads_input: &["Scanner", "System.in", "readln", "args["],
    reads_to_end: &["hasNext", "readLine"],
    tests_on_text: &[
        ".matches(",
        ".find(",
        ".contains(",
        ".startsWith(",
        ".endsWith(",
        "ndexOf(",
        ".split(",
        ".charAt(",
    ],
};

impl Wording for Java {
    fn words(&self) -> &'static Words {
        &WORDS
    }

    fn idiom(&self) -> &'static dyn hunch_case::Idiom {
        &crate::idiom::JavaIdiom
    }

    fn meaning(&self, thrown: &Thrown, line: &str) -> String {
        let message = thrown.message.as_deref().unwrap_or_default();
        let meaning = match simple_name(&thrown.class) {
            "ArithmeticException" if message.contains("by zero") => {
                return "A whole number was divided by zero.".into();
            }
            "StackOverflowError" => {
                return "A method kept calling itself and never stopped. Does every call get closer to a base case?"
                    .into();
            }
            "AssertionError" => match asserted(line) {
                Some(statement) => return format!("The condition of `{statement}` was false.{}", said(thrown)),
                None => "Something that the code asserts was not so.",
            },
            "NullPointerException" => {
                "Something was `null`, which means no object at all, and the code tried to use it."
            }
            "ArrayIndexOutOfBoundsException" => {
                "The code used a position that the array does not have. They go from 0 to `length - 1`."
            }
            "StringIndexOutOfBoundsException" => {
                "The code used a position that the text does not have. They go from 0 to `length() - 1`."
            }
            "IndexOutOfBoundsException" => {
                "The code used a position that the list does not have. They go from 0 to `size() - 1`."
            }
            "NegativeArraySizeException" => "The code tried to make an array with a negative length.",
            "NumberFormatException" => {
                "The code tried to turn some text into a number, but the text was not that kind of number."
            }
            "InputMismatchException" => {
                "The `Scanner` wanted one kind of input, such as a whole number, and was given another."
            }
            "NoSuchElementException" => "The code asked for the next item or line when there was none left.",
            "EmptyStackException" => "The code took an item from an empty stack.",
            "ClassCastException" => "The code cast an object to a type that it does not have.",
            "ConcurrentModificationException" => "A collection was changed while a for-each loop was going through it.",
            "UnsupportedOperationException" => {
                "The code did something that is not allowed, such as changing a list from `List.of`."
            }
            "IllegalStateException" if message == "Scanner closed" => {
                "The code read from a `Scanner` after closing it."
            }
            "FileNotFoundException" | "NoSuchFileException" => {
                "The code could not find a file. Names are looked up from the project's folder."
            }
            "ExceptionInInitializerError" => {
                "Something went wrong while a static field was being given its first value."
            }
            "IllegalFormatConversionException" => {
                "A format does not fit its value: `%d` is for whole numbers and `%f` for decimals."
            }
            "MissingFormatArgumentException" => "A format has more `%` places than there are values to put in them.",
            "IllegalArgumentException" => "The code refused a value that it was given.",
            _ => "An exception is how code says that it cannot go on.",
        };
        format!("{meaning}{}", said(thrown))
    }

    fn missing_result(&self, thrown: &Thrown) -> Option<String> {
        match simple_name(&thrown.class) {
            "NullPointerException" => Some("The code gave back `null`, so there was nothing to look at.".into()),
            name if name.ends_with("IndexOutOfBoundsException") => Some(format!(
                "There is no item at the position that the test asks for. Positions start at 0.{}",
                said(thrown)
            )),
            _ => None,
        }
    }

    fn expectable(&self, thrown: &Thrown) -> Option<String> {
        thrown.class.ends_with("Exception").then(|| thrown.class.replace('$', "."))
    }

    /// The two sides of JUnit's "expected: <1> but was: <2>", in version 4 or 5.
    fn compared<'a>(&self, assertion: &'a str) -> Option<(&'a str, &'a str)> {
        let (before, actual) = assertion.split_once("> but was:")?;
        let expected = before.split_once("expected:")?.1.trim_start().strip_prefix('<')?;
        Some((expected, actual.trim_start().strip_prefix('<')?.strip_suffix('>')?))
    }

    fn loop_variable<'a>(&self, code: &'a str) -> Option<&'a str> {
        let code = code.trim_start_matches([' ', '\t', '}']);
        let condition = match code.strip_prefix("while") {
            Some(rest) => rest.trim_start().strip_prefix('(')?,
            None => code.strip_prefix("for")?.split(';').nth(1)?,
        };
        let (name, _) = condition.split_once(['<', '>', '!', '='])?;
        let name = name.trim();
        (name.starts_with(char::is_alphabetic) && name.chars().all(char::is_alphanumeric)).then_some(name)
    }
}

/// The `assert` statement on a line of code.
fn asserted(code: &str) -> Option<String> {
    let statement = &code[code.find("assert ").or(code.find("assert("))?..];
    let statement = statement.rsplit_once(';').map_or(statement, |(statement, _)| statement);
    Some(shortened(statement.split("; ").next()?, 100).replace('`', "'"))
}

fn said(thrown: &Thrown) -> String {
    let message = thrown.message.as_deref().filter(|message| !message.trim().is_empty());
    message.map_or(String::new(), |message| format!(" Its message: {}", shortened(message, 200)))
}
