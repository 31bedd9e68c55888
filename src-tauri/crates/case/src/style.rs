//! A lecturer's conventions for the names and comments of tests.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Style {
    pub names: Names,
    /// A word that every name starts with, such as `test`.
    pub prefix: String,
    pub comments: Comments,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Names {
    #[default]
    Camel,
    Snake,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Comments {
    #[default]
    ArrangeActAssert,
    GivenWhenThen,
}

impl Comments {
    pub fn words(self) -> [&'static str; 3] {
        match self {
            Comments::ArrangeActAssert => ["Arrange", "Act", "Assert"],
            Comments::GivenWhenThen => ["Given", "When", "Then"],
        }
    }
}

impl Style {
    /// Whether the prefix can start a test's name.
    pub fn is_sound(&self) -> bool {
        self.prefix.len() <= 20 && self.prefix.bytes().all(|letter| letter.is_ascii_lowercase())
    }

    /// `name` is in camel case.
    pub fn name(&self, name: &str) -> String {
        let (mut styled, mut before) = (self.prefix.clone(), None::<char>);
        for letter in name.chars() {
            let opens_word = match before {
                None => !styled.is_empty(),
                Some(before) => {
                    letter.is_uppercase() && !before.is_uppercase() || letter.is_numeric() != before.is_numeric()
                }
            };
            match self.names {
                Names::Camel if before.is_none() && opens_word => styled.extend(letter.to_uppercase()),
                Names::Camel => styled.push(letter),
                Names::Snake => styled.extend(opens_word.then_some('_').into_iter().chain(letter.to_lowercase())),
            }
            before = Some(letter);
        }
        styled
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_follow_the_style() {
        let style = Style { names: Names::Snake, prefix: "test".into(), comments: Comments::GivenWhenThen };
        assert_eq!(style.name("factorialOf5Returns120"), "test_factorial_of_5_returns_120");
        assert_eq!(Style { names: Names::Camel, ..style.clone() }.name("sumOf1"), "testSumOf1");
        assert_eq!(Style::default().name("sumOf1"), "sumOf1");
    }
}
