//! Whether a sheet speaks of printing a result or of returning it.

use super::passage::Sheet;
use crate::subject::stems;
use hunch_case::Member;

/// Which ways of giving a result the sheet speaks of for one member.
#[derive(Clone, Copy, Default)]
pub struct Said {
    pub prints: bool,
    pub returns: bool,
    pub text: bool,
}

pub fn is_same(one: &Member, other: &Member) -> bool {
    one.name == other.name && one.owner == other.owner
}

impl Said {
    pub fn of(sheet: Sheet, member: &Member) -> Said {
        let Some(at) = sheet.subjects.iter().position(|it| is_same(&it.member, member)) else { return Said::default() };
        let is_alone = sheet.subjects.len() == 1;
        let own = sheet.passages.iter().filter(|it| it.about.contains(&at) || is_alone);
        let words: Vec<_> = own.flat_map(|it| stems(&it.text.replace("print(", ""))).collect();
        let says = |stem: &str| words.iter().any(|word| word == stem);
        Said { prints: says("print") || says("displ"), returns: says("retur"), text: says("strin") }
    }

    pub fn only_prints(self) -> bool {
        self.prints && !self.returns
    }
}
