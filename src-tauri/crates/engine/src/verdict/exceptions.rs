//! What an exception means, for someone who has not met it before.

use super::{code_on, line_of, shortened};
use crate::Target;
use hunch_case::simple_name;
use hunch_java::{TestResult, Thrown};

/// Such as ` on line 5`, or nothing.
pub fn place(thrown: &Thrown, target: &Target) -> String {
    line_of(&thrown.file, thrown.line, target).map_or(String::new(), |line| format!(" on {line}"))
}

/// The exception, its line and its meaning, to follow "crashed with".
pub fn crashed(thrown: &Thrown, target: &Target) -> String {
    format!("{}{}. {}", simple_name(&thrown.class), place(thrown, target), meaning(thrown, target))
}

pub fn explain(thrown: &Thrown, result: &TestResult, target: &Target) -> String {
    if result.input_ran_out {
        return "The code asked for more input than was typed.".into();
    }
    match simple_name(&thrown.class) {
        "NullPointerException" if thrown.line.is_none() => {
            "The code gave back `null`, so there was nothing to look at.".into()
        }
        name if thrown.line.is_none() && name.ends_with("IndexOutOfBoundsException") => {
            format!("There is no item at the position that the test asks for. Positions start at 0.{}", said(thrown))
        }
        _ => meaning(thrown, target),
    }
}

fn meaning(thrown: &Thrown, target: &Target) -> String {
    let message = thrown.message.as_deref().unwrap_or_default();
    let meaning = match simple_name(&thrown.class) {
        "ArithmeticException" if message.contains("by zero") => return "A whole number was divided by zero.".into(),
        "StackOverflowError" => {
            return "A method kept calling itself and never stopped. Does every call get closer to a base case?".into();
        }
        "AssertionError" => match asserted(code_on(&thrown.file, thrown.line, target)) {
            Some(statement) => return format!("The condition of `{statement}` was false.{}", said(thrown)),
            None => "Something that the code asserts was not so.",
        },
        "NullPointerException" => "Something was `null`, which means no object at all, and the code tried to use it.",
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
        "IllegalStateException" if message == "Scanner closed" => "The code read from a `Scanner` after closing it.",
        "FileNotFoundException" | "NoSuchFileException" => {
            "The code could not find a file. Names are looked up from the project's folder."
        }
        "ExceptionInInitializerError" => "Something went wrong while a static field was being given its first value.",
        "IllegalFormatConversionException" => {
            "A format does not fit its value: `%d` is for whole numbers and `%f` for decimals."
        }
        "MissingFormatArgumentException" => "A format has more `%` places than there are values to put in them.",
        "IllegalArgumentException" => "The code refused a value that it was given.",
        _ => "An exception is how code says that it cannot go on.",
    };
    format!("{meaning}{}", said(thrown))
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
