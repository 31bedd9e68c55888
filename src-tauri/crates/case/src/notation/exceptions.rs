//! The exceptions that a line may name.

use crate::api::Api;
use crate::types::simple_name;

/// The library's exceptions that beginners meet, each after `java.`.
const EXCEPTIONS: &str = "lang.Exception lang.RuntimeException lang.IllegalArgumentException \
    lang.IllegalStateException lang.ArithmeticException lang.NullPointerException lang.NumberFormatException \
    lang.IndexOutOfBoundsException lang.ArrayIndexOutOfBoundsException lang.StringIndexOutOfBoundsException \
    lang.NegativeArraySizeException lang.ClassCastException lang.UnsupportedOperationException lang.StackOverflowError \
    util.NoSuchElementException util.InputMismatchException util.EmptyStackException \
    util.ConcurrentModificationException io.IOException io.FileNotFoundException nio.file.NoSuchFileException \
    lang.AssertionError lang.OutOfMemoryError lang.Error time.DateTimeException";

/// The project's own exceptions, and then the library's.
pub fn exceptions(api: &Api) -> impl Iterator<Item = String> {
    api.exceptions.iter().cloned().chain(EXCEPTIONS.split(' ').map(|name| format!("java.{name}")))
}

pub fn exception_named(name: &str, api: &Api) -> Option<String> {
    exceptions(api).find(|class| simple_name(class).eq_ignore_ascii_case(name))
}
