//! The exceptions that a line may name.

use crate::api::Api;
use crate::types::simple_name;

/// The project's own exceptions, and then the library's.
pub fn exceptions(api: &Api) -> impl Iterator<Item = String> {
    api.exceptions.iter().cloned().chain(api.idiom().exceptions())
}

pub fn exception_named(name: &str, api: &Api) -> Option<String> {
    exceptions(api).find(|class| simple_name(class).eq_ignore_ascii_case(name))
}
