/// A regular expression that is compiled once. The crate that uses it depends on `regex`.
#[macro_export]
macro_rules! pattern {
    ($text:expr) => {{
        static COMPILED: std::sync::LazyLock<regex::Regex> =
            std::sync::LazyLock::new(|| regex::Regex::new($text).expect("the tests use every pattern"));
        &*COMPILED
    }};
}
