//! Examples told in words: "a 250 g parcel costs 290".

use super::{Example, Sheet};
use crate::line::{Line, Span, Token};
use crate::pattern;
use crate::subject::{Expected, Input, Kind, Point, Subject, number, stem};
use hunch_case::{Type, Value};

/// The inputs of the sentence before, and whether it gave their result.
pub type Story = Option<(Vec<Option<Value>>, bool)>;

const GIVES: &str = "is are be was gives give returns return yields produces becomes takes costs cost pays pay paid \
                     has gets comes makes equals earns owes owe need needs requires uses take scores prints ->";

pub fn value(sheet: &Sheet, token: &Token, ty: &Type) -> Option<Value> {
    match token.number {
        Some(spelt) if !token.is_figure() => number(spelt, ty).filter(|_| ty.is_number()),
        Some(_) => sheet.literal(&token.raw, ty, false).filter(|_| ty.is_number()),
        None => sheet.literal(&token.raw, ty, token.in_code && token.raw.contains(' ')).filter(|_| !ty.is_number()),
    }
}

/// None unless the sentence is an example, or the start of one.
pub fn read(sheet: &Sheet, requirement: usize, text: &str, story: &mut Story) -> Option<Vec<Example>> {
    let said = &sheet.requirements[requirement];
    let (at, mut line) = (said.about[0], Line::new(text, sheet.subjects));
    let subject = &sheet.subjects[at];
    if let Some(examples) = pairs(sheet, requirement, &line) {
        return Some(examples);
    }
    let sets_a_rule = pattern!(
        r"(?:than|least|most|under|over|above|below|between|per|each|every|plus|minus|half|unless|otherwise|except|must|first #|next #|%|<|>|<=|>=|up to|# or|# (?:has|have)|# to #|# and (?:up|older)|negative|positive|exceeds?|\w*exception|throws?|assume|divisible|multiple|adds?) "
    );
    // The working of an example may quote the rules.
    let concludes = said.illustrates && story.as_ref().is_some_and(|(_, is_whole)| !is_whole);
    let is_rule = line.has(sets_a_rule) && !concludes || !said.illustrates && line.has(pattern!("(?:if|when) "));
    if is_rule || subject.inputs.is_empty() || subject.has_more || subject.kind == Kind::Constructor {
        return None;
    }
    // Working such as "6 + 7 = 13" holds neither inputs nor, unless it ends the sentence, the result.
    for working in line.find(pattern!(r"# (?:[-+*/x] # )+(?:= # )?")) {
        let is_last = working.end + 1 >= line.len() && line.tokens[working.end - 2].word == "=";
        line.mark(working.start..working.end - usize::from(is_last));
    }
    for none in line.find(pattern!(r"no [a-z]+ |nothing |free ")) {
        if none.len() == 1 || subject.words.contains(&stem(&line.tokens[none.end - 1].word)) {
            line.tokens[none.start] =
                Token { word: "#".into(), raw: "no".into(), number: Some(0.0), ..Token::default() };
        }
    }
    let literals: Vec<_> =
        (0..line.len()).filter(|&at| line.tokens[at].is_literal() && !line.tokens[at].is_used).collect();
    let each = subject.inputs.iter().filter(|input| input.ty != Type::Boolean).count()
        + usize::from(subject.gives() != Some(&Type::Boolean));
    let several: Vec<_> = literals.chunks(each.max(1)).collect();
    let are_apart =
        several.windows(2).all(|two| line.says(two[0][two[0].len() - 1]..two[1][0], ", ; and but while")) && !concludes;
    let spans: Vec<Span> = match several.len() > 1
        && literals.len() % each.max(1) == 0
        && are_apart
        && each < 4
        && !line.has(pattern!("_ "))
    {
        true => {
            several.iter().map(|some| line.around(&(some[0]..some[some.len() - 1] + 1), ", ; and but while")).collect()
        }
        false => std::iter::once(0..line.len()).collect(),
    };
    let mut examples = Vec::new();
    for span in spans {
        let told = Telling { sheet, subject, line: line.part(span), illustrates: said.illustrates };
        if let Some((point, expected, is_sure)) = told.read(story) {
            examples
                .extend(sheet.example(at, point, expected, requirement).map(|example| Example { is_sure, ..example }));
        }
    }
    (!examples.is_empty() || said.illustrates).then_some(examples)
}

/// Several texts or lists, each with its result right after it: `"ab" has 2 letters, and "a" has 1`.
fn pairs(sheet: &Sheet, requirement: usize, line: &Line) -> Option<Vec<Example>> {
    let at = sheet.requirements[requirement].about[0];
    let subject = &sheet.subjects[at];
    let ([input], Kind::Function, Some(ty)) = (&subject.inputs[..], &subject.kind, subject.gives()) else {
        return None;
    };
    let pair = |span: Span| {
        let (given, result) =
            (value(sheet, &line.tokens[span.start], &input.ty)?, value(sheet, &line.tokens[span.end - 1], ty)?);
        sheet.example(at, vec![given], sheet.expecting(result, false), requirement)
    };
    let spans = line.find(pattern!("[§@] (?:becomes|gives|returns|has|contains|->) [§@#] "));
    let is_plain = spans.len() > 1 && !line.has(pattern!("(?:if|when|each|every|not) "));
    spans.into_iter().map(pair).collect::<Option<_>>().filter(|_| is_plain)
}

struct Telling<'a> {
    sheet: &'a Sheet<'a>,
    subject: &'a Subject,
    line: Line,
    illustrates: bool,
}

impl Telling<'_> {
    /// Whether a word for `input` stands right before the literal at `at`, or else right after it.
    fn label(&self, at: usize, input: &Input) -> Option<bool> {
        let tokens = &self.line.tokens;
        let before = tokens[..at]
            .iter()
            .rev()
            .take(3)
            .take_while(|it| !it.is_literal() && !it.is_one_of(", and"))
            .find(|it| !it.is_one_of("of is was = rate : only"));
        let after = tokens.get(at + 1).is_some_and(|it| it.means(input));
        let is_unit_of_another = at >= 2 && tokens[at - 2].is_literal();
        if before.is_some_and(|it| it.means(input)) && !is_unit_of_another {
            Some(true)
        } else {
            after.then_some(false)
        }
    }

    fn read(&self, story: &mut Story) -> Option<(Point, Expected, bool)> {
        let (line, inputs) = (&self.line, &self.subject.inputs);
        let mut left: Vec<_> =
            (0..line.len()).filter(|&at| line.tokens[at].is_literal() && !line.tokens[at].is_used).collect();
        let (earlier, was_whole) = story.take().unwrap_or_default();
        let goes_on = !earlier.is_empty() && (!was_whole || line.has(pattern!("same ")));
        let result = self.result(&left);
        left.retain(|at| result.as_ref().is_none_or(|(place, _)| place != at));

        let (mut point, mut all_named) = (vec![None; inputs.len()], true);
        for (slot, input) in point.iter_mut().zip(inputs) {
            let labelled = left.iter().enumerate().find_map(|(nth, &at)| {
                Some((nth, self.label(at, input)?, value(self.sheet, &line.tokens[at], &input.ty)?))
            });
            if let Some((nth, is_named, value)) = labelled {
                (*slot, all_named) = (Some(value), all_named && is_named);
                left.remove(nth);
            } else if input.ty == Type::Boolean {
                *slot = Some(Value::Bool { value: crate::rules::flag(line, input).is_some_and(|(_, holds)| holds) });
            }
        }
        for (at, input) in inputs.iter().enumerate().filter(|(at, _)| point[*at].is_none()).collect::<Vec<_>>() {
            let fitting: Vec<_> = left
                .iter()
                .filter_map(|&place| Some((place, value(self.sheet, &line.tokens[place], &input.ty)?)))
                .collect();
            let wanted = (at..inputs.len())
                .filter(|&other| point[other].is_none() && inputs[other].ty.is_number() == input.ty.is_number())
                .count();
            // Values in order are trusted only if the sentence has no other reading.
            let is_plain = fitting.len() == wanted && (wanted == 1 || inputs.iter().all(|other| other.ty == input.ty));
            match fitting.into_iter().next().filter(|_| is_plain && !(goes_on && earlier[at].is_some())) {
                Some((place, value)) => {
                    (point[at], all_named) = (Some(value), false);
                    left.retain(|&other| other != place);
                }
                None if goes_on => point[at].clone_from(&earlier[at]),
                None => {}
            }
        }
        let is_exact = left.is_empty();
        // With its inputs in another sentence, a value has to be called the result.
        let is_carried = goes_on && !was_whole && self.subject.gives() != Some(&Type::Boolean);
        let result = result.filter(|(place, _)| is_exact && !is_carried || self.is_called_the_result(*place));
        *story = (self.illustrates && point.iter().all(Option::is_some)).then(|| (point.clone(), result.is_some()));
        let (point, (place, expected)) = (point.into_iter().collect::<Option<Point>>()?, result?);
        let is_stated =
            inputs.len() == 1 && is_exact && line.follows(place, 1, "gives returns takes yields becomes ->");
        Some((point, expected, self.illustrates || all_named || is_stated))
    }

    fn is_called_the_result(&self, place: usize) -> bool {
        let names = |token: &Token| {
            self.subject.words.contains(&stem(&token.word))
                || token.is_one_of("result answer returns expect bill total")
        };
        self.line.tokens[place.saturating_sub(3)..place].iter().any(names)
    }

    /// The last literal, if a verb leads to it and it is no input. Or, of a question, whether the sentence denies.
    fn result(&self, literals: &[usize]) -> Option<(usize, Expected)> {
        let line = &self.line;
        if self.subject.gives() == Some(&Type::Boolean) {
            let names = line.tokens.iter().any(|token| self.subject.words.contains(&stem(&token.word)));
            let denials = line.find(pattern!(r"(?:not|cannot|false|no|never|\w+n't|invalid|ineligible) ")).len();
            let answers = names || line.has(pattern!(r"(?:true|false|can|cannot|is not|isn't|does not) "));
            let is_single = denials < 2 && !literals.is_empty() && !line.has(pattern!("(?:but|because|since) "));
            return (answers && is_single)
                .then_some((line.len(), Expected::Value(Value::Bool { value: denials == 0 })));
        }
        let place = *literals.last()?;
        let token = &line.tokens[place];
        if literals.len() == 1 && self.illustrates && !line.follows(place, 3, "owes pays is returns gives") {
            return None;
        }
        let found = match self.subject.gives() {
            Some(ty) => value(self.sheet, token, ty)?,
            None => value(self.sheet, token, &Type::Double).or(self.sheet.literal(&token.raw, &Type::String, true))?,
        };
        let is_input = self.subject.inputs.iter().any(|input| {
            self.label(place, input) == Some(false) && !self.subject.words.iter().any(|word| input.words.contains(word))
        });
        let has_verb = line.follows(place, 4, GIVES)
            || self.illustrates && (line.follows(place, 1, "at expect buy get") || self.is_called_the_result(place))
            || line.follows(place, 1, "=");
        (has_verb && !is_input)
            .then(|| (place, self.sheet.expecting(found, line.follows(place, 2, "about approximately roughly"))))
    }
}
