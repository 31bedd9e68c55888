//! A class that keeps a quantity: the readings that its sheet allows, each method taken to its limit and one step beyond.

use super::hints::{self, Remark};
use super::stock::{Beyond, Move, Report, Stock, Term, looks, to_the_limit};
use super::{Answer, Evidence, Role, Said, agreed, working};
use crate::Group;
use crate::draft::Proposal;
use crate::line::Token;
use crate::pattern;
use crate::subject::{Kind, Subject};
use hunch_case::{Action, Member, Step, Type};

const MOST_METHODS: usize = 3;
const MOST_FIGURES: usize = 4;
const MOST_READINGS: usize = 3000;
const MOST_BLOCKS: usize = 6;
const MOST_REMARKS: usize = 8;

/// A number in the sheet, and what the words before it allow it to be, besides the size of a step.
#[derive(Clone, Copy)]
struct Figure {
    amount: f64,
    may_start: bool,
    may_be_floor: bool,
    may_be_ceiling: bool,
}

fn figures(said: &Said) -> Vec<Figure> {
    let figure = |(at, token): (usize, &Token)| {
        Some(Figure {
            amount: token.number.filter(|it| {
                !token.is_used && (it.abs() > 2.0 || token.is_figure() && it.abs() != 1.0 && *it != 0.0)
            })?,
            may_start: said.line.says(0..at, "new starts start begins initially fresh constructor"),
            may_be_floor: said.line.follows(at, 4, "below minimum down overdraft"),
            may_be_ceiling: said.line.follows(at, 4, "above most maximum capacity holds exceed exceeds than up limit"),
        })
    };
    said.line.tokens.iter().enumerate().filter_map(figure).collect()
}

fn moves<'a>(method: &Evidence<'a>, sizes: &[f64]) -> Vec<Move<'a>> {
    let member = &method.subject.member;
    let says = |words| method.said.iter().any(|it| it.line.has(words));
    let stops = says(pattern!(
        "(?:as (?:many|much|far)|stops? at|overflows?|spills?|capped|whatever|is lost|wasted|only (?:up )?to) "
    ));
    let refuses =
        says(pattern!("(?:no effect|does nothing|unchanged|changes nothing|nothing (?:changes|happens)|as it was) "));
    let beyonds: &[Beyond] = match () {
        _ if member.returns == Type::Boolean && !stops => {
            &[Beyond::IsRefused, Beyond::Unknown][..if says(pattern!("false ")) { 1 } else { 2 }]
        }
        _ if member.params.is_empty() && refuses => &[Beyond::IsRefused],
        _ if stops && !refuses => &[Beyond::Stops],
        _ => &[Beyond::Stops, Beyond::IsRefused, Beyond::Unknown],
    };
    let reports = &[Report::Moved, Report::LeftOver, Report::Level][..if member.returns.is_number() { 3 } else { 1 }];
    let changes = [1.0].iter().chain(sizes).flat_map(|size| [*size, -size]);
    let each = changes.flat_map(|change| beyonds.iter().map(move |&beyond| (change, beyond)));
    each.flat_map(|(change, beyond)| reports.iter().map(move |&report| Move { method: member, change, beyond, report }))
        .collect()
}

/// Every start and pair of limits that the constructor and the figures allow.
fn frames<'a>(getter: &'a Member, maker: &Member, figures: &[Figure]) -> Vec<Stock<'a>> {
    let settings = |name: &regex::Regex, sign: f64| -> Vec<Term> {
        let own = maker.params.iter().enumerate().filter(|(_, it)| it.ty.is_number() && name.is_match(&it.name));
        own.map(|(at, _)| Term::Setting(at, sign)).collect()
    };
    let given = |usual: f64, may: fn(&&Figure) -> bool| {
        figures.iter().filter(may).map(|it| it.amount).chain([usual]).map(Term::Figure)
    };
    let or = |named: Vec<Term>, others: Vec<Term>| if named.is_empty() { others } else { named };
    let starts: Vec<_> = given(0.0, |it| it.may_start).chain(settings(pattern!(""), 1.0)).collect();
    let debts = figures.iter().filter(|it| it.may_be_floor && it.amount > 0.0).map(|it| Term::Figure(-it.amount));
    let floors = given(0.0, |it| it.may_be_floor).chain(debts).chain(settings(pattern!("(?i)^min|reserve"), 1.0));
    let floors = or(settings(pattern!("(?i)overdraft"), -1.0), floors.collect());
    let ceilings = given(f64::INFINITY, |it| it.may_be_ceiling).chain(settings(pattern!(""), 1.0));
    let ceilings = or(settings(pattern!("(?i)capacity|^max|^top"), 1.0), ceilings.collect());
    let pairs = floors.iter().flat_map(|&floor| ceilings.iter().map(move |&ceiling| (floor, ceiling)));
    let frame = |start, (floor, ceiling)| Stock { getter, start, floor, ceiling, moves: Vec::new() };
    pairs.flat_map(|pair| starts.iter().map(move |&start| frame(start, pair))).collect()
}

/// A class, with what the sheet shows of it.
struct Class<'a> {
    all: &'a [Evidence<'a>],
    maker: &'a Evidence<'a>,
    getter: &'a Evidence<'a>,
    methods: &'a [&'a Evidence<'a>],
    /// A block that is read as a story, and what it says.
    story: Option<usize>,
    remarks: &'a [Remark],
}

impl<'a> Class<'a> {
    fn examples(&self) -> impl Iterator<Item = (&'a Subject, &'a Proposal)> {
        let cards = self.all.iter().flat_map(|it| it.known.iter().map(move |card| (it.subject, *card)));
        cards.filter(|(_, card)| card.is_example && card.group != Group::Error)
    }

    fn scripts(&self) -> impl Iterator<Item = &'a Vec<Step>> {
        self.examples().map(|(_, card)| &card.case.steps).chain(self.remarks.iter().map(|it| &it.steps))
    }

    /// For each example and remark that the reading can follow, whether it agrees.
    fn verdicts(&self, stock: &Stock) -> Vec<bool> {
        let example = |(subject, card): (&Subject, &Proposal)| {
            Some(stock.play(&card.case.steps)?.1?.is(&card.expected, subject.gives()?, false))
        };
        let remark = |it: &Remark| {
            let (level, returned) = stock.play(&it.steps)?;
            Some(it.answer == Answer::Number(level) || returned.as_ref() == Some(&it.answer))
        };
        self.examples().filter_map(example).chain(self.remarks.iter().filter_map(remark)).collect()
    }

    /// The methods that an example calls, in the order of their first calls.
    fn shown(&self) -> Vec<&'a Evidence<'a>> {
        let first = |it: &Evidence| {
            let calls =
                |step: &Step| matches!(&step.action, Action::Call { method, .. } if *method == it.subject.member);
            self.scripts().filter_map(|steps| steps.iter().position(calls)).min()
        };
        let mut found: Vec<_> = self.methods.iter().copied().filter(|it| first(it).is_some()).collect();
        found.sort_by_key(|it| first(it));
        found.truncate(MOST_METHODS);
        found
    }

    fn readings(&self) -> Vec<Stock<'a>> {
        let (methods, sheet) = (self.shown(), self.getter.sheet);
        let matters = |it: &Evidence, said: &Said| {
            let requirement = &sheet.requirements[said.requirement];
            let is_its = methods.iter().chain([&self.getter]).any(|own| own.at == it.at) || requirement.is_guessed;
            // What a constructor refuses is no limit on the quantity.
            (is_its || it.at == self.maker.at && said.role != Role::Barrier) && Some(requirement.block) != self.story
        };
        let said = self.all.iter().flat_map(|it| it.said.iter().filter(move |said| matters(it, said)));
        let needed: Vec<_> = said.flat_map(figures).collect();
        let mut sizes: Vec<_> = needed.iter().map(|it| it.amount.abs()).collect();
        sizes.sort_by(f64::total_cmp);
        sizes.dedup();
        if sizes.len() > MOST_FIGURES {
            return Vec::new();
        }
        let mut found = frames(&self.getter.subject.member, &self.maker.subject.member, &needed);
        found.retain(|stock| {
            self.scripts().all(|steps| {
                let [floor, start, ceiling] = [stock.floor, stock.start, stock.ceiling].map(|term| term.of(steps));
                floor <= start && start <= ceiling && floor != ceiling
            })
        });
        for method in methods {
            let ways = moves(method, &sizes);
            let grown = |stock: &Stock<'a>, it: &Move<'a>| Stock {
                moves: [&stock.moves[..], &[*it]].concat(),
                ..stock.clone()
            };
            let all = found.iter().flat_map(|stock| ways.iter().map(move |it| grown(stock, it)));
            found = all.filter(|stock| !self.verdicts(stock).contains(&false)).take(MOST_READINGS).collect();
            if found.len() == MOST_READINGS {
                return Vec::new();
            }
        }
        let uses = |stock: &Stock, size: f64| {
            let is_it = |term: &Term| matches!(term, Term::Figure(it) if it.abs() == size);
            [stock.start, stock.floor, stock.ceiling].iter().any(is_it)
                || stock.moves.iter().any(|it| it.change.abs() == size)
        };
        found.retain(|stock| sizes.iter().all(|size| uses(stock, *size)));
        // One that cannot tell what an example shows has not reproduced it.
        let most = found.iter().map(|stock| self.verdicts(stock).len()).max().unwrap_or(0);
        found.retain(|stock| most >= 2 && self.verdicts(stock).len() == most);
        found
    }

    /// A new object, and one that is at neither limit.
    fn starts(&self, stock: &Stock) -> Vec<Vec<Step>> {
        let acts = |step: &&Step| !matches!(&step.action, Action::Call { method, .. } if looks(method));
        let longest = self.scripts().max_by_key(|steps| steps.len());
        let script: Vec<_> = longest.into_iter().flatten().filter(acts).cloned().collect();
        let is_inside = |steps: &&[Step]| {
            let level = stock.play(steps).map(|it| it.0);
            stock.floor.of(steps) < level && level < stock.ceiling.of(steps) && level != stock.start.of(steps)
        };
        let inside = (2..=script.len()).map(|length| &script[..length]).find(is_inside);
        inside.into_iter().chain(script.get(..1)).map(Vec::from).collect()
    }

    /// None if no reading fits.
    fn cards(&self) -> Option<Vec<Proposal>> {
        let (readings, getter, mut cards) = (self.readings(), self.getter, Vec::new());
        let first = readings.first()?;
        let look = Step::from(Action::Call { on: Some(0), method: first.getter.clone(), args: Vec::new() });
        let limits = pattern!("(?:if|unless|never|cannot|only|enough|capacity|limit|most|least) ");
        for before in self.starts(first) {
            for (nth, method) in self.shown().into_iter().enumerate() {
                let said = method
                    .said
                    .iter()
                    .find(|it| it.line.has(limits))
                    .or(method.said.first())
                    .or(getter.said.first())?;
                for steps in
                    readings.iter().find_map(|it| to_the_limit(it, &it.moves[nth], &before)).into_iter().flatten()
                {
                    let played = || readings.iter().map(|stock| stock.play(&steps));
                    let from = first.play(&steps[..steps.len() - 1]);
                    let Some(((from, _), level)) = from.zip(agreed(played().map(|it| Some(it?.0)))) else { continue };
                    let reading =
                        format!("{} takes {}() from {from} to {level}", method.subject.member.name, first.getter.name);
                    let card = |about: &Evidence, steps, answer: Option<Answer>| {
                        let expected = answer?.expected(about.subject.gives()?, false)?;
                        Some(Proposal {
                            subject: about.at,
                            point: None,
                            case: about.subject.case_after(steps, &expected)?,
                            expected,
                            group: Group::Boundary,
                            requirements: vec![said.requirement],
                            working: working(&reading, self.verdicts(first).len()),
                            is_example: false,
                        })
                    };
                    cards.extend(card(method, steps.clone(), agreed(played().map(|it| it?.1))));
                    cards.extend(card(getter, [steps, vec![look.clone()]].concat(), Some(Answer::Number(level))));
                }
            }
        }
        Some(cards)
    }
}

/// The quantity is what the first method that only reports a number reports.
pub fn cards(all: &[Evidence]) -> Option<Vec<Proposal>> {
    let own = || all.iter().filter(|it| matches!(it.subject.kind, Kind::Method(_)));
    let getter = own().find(|it| {
        looks(&it.subject.member) && it.subject.member.params.is_empty() && it.subject.member.returns.is_number()
    })?;
    let maker = all.iter().find(|it| getter.subject.kind == Kind::Method(Box::new(it.subject.member.clone())))?;
    let has_another_rule = pattern!(
        "(?:%|half|twice|double|in a row|every time|last [a-z]+ to|at least (?:one|#)|must (?:stay|remain)|sets?|straight|to that|resets?) "
    );
    let moves_it = |it: &&Evidence| {
        let member = &it.subject.member;
        let takes_an_amount = member.params.len() <= 1 && member.params.iter().all(|param| param.ty.is_number());
        takes_an_amount && !looks(member) && !it.said.iter().any(|said| said.line.has(has_another_rule))
    };
    let methods: Vec<_> = own().filter(moves_it).collect();
    let subjects: Vec<_> = methods.iter().map(|it| it.subject).collect();
    let mut blocks: Vec<_> = getter.sheet.requirements.iter().map(|it| it.block).collect();
    blocks.dedup();
    let class = |story, remarks: &[Remark]| Class { all, maker, getter, methods: &methods, story, remarks }.cards();
    // A story is believed as far as some reading can follow it.
    let told = blocks.into_iter().rev().take(MOST_BLOCKS).find_map(|block| {
        let remarks = hints::story(getter.sheet, block, maker.subject, &subjects);
        let has_a_call = |count: &usize| remarks[count - 1].steps.len() > 1;
        (2..=remarks.len().min(MOST_REMARKS))
            .rev()
            .filter(has_a_call)
            .find_map(|count| class(Some(block), &remarks[..count]))
    });
    told.or_else(|| class(None, &[]))
}
