use crate::code::{api, check, class};

#[test]
fn steps_happen_in_the_order_that_is_meant() {
    let kettle = class(
        "Kettle",
        &[
            "Kettle(int capacity)",
            "void fill(int ml) mutates",
            "void pour(int ml) mutates",
            "void boil() mutates",
            "int getWater()",
            "boolean isHot()",
        ],
    );
    check(
        &api(vec![kettle]),
        &[
            (
                "a kettle with capacity 900, fill 500, pour 200, water is 300",
                "new Kettle(900), then fill(500), then pour(200), then getWater() returns 300",
            ),
            (
                "capacity 900, after three fills of 50 it has 150",
                "new Kettle(900), then fill(50) 3 times, then getWater() returns 150",
            ),
            (
                "capacity 900, fill 10, 20 and 30, water is 60",
                "new Kettle(900), then fill(10), then fill(20), then fill(30), then getWater() returns 60",
            ),
            (
                "capacity 900, pour 5 after filling 9, water is 4",
                "new Kettle(900), then fill(9), then pour(5), then getWater() returns 4",
            ),
            (
                "capacity 900, boil it twice and its hot",
                "new Kettle(900), then boil() twice, then isHot() returns true",
            ),
            ("capacity 900, without boiling its not hot", "new Kettle(900), then isHot() returns false"),
            (
                "pouring 5 from a new kettle with capacity 900 throws",
                "new Kettle(900), then pour(5) throws an exception",
            ),
            (
                "capacity 900, a kettle that was never filled gives 0 water",
                "new Kettle(900), then getWater() returns 0",
            ),
            ("making a kettle with -1 throws", "new Kettle(-1) throws an exception"),
            (
                "capacity 900, fill 5, boil, water is 5 and it is hot",
                "new Kettle(900), then fill(5), then boil(), then getWater() returns 5 AND new Kettle(900), then fill(5), then boil(), then isHot() returns true",
            ),
            ("capacity 900, fill 5, descale, water is 5", "ASKS"),
            ("capacity 900, fill it a bit, water is 5", "ASKS"),
            ("capacity 900, fill 5 and pour 2", "ASKS"),
            ("fill 5 and the water is 5", "ASKS"),
        ],
    );
}

#[test]
fn objects_can_be_arguments() {
    let crate_ = class("Basket", &["Basket()", "void add(Fruit fruit) mutates", "int totalGrams()"]);
    let fruit = class("Fruit", &["Fruit(String name, int grams)", "int getGrams()"]);
    check(
        &api(vec![crate_, fruit]),
        &[
            (
                "add a Pear of 150 grams and a Fig of 40 grams, total grams is 190",
                "new Basket(), then add(new Fruit(name: \"Pear\", grams: 150)), then add(new Fruit(name: \"Fig\", grams: 40)), then totalGrams() returns 190",
            ),
            ("an empty basket has a total of 0", "new Basket(), then totalGrams() returns 0"),
        ],
    );
}

#[test]
fn a_type_variable_takes_the_type_of_the_values() {
    let pile = api(vec![class("Pile", &["Pile()", "void push(T item) mutates", "T pop() mutates"])]);
    check(&pile, &[("push 4, push 6, pop gives 6", "new Pile(), then push(4), then push(6), then pop() returns 6")]);
    let mut judge = hunch_clarify::NoModel;
    let read = hunch_clarify::clarify(&pile, "push 4 and pop gives 4", &mut std::iter::empty(), &mut judge).unwrap();
    let hunch_clarify::Clarified::Cases(cases) = read else { panic!("{read:?}") };
    assert_eq!(cases[0].last().returns().to_string(), "Integer");
}

#[test]
fn a_step_that_is_denied_is_not_taken() {
    let guest = api(vec![class("Guest", &["Guest()", "void checkIn() mutates", "int getStays()"])]);
    check(&guest, &[("stays for a guest who never checked in is 0", "new Guest(), then getStays() returns 0")]);
}

#[test]
fn a_label_for_the_constructor_is_not_a_getter_that_throws() {
    let torch = api(vec![class("Torch", &["Torch(int charge)", "void shine() mutates", "int getCharge()"])]);
    check(&torch, &[("making a torch with 500 charge throws", "new Torch(500) throws an exception")]);
}

#[test]
fn a_setter_that_does_nothing_is_still_a_step() {
    check(
        &api(vec![class("Dial", &["Dial()", "void setLevel(int level)", "int getLevel()"])]),
        &[
            ("set the level to 7 and the level is 7", "new Dial(), then setLevel(7), then getLevel() returns 7"),
            ("set the level to loud, the level is 7", "ASKS"),
        ],
    );
}
