//! What Java adds to the notation.

mod junit;

use hunch_case::notation::{Cursor, Step};
use hunch_case::{Idiom, Line, Param, Type, Value};

/// The library's exceptions that beginners meet, each after `java.`.
const EXCEPTIONS: &str = "lang.Exception lang.RuntimeException lang.IllegalArgumentException \
    lang.IllegalStateException lang.ArithmeticException lang.NullPointerException lang.NumberFormatException \
    lang.IndexOutOfBoundsException lang.ArrayIndexOutOfBoundsException lang.StringIndexOutOfBoundsException \
    lang.NegativeArraySizeException lang.ClassCastException lang.UnsupportedOperationException lang.StackOverflowError \
    util.NoSuchElementException util.InputMismatchException util.EmptyStackException \
    util.ConcurrentModificationException io.IOException io.FileNotFoundException nio.file.NoSuchFileException \
    lang.AssertionError lang.OutOfMemoryError lang.Error time.DateTimeException";

#[derive(Debug)]
pub struct JavaIdiom;

/// The types that "for every" can range over besides enums, each with the method of `TestExamples` that gives its values.
pub fn samples() -> Vec<(Type, &'static str)> {
    let array = |of: Type| Type::Array { of: of.into() };
    let list = |of: Type| Type::Collection { class: "java.util.ArrayList".into(), of: of.boxed().into() };
    vec![
        (array(array(Type::Int)), "intGrids"),
        (array(Type::Int), "intArrays"),
        (array(Type::Double), "doubleArrays"),
        (array(Type::String), "stringArrays"),
        (list(Type::Int), "intLists"),
        (list(Type::String), "stringLists"),
        (Type::Int, "ints"),
        (Type::Long, "longs"),
        (Type::Double, "doubles"),
        (Type::Boolean, "booleans"),
        (Type::Char, "chars"),
        (Type::String, "strings"),
    ]
}

impl Idiom for JavaIdiom {
    fn exceptions(&self) -> Vec<String> {
        EXCEPTIONS.split(' ').map(|name| format!("java.{name}")).collect()
    }

    fn nicknames(&self) -> &'static [(&'static str, &'static str)] {
        &[
            ("npe", "java.lang.NullPointerException"),
            ("iae", "java.lang.IllegalArgumentException"),
            ("aioobe", "java.lang.ArrayIndexOutOfBoundsException"),
            ("outofbounds", "java.lang.IndexOutOfBoundsException"),
        ]
    }

    fn samples(&self) -> Vec<(String, Type)> {
        samples().into_iter().map(|(ty, _)| (ty.to_string().replace("ArrayList", "List"), ty)).collect()
    }

    fn inherited(&self) -> Vec<(&'static str, Vec<Param>, Type)> {
        let other = Param::new("other", Type::class("java.lang.Object"));
        vec![("equals", vec![other], Type::Boolean), ("toString", Vec::new(), Type::String)]
    }

    fn is_plumbing(&self, method: &str) -> bool {
        ["values", "valueOf", "hashCode"].contains(&method)
    }

    fn is_keyboard(&self, ty: &Type) -> bool {
        ty.is_class("java.util.Scanner")
    }

    fn statement(&self, parser: &mut dyn Line) -> Step<bool> {
        junit::statement(parser)
    }

    fn before_variable<'a>(&self, start: Cursor<'a>) -> Cursor<'a> {
        junit::after_type(start)
    }

    fn value(&self, parser: &mut dyn Line, name: &str) -> Step<Value> {
        junit::value(parser, name)
    }

    fn member(&self, parser: &mut dyn Line, on: Value, name: &str) -> Step<Value> {
        junit::member(parser, on, name)
    }
}
