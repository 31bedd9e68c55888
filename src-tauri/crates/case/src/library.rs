//! The library types that a Case understands, by the names that stored Cases give them.

pub const LIST: &str = "java.util.List";
pub const MAP: &str = "java.util.Map";
pub const ANYTHING: &str = "java.lang.Object";
pub const ANY_NUMBER: &str = "java.lang.Number";
pub const BIG_WHOLE: &str = "java.math.BigInteger";
pub const BIG_DECIMAL: &str = "java.math.BigDecimal";
pub const TEXT_BUILDER: &str = "java.lang.StringBuilder";
pub const ANY_TEXT: &str = "java.lang.CharSequence";
/// How the names of these two families start.
pub const OPTIONALS: &str = "java.util.Optional";
pub const STREAMS: &str = "java.util.stream.";
