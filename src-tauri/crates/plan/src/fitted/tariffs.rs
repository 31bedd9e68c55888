//! An amount worked out in steps: an allowance comes off, the rest is cut into whole units, and each has a price.

use super::{Answer, Evidence, Reading, Role, Said, Trial, tidy};
use crate::Group;
use crate::draft::Proposal;
use crate::inputs::with;
use crate::pattern;
use crate::rules::flag;
use crate::subject::{Point, Subject, number};
use crate::units::UNITS;
use hunch_case::{Type, Value};

const MOST_TERMS: usize = 7;
const PARTS_OF_AN_HOUR: [(&str, &str, f64); 2] =
    [("minute minutes", "half", 30.0), ("minute minutes", "quarter", 15.0)];

#[derive(Clone, Copy, PartialEq)]
enum Slot {
    /// The quantity is multiplied by it first.
    Times,
    Plus,
    Allowance,
    Size,
    Rate,
    Base,
    Least,
    Most,
    /// The whole amount is multiplied by it last.
    Factor,
}

const SLOTS: [Slot; 9] = [
    Slot::Times,
    Slot::Plus,
    Slot::Allowance,
    Slot::Size,
    Slot::Rate,
    Slot::Base,
    Slot::Least,
    Slot::Most,
    Slot::Factor,
];

#[derive(Clone, Copy, PartialEq)]
enum Term {
    Figure(f64),
    Input(usize),
}

/// A true-or-false input and its value, for a term that takes another's place only then.
type When = Option<(usize, bool)>;

/// A term, and the parts that it could play.
struct Candidate {
    term: Term,
    slots: Vec<Slot>,
    when: When,
    is_optional: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Rounding {
    Up,
    Down,
    Never,
}

#[derive(Clone)]
struct Tariff {
    quantity: usize,
    parts: Vec<(Slot, Term, When)>,
    rounding: Rounding,
    /// Past the allowance, all of the quantity counts.
    is_gate: bool,
    /// The price of the units comes off the base.
    is_penalty: bool,
    /// The cap and the minimum are on the price of the units, without the base.
    bounds_units: bool,
}

impl Tariff {
    fn part(&self, slot: Slot, point: &Point) -> Option<f64> {
        let applies = |when: &When| when.is_none_or(|(at, value)| point[at] == Value::Bool { value });
        let own = self.parts.iter().filter(|(it, _, when)| *it == slot && applies(when));
        match own.max_by_key(|(.., when)| when.is_some())?.1 {
            Term::Figure(amount) => Some(amount),
            Term::Input(at) => point[at].as_f64(),
        }
    }

    /// The ways to put the same parts together. One with no allowance and no whole units is left to the rules.
    fn variants(&self, roundings: &[Rounding]) -> Vec<Tariff> {
        let steps = roundings.iter().filter(|it| **it != Rounding::Never || self.has(Slot::Allowance));
        let mut all: Vec<_> = steps.map(|&rounding| Tariff { rounding, ..self.clone() }).collect();
        let mut vary = |is_open: bool, change: fn(Tariff) -> Tariff| {
            if is_open {
                all.extend(all.clone().into_iter().map(change));
            }
        };
        vary(self.has(Slot::Allowance), |it| Tariff { is_gate: true, ..it });
        vary(self.has(Slot::Base), |it| Tariff { is_penalty: true, ..it });
        vary(self.has(Slot::Base) && (self.has(Slot::Most) || self.has(Slot::Least)), |it| Tariff {
            bounds_units: true,
            ..it
        });
        all
    }

    fn has(&self, slot: Slot) -> bool {
        self.parts.iter().any(|(it, ..)| *it == slot)
    }
}

impl Reading for Tariff {
    fn answer(&self, point: &Point) -> Option<Answer> {
        if point.iter().filter_map(Value::as_f64).any(|it| it <= 0.0) {
            return None;
        }
        let part = |slot, usual| self.part(slot, point).unwrap_or(usual);
        let quantity = point[self.quantity].as_f64()? * part(Slot::Times, 1.0) + part(Slot::Plus, 0.0);
        let over = (quantity - part(Slot::Allowance, 0.0)).max(0.0);
        let units = tidy(if self.is_gate && over > 0.0 { quantity } else { over } / part(Slot::Size, 1.0));
        let units = match self.rounding {
            Rounding::Up => units.ceil(),
            Rounding::Down => units.floor(),
            Rounding::Never => units,
        };
        let bounded = |amount: f64| amount.max(part(Slot::Least, 0.0)).min(part(Slot::Most, f64::MAX));
        let (base, price) = (part(Slot::Base, 0.0), units * part(Slot::Rate, 1.0));
        let sign = if self.is_penalty { -1.0 } else { 1.0 };
        let amount =
            if self.bounds_units { (base + sign * bounded(price)).max(0.0) } else { bounded(base + sign * price) };
        Some(Answer::Number(tidy(amount * part(Slot::Factor, 1.0))))
    }

    fn describe(&self, subject: &Subject) -> String {
        let shown = |slot: Slot| {
            let each = self.parts.iter().filter(|(it, ..)| *it == slot).map(|(_, term, _)| match term {
                Term::Figure(amount) => amount.to_string(),
                Term::Input(at) => subject.inputs[*at].name.clone(),
            });
            Some(each.collect::<Vec<_>>().join(" or ")).filter(|it| !it.is_empty())
        };
        let mut steps = vec![subject.inputs[self.quantity].name.clone()];
        let allowance = if self.is_gate { "or nothing up to" } else { "less" };
        let base = if self.is_penalty { "taken from" } else { "plus" };
        let words = ["times", "plus", allowance, "divided by", "times", base, "at least", "at most", "times 1 or"];
        for (slot, words) in SLOTS.into_iter().zip(words) {
            steps.extend(shown(slot).map(|shown| format!("{words} {shown}")));
            steps.extend(match self.rounding {
                Rounding::Up if slot == Slot::Size => Some("rounded up".into()),
                Rounding::Down if slot == Slot::Size => Some("rounded down".into()),
                _ => None,
            });
        }
        steps.join(", ")
    }
}

fn scaling() -> &'static regex::Regex {
    pattern!("(?:half (?:price|the|of)|halved|twice|double|doubled|doubles) ")
}

/// The figures of one sentence.
fn figures(said: &Said, subject: &Subject) -> Vec<Candidate> {
    let line = &said.line;
    let flags = subject.inputs.iter().enumerate().filter(|(_, input)| input.ty == Type::Boolean);
    let named: Vec<_> = flags.filter_map(|(at, input)| Some((at, flag(line, input)?.1))).collect();
    let mut slots = vec![Slot::Size, Slot::Rate, Slot::Base, Slot::Times];
    for (slot, words) in [
        (Slot::Most, pattern!("(?:maximum|cap|capped|more than|at most|exceeds?|limit|ceiling) ")),
        (Slot::Least, pattern!("(?:minimum|at least|less than|fewer than) ")),
        (Slot::Plus, pattern!("(?:spare|extra|plus|add|adds|added) ")),
    ] {
        slots.extend(line.has(words).then_some(slot));
    }
    let mut found = Vec::new();
    if let [when] = named[..] {
        for span in line.find(scaling()) {
            let term = Term::Figure(if line.says(span, "half halved") { 0.5 } else { 2.0 });
            found.push(Candidate { term, slots: vec![Slot::Factor], when: Some(when), is_optional: false });
        }
    }
    let ranges = line.find(pattern!("(?:is|are|be|runs?) (?:between|from) # (?:and|to) # "));
    for (at, token) in line.tokens.iter().enumerate().filter(|(_, token)| !token.is_used) {
        let Some(amount) = token.number.filter(|it| *it > 0.0) else { continue };
        let is_optional = !token.is_figure() || amount == 1.0 || ranges.iter().any(|range| range.contains(&at));
        let is_allowed =
            line.follows(at, 5, "first allowance over above beyond after include includes covers up grace")
                || line.says(at..at + 4, "free included allowance");
        let slots: Vec<_> = slots.iter().copied().chain(is_allowed.then_some(Slot::Allowance)).collect();
        let candidate = |when, slots| Candidate { term: Term::Figure(amount), slots, when, is_optional };
        match named[..] {
            [when] => found.extend([candidate(Some(when), SLOTS[..8].into()), candidate(None, slots.clone())]),
            _ => found.push(candidate(None, slots.clone())),
        }
    }
    found
}

/// Every way to give each of `terms` at most one part, and each part at most one term.
fn assign(tariff: &mut Tariff, terms: &[Vec<&Candidate>], visit: &mut dyn FnMut(&Tariff)) {
    let Some((ways, rest)) = terms.split_first() else { return visit(tariff) };
    if ways.iter().all(|it| it.is_optional) {
        assign(tariff, rest, visit);
    }
    let mut tried = Vec::new();
    for (way, &slot) in ways.iter().flat_map(|way| way.slots.iter().map(move |slot| (way, slot))) {
        let is_taken = tariff.parts.iter().any(|(it, _, when)| (*it, *when) == (slot, way.when));
        if !is_taken && !tried.contains(&(slot, way.when)) {
            tried.push((slot, way.when));
            tariff.parts.push((slot, way.term, way.when));
            assign(tariff, rest, visit);
            tariff.parts.pop();
        }
    }
}

fn readings(evidence: &Evidence, roundings: &[Rounding]) -> Vec<Tariff> {
    let inputs = &evidence.subject.inputs;
    let mut candidates: Vec<_> = evidence.lines(Role::Rule).flat_map(|said| figures(said, evidence.subject)).collect();
    let says = |words| evidence.said.iter().any(|it| it.line.says(0..it.line.len(), words));
    for (.., size) in UNITS.into_iter().chain(PARTS_OF_AN_HOUR).filter(|(small, large, _)| says(small) && says(large)) {
        let slots = vec![Slot::Size, Slot::Allowance, Slot::Times];
        candidates.push(Candidate { term: Term::Figure(size), slots, when: None, is_optional: true });
    }
    let numeric: Vec<_> = (0..inputs.len()).filter(|&at| inputs[at].ty.is_number()).collect();
    let input =
        |&at: &usize| Candidate { term: Term::Input(at), slots: SLOTS[..6].into(), when: None, is_optional: false };
    candidates.extend(numeric.iter().map(input));
    let mut terms: Vec<Vec<&Candidate>> = Vec::new();
    for candidate in &candidates {
        match terms.iter_mut().find(|ways| ways[0].term == candidate.term) {
            Some(ways) => ways.push(candidate),
            None => terms.push(vec![candidate]),
        }
    }
    // A hint that can be meant in several ways is easily reproduced by luck.
    let (unclear, mut found) = (evidence.hints.iter().filter(|it| it.ways.len() > 1).count(), Vec::new());
    for &quantity in numeric.iter().filter(|_| terms.len() <= MOST_TERMS) {
        let others: Vec<_> = terms.iter().filter(|ways| ways[0].term != Term::Input(quantity)).cloned().collect();
        let mut blank = Tariff {
            quantity,
            parts: Vec::new(),
            rounding: Rounding::Never,
            is_gate: false,
            is_penalty: false,
            bounds_units: false,
        };
        assign(&mut blank, &others, &mut |tariff| {
            let is_used = |at: usize| {
                numeric.contains(&at) || tariff.parts.iter().any(|(.., when)| when.is_some_and(|it| it.0 == at))
            };
            if (0..inputs.len()).all(is_used) && !(tariff.has(Slot::Times) && tariff.has(Slot::Allowance)) {
                found.extend(
                    tariff.variants(roundings).into_iter().filter(|it| 2 * evidence.examples(it).len() >= 4 + unclear),
                );
            }
        });
    }
    found
}

/// Where the allowance and the first units end, just after that, and where a cap has long been reached.
fn trials(evidence: &Evidence, tariff: &Tariff) -> Vec<Trial> {
    let (ty, mut found) = (&evidence.subject.inputs[tariff.quantity].ty, Vec::new());
    let step = if ty.is_floating() { 0.5 } else { 1.0 };
    let mut bases: Vec<&Point> = Vec::new();
    let examples = evidence.examples(tariff);
    for &point in &examples {
        let rest = |point: &Point| with(point, tariff.quantity, &Value::Unknown);
        bases.extend((!bases.iter().any(|known| rest(known) == rest(point))).then_some(point));
    }
    for units in [0.0, 1.0, 2.0] {
        for point in bases.iter().take(2) {
            let part = |slot, usual| tariff.part(slot, point).unwrap_or(usual);
            let start = if tariff.is_gate && units > 0.0 { 0.0 } else { part(Slot::Allowance, 0.0) };
            let end = (start + units * part(Slot::Size, 1.0) - part(Slot::Plus, 0.0)) / part(Slot::Times, 1.0);
            let end = (end / step).floor() * step;
            let beside = if tariff.rounding == Rounding::Down && units > 0.0 { end - step } else { end + step };
            let capped = (part(Slot::Most, 0.0) / part(Slot::Rate, 1.0) + 2.0).ceil() * part(Slot::Size, 1.0) + start;
            let capped = (units == 1.0 && tariff.has(Slot::Most)).then_some(capped);
            for value in [end, beside].into_iter().chain(capped).filter_map(|it| number(it, ty)) {
                found.push(Trial {
                    point: with(point, tariff.quantity, &value),
                    group: Group::Boundary,
                    requirement: None,
                });
            }
        }
    }
    // An input that the sheet may refuse is tried only on a side of the limit that an example is on.
    let barriers = evidence.said.iter().filter(|it| it.role != Role::Rule);
    let limits: Vec<_> = barriers.flat_map(|it| it.line.numbers(&(0..it.line.len()))).filter(|it| *it > 1.0).collect();
    let sides = |point: &Point| {
        limits.iter().map(|limit| point[tariff.quantity].as_f64()?.partial_cmp(limit)).collect::<Vec<_>>()
    };
    found.retain(|trial| examples.iter().any(|shown| sides(shown) == sides(&trial.point)));
    found
}

/// None unless the method takes only numbers and flags, and some reading fits.
pub fn cards(evidence: &Evidence) -> Option<Vec<Proposal>> {
    let is_plain = evidence.subject.inputs.iter().all(|input| input.ty.is_number() || input.ty == Type::Boolean);
    let scales = |said: &Said| {
        let is_read = figures(said, evidence.subject).iter().any(|it| it.slots == [Slot::Factor]);
        said.line.has(pattern!("(?:%|percent|per cent) ")) || said.line.has(scaling()) && !is_read
    };
    if !is_plain || evidence.lines(Role::Rule).any(scales) || evidence.ordinary().count() + evidence.hints.len() < 2 {
        return None;
    }
    let up = evidence.cue(pattern!(
        "(?:round(?:ed|ing|s)? (?:[a-z]+ ){0,2}up|part|partly|partial|started|begun|whole|smallest|fewest|needs?|needed|enough) "
    ));
    let down = evidence
        .cue(pattern!("(?:round(?:ed|ing|s)? (?:[a-z]+ ){0,2}down|complete|completed|full|whole|left over|leftover) "));
    let roundings: Vec<_> =
        [up.map(|_| Rounding::Up), down.map(|_| Rounding::Down), Some(Rounding::Never)].into_iter().flatten().collect();
    let readings = readings(evidence, &roundings);
    let first = readings.iter().min_by_key(|it| it.parts.len())?;
    let has_figure = |said: &&Said| said.line.tokens.iter().any(|token| token.is_figure() && !token.is_used);
    let requirement = match first.rounding {
        Rounding::Up => up,
        Rounding::Down => down,
        Rounding::Never => evidence.lines(Role::Rule).find(has_figure).map(|said| said.requirement),
    };
    let ordered: Vec<_> = [first].into_iter().chain(&readings).cloned().collect();
    Some(evidence.propose(&ordered, trials(evidence, first), requirement?))
}
