//! The rules of a sheet for one subject, and what they settle for any inputs.

mod clauses;
mod condition;
mod effects;
mod formula;
mod limits;

pub use clauses::Clause;
pub use condition::{Condition, Order, measure};
pub use effects::Effect;
pub use limits::{flag, order_of};

use crate::examples::Sheet;
use crate::pattern;
use crate::subject::{Expected, Point, Subject, number};
use formula::Formula;
use hunch_case::{Type, Value};

#[derive(Clone)]
pub struct Rules<'a> {
    pub subject: &'a Subject,
    pub clauses: Vec<Clause>,
    pub has_unread: bool,
    rounds: bool,
    /// What lies below the lowest band counts as nothing.
    is_sliced: bool,
    /// Whether an extra charge comes before a percentage. None unless the examples show it.
    pub adds_first: Option<bool>,
    /// Inputs on both sides of every limit, by which one clause is found to be narrower than another.
    pub grid: Vec<Point>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Ruling {
    /// The sheet says that such inputs do not occur.
    Excluded,
    Open,
    Settled(Settled),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Settled {
    pub expected: Expected,
    /// The clauses that took part.
    pub applied: Vec<usize>,
    pub working: Option<String>,
}

impl Clause {
    /// An answer to bad input, which comes before every other rule.
    pub fn refuses(&self) -> bool {
        match &self.effect {
            _ if self.is_default => false,
            Effect::Gives(Expected::Throws(_)) => true,
            Effect::Gives(Expected::Value(Value::Text { text })) => {
                pattern!(r"(?i)invalid|error|illegal|cannot|must|out of range").is_match(text)
            }
            Effect::Gives(Expected::Value(value)) => value.as_f64() == Some(-1.0),
            _ => false,
        }
    }

    /// The number that it gives.
    pub fn amount(&self) -> Option<f64> {
        if let Effect::Gives(Expected::Value(value)) = &self.effect { value.as_f64() } else { None }
    }

    pub fn throws(&self) -> bool {
        matches!(self.effect, Effect::Gives(Expected::Throws(_)))
    }

    fn is_base(&self) -> bool {
        matches!(self.effect, Effect::Gives(_) | Effect::Computes(_) | Effect::Rate(..)) && !self.refuses()
    }

    pub fn inputs(&self) -> Vec<usize> {
        let used = match &self.effect {
            Effect::Computes(formula) | Effect::Adds(formula) => formula.inputs(),
            Effect::Overtime { input, rate, .. } => vec![*input, *rate],
            Effect::Rate(input, _) | Effect::Band { input, .. } => vec![*input],
            _ => Vec::new(),
        };
        [self.condition.inputs(), used].concat()
    }
}

impl<'a> Rules<'a> {
    /// `texts` has, for each requirement, what is left of it without its examples.
    pub fn read(sheet: &'a Sheet<'a>, at: usize, texts: &[String]) -> Rules<'a> {
        let subject = &sheet.subjects[at];
        let mut reader = clauses::Reader::new(sheet, subject);
        for (requirement, said) in sheet.requirements.iter().enumerate().filter(|(_, said)| said.about.contains(&at)) {
            let text = &texts[requirement];
            let is_rule =
                !said.illustrates || pattern!(r"(?i)\b(?:if|when|returns|throws?|must|assume)\b|=").is_match(text);
            if is_rule {
                reader.read(requirement, text);
            }
        }
        let (mut clauses, mut end) = (reader.clauses, 0.0);
        for clause in &mut clauses {
            if let Effect::Band { start, width, .. } = &mut clause.effect {
                end = *start.get_or_insert(end) + *width;
            }
        }
        Rules {
            subject,
            clauses,
            has_unread: reader.has_unread,
            rounds: sheet.rounds,
            is_sliced: false,
            adds_first: None,
            grid: Vec::new(),
        }
    }

    /// The other ways to take the same clauses: extra charges before or after a percentage, and percentages by slices.
    pub fn variants(&self) -> Vec<Rules<'a>> {
        let mut sliced = self.clone();
        for clause in &mut sliced.clauses {
            let (Effect::Scales(amount), [input]) = (&clause.effect, &clause.condition.inputs()[..]) else { continue };
            let end = |low: bool| {
                clause.condition.atoms().into_iter().find_map(|atom| match atom {
                    Condition::Limit { order, limit, .. } if matches!(order, Order::Above | Order::AtLeast) == low => {
                        Some(*limit)
                    }
                    _ => None,
                })
            };
            let (start, top) = (end(true).unwrap_or(0.0), end(false).unwrap_or(f64::INFINITY));
            clause.effect =
                Effect::Band { input: *input, start: Some(start), width: top - start, amount: *amount, is_flat: false };
            (clause.condition, sliced.is_sliced) = (Condition::Always, true);
        }
        vec![
            Rules { adds_first: Some(true), ..self.clone() },
            Rules { adds_first: Some(false), ..self.clone() },
            sliced,
        ]
    }

    fn is_within(&self, narrow: usize, wide: usize) -> bool {
        let holds = |at: usize, point| self.clauses[at].condition.holds(point) == Some(true);
        self.grid.iter().all(|point| !holds(narrow, point) || holds(wide, point))
    }

    /// Those that no other of them is narrower than: "over 90" comes before "over 80".
    fn narrowest(&self, among: &[usize]) -> Vec<usize> {
        let is_beaten = |at: usize| among.iter().any(|&other| self.is_within(other, at) && !self.is_within(at, other));
        among.iter().copied().filter(|&at| !is_beaten(at)).collect()
    }

    fn those(&self, point: &[Value], answer: Option<bool>, is_wanted: impl Fn(&Clause) -> bool) -> Vec<usize> {
        (0..self.clauses.len())
            .filter(|&at| is_wanted(&self.clauses[at]) && self.clauses[at].condition.holds(point) == answer)
            .collect()
    }

    /// The one thing that all of these clauses give.
    fn agreed(&self, applied: Vec<usize>) -> Ruling {
        let Effect::Gives(expected) = &self.clauses[applied[0]].effect else { return Ruling::Open };
        match applied.iter().all(|&at| self.clauses[at].effect == self.clauses[applied[0]].effect) {
            true => Ruling::Settled(Settled { expected: expected.clone(), applied, working: None }),
            false => Ruling::Open,
        }
    }

    /// `all` are the rules of every subject, since a formula may name another.
    pub fn ruling(&self, point: &[Value], all: &[Rules]) -> Ruling {
        let refusals = self.those(point, Some(true), Clause::refuses);
        if !refusals.is_empty() {
            return self.agreed(refusals);
        }
        if !self.those(point, Some(true), |it| it.effect == Effect::Excluded).is_empty() {
            return Ruling::Excluded;
        }
        let unread = self.those(point, Some(true), |it| it.effect == Effect::Unread);
        let is_on_the_limit = |it: &Clause| it.refuses() && !it.condition.atoms().contains(&&Condition::Unknown);
        if unread.is_empty() && self.those(point, None, is_on_the_limit).is_empty() {
            return self.value(point, all).unwrap_or(Ruling::Open);
        }
        // What Hunch could not read may change the rules for its own inputs. A "no" that needs none of them stands.
        let mut blurred = point.to_vec();
        unread
            .iter()
            .flat_map(|&at| self.clauses[at].condition.inputs())
            .for_each(|input| blurred[input] = Value::Unknown);
        let is_no = |ruling: &Ruling| matches!(ruling, Ruling::Settled(it) if it.expected == Expected::Value(Value::Bool { value: false }));
        self.value(&blurred, all)
            .filter(|ruling| !unread.is_empty() && blurred != point && is_no(ruling))
            .unwrap_or(Ruling::Open)
    }

    fn value(&self, point: &[Value], all: &[Rules]) -> Option<Ruling> {
        let is_change =
            |it: &Clause| !it.is_base() && !it.refuses() && !matches!(it.effect, Effect::Unread | Effect::Excluded);
        let mut bases = self.narrowest(&self.those(point, Some(true), |it| it.is_base() && !it.is_default));
        let is_no =
            |at: &usize| self.clauses[*at].effect == Effect::Gives(Expected::Value(Value::Bool { value: false }));
        if !bases.is_empty() && bases.iter().all(is_no) {
            return Some(self.agreed(bases));
        }
        let is_empty =
            |value: &Value| matches!(value, Value::Null) || value.as_f64().is_none() && measure(value) == Some(0.0);
        let is_special = !bases.is_empty() && point.iter().any(is_empty);
        if !is_special && !self.those(point, None, |it| it.is_base() || is_change(it)).is_empty() {
            return None;
        }
        if bases.is_empty() {
            bases = self.those(point, Some(true), |it| it.is_default && it.is_base());
        }
        let changes = self.those(point, Some(true), is_change);
        let is_number = |at: &usize| !matches!(&self.clauses[*at].effect, Effect::Gives(expected) if !matches!(expected, Expected::Value(Value::Number { .. })));
        match &bases[..] {
            [] if changes.is_empty() => self.implied(),
            _ if !bases.iter().all(is_number) => Some(self.agreed(bases)),
            _ => self.amount(point, bases, changes, all).map(Ruling::Settled),
        }
    }

    /// A sheet that says only when the answer is yes means no everywhere else, and the other way round.
    fn implied(&self) -> Option<Ruling> {
        let says = |value| {
            (0..self.clauses.len())
                .rfind(|&at| self.clauses[at].effect == Effect::Gives(Expected::Value(Value::Bool { value })))
        };
        let (at, value) = match (says(true), says(false)) {
            (Some(at), _)
                if self.clauses[at]
                    .condition
                    .inputs()
                    .iter()
                    .any(|&input| self.subject.inputs[input].ty.is_primitive()) =>
            {
                (at, false)
            }
            (Some(at), _) if self.clauses[at].condition.atoms().contains(&&Condition::Unknown) => (at, false),
            _ => return None,
        };
        Some(Ruling::Settled(Settled {
            expected: Expected::Value(Value::Bool { value }),
            applied: vec![at],
            working: None,
        }))
    }

    /// The base amount as a formula: one value, the sum of rates on different inputs, or the sum of bands.
    fn base(&self, point: &[Value], bases: &[usize], applied: &mut Vec<usize>, changes: &[usize]) -> Option<Formula> {
        let term = |at: &usize| match &self.clauses[*at].effect {
            Effect::Gives(Expected::Value(value)) => value.as_f64().map(Formula::Number),
            Effect::Computes(formula) => Some(formula.clone()),
            Effect::Rate(input, rate) => Some(Formula::Number(*rate).apply('*', Formula::Input(*input))),
            _ => None,
        };
        if let Some(formula) = self
            .with_overtime(point, changes, applied)
            .filter(|_| bases.iter().all(|&at| matches!(self.clauses[at].effect, Effect::Computes(_))))
        {
            return Some(formula);
        }
        let mut terms: Vec<_> = bases.iter().map(term).collect::<Option<_>>()?;
        terms.dedup();
        let are_rates = bases.iter().all(|&at| matches!(self.clauses[at].effect, Effect::Rate(..)));
        if terms.len() > 1 && (!are_rates || terms.windows(2).any(|two| two[0].inputs() == two[1].inputs())) {
            return None;
        }
        let starts =
            self.clauses.iter().filter_map(|it| if let Effect::Band { start, .. } = it.effect { start } else { None });
        if terms.is_empty() && self.is_sliced {
            terms.push(Formula::Number(0.0));
            applied.extend(changes.iter().find(|&&at| matches!(self.clauses[at].effect, Effect::Band { .. })));
        } else if terms.is_empty() && starts.reduce(f64::min).is_some_and(|lowest| lowest > 0.0) {
            return None;
        }
        let is_particular = bases.iter().any(|&at| self.clauses[at].condition != Condition::Always);
        for &at in changes.iter().filter(|_| !is_particular) {
            if let Effect::Band { input, start, width, amount, is_flat } = self.clauses[at].effect {
                let units = (point[input].as_f64()? - start?).min(width);
                if units > 0.0 {
                    terms.push(if is_flat {
                        Formula::Number(amount)
                    } else {
                        Formula::Number(units).apply('*', Formula::Number(amount))
                    });
                    applied.push(at);
                }
            }
        }
        let only_scales = changes.iter().any(|&at| matches!(self.clauses[at].effect, Effect::Scales(_)));
        let given = self.subject.price().filter(|_| {
            only_scales && !self.clauses.iter().any(|it| it.is_base() && it.condition == Condition::Always)
        });
        terms.into_iter().reduce(|sum, term| sum.apply('+', term)).or(given.map(Formula::Input))
    }

    /// Each unit earns the rate times the factor of the last start that it is beyond.
    fn with_overtime(&self, point: &[Value], changes: &[usize], applied: &mut Vec<usize>) -> Option<Formula> {
        let tier = |&at: &usize| match self.clauses[at].effect {
            Effect::Overtime { input, start, factor, rate } => Some((at, input, start, factor, rate)),
            _ => None,
        };
        let mut tiers: Vec<_> = changes.iter().filter_map(tier).collect();
        tiers.sort_by(|a, b| b.2.total_cmp(&a.2));
        let &(lowest, input, .., rate) = tiers.last()?;
        let (mut left, mut terms) = (point[input].as_f64()?, Vec::new());
        for (at, _, start, factor, _) in tiers {
            if left > start {
                terms.push(Formula::Number(left - start).apply('*', Formula::Number(factor)));
                applied.push(at);
                left = start;
            }
        }
        applied.extend(applied.is_empty().then_some(lowest));
        Some(
            terms
                .into_iter()
                .rev()
                .fold(Formula::Number(left), |sum, term| sum.apply('+', term))
                .apply('*', Formula::Input(rate)),
        )
    }

    fn amount(&self, point: &[Value], bases: Vec<usize>, changes: Vec<usize>, all: &[Rules]) -> Option<Settled> {
        let other = |at: usize, point: Point| match all.get(at)?.ruling(&point, &[]) {
            Ruling::Settled(Settled { expected: Expected::Value(value), .. }) => value.as_f64(),
            _ => None,
        };
        let mut applied = bases.clone();
        let base = self.base(point, &bases, &mut applied, &changes)?;
        let of_kind = |is_it: fn(&Effect) -> bool| -> Vec<usize> {
            let found: Vec<_> = changes.iter().copied().filter(|&at| is_it(&self.clauses[at].effect)).collect();
            let inputs = |at: usize| self.clauses[at].condition.inputs();
            // Under 5 has a price of its own, which "under 18 pays half" leaves alone.
            let gives_way = |at: usize| {
                let mut rivals =
                    found.iter().chain(&bases).filter(|&&other| inputs(other) == inputs(at) && !inputs(at).is_empty());
                rivals.any(|&other| self.is_within(other, at) && !self.is_within(at, other))
            };
            found.iter().copied().filter(|&at| !gives_way(at)).collect()
        };
        let (adds, scales) =
            (of_kind(|it| matches!(it, Effect::Adds(_))), of_kind(|it| matches!(it, Effect::Scales(_))));
        let is_usual = |at: &usize| self.clauses[*at].condition == Condition::Always;
        let takes_off = |at: &usize| matches!(self.clauses[*at].effect, Effect::Adds(Formula::Number(..0.0)));
        let is_waived = base == Formula::Number(0.0) && adds.iter().any(|at| is_usual(at) || takes_off(at));
        // A sheet seldom says in which order two changes apply, or whether two discounts add up.
        if scales.len() > 1 || !scales.is_empty() && !adds.is_empty() && self.adds_first.is_none() || is_waived {
            return None;
        }
        let (first, second) = if self.adds_first == Some(false) { (&scales, &adds) } else { (&adds, &scales) };
        let formula = first.iter().chain(second).fold(base, |formula, &at| match &self.clauses[at].effect {
            Effect::Adds(more) => formula.apply('+', more.clone()),
            Effect::Scales(factor) => formula.apply('*', Formula::Number((factor * 1e9).round() / 1e9)),
            _ => formula,
        });
        applied.extend(adds.iter().chain(&scales));
        let (mut amount, mut working) = formula.work_out(point, &other)?;
        for &at in &changes {
            match self.clauses[at].effect {
                Effect::AtMost(limit) if amount > limit => {
                    (amount, working) = (limit, format!("{working}, but at most {limit}"))
                }
                Effect::AtLeast(_) if formula == Formula::Number(0.0) => return None,
                Effect::AtLeast(limit) if amount < limit => {
                    (amount, working) = (limit, format!("{working}, but at least {limit}"))
                }
                _ => continue,
            }
            applied.push(at);
        }
        let value = number(amount, self.subject.gives().unwrap_or(&Type::Double))?;
        let expected = match value.decimals() {
            _ if self.subject.prints() && amount.fract() == 0.0 => Expected::Value(number(amount, &Type::Long)?),
            ..=2 if !self.rounds || amount.fract() == 0.0 || matches!(formula, Formula::Number(_)) => {
                Expected::Value(value)
            }
            _ if self.rounds || self.subject.prints() => return None,
            ..=6 => Expected::Value(value),
            _ => Expected::About(Value::number(format!("{amount:.4}"))),
        };
        (!applied.is_empty()).then(|| Settled { expected, applied, working: working.contains(' ').then_some(working) })
    }
}
