use hunch_explain::{Chain, Explanation, Moment, Slot, replay_card};
use hunch_fixture::{Fixture, class, job};

/// `members` start on line 2 of class `A`.
pub fn explain(members: &str, claim: &str) -> Explanation {
    explain_in(&class(members), claim)
}

pub fn explain_in(fixture: &Fixture, claim: &str) -> Explanation {
    let card = hunch_workspace::Card::new(Some(fixture.case(claim)), claim, hunch_workspace::Origin::Belief);
    replay_card(&fixture.target(), &card, &job()).unwrap()
}

/// A link on each line, with its parts in brackets.
pub fn told(chain: &Chain) -> String {
    let link = |link: &hunch_explain::Link| {
        let parts: String = link.parts.iter().map(|part| format!(" [{} = {}]", part.code, part.value)).collect();
        format!("{}: {}{parts}", link.line, link.text)
    };
    chain.links.iter().map(link).collect::<Vec<_>>().join("\n")
}

/// Such as `n=3 *sum=6`, with a star on what changed.
pub fn listed(slots: &[Slot]) -> String {
    let one = |slot: &Slot| format!("{}{}={}", if slot.changed { "*" } else { "" }, slot.name, slot.value.text);
    slots.iter().map(one).collect::<Vec<_>>().join(" ")
}

pub fn last_moment(explanation: &Explanation) -> Moment {
    explanation.moment(explanation.replay().steps.len() - 1).unwrap()
}
