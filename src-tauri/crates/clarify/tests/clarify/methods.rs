use crate::code::{check, functions};

#[test]
fn numbers_are_read_as_people_write_them() {
    check(
        &functions(&["double halve(double n)"]),
        &[
            ("nine gives four point five", "halve(9) returns 4.5"),
            ("minus twenty-two should give -11", "halve(-22) returns -11"),
            ("£1,500 comes to £750.00", "halve(1500) returns 750.00"),
            ("2 million gives 1e6", "halve(2000000) returns 1e6"),
            ("not 100% sure but 8 shoud retrun 4, not 5", "halve(8) returns 4"),
            ("a negative number gives a negative number", "halve(-5) returns less than 0"),
            ("3,5 gives 1,75", "ASKS"),
        ],
    );
}

#[test]
fn every_kind_of_expectation() {
    check(
        &functions(&["double root(int n)"]),
        &[
            ("2 is roughly 1.41", "root(2) returns about 1.41"),
            ("2 is 1.41 a side roughly", "root(2) returns about 1.41"),
            ("90 gives more than 9", "root(90) returns more than 9"),
            ("90 should be no more than 10", "root(90) returns at most 10"),
            ("90 gives 9 or more", "root(90) returns at least 9"),
            ("root of 50 is between 7 and 8", "root(50) returns from 7 to 8"),
            ("i dont think 9 gives 4", "root(9) does not return 4"),
            ("expect 3 for 9", "root(9) returns 3"),
            ("-4 blows up", "root(-4) throws an exception"),
            ("-4 throws an ilegal argument exception", "root(-4) throws IllegalArgumentException"),
            ("0 shouldnt crash", "root(0) does not throw an exception"),
            ("4 gives 2 and 25 gives 5", "root(4) returns 2 AND root(25) returns 5"),
            ("the root is positive for every number from 1 to 20", "ASKS"),
            ("400 gives a multiple of 10", "ASKS"),
            ("10000 gives a 3 digit number", "ASKS"),
            ("9 gives more than 4 does", "ASKS"),
            ("root(16) is twice root(4)", "ASKS"),
        ],
    );
}

#[test]
fn a_claim_can_be_true_or_false_without_saying_so() {
    check(
        &functions(&[
            "boolean isEven(int n)",
            "boolean isValidTag(String tag)",
            "boolean isPowerOfTwo(int n)",
            "String toBinary(int n)",
        ]),
        &[
            ("14 is even", "isEven(14) returns true"),
            ("14 is odd", "isEven(14) returns false"),
            ("15 isnt odd", "isEven(15) returns true"),
            ("x9 is an invalid tag", "isValidTag(\"x9\") returns false"),
            ("12 is not a power of two", "isPowerOfTwo(12) returns false"),
            ("6 is even but 7 isnt", "isEven(6) returns true AND isEven(7) returns false"),
            ("isEven 14", "ASKS"),
            ("the tag checker needs work", "ASKS"),
        ],
    );
}

#[test]
fn names_beside_values_beat_their_order() {
    check(
        &functions(&[
            "double fare(double distance, int passengers, boolean luggage)",
            "double milesToYards(double m)",
            "double yardsToMiles(double y)",
        ]),
        &[
            (
                "3 passengers, distance 12, no luggage, fare is 30",
                "fare(distance: 12, passengers: 3, luggage: false) returns 30",
            ),
            ("fare(12, 3, true) == 31", "fare(distance: 12, passengers: 3, luggage: true) returns 31"),
            ("3520 yards is 2 miles", "yardsToMiles(3520) returns 2"),
            ("there are 1760 yards in 1 mile, says milesToYards", "milesToYards(1) returns 1760"),
        ],
    );
}

#[test]
fn text_needs_no_quotes() {
    check(
        &functions(&["String shout(String text)", "int countChar(String text, char c)", "char band(int score)"]),
        &[
            ("shouting good dog gives GOOD DOG", "shout(\"good dog\") returns \"GOOD DOG\""),
            ("shout of “it's” is ‘IT’", "shout(\"it's\") returns \"IT\""),
            ("shout turns an empty string into \"!\"", "shout(\"\") returns \"!\""),
            ("count the p in pepper and you get 3", "countChar(text: \"pepper\", c: 'p') returns 3"),
            ("a score of 91 is an A", "band(91) returns 'A'"),
            ("a score of 99 is an A+", "ASKS"),
        ],
    );
}

#[test]
fn collections_in_brackets_or_spelt_out() {
    check(
        &functions(&[
            "int lowest(int[] temps)",
            "void negate(int[] values) changes",
            "int trace(int[][] grid)",
            "List<String> longOnes(List<String> words)",
            "Map<char/int> tally(String text)",
            "String leader(Map<String/int> points)",
        ]),
        &[
            ("the smallest of 4, -2 and 9 is -2", "lowest([4, -2, 9]) returns -2"),
            ("lowest of 300,200,100 is 100", "lowest([300, 200, 100]) returns 100"),
            ("of the three numbers 7 8 9 the lowest is 7", "lowest([7, 8, 9]) returns 7"),
            ("lowest of an empty array throws", "lowest([]) throws an exception"),
            ("negate makes {1, -2} into {-1, 2}", "negate([1, -2]) leaves values as [-1, 2]"),
            ("trace of [[1,2],[3,4]] is 5", "trace([[1, 2], [3, 4]]) returns 5"),
            ("longOnes of [ox, walrus] has size 1", "longOnes([\"ox\", \"walrus\"]) returns a list whose size is 1"),
            ("in the tally of \"eel\", e is 2", "tally(\"eel\") returns a map in which 'e' is 2"),
            ("with Ivo=3 and Pia=8 the leader is Pia", "leader({\"Ivo\"=3, \"Pia\"=8}) returns \"Pia\""),
        ],
    );
}

#[test]
fn a_value_in_another_unit_is_not_taken_as_it_stands() {
    check(
        &functions(&["double pace(double distanceKm, int minutes)"]),
        &[
            ("5km in 30 minutes is 6", "pace(distanceKm: 5, minutes: 30) returns 6"),
            ("800 metres in 4 minutes is 5", "ASKS"),
        ],
    );
}

#[test]
fn a_word_is_not_both_the_name_and_the_value_or_the_wrong_side_of_a_verb() {
    check(
        &functions(&["int vowels(String text)", "int odds(Season chaser, Season chased)"]),
        &[
            ("vowels should be 3", "ASKS"),
            ("spring chasing autumn has odds of 2", "odds(chaser: SPRING, chased: AUTUMN) returns 2"),
        ],
    );
}

#[test]
fn enums_and_overloads() {
    check(
        &functions(&["Season after(Season season)", "int join(int a, int b)", "double join(double a, double b)"]),
        &[
            ("after spring comes high summer", "after(SPRING) returns HIGH_SUMMER"),
            ("join 1 and 2 gives 12", "join(a: 1, b: 2) returns 12"),
            ("join 1.5 and 2 gives 3", "join(a: 1.5, b: 2) returns 3"),
        ],
    );
}
