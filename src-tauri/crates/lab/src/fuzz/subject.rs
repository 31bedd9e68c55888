//! What can be fuzzed.

pub trait Subject: Send + Sync {
    /// Real inputs to start from.
    fn seeds(&self) -> Vec<Vec<u8>>;

    fn try_input(&self, input: &[u8]);
}

/// An input's first byte chooses one of several things to give the rest to.
pub fn chosen<'a, T>(choices: &'a [T], input: &'a [u8]) -> (&'a T, &'a [u8]) {
    let (first, rest) = input.split_first().unwrap_or((&0, &[]));
    (&choices[usize::from(*first) % choices.len()], rest)
}

pub fn seed(choice: usize, rest: impl AsRef<[u8]>) -> Vec<u8> {
    [&[choice as u8], rest.as_ref()].concat()
}
