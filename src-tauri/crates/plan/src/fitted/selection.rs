//! Which values of a list a rule is about: "at least 2 mm", "above the average", "higher than the day before".

use super::{Evidence, Role, Said};
use crate::line::{Line, Span};
use crate::pattern;
use crate::rules::{Order, order_of};
use crate::subject::{Point, Subject};

const MOST_TESTS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bound {
    Figure(f64),
    Input(usize),
    Mean,
    Previous,
    Neighbours,
    /// The value is even.
    Parity,
}

#[derive(Clone, Copy, Debug)]
pub struct Test {
    pub order: Order,
    pub bound: Bound,
    pub is_denied: bool,
    pub requirement: usize,
    /// "Marks run from 0 to 100" may only set the scene.
    is_optional: bool,
}

/// The values that pass every test, or else those that do not.
#[derive(Clone, Debug, Default)]
pub struct Selection {
    pub tests: Vec<Test>,
    is_denied: bool,
}

impl Test {
    /// None for a value that lacks the neighbour which it is compared with.
    fn passes(&self, values: &[f64], at: usize, point: &Point) -> Option<bool> {
        let (value, limit) = match self.bound {
            Bound::Figure(limit) => (values[at], limit),
            Bound::Input(input) => (values[at], point[input].as_f64()?),
            Bound::Mean => (values[at], super::tidy(values.iter().sum::<f64>() / values.len() as f64)),
            Bound::Previous => (values[at], values[at.checked_sub(1)?]),
            Bound::Neighbours => {
                let both = [values[at.checked_sub(1)?], *values.get(at + 1)?];
                return Some(both.iter().all(|other| self.order.holds(values[at], *other)) != self.is_denied);
            }
            Bound::Parity => (values[at] % 2.0, 0.0),
        };
        Some(self.order.holds(value, limit) != self.is_denied)
    }

    fn describe(&self, subject: &Subject) -> String {
        let bound = match self.bound {
            Bound::Figure(limit) => limit.to_string(),
            Bound::Input(input) => subject.inputs[input].name.clone(),
            Bound::Mean => "the mean".into(),
            Bound::Previous => "the one before".into(),
            Bound::Neighbours => "both neighbours".into(),
            Bound::Parity => return if self.is_denied { "odd" } else { "even" }.into(),
        };
        let words = match self.order {
            Order::Below => ["below", "at least"],
            Order::AtMost => ["at most", "above"],
            Order::Equal => ["equal to", "other than"],
            Order::AtLeast => ["at least", "below"],
            Order::Above => ["above", "at most"],
        };
        format!("{} {bound}", words[usize::from(self.is_denied)])
    }
}

impl Selection {
    pub fn passes(&self, values: &[f64], at: usize, point: &Point) -> Option<bool> {
        let each: Vec<_> = self.tests.iter().map(|test| test.passes(values, at, point)).collect::<Option<_>>()?;
        Some(each.contains(&false) == self.is_denied)
    }

    pub fn uses(&self, bound: Bound) -> bool {
        self.tests.iter().any(|test| test.bound == bound)
    }

    pub fn describe(&self, subject: &Subject) -> String {
        let each: Vec<_> = self.tests.iter().map(|test| test.describe(subject)).collect();
        match (each.is_empty(), self.is_denied) {
            (true, _) => "the values".into(),
            (_, false) => format!("the values that are {}", each.join(" and ")),
            (_, true) => format!("the values that are not both {}", each.join(" and ")),
        }
    }

    /// Every way to use what the sheet compares. Its words say whether a limit is included, and its examples which side is meant.
    pub fn all(evidence: &Evidence) -> Vec<Selection> {
        let tests = tests(evidence);
        if tests.len() > MOST_TESTS {
            return Vec::new();
        }
        let both = |test: &Test| [*test, Test { is_denied: true, ..*test }];
        let either: Vec<_> = tests.iter().flat_map(both).collect();
        let mut found = vec![Selection::default()];
        for (at, first) in either.iter().enumerate() {
            found.push(Selection { tests: vec![*first], is_denied: false });
            for second in either[at + 1..].iter().filter(|second| second.bound != first.bound) {
                found.extend([false, true].map(|is_denied| Selection { tests: vec![*first, *second], is_denied }));
            }
        }
        found.retain(|it| tests.iter().all(|test| test.is_optional || it.uses(test.bound)));
        found
    }
}

fn tests(evidence: &Evidence) -> Vec<Test> {
    let mut found: Vec<_> = evidence.lines(Role::Rule).flat_map(|said| tests_in(said, evidence.subject)).collect();
    // "Returns the first that is over the limit, or -1 if none is" has its rule beside its corner.
    for said in evidence.said.iter().filter(|it| it.role != Role::Rule) {
        let is_new = |test: &Test| !found.iter().any(|known| known.bound == test.bound);
        let more: Vec<_> = tests_in(said, evidence.subject).into_iter().filter(is_new).collect();
        found.extend(more.into_iter().map(|test| Test { is_optional: true, ..test }));
    }
    let includes_equal = evidence.said.iter().any(|Said { line, .. }| {
        line.has(pattern!("(?:equal|equals|exactly|itself|same) "))
            && line.has(pattern!("(?:counts?|counted|too|also|included?|allowed|well|still) "))
            && !line.has(pattern!("(?:not|no|never|neither|doesn't|don't|isn't) "))
    });
    let widened = |test: &Test| match test.order {
        Order::Above if includes_equal => Some(Test { order: Order::AtLeast, ..*test }),
        Order::Below if includes_equal => Some(Test { order: Order::AtMost, ..*test }),
        _ => None,
    };
    found.extend(found.iter().filter_map(widened).collect::<Vec<_>>());
    // "One that equals the limit does not count" only confirms another test.
    let ordered: Vec<_> = found.iter().filter(|it| it.order != Order::Equal).map(|it| it.bound).collect();
    let mut seen = Vec::new();
    found.sort_by_key(|test| test.is_optional);
    found.retain(|test| {
        let is_new = !seen.contains(&(test.order, test.bound));
        seen.push((test.order, test.bound));
        is_new && (test.order != Order::Equal || !ordered.contains(&test.bound))
    });
    found
}

fn tests_in(said: &Said, subject: &Subject) -> Vec<Test> {
    let (mut line, mut found) = (said.line.clone(), Vec::new());
    let mut add = |order, bound, is_optional| {
        found.push(Test { order, bound, is_denied: false, requirement: said.requirement, is_optional })
    };
    let bound = |line: &Line, mut span: Span| {
        span.end = span.end.min(line.len());
        line.tokens[span].iter().take_while(|it| !it.is_one_of(", . or and")).find_map(|token| {
            let input = subject.inputs.iter().position(|input| input.ty.is_number() && token.means(input));
            match () {
                _ if token.is_one_of("average mean") => Some(Bound::Mean),
                _ if token.is_one_of("both neighbours neighbors") => Some(Bound::Neighbours),
                _ if token.is_one_of("before previous preceding predecessor") => Some(Bound::Previous),
                _ => token.number.map(Bound::Figure).or(input.map(Bound::Input)),
            }
        })
    };
    for span in line.find(pattern!("(?:between|from) [#a-z]+ (?:[a-z]+ )?(?:and|to) [#a-z]+ ")) {
        let ends = bound(&line, span.start + 1..span.start + 2).zip(bound(&line, span.end - 1..span.end));
        let is_closed = line.has(pattern!("(?:inclusive|included|including) "));
        if let Some((low, high)) = ends {
            add(Order::AtLeast, low, true);
            add(Order::AtMost, high, true);
            if !is_closed {
                add(Order::Above, low, true);
                add(Order::Below, high, true);
            }
            line.mark(span);
        }
    }
    let after = pattern!(
        "[#a-z]+ (?:[a-z%]+ ){0,2}?or (?:more|over|above|higher|greater|better|longer|less|fewer|under|below|lower|colder) "
    );
    for span in
        line.find(after).into_iter().filter(|span| !line.says(span.end..span.end + 1, "than the #")).collect::<Vec<_>>()
    {
        if let Some(bound) = bound(&line, span.clone()) {
            let is_low = line.says(span.end - 1..span.end, "less fewer under below lower colder");
            add(if is_low { Order::AtMost } else { Order::AtLeast }, bound, false);
            line.mark(span);
        }
    }
    let before = pattern!(
        "(?:at or |equal to or |reach(?:es|ed)? or |meets? or )?(?:(?:more|greater|higher|larger|bigger|longer|heavier|faster|warmer|hotter|taller|less|fewer|lower|smaller|lighter|shorter|colder|slower|cheaper) than (?:or equal to )?|(?:under|below|over|above|beyond|exceed|exceeds|exceeded|exceeding|at least|at most|reach|reaches|reached|reaching|<|>|<=|>=) )|(?:exactly|equal to|equals) "
    );
    for span in line.find(before) {
        let order = match order_of(&line.part(span.clone())) {
            _ if line.says(span.clone(), "exactly equal equals") && !line.says(span.clone(), "or") => Order::Equal,
            Order::Above if line.says(span.clone(), "or reach reached reaching") => Order::AtLeast,
            Order::Below if line.says(span.clone(), "or") => Order::AtMost,
            order => order,
        };
        // "At least one" counts values, and does not measure them.
        let counts = line.tokens.get(span.end).is_some_and(|next| next.raw.eq_ignore_ascii_case("one"));
        if let Some(bound) = bound(&line, span.end..span.end + 5).filter(|_| !counts) {
            add(order, bound, false);
        }
    }
    let is_optional = !line.has(super::ignores());
    for token in line.tokens.windows(2).filter(|two| !two[1].is_one_of("if when though so")).map(|two| &two[0]) {
        match token.word.as_str() {
            "positive" => add(Order::Above, Bound::Figure(0.0), is_optional),
            "negative" => add(Order::Below, Bound::Figure(0.0), is_optional),
            "even" | "odd" => add(Order::Equal, Bound::Parity, is_optional),
            "#" if !is_optional => token.number.into_iter().for_each(|it| add(Order::Equal, Bound::Figure(it), false)),
            _ => {}
        }
    }
    found
}
