//! Names that Java lets a variable have.

use hunch_case::names;
use hunch_case::text::capital;

/// The keywords, and what a rendered test uses itself.
pub const RESERVED: &str = "abstract assert boolean break byte case catch char class const continue default do double else \
    enum extends false final finally float for goto if implements import instanceof int interface long native new null \
    package private protected public return short static strictfp super switch synchronized this throw throws \
    transient true try void volatile while _ actual console attempt repeat thrown caught item java org";

/// `wanted`, changed if it is reserved or an earlier variable has that name.
pub fn unused(wanted: &str, taken: &[String]) -> String {
    let is_reserved = RESERVED.split(' ').any(|word| word == wanted);
    names::unused(&if is_reserved { format!("the{}", capital(wanted)) } else { wanted.into() }, taken)
}
