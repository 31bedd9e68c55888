//! The cards that a sheet's examples and rules give, and the questions that they leave.

use crate::Group;
use crate::examples::{Example, Sheet, fresh_objects};
use crate::inputs::{self, Edge, with};
use crate::pattern;
use crate::requirement::Requirement;
use crate::rules::{Condition, Effect, Rules, Ruling, Settled};
use crate::subject::{Expected, Kind, Point, Subject, number};
use hunch_case::{Case, Type, Value};

const MOST_CARDS_PER_SUBJECT: usize = 36;

#[derive(Clone, Debug)]
pub struct Proposal {
    pub subject: usize,
    pub point: Option<Point>,
    pub case: Case,
    /// `Unknown` makes it a question.
    pub expected: Expected,
    pub group: Group,
    /// The one to quote comes first.
    pub requirements: Vec<usize>,
    pub working: Option<String>,
    pub is_example: bool,
}

impl Proposal {
    pub fn of(Example { subject, point, expected, case, requirement, .. }: Example) -> Proposal {
        let group = if matches!(expected, Expected::Throws(_)) { Group::Error } else { Group::Normal };
        let requirements = vec![requirement];
        Proposal { subject, point, case, expected, group, requirements, working: None, is_example: true }
    }

    /// Whether it says what happens, and not just what does not.
    pub fn has_a_value(&self) -> bool {
        !matches!(self.expected, Expected::Unknown | Expected::DoesNotThrow)
    }
}

pub struct Draft {
    pub proposals: Vec<Proposal>,
    /// The requirements that hold a rule or an example.
    pub telling: Vec<usize>,
    pub examples: Vec<Example>,
}

pub fn draft(sheet: &Sheet, asked: &[usize]) -> Draft {
    let (mut examples, texts) = sheet.examples();
    let mut all: Vec<_> = (0..sheet.subjects.len()).map(|at| Rules::read(sheet, at, &texts)).collect();
    let mut usuals = Vec::new();
    for (at, rules) in all.iter_mut().enumerate() {
        let own: Vec<_> = examples.iter().filter(|example| example.subject == at).collect();
        learn_refusal(rules, &own);
        usual(sheet, rules, &examples, at);
        choose_variant(rules, &own);
        usuals.push(usual(sheet, rules, &examples, at));
    }
    examples.extend(fresh_objects(sheet, |at| usuals[at].clone()));
    let mut proposals = Vec::new();
    for (at, usual) in usuals.iter().enumerate() {
        let own: Vec<_> = examples.iter().filter(|example| example.subject == at).collect();
        let mut drafter =
            Drafter { sheet, at, all: &all, confirmed: Vec::new(), discredited: Vec::new(), cards: Vec::new() };
        drafter.take_examples(&own);

        if let Some(usual) = usual.as_ref().filter(|_| asked.contains(&at)) {
            drafter.vary_examples(&own);
            drafter.follow_rules(usual);
        }
        drafter.cards.truncate(MOST_CARDS_PER_SUBJECT);
        proposals.extend(drafter.cards);
    }
    proposals.extend(crate::bounds::cards(sheet, asked, |at| usuals[at].clone()));
    proposals.extend(crate::changes::cards(sheet, asked, &proposals, |at| usuals[at].clone()));
    let fitted = crate::fitted::cards(sheet, asked, &texts, &all, &proposals);
    proposals.retain(|old| !fitted.iter().any(|new| new.case.steps == old.case.steps));
    let clauses = all.iter().flat_map(|rules| &rules.clauses).map(|clause| clause.requirement);
    let clauses = clauses.chain(fitted.iter().flat_map(|card| card.requirements.clone()).collect::<Vec<_>>());
    proposals.extend(fitted);
    let telling = clauses.chain(examples.iter().map(|example| example.requirement)).collect();
    Draft { proposals, telling, examples }
}

/// A sample run with input that is not allowed shows the message for all such input.
fn learn_refusal(rules: &mut Rules, examples: &[&Example]) {
    let prints = rules.subject.prints();
    for clause in rules.clauses.iter_mut().filter(|clause| prints && clause.effect == Effect::Excluded) {
        let is_refused = |example: &&&Example| {
            example.point.as_ref().is_some_and(|point| clause.condition.holds(point) == Some(true))
        };
        let is_message = |expected: &Expected| matches!(expected, Expected::Value(Value::Text { text }) if !text.contains(|c: char| c == '\n' || c.is_numeric()));
        if let Some(example) = examples.iter().find(is_refused).filter(|example| is_message(&example.expected)) {
            clause.effect = Effect::Gives(example.expected.clone());
        }
    }
}

/// Takes the one way of reading the clauses that reproduces more examples than any other, if there is one.
fn choose_variant(rules: &mut Rules, examples: &[&Example]) {
    let score = |rules: &Rules| {
        let agrees = |example: &&&Example| matches!(example.point.as_ref().map(|point| rules.ruling(point, &[])), Some(Ruling::Settled(it)) if example.expected.agrees(&it.expected));
        examples.iter().filter(agrees).count()
    };
    let mut variants = rules.variants();
    variants.sort_by_cached_key(score);
    if let [.., second, best] = &variants[..]
        && score(best) > score(second).max(score(rules))
    {
        *rules = best.clone();
    }
}

/// Ordinary inputs: an example's, or else the first that no rule refuses. It also gives the rules their grid.
fn usual(sheet: &Sheet, rules: &mut Rules, examples: &[Example], at: usize) -> Option<Point> {
    let subject = rules.subject;
    let is_ordinary = |example: &&Example| example.subject == at && !matches!(example.expected, Expected::Throws(_));
    let has_content =
        |point: &Point| point.iter().all(|value| *value != Value::Null && crate::rules::measure(value) != Some(0.0));
    let mut points: Vec<_> =
        examples.iter().filter(is_ordinary).filter_map(|example| example.point.clone()).filter(has_content).collect();
    points.extend(subject.inputs.iter().map(|input| inputs::plain(&input.ty, sheet.api)).collect::<Option<Point>>());
    let first = points.first().filter(|_| subject.kind != Kind::Program || !subject.has_more)?;
    rules.grid = inputs::grid(subject, &inputs::edges(subject, &rules.clauses, first), first);
    let is_taken = |point: &&Point| {
        let mut refusals = rules.clauses.iter().filter(|clause| clause.refuses() || clause.effect == Effect::Excluded);
        refusals.all(|clause| clause.condition.holds(point) != Some(true))
    };
    // With no example to go by, a value between two limits is likelier to make sense than a round one.
    let is_made_up = points.len() == 1 && rules.grid.len() > 1;
    let edges = inputs::edges(subject, &rules.clauses, first);
    let middle = |(at, value): (usize, &Value)| {
        inputs::middles(subject, &edges, at).into_iter().next().filter(|_| is_made_up).unwrap_or(value.clone())
    };
    let inside: Point = first.iter().enumerate().map(middle).collect();
    let mut taken = [&inside].into_iter().chain(&points).chain(&rules.grid).filter(is_taken);
    // From a "yes", each limit can be seen to turn the answer.
    let is_yes = |point: &&Point| matches!(rules.ruling(point, &[]), Ruling::Settled(it) if it.expected == Expected::Value(Value::Bool { value: true }));
    let yes = (subject.gives() == Some(&Type::Boolean)).then(|| taken.clone().find(is_yes)).flatten();
    yes.or(taken.next()).cloned()
}

struct Drafter<'a> {
    sheet: &'a Sheet<'a>,
    at: usize,
    all: &'a [Rules<'a>],
    /// The sets of clauses that have reproduced an example.
    confirmed: Vec<Vec<usize>>,
    /// The clauses that an example has shown to be misread.
    discredited: Vec<usize>,
    cards: Vec<Proposal>,
}

impl<'a> Drafter<'a> {
    fn rules(&self) -> &'a Rules<'a> {
        &self.all[self.at]
    }

    fn subject(&self) -> &'a Subject {
        self.rules().subject
    }

    fn take_examples(&mut self, examples: &[&Example]) {
        let (rules, prints) = (self.rules(), self.subject().prints());
        let is_number = |it: &Expected| matches!(it, Expected::Value(Value::Number { .. }) | Expected::About(_));
        for example in examples {
            let (mut counts, mut example) = (example.is_sure, (*example).clone());
            if let Some(Ruling::Settled(settled)) = example.point.as_ref().map(|point| rules.ruling(point, self.all)) {
                let is_printed = || match (&example.expected, &settled.expected) {
                    (Expected::Value(Value::Text { text }), Expected::Value(value)) => {
                        let numbers =
                            pattern!(r"-?[0-9]+(?:\.[0-9]+)?").find_iter(text).map(|it| it.as_str().parse().ok());
                        value.as_f64().map_or(text.contains(&value.plain()), |wanted| {
                            numbers.into_iter().any(|it| it == Some(wanted))
                        })
                    }
                    _ => false,
                };
                if example.expected.agrees(&settled.expected) || prints && is_printed() {
                    counts = true;
                    // The rules show that the sheet's figure is exact.
                    if let (Expected::About(value), Some(point)) = (&example.expected, &example.point)
                        && Expected::Value(value.clone()).agrees(&settled.expected)
                    {
                        example.case =
                            rules.subject.case(point, &Expected::Value(value.clone())).unwrap_or(example.case);
                    }
                    self.confirmed.push(settled.applied);
                } else if prints && is_number(&example.expected) != is_number(&settled.expected) && !example.is_sure {
                    // A program may print both.
                } else if settled.applied.iter().all(|&at| rules.clauses[at].refuses()) {
                    self.discredited.extend(settled.applied);
                } else {
                    self.discredited.extend((0..rules.clauses.len()).filter(|&at| !rules.clauses[at].refuses()));
                }
            }
            if counts && !self.cards.iter().any(|card| card.case == example.case) {
                self.cards.push(Proposal::of(example));
            }
        }
    }

    fn vary_examples(&mut self, examples: &[&Example]) {
        for example in examples.iter().filter(|example| example.is_sure).take(6) {
            for (requirement, point) in crate::likeness::variants(self.sheet, example) {
                let working = Some(format!("the same as the example {}", example.case.reading()));
                let requirements = vec![requirement, example.requirement];
                self.add(point, example.expected.clone(), Group::Normal, requirements, working);
            }
        }
    }

    fn add(
        &mut self,
        point: Point,
        expected: Expected,
        group: Group,
        requirements: Vec<usize>,
        working: Option<String>,
    ) {
        let is_same = |card: &&mut Proposal| card.point.as_ref() == Some(&point);
        if let Some(known) = self.cards.iter_mut().find(is_same) {
            return known.requirements.extend(requirements.into_iter().filter(|_| expected != Expected::Unknown));
        }
        if let Some(case) = self.subject().case(&point, &expected) {
            self.cards.push(Proposal {
                subject: self.at,
                point: Some(point),
                case,
                expected,
                group,
                requirements,
                working,
                is_example: false,
            });
        }
    }

    /// A value is trusted where the examples bear it out, or where nothing that Hunch left unread could change it.
    fn is_trusted(&self, Settled { applied, expected, .. }: &Settled) -> bool {
        let (rules, subject) = (self.rules(), self.subject());
        let clauses = || applied.iter().map(|&at| &rules.clauses[at]);
        if applied.iter().any(|at| self.discredited.contains(at)) {
            return false;
        }
        if self.confirmed.contains(applied) || clauses().all(|clause| clause.refuses()) {
            return true;
        }
        let is_borne_out = self.confirmed.iter().flatten().any(|&at| !rules.clauses[at].refuses());
        let is_read = |input: &usize| {
            subject.inputs[*input].is_setting
                || rules.clauses.iter().any(|it| {
                    !it.refuses()
                        && !matches!(it.effect, Effect::Unread | Effect::Excluded)
                        && it.inputs().contains(input)
                })
        };
        let is_stated =
            clauses().all(|clause| matches!(clause.effect, Effect::Gives(_)) && clause.condition != Condition::Always);
        let is_word = matches!(expected, Expected::Value(value) if value.as_f64().is_none());
        // An example that Hunch could not read may be just what would show that it has mixed the inputs up.
        let shows_one = |it: &Requirement| {
            it.illustrates && it.about.contains(&self.at) && it.text.contains(|c: char| c.is_ascii_digit())
        };
        let could_be_mixed_up =
            subject.inputs.iter().filter(|input| input.ty.is_number() && !input.is_setting).count() > 1;
        let needs_an_example = !is_stated
            && self.cards.iter().any(|card| card.is_example && card.group != Group::Error)
            || could_be_mixed_up && self.sheet.requirements.iter().any(shows_one)
            || clauses().any(|clause| self.sheet.requirements[clause.requirement].is_guessed);
        let is_band = |at: &usize| matches!(rules.clauses[*at].effect, Effect::Band { .. } | Effect::Overtime { .. });
        if applied.iter().any(is_band) && !self.confirmed.is_empty() {
            return self.confirmed.iter().flatten().any(is_band);
        }
        let is_whole = !rules.has_unread && !subject.has_more && (0..subject.inputs.len()).all(|input| is_read(&input));
        (is_borne_out || !needs_an_example) && (is_whole || is_stated && (is_word || is_borne_out))
    }

    /// The sheet refuses inputs that Hunch could not make out, and this one lies far beyond every limit that it could.
    fn may_be_refused(&self, point: &Point) -> bool {
        let clauses = &self.rules().clauses;
        let is_far = |(at, value): (usize, &Value)| {
            let atoms = clauses.iter().flat_map(|clause| clause.condition.atoms());
            let limits: Vec<_> = atoms
                .filter_map(|atom| {
                    if let Condition::Limit { input, limit, .. } = atom {
                        (*input == at).then_some(*limit)
                    } else {
                        None
                    }
                })
                .collect();
            value.as_f64().is_some_and(|value| {
                value < 0.0 || !limits.is_empty() && limits.iter().all(|limit| value > limit + 1.0)
            })
        };
        clauses.iter().any(|clause| clause.refuses() && clause.condition.holds(point).is_none())
            && point.iter().enumerate().any(is_far)
    }

    /// The sheet makes an exception for such inputs, and Hunch could not read what it is.
    fn may_be_excepted(&self, point: &Point, settled: &Settled) -> bool {
        let (clauses, excepts) = (
            &self.rules().clauses,
            pattern!(r"(?i)\b(?:however|but|except|instead|enough|sufficient|exempt|waived)\b"),
        );
        let mut unread =
            clauses.iter().filter(|it| it.effect == Effect::Unread && it.condition.holds(point) != Some(false));
        !clauses[settled.applied[0]].refuses()
            && unread.any(|it| excepts.is_match(&self.sheet.requirements[it.requirement].text))
    }

    fn ruling(&self, point: &Point) -> Ruling {
        match self.rules().ruling(point, self.all) {
            Ruling::Settled(settled)
                if self.may_be_refused(point) && !self.rules().clauses[settled.applied[0]].refuses() =>
            {
                Ruling::Open
            }
            Ruling::Settled(settled) if !self.is_trusted(&settled) || self.may_be_excepted(point, &settled) => {
                Ruling::Open
            }
            ruling => ruling,
        }
    }

    /// `cause` is the clause whose limit the point lies at.
    fn propose(&mut self, point: Point, group: Group, cause: Option<usize>) {
        let clauses = &self.rules().clauses;
        match (self.ruling(&point), cause) {
            (Ruling::Settled(Settled { expected, mut applied, working }), _) => {
                let group = if clauses[applied[0]].refuses() || matches!(expected, Expected::Throws(_)) {
                    Group::Error
                } else {
                    group
                };
                applied.sort_by_key(|&at| (Some(at) != cause, clauses[at].condition == Condition::Always));
                self.add(point, expected, group, applied.iter().map(|&at| clauses[at].requirement).collect(), working);
            }
            (Ruling::Open, Some(cause)) if clauses[cause].effect != Effect::Excluded => {
                let expected = self.absence(&point, cause).unwrap_or(Expected::Unknown);
                self.add(point, expected, group, vec![clauses[cause].requirement], None);
            }
            _ => {}
        }
    }

    /// Just outside the limit of a message or an exception, there is none.
    fn absence(&self, point: &Point, cause: usize) -> Option<Expected> {
        let clauses = &self.rules().clauses;
        let mut alike = clauses.iter().filter(|other| other.effect == clauses[cause].effect);
        let is_clear =
            !self.discredited.contains(&cause) && alike.all(|other| other.condition.holds(point) == Some(false));
        match &clauses[cause].effect {
            Effect::Gives(Expected::Value(text @ Value::Text { .. })) if is_clear && self.subject().prints() => {
                Some(Expected::DoesNotPrint(text.clone()))
            }
            Effect::Gives(Expected::Throws(_))
                if is_clear
                    && clauses.iter().all(|other| !other.throws() || other.condition.holds(point) == Some(false)) =>
            {
                Some(Expected::DoesNotThrow)
            }
            _ => None,
        }
    }

    fn follow_rules(&mut self, usual: &Point) {
        let (rules, subject) = (self.rules(), self.subject());
        let edges = inputs::edges(subject, &rules.clauses, usual);
        let is_special = |edge: &&Edge| edge.sides.len() == 1 || subject.inputs[edge.input].ty == Type::Boolean;
        let mut bases = vec![usual.clone()];
        for edge in edges.iter().filter(is_special) {
            bases.extend(edge.sides.iter().map(|side| with(usual, edge.input, side)).filter(|base| base != usual));
        }
        for (nth, base) in bases.iter().take(4).enumerate() {
            for edge in edges.iter().filter(|edge| nth == 0 || base[edge.input] == usual[edge.input]) {
                let group =
                    if subject.inputs[edge.input].ty == Type::Boolean { Group::Normal } else { Group::Boundary };
                for point in edge.sides.iter().map(|side| with(base, edge.input, side)) {
                    let is_news = |settled: Settled| !rules.clauses[settled.applied[0]].refuses();
                    if nth == 0 || matches!(self.ruling(&point), Ruling::Settled(settled) if is_news(settled.clone())) {
                        self.propose(point, group, Some(edge.clause));
                    }
                }
            }
            self.find_caps(base);
        }
        let mut seen = self.confirmed.clone();
        for point in &rules.grid {
            if let Ruling::Settled(settled) = self.ruling(point)
                && !seen.contains(&settled.applied)
            {
                seen.push(settled.applied);
                self.propose(point.clone(), Group::Normal, None);
            }
        }
        self.try_odd_numbers(usual);
        let first = self.sheet.requirements.iter().position(|it| it.about.contains(&self.at));
        if let Some(first) = first.filter(|_| self.cards.is_empty() && !subject.has_more) {
            self.add(usual.clone(), Expected::Unknown, Group::Normal, vec![first], None);
        }
    }

    /// A cap is a limit on the result, so the input at which it begins has to be looked for.
    fn find_caps(&mut self, base: &Point) {
        let (rules, subject) = (self.rules(), self.subject());
        let caps = (0..rules.clauses.len())
            .filter(|&at| matches!(rules.clauses[at].effect, Effect::AtMost(_) | Effect::AtLeast(_)));
        for (cap, input) in caps.flat_map(|cap| (0..base.len()).map(move |input| (cap, input))) {
            let at = |amount: i32| Some(with(base, input, &number(f64::from(amount), &subject.inputs[input].ty)?));
            let is_capped = |amount| {
                at(amount).is_some_and(
                    |point| matches!(self.ruling(&point), Ruling::Settled(it) if it.applied.contains(&cap)),
                )
            };
            let (mut low, mut high, starts_capped) = (1, 100_000, is_capped(1));
            if starts_capped == is_capped(high) {
                continue;
            }
            while high - low > 1 {
                let middle = (low + high) / 2;
                *(if is_capped(middle) == starts_capped { &mut low } else { &mut high }) = middle;
            }
            [low, high].into_iter().filter_map(at).for_each(|point| self.propose(point, Group::Boundary, Some(cap)));
        }
    }

    /// Round numbers hide a division that drops its remainder.
    fn try_odd_numbers(&mut self, usual: &Point) {
        for (input, about) in self.subject().inputs.iter().enumerate().filter(|(_, about)| !about.is_setting).take(3) {
            let point = usual[input]
                .as_f64()
                .and_then(|value| number(value + 3.0, &about.ty))
                .map(|value| with(usual, input, &value));
            if let Some(point) =
                point.filter(|point| matches!(self.ruling(point), Ruling::Settled(Settled { working: Some(_), .. })))
            {
                self.propose(point, Group::Normal, None);
            }
        }
    }
}
