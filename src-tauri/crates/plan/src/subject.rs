//! Something that a sheet can make demands of: a method, a constructor or the program.

use hunch_case::{
    Action, Api, Case, Check, Class, Effect, Expect, Member, Read, ReadKind, Relation, Step, Type, Value,
};
use hunch_syntax::split;

const WEAK: &str = "a an the is has have get set of to in on at for by with since per num number value enter your you \
                    please what how many much type input calculate compute calc find can new and or my";
/// The first word of each is a usual name, and the rest are ways in which a sheet speaks of it.
const ALSO: [&str; 12] = [
    "age old older young younger year",
    "weight weigh heavier heavy lighter kg",
    "gram g weight weigh heavier heavy lighter",
    "kg kilo kilogram weight weigh heavier lighter",
    "height tall taller shorter cm",
    "km kilometre kilometer distance",
    "distance km kilometre kilometer mile",
    "speed faster slower mph",
    "temperature degree colder warmer hotter",
    "score mark point",
    "mark score",
    "quantity item",
];

pub fn stem(word: &str) -> String {
    let word = word.to_lowercase();
    let word = word.trim_end_matches("'s");
    let cut = ["ing", "ed", "es", "s", "e"].iter().find_map(|end| word.strip_suffix(end).filter(|rest| rest.len() > 1));
    cut.unwrap_or(word).into()
}

/// The stems that say something.
pub fn stems(text: &str) -> Vec<String> {
    split(text).iter().filter(|word| !WEAK.split(' ').any(|weak| weak == *word)).map(|word| stem(word)).collect()
}

#[derive(Clone, Debug)]
pub struct Input {
    pub name: String,
    pub ty: Type,
    /// The stems of its name.
    pub named: Vec<String>,
    /// Those, and others that may stand for it.
    pub words: Vec<String>,
    /// It only serves to make the object.
    pub is_setting: bool,
}

impl Input {
    fn new(name: &str, hint: &str, ty: &Type, is_setting: bool) -> Input {
        let (named, mut words) = (stems(name), stems(&format!("{name} {hint}")));
        for group in ALSO.map(|group| group.split(' ').map(stem).collect::<Vec<_>>()) {
            if words.contains(&group[0]) {
                words.extend(group);
            }
        }
        // A single letter says nothing as a word.
        words.retain(|word| word.len() > 1 || word == "g");
        Input { name: name.into(), ty: ty.unboxed().clone(), named, words, is_setting }
    }

    fn of_read(read: &Read) -> Input {
        let ty = match read.kind {
            ReadKind::Int => Type::Int,
            ReadKind::Decimal => Type::Double,
            ReadKind::Bool => Type::Boolean,
            ReadKind::Word | ReadKind::Line => Type::String,
        };
        Input::new(&read.variable, &read.prompt, &ty, false)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Function,
    Constructor,
    /// With the constructor that makes its object.
    Method(Box<Member>),
    Program,
}

#[derive(Clone, Debug)]
pub struct Subject {
    pub kind: Kind,
    pub member: Member,
    /// The constructor's first, for a method of an object.
    pub inputs: Vec<Input>,
    /// The stems of its name.
    pub words: Vec<String>,
    /// What it gives may depend on earlier calls, or on input beyond `inputs`.
    pub has_more: bool,
}

/// A value for each input.
pub type Point = Vec<Value>;

#[derive(Clone, Debug, PartialEq)]
pub enum Expected {
    Value(Value),
    /// As exact as the digits that it has.
    About(Value),
    Throws(Option<String>),
    DoesNotThrow,
    DoesNotPrint(Value),
    Unknown,
}

impl Expected {
    pub fn agrees(&self, other: &Expected) -> bool {
        match (self, other) {
            (Expected::Throws(a), Expected::Throws(b)) => a == b || a.is_none() || b.is_none(),
            (Expected::Value(a), Expected::Value(b)) => near(a, b, 1e-9),
            (Expected::About(a), Expected::Value(b)) | (Expected::Value(b), Expected::About(a)) => {
                near(a, b, 0.5001 / 10f64.powi(a.decimals() as i32))
            }
            _ => self == other,
        }
    }
}

fn near(a: &Value, b: &Value, tolerance: f64) -> bool {
    a.as_f64().zip(b.as_f64()).map_or(a == b, |(a, b)| (a - b).abs() <= tolerance)
}

/// None where `ty` cannot hold it.
pub fn number(value: f64, ty: &Type) -> Option<Value> {
    let rounded = (value * 1e9).round() / 1e9 + 0.0;
    let text = if ty.is_floating() && rounded.fract() == 0.0 { format!("{rounded:.1}") } else { rounded.to_string() };
    Some(Value::number(text)).filter(|value| value.fits(ty, &Api::default()))
}

impl Subject {
    pub fn all(api: &Api) -> Vec<Subject> {
        api.targets().flat_map(Subject::of_class).collect()
    }

    fn of_class(class: &Class) -> Vec<Subject> {
        let makers = || class.constructors.iter().filter(|made| class.can_be_made() && (!made.hidden || class.hidden));
        let params = |member: &Member, is_setting| -> Vec<Input> {
            member.params.iter().map(|param| Input::new(&param.name, "", &param.ty, is_setting)).collect()
        };
        let new = |kind, member: &Member, inputs, has_more| Subject {
            kind,
            member: member.clone(),
            inputs,
            words: stems(&member.name),
            has_more,
        };
        let changes = class
            .methods
            .iter()
            .any(|method| !method.is_static && (method.may(Effect::Mutates) || method.returns == Type::Void));
        let mut subjects = Vec::new();
        if class.methods.iter().any(|method| !method.is_static) {
            subjects.extend(makers().map(|made| new(Kind::Constructor, made, params(made, false), false)));
        }
        for method in class.methods.iter().filter(|method| method.name != "main") {
            if method.is_static {
                subjects.push(new(Kind::Function, method, params(method, false), false));
            } else if let Some(made) = makers().max_by_key(|made| made.params.len()) {
                let is_query = method.params.is_empty() && method.returns != Type::Void;
                let inputs = [params(made, !is_query), params(method, false)].concat();
                subjects.push(new(Kind::Method(Box::new(made.clone())), method, inputs, changes));
            }
        }
        if let Some(program) = &class.program {
            let reads = &program.main.reads;
            let is_fixed = program.menu.is_empty() && !reads.iter().any(|read| read.repeats || read.optional);
            let inputs = reads.iter().filter(|_| is_fixed).map(Input::of_read).collect();
            subjects
                .push(Subject { words: stems(&class.name), ..new(Kind::Program, &program.main, inputs, !is_fixed) });
        }
        subjects
    }

    pub fn title(&self) -> String {
        if self.kind == Kind::Program { "the program".into() } else { self.member.signature() }
    }

    /// The only input that is a sum of money, to which a discount would apply.
    pub fn price(&self) -> Option<usize> {
        let is_price = |at: &usize| {
            self.inputs[*at].ty.is_number()
                && crate::pattern!("(?i)price|amount|total|cost|fare|base").is_match(&self.inputs[*at].name)
        };
        let prices: Vec<_> = (0..self.inputs.len()).filter(is_price).collect();
        prices.first().copied().filter(|_| prices.len() == 1)
    }

    pub fn prints(&self) -> bool {
        self.kind == Kind::Program
            || self.member.returns == Type::Void && self.member.changes.is_empty() && !self.has_more
    }

    /// The type of what it gives. None if that is printed, or nothing.
    pub fn gives(&self) -> Option<&Type> {
        match (&self.kind, &self.member.returns, self.member.changes.first()) {
            (Kind::Constructor | Kind::Program, ..) => None,
            (_, Type::Void, changed) => changed.map(|&at| &self.member.params[at].ty),
            (_, returns, _) => Some(returns.unboxed()),
        }
    }

    pub fn steps(&self, point: &[Value]) -> Vec<Step> {
        let make = |made: &Member, args: &[Value]| Action::Let {
            ty: made.returns.clone(),
            value: Value::New { constructor: Box::new(made.clone()), args: args.into() },
        };
        let call = |on, args: &[Value]| Action::Call { on, method: self.member.clone(), args: args.into() };
        let actions = match &self.kind {
            Kind::Function => vec![call(None, point)],
            Kind::Constructor => vec![make(&self.member, point)],
            Kind::Method(made) => {
                vec![make(made, &point[..made.params.len()]), call(Some(0), &point[made.params.len()..])]
            }
            Kind::Program => vec![Action::Run { main: self.member.clone(), args: Vec::new() }],
        };
        actions.into_iter().map(Step::from).collect()
    }

    /// None if there is nothing to look at.
    pub fn case(&self, point: &[Value], expected: &Expected) -> Option<Case> {
        let mut case = self.case_after(self.steps(point), expected)?;
        if self.kind == Kind::Program {
            case.typed = point.iter().map(|value| Value::text(value.plain())).collect();
        }
        Some(case)
    }

    /// `steps` end with a use of this subject.
    pub fn case_after(&self, steps: Vec<Step>, expected: &Expected) -> Option<Case> {
        let is_about = matches!(expected, Expected::About(_));
        let value = match expected {
            Expected::Throws(exception) => {
                return Some(Case::new(steps, Check::Throws { exception: exception.clone(), message: None }));
            }
            Expected::DoesNotThrow => {
                let expect = Expect { negated: true, check: Check::Throws { exception: None, message: None } };
                return Some(Case { expect, ..Case::new(steps, Check::PrintsNothing) });
            }
            Expected::Value(value) | Expected::About(value) | Expected::DoesNotPrint(value) => value.clone(),
            Expected::Unknown => Value::Unknown,
        };
        let check = match (self.gives(), self.member.changes.first().filter(|_| self.member.returns == Type::Void)) {
            (None, _) if !self.prints() => return None,
            (None, _) if value == Value::Unknown => Check::Prints { text: value, about: false },
            (None, _) => Check::Prints { text: Value::text(value.plain()), about: is_about },
            (Some(_), changed) => Check::Value {
                subject: changed.map_or(hunch_case::Subject::Result, |&at| hunch_case::Subject::Argument(at)),
                select: None,
                relation: if is_about { Relation::About } else { Relation::Is },
                value,
                upper: None,
            },
        };
        let mut case = Case::new(steps, check);
        case.expect.negated = matches!(expected, Expected::DoesNotPrint(_));
        Some(case)
    }
}
