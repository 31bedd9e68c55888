//! Every shape that the notation can say: its test compiles, its card is clear, and plain JUnit agrees.

use hunch_fixture::*;
use hunch_workspace::Outcome::{Failed, Passed, Stopped};

const RELATIONS: &[Row] = &[
    ("add(2, 3) == add(3, 2)", Passed, "got 5, as you expected"),
    ("add(2, 3) == twice(3)", Failed, "expected 8 (from `twice(3)`), got 5"),
    ("add(2, 3) != twice(3)", Passed, ""),
    ("add(2, 3) between half(4) and twice(2)", Failed, "from 2 (from `half(4)`) to 4 (from `twice(2)`), got 5"),
    ("half(4) + half(6) == 5", Passed, ""),
    ("near(4) == half(8)", Failed, "expected 4 (from `half(8)`), got 5"),
    ("tenth(3) == tenth(1) + tenth(2)", Passed, ""),
    ("power(70) == power(70)", Passed, ""),
    ("power(3) == twice(4)", Passed, ""),
    ("square(5) == 25", Passed, ""),
    ("square(5) == twice(12)", Failed, "got 25"),
    ("reverse(reverse(\"ab\")) == \"ab\"", Passed, ""),
    ("line(2) == line(2)", Passed, ""),
    ("powers(3) contains twice(2)", Passed, ""),
    ("powers(3) lacks twice(2)", Failed, "got [1, 2, 4]"),
    ("each(2) contains 2", Passed, ""),
    ("len(powers(3)) == 3", Passed, ""),
    ("powers(3)[2] == powers(4)[2]", Passed, ""),
    ("most([1, 3]) == most([3, 2])", Passed, ""),
    ("a = [3, 1]; b = copy(a); sort(a); a != b", Passed, ""),
    ("a = [1, 2, 3]; rotate(rotate(a)) == a", Failed, "expected [1, 2, 3] (from `items`), got [3, 1, 2]"),
    ("half(4) + 1 works", Passed, "it threw nothing"),
];

const OVERLOADS: &[Row] = &[
    ("kind(7) == \"int\"", Passed, ""),
    ("kind('7') == \"char\"", Passed, ""),
    ("kind(7L) == \"long\"", Passed, ""),
    ("kind(2.5f) == \"float\"", Passed, ""),
    ("kind(7.0) == \"double\"", Passed, ""),
    ("sum(16777216.0, 1.0) == 16777216.0", Failed, "got 1.6777217E7"),
];

const WRAPPERS_AND_LAMBDAS: &[Row] = &[
    ("firstEven([1, 4]) == 4", Passed, ""),
    ("firstEven([1, 3]) == null", Passed, "got an empty Optional, as you expected"),
    ("firstEven([1, 3]) > 0", Failed, "expected more than 0, got an empty Optional"),
    ("firstEven([1]) == firstEven([3])", Passed, ""),
    ("firstEven([1]) != half(2)", Passed, ""),
    ("average([2, 4]) == 3", Passed, ""),
    ("average([]) == 0", Failed, "expected 0, got an empty Optional"),
    ("average([2, 4]) == average([3])", Passed, ""),
    ("upTo(3) == [1, 2, 3]", Passed, ""),
    ("len(upTo(3)) == 4", Failed, "expected 4, got 3"),
    ("digits(\"12\") == [1, 2]", Passed, ""),
    ("orZero(5) == 5", Passed, ""),
    ("apply(x -> x * x / 2, 3) == 4", Passed, ""),
    ("scaled(x -> 2) == 2", Passed, ""),
    ("meets(x -> x == \"a\") == meets(x -> len(x) > 0)", Passed, ""),
    ("map([1, 2], x -> x > 1) == [false, true]", Passed, ""),
];

const OBJECTS: &[Row] = &[
    ("diagonal(3).getX() == 3", Passed, ""),
    ("diagonal(3) == Spot(3, 4)", Failed, "expected 4, got 3"),
    ("Spot(-1, 0).area() throws IllegalArgumentException \"edge\"", Passed, "saying \"Left of the edge\""),
    ("a = Purse(); b = Purse(); a.add(2); b.add(1); a.count() > b.count()", Passed, ""),
    ("a = Purse(); a.add(2); a.spend(5) throws; a.count() == 2", Passed, ""),
    ("a = Purse(); a.add(2); a.spend(5) throws; a.count() == 0", Failed, "expected 0, got 2"),
    ("a = Purse(); a.add(2); a.spend(5) throws; a.spend(1) throws", Failed, "but nothing was thrown"),
    ("a = Pile(); len(a.labels()[0]) == 3", Passed, ""),
    ("a = Pile(); a.push(1); a.swap(2) == 1", Passed, ""),
    ("for x in 1..5: a = Pile(); a.push(x * x); a.pop() == x * x", Passed, "held for all 5 values"),
];

const RULES: &[Row] = &[
    ("for x in int: twice(x) == x * 2", Failed, "not so for n = 3: expected 6 (from `n * 2`), got 8"),
    ("for x in 4..29: twice(x) == x * 2", Passed, "held for all 26 values"),
    ("for x in int if x != 3: twice(x) == x * 2", Passed, "held for the 399 values tried"),
    ("for x in 1..9 if x > 9: twice(x) == 0", Stopped, "Nothing was checked"),
    ("for x in 1..9 if x > 5: half(x) works", Passed, "held for all 4 values"),
    (
        "for x in 0..9: half(x) == x / 2",
        Failed,
        "not so for n = 1: expected 0.5 (from `n / 2`), got 0 | The result's type",
    ),
    ("for x in 1..2000: cube(x) + 1 == x * x * x + 1", Failed, "not so for n = 1291"),
    ("for x in 1..100000: triangle(x) == x * (x + 1) / 2", Passed, "values tried"),
    ("for x in int, y in int: add(x, y) == add(y, x)", Passed, "held for the 1,936 combinations tried"),
    ("for x in 1..60, y in 1..2: add(x, y) > x", Passed, "held for all 120 combinations"),
    ("for x in double: tenth(x) * 10 == x", Passed, "values tried"),
    ("for x in String: reverse(reverse(x)) == x", Passed, "held for the 300 values tried"),
    ("for x in String: tidy(x) == x", Failed, "not so for text = \" \""),
    ("for x in [\"a\", \"bb\"]: len(reverse(x)) == len(x)", Passed, "held for all 2 values"),
    ("for x in Size if x != SMALL: price(x) == 2", Failed, "not so for size = LARGE: expected 2, got 3"),
    ("for x in int[] if x != []: sort(x); x[0] <= x[len(x) - 1]", Passed, "held for the 299 values tried"),
    ("for x in int[]: rotate(x) == x", Failed, "not so for all = [0, 1]: expected [0, 1] (from `all`), got [1, 0]"),
    ("for x in int[], y in 1..2 if x == [0]: bump(x, y) == y", Passed, "held for the 2 combinations tried"),
    ("for x in List<Integer>: total(x) >= 0", Failed, "not so for all = [-1]"),
    ("for x in [[1], [2, 3]]: total(x) > 0", Passed, "held for all 2 values"),
    ("for x in -3..3: Spot(x, 0) throws", Failed, "not so for x = 0: expected an exception"),
];

const STATIC_FIELDS_AND_CHANCE: &[Row] = &[
    ("for x in 1..9: visit(x) == x", Passed, "held for all 9 values"),
    ("for x in 1..9: visit(x); visit(1) == x * 2", Failed, "not so for more = 2: expected 4 (from `more * 2`), got 3"),
    ("for x in Size: visitFor(x) == 1", Passed, "held for all 2 values"),
    ("for x in 4..9: run(4, x); prints \"cheapest\" = x", Passed, "held for all 6 values"),
    ("secret() == 0", Failed, "got 1 | The result varies"),
    ("for x in 1..2: Game.lives() > x", Passed, "held for all 2 values"),
    ("roll(6) between 1 and 6", Failed, "got 0 | The result varies"),
    ("for x in 1..3: roll(x) < x", Passed, "held in each of"),
];

const OUTPUT_AND_FILES: &[Row] = &[
    ("run(4, 9); prints \"cheapest\" = 4", Failed, "4 beside \"cheapest\", but it printed \"The cheapest is 9\""),
    ("run(4, 9); prints \"cheapest\" = 9", Passed, "it printed 9 beside \"cheapest\""),
    ("run(4, 9); prints \"cheapest\" < 5", Failed, "expected less than 5, got 9"),
    ("greet(\"Bo\"); prints exactly \"Hello, Bo!\"", Failed, "\"Hello,·Bo!\", but it printed \"hello··Bo\""),
    ("greet(\"Bo\"); prints line \"hello  Bo\"", Passed, ""),
    ("half(shout(4)); prints \"Hey 4\"", Passed, ""),
    ("for x in String: greet(x); prints x", Passed, "held for the 300 values tried"),
    ("for x in 1..9: bill(x); prints \"Cost\" = x * 1.1", Passed, "held for all 9 values"),
    ("for x in 1..9: bill(x); prints x * 1.2", Failed, "not so for items = 1: expected it to print 1.2"),
    ("for x in 1..9: a = Purse(); a.add(x); a.show(); prints exactly \"Coins: \" + x", Passed, "held for all 9"),
    ("file(\"in/a.txt\") = \"1\\n2\"; lines(\"in/a.txt\") == 2", Passed, ""),
    ("log(\"a\"); log(\"b\"); file(\"log.txt\") == \"a\\nb\\n\"", Passed, ""),
    ("log(\"a\"); file(\"log.txt\") contains \"b\"", Failed, "got \"a\""),
    ("log(\"a\"); file(\"other.txt\") == \"a\"", Failed, "there is no file \"other.txt\""),
    ("for x in [\"a\", \"b\"]: log(x); file(\"log.txt\") == x", Passed, "held for all 2 values"),
];

fn check(junit: u32, release: u32) {
    let fixture =
        project(&[("src/main/java/lab/Lab.java", include_str!("Lab.java")), ("pom.xml", &pom(junit, release))]);
    let rows = [RELATIONS, OVERLOADS, WRAPPERS_AND_LAMBDAS, OBJECTS, RULES, STATIC_FIELDS_AND_CHANCE, OUTPUT_AND_FILES];
    let cards = fixture.says(&rows.concat());
    fixture.agrees_outside_hunch(&cards, release);
    let rules = cards.iter().filter(|card| card.case.as_ref().is_some_and(|case| !case.every.is_empty()));
    assert_eq!(rules.filter(|card| card.instead.is_some()).count(), 0, "no one result can take a rule's place");
}

#[test]
fn junit_5_on_java_21() {
    check(5, 21);
}

#[test]
fn junit_4_on_java_8() {
    check(4, 8);
}

#[test]
fn records_are_compared_by_their_values() {
    let fixture = class("record Pair(int a, String b) {} static Pair of(int a) { return new Pair(a, \"x\"); }");
    let cards = fixture.says(&[
        ("of(1) == Pair(1, \"x\")", Passed, ""),
        ("of(1) == of(2)", Failed, "Pair[a=1, b=x]"),
        ("of(1).b() == \"x\"", Passed, ""),
        ("of(1) == Pair(1, \"y\")", Failed, ""),
    ]);
    assert!(cards[3].verdict.notes.is_empty(), "a record has `equals`");
}
