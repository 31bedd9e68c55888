use crate::{check, homework};

const LOUD: &str = "`static int loud(int[] levels)` counts the rooms that are above 70 dB.\n\n`loud({90, 10, 80})` is 2, and `loud({20, 75})` is 1.";

#[test]
fn a_list_is_tried_at_its_limit_with_the_strictness_of_the_words() {
    check("", LOUD, "loud([70, 70, 70]) returns 0\nloud([70, 10, 80]) returns 1");
    check("", &LOUD.replace("above", "at least"), "loud([70, 70, 70]) returns 3");
    check("", &format!("{LOUD}\n\nA room at exactly 70 counts too."), "!loud([70, 70, 70]) returns 0");
}

#[test]
fn a_reading_that_misses_an_example_gives_no_card() {
    check("", &LOUD.replace("is 2", "is 5"), "!loud([70,\n!loud([10,");
}

#[test]
fn a_further_rule_keeps_the_cards_to_the_examples_own_values() {
    check(
        "",
        &format!("{LOUD}\n\nIf a room is a workshop its level counts as half."),
        "loud([10, 80, 90]) returns 2\n!loud([70,",
    );
    check("", &format!("{LOUD}\n\nCounting stops at the first silent room."), "!loud([10, 80, 90])");
}

#[test]
fn runs_ties_and_means_are_worked_out() {
    check(
        "",
        "`static int spell(int[] hours)` gives the longest run of consecutive days with at least 8 hours of sun.\n\nFor {9, 9, 1, 12, 3} we expect 2. For {2, 10, 4} we expect 1.",
        "spell([1, 3, 9, 9, 12]) returns 3",
    );
    check(
        "",
        "`static int best(int[] scores)` returns the index of the highest score. In a tie the earliest wins.\n\n`best({3, 9, 5})` is 1 and `best({8, 2, 4})` is 0.",
        "best([3, 9, 9]) returns 1",
    );
    check(
        "",
        "`static double mean(int[] xs)` returns the average.\n\nWith 2, 8, 14 and 20 it is 11.0.",
        "mean([2, 8, 13, 20]) returns 10.75",
    );
}

#[test]
fn started_units_are_tried_where_they_end() {
    let sheet = "`static int hire(int minutes)`\n\nA bike costs 4, which covers the first 20 minutes. Each 15 minutes started after that adds 2.\n\n- 10 minutes costs 4\n- 22 minutes costs 6\n- 70 minutes costs 12";
    check("", sheet, "hire(35) returns 6\nhire(36) returns 8");
    check("", &format!("{sheet}\n\nEvery hire of over 200 minutes gets 7 back."), "!hire(35) returns 6");
}

#[test]
fn a_cap_that_could_be_on_either_of_two_amounts_is_not_guessed() {
    let sheet = "`static int bill(int gb)`\n\nThe plan costs 9 and includes 5 GB. Each GB begun beyond it is 2. Charges never exceed 30.\n\n`bill(3)` is 9, `bill(6)` is 11 and `bill(8)` is 15.";
    check("", sheet, "bill(7) returns 13\n!bill(22) returns 3");
}

#[test]
fn a_quantity_is_taken_to_its_limit_and_beyond() {
    let class = "`public Task(int coins)`\n\n`public boolean play(int games)` takes 3 coins a game, or returns false if there are too few.\n\n`public int getCoins()`\n\nStart with 30 and play 4 games, which leaves 18. Then play 7, which is refused.";
    check(
        "",
        class,
        "new Task(30), then play(10) returns true\nnew Task(30), then play(11), then getCoins() returns 30",
    );
    check(
        "",
        &class.replace("too few.", "too few. Playing over 5 at once earns 8 back."),
        "!new Task(30), then play(10)",
    );
}

#[test]
fn spare_spaces_and_capitals_are_put_into_the_examples() {
    check(
        "",
        "`static int words(String text)`\n\nThere may be several spaces between words. Capitals make no difference.\n\n\"a b\" has 2 words, \"Go\" has 1, and that is all.",
        "words(\"a  b\") returns 2\nwords(\"GO\") returns 1",
    );
}

#[test]
fn no_jumble_around_real_examples_breaks_the_fitting() {
    let words = "if , . ; \n\n above at least or more than mean both before ignore tie first second index run sum total highest dropped \
                 part whole free maximum minimum half per 0 1 -1 2 7 2.5 99999999999 {1,2} {} {5} limit add( ) 3 4 5 refused new holds";
    let (words, mut random): (Vec<_>, _) = (words.split(' ').collect(), fastrand::Rng::with_seed(8));
    let exercises = [
        ("static int f(int[] xs, int limit) { return 0; }", "`f({4, 9, 1}, 3)` is 2 and `f({6, 2}, 5)` is 1."),
        ("static int f(int limit, boolean free) { return 0; }", "`f(8, true)` is 2 and `f(15, false)` is 3."),
        (
            "int n; Task(int limit) {} void add(int k) { n += k; } int get() { return n; }",
            "With 9, add 2 gives 2, add 4 gives 6.",
        ),
    ];
    for (members, examples) in exercises {
        let (homework, mut cards) = (homework(members), 0);
        for _ in 0..50 {
            let jumble: Vec<_> = (0..random.usize(3..30)).filter_map(|_| random.choice(&words).copied()).collect();
            let sheet = format!("Write the class Task. {}\n\n{examples}", jumble.join(" "));
            let plan = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| homework.plan(&sheet)));
            cards += plan.unwrap_or_else(|_| panic!("{sheet}")).cards.len();
        }
        assert!(cards > 0, "{members}");
    }
}

#[test]
fn an_example_holds_up_to_the_nearest_limit() {
    let sheet = "`static boolean mayVote(int age, boolean listed)`\n\nMembers aged from 16 to 80 inclusive have a say, provided the secretary knows of them.\n\n`mayVote(40, true)` is true and `mayVote(40, false)` is false.";
    check("", sheet, "mayVote(age: 80, listed: true) returns true\nmayVote(age: 16, listed: true) returns true");
}
