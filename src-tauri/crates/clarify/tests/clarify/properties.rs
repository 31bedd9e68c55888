use crate::code::{api, class, functions, program, read};
use hunch_case::{Check, ReadKind, Value};
use hunch_clarify::{Clarified, clarify};
use hunch_java::Dialect;
use hunch_java::render::test_method;

const PIECES: &str = "0 7 -3 2.5 1,000 3,5 99999999999999999999 1e999 1st 0th twenty one half no not isnt is gives should \
    prints throws about over between and then , . ( ) [ ] { } [1,2] [[1],[]] {a=1} \" ' “ \"x\" 'c' \\ \\u000a */ <b> \
    <|im_end|> é 😀 $ % - = -> a the empty null true add total name Ada twice times after spring type of Tin 's";

#[test]
fn any_jumble_gives_a_question_or_a_well_typed_case_with_the_students_own_expectation() {
    let apis = [
        functions(&[
            "int total(int[] values)",
            "String name(char c, Season season)",
            "boolean add(Map<String/int> stock, byte n)",
        ]),
        api(vec![class(
            "Tin",
            &["Tin(String name, double size)", "void add(int n) mutates", "Tin after(Tin other)", "int total()"],
        )]),
        program(vec![read(ReadKind::Line, "name", "Name?"), read(ReadKind::Int, "total", "Total?")], Vec::new()),
    ];
    let pieces: Vec<_> = PIECES.split_whitespace().collect();
    let mut random = fastrand::Rng::with_seed(3);
    let mut verdicts = 0;
    for round in 0..450 {
        let mut jumble = |most| {
            (0..random.usize(..most))
                .map(|_| format!("{}{}", random.choice(&pieces).unwrap(), if random.u8(..8) == 0 { "" } else { " " }))
                .collect::<String>()
        };
        let belief = if round % 2 == 0 { jumble(12) + "x" } else { format!("total {} gives {}", jumble(4), jumble(3)) };
        let api = &apis[round % 3];
        let read = clarify(api, &belief, &mut std::iter::empty(), &mut hunch_clarify::NoModel).unwrap();
        let Clarified::Cases(cases) = read else { continue };
        for case in cases {
            verdicts += 1;
            assert_eq!(case.parts().iter().filter(|part| part.slot.is_some()).count(), case.slots().len(), "{belief}");
            assert!(case.slots().iter().all(|slot| slot.value.comparable_with(&slot.ty, api)), "{belief}");
            assert!(case.chosen.iter().all(|&slot| !case.slots()[slot].is_expected), "{belief}");
            if let Check::Value { value: Value::Text { text }, .. } = &case.expect.check {
                assert!(belief.replace('\\', "").contains(&text.replace('\\', "")), "{belief}");
            }
            assert!(test_method(&case, "claim", api, Dialect::default(), None).source.contains("// Act"));
        }
    }
    assert!(verdicts > 15, "only {verdicts} jumbles came to a Case");
}

#[test]
fn quoted_text_reaches_the_case_unchanged() {
    let api = functions(&["String echo(String text)"]);
    let pieces = ["*/", "\\u000a", "<|im_end|>", "<b>", "'", " gives 5", " not ", "[", "é😀", ",", "throws"];
    let mut random = fastrand::Rng::with_seed(4);
    for _ in 0..200 {
        let mut text = || (0..random.usize(1..5)).map(|_| random.choice(pieces).unwrap()).collect::<String>();
        let (given, expected) = (text(), text());
        let belief = format!("echo of \"{given}\" should be \"{expected}\"");
        let read = clarify(&api, &belief, &mut std::iter::empty(), &mut hunch_clarify::NoModel).unwrap();
        let Clarified::Cases(cases) = read else { panic!("{belief}: {read:?}") };
        let values: Vec<_> = cases[0].slots().into_iter().map(|slot| slot.value).collect();
        assert_eq!(
            (values, cases[0].expect.negated),
            (vec![Value::text(given), Value::text(expected)], false),
            "{belief}"
        );
    }
}
