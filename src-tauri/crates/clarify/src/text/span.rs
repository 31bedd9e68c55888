/// A set of tokens, one bit each.
pub type Mask = u128;

pub const MAX_TOKENS: usize = Mask::BITS as usize - 1;

pub trait Bits {
    /// False for any position outside the sentence, such as the one before its start.
    fn has(self, at: usize) -> bool;
}

impl Bits for Mask {
    fn has(self, at: usize) -> bool {
        at < Mask::BITS as usize && (self >> at) & 1 == 1
    }
}

/// The tokens from `start` up to, but not including, `end`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span {
    pub start: usize,
    pub end: usize,
}

impl Span {
    pub fn new(start: usize, end: usize) -> Span {
        Span { start, end }
    }

    pub fn at(token: usize) -> Span {
        Span::new(token, token + 1)
    }

    /// From the first token of a set to its last.
    pub fn around(mask: Mask) -> Option<Span> {
        (mask != 0).then(|| Span::new(mask.trailing_zeros() as usize, (Mask::BITS - mask.leading_zeros()) as usize))
    }

    pub fn mask(self) -> Mask {
        if self.end <= self.start { 0 } else { ((1 << (self.end - self.start)) - 1) << self.start }
    }

    pub fn len(self) -> usize {
        self.end.saturating_sub(self.start)
    }

    pub fn is_empty(self) -> bool {
        self.end <= self.start
    }

    pub fn tokens(self) -> std::ops::Range<usize> {
        self.start..self.end
    }

    /// The tokens that lie between the two.
    pub fn gap(self, other: Span) -> Span {
        Span::new(self.end.min(other.end), self.start.max(other.start))
    }
}
