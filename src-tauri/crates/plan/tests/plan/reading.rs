use crate::{check, done, homework, readings};
use hunch_plan::SheetSource;

#[test]
fn limits_give_cards_on_both_sides_and_hunch_does_the_arithmetic() {
    check(
        "",
        "Write `static double price(int age)`. Entry costs 9. Anyone under 18 pays half. Visitors aged 70 or over go free.",
        "price(17) returns 4.5\nprice(18) returns 9.0\nprice(69) returns 9.0\nprice(70) returns 0.0",
    );
    check(
        "",
        "`static int toll(int km)`\n\nThe first 10 km cost 3 per km, and each km after that costs 1. The toll is capped at 50.",
        "toll(10) returns 30\ntoll(11) returns 31\ntoll(30) returns 50\ntoll(31) returns 50",
    );
    check(
        "",
        "`static String band(int score)` returns \"gold\" for 90 or more, \"silver\" for 75 or more, and \"none\" otherwise.",
        "band(90) returns \"gold\"\nband(89) returns \"silver\"\nband(74) returns \"none\"",
    );
}

#[test]
fn what_is_forbidden_throws_and_what_is_allowed_does_not() {
    for rule in [
        "The size must be from 1 to 9, otherwise throw",
        "The size must be between 1 and 9 inclusive, or the method throws",
        "The size cannot be below 1 or above 9, so throw",
        "The size must be from 1 to 9. For any other size throw",
    ] {
        check(
            "",
            &format!("`static String draw(int size)`\n\n{rule} an IllegalArgumentException."),
            "draw(0) throws IllegalArgumentException\ndraw(10) throws IllegalArgumentException\ndraw(9) does not throw an exception",
        );
    }
}

#[test]
fn conditions_combine_as_the_sheet_says() {
    check(
        "",
        "`static boolean canHire(int age, int years)`\n\nA driver can hire only if all of the following hold:\n\n- they are at least 21 years old\n- `years` is 2 or more",
        "canHire(age: 20, years: 10) returns false\ncanHire(age: 21, years: 10) returns true",
    );
    check(
        "",
        "`static boolean mayEnter(int age, boolean withAdult)`\n\nChildren under 8 must be with an adult. Everybody else gets in.",
        "mayEnter(age: 7, withAdult: false) returns false\nmayEnter(age: 8, withAdult: false) returns true",
    );
}

#[test]
fn what_the_sheet_does_not_settle_is_asked() {
    check(
        "",
        "`static int fee(int age)`\n\nThose between 5 and 12 pay 2. Everyone else pays 6.",
        "fee(5) returns ?\nfee(6) returns 2",
    );
    check("", "`static int fee(int age)`\n\nThe fee is 7. Under 18 pays half.", "fee(17) returns ?\nfee(18) returns 7");
    check(
        "",
        "`static int fee(int hours)`\n\nStays of over 2 hours are priced by the sign. Maximum fee 14.",
        "fee(3) returns ?\n!fee(2) returns 14",
    );
    check(
        "",
        "`static double tax(int income)`\n\nIncome over 100 is taxed at 10%.\n\n`tax(300)` is 20.0.",
        "tax(100) returns 0.0\ntax(101) returns 0.1",
    );
    check(
        "",
        "`static int fee(int minutes)`\n\nThe fee is 2 for each hour. Over 600 minutes costs 30.",
        "fee(600) returns ?",
    );
    check(
        "",
        "`static int fine(int speed, int limit)`\n\n| km over the limit | fine |\n|---|---|\n| 5 to 14 | 60 |",
        "fine(speed: 10, limit: 10) returns ?",
    );
    check(
        "",
        "`static int vans(int boxes)`\n\nFor example, 30 boxes fill 2 and a bit. With nobody moving, no vans are needed.",
        "!vans(30) returns 0",
    );
    check(
        "",
        "`static int next(int n)`\n\nIf n is even, the result is half of n. Otherwise it is three times n. n is at least 1.",
        "next(14) returns ?\n!next(0)",
    );
    // The example shows that Hunch has missed something.
    check(
        "",
        "`static int fee(int age)`\n\nThe fee is 8. Under 18 pays half.\n\n`fee(10)` returns 5.",
        "fee(10) returns 5\nfee(17) returns ?",
    );
    check(
        "",
        "`static int fee(int age)`\n\nThis is due in week 12 and worth over 20 marks. Under 3 is free.",
        "fee(2) returns 0\n!fee(20\n!fee(21",
    );
}

#[test]
fn examples_are_read_from_code_tables_prose_and_sessions() {
    check(
        "",
        "`static int sum(int[] xs, int from)`\n\n```\nassertEquals(5, Task.sum(new int[] {1, 2, 3}, 1));\nsum({4}, 0) // 4\n```\n\n| xs | from | result |\n|---|---|---|\n| {7, 7} | 2 | 0 |",
        "sum(xs: [1, 2, 3], from: 1) returns 5\nsum(xs: [4], from: 0) returns 4\nsum(xs: [7, 7], from: 2) returns 0",
    );
    check("", "`static int cost(int grams)`\n\nFor example, a 250 g letter costs 90.", "cost(250) returns 90");
    check(
        "public static void main(String[] a) { System.out.print(\"Side: \"); int side = new Scanner(System.in).nextInt(); System.out.println(side); }",
        "The program prints an area. If the side is negative, print `No such square`.\n\n```\nSide: 3\nArea: 9\n```",
        "typing 3 prints \"Area: 9\"\ntyping -1 prints \"No such square\"\ntyping 0 does not print \"No such square\"",
    );
    check(
        "",
        "`public Task(int size)`\n\n`public void pour(int ml)`\n\n`public int getLevel()`\n\nThe level never goes above the size.\n\nFor example, make a jug of size 50 and pour 20. The level is then 20.",
        "new Task(50), then pour(20), then getLevel() returns 20",
    );
}

#[test]
fn javadoc_is_a_sheet_and_the_body_is_never_read() {
    let code = "/**\n * Returns 0 for fewer than 3 items, and 5 otherwise.\n * @throws IllegalArgumentException if items is negative\n */\nstatic int bonus(int items) { return 999; }";
    let found = readings(&done(homework(code).make(SheetSource::Javadoc)));
    for wanted in ["bonus(2) returns 0", "bonus(3) returns 5", "bonus(-1) throws IllegalArgumentException"] {
        assert!(found.contains(&wanted.into()), "{found:?}");
    }
}

#[test]
fn no_jumble_of_a_sheets_words_breaks_the_reader() {
    let words = "if when unless otherwise , . ; : ( ) ` \" - | \n \n\n under over between and or to from first next each per % half not must \
                 returns throws IllegalArgumentException age member name fee( 0 1 18 -3 2.5 1e9 99999999999 true free plus * / é 😀 {1,2} for example is";
    let (words, mut random): (Vec<_>, _) = (words.split(' ').collect(), fastrand::Rng::with_seed(6));
    let homework = homework(
        "static int fee(int age, boolean member, String name) { return 0; } static boolean isOk(int age) { return true; }",
    );
    let mut cards = 0;
    for _ in 0..150 {
        let jumble: Vec<_> = (0..random.usize(5..90)).filter_map(|_| random.choice(&words).copied()).collect();
        let sheet = format!("`{}` {}", if random.bool() { "fee" } else { "isOk" }, jumble.join(" "));
        let plan = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| homework.plan(&sheet)))
            .unwrap_or_else(|_| panic!("{sheet}"));
        cards += plan.cards.len();
    }
    assert!(cards > 150);
}

#[test]
fn a_limit_is_read_whole_or_not_at_all() {
    let sheet = |limit: &str| {
        format!(
            "# Tiles\n\n`static int tiles(int n, int width)` throws an IllegalArgumentException if n is over {limit}."
        )
    };
    for limit in ["10^6", "10⁶", "1 million", "1,000,000"] {
        check("", &sheet(limit), "tiles(n: 1000001, width: 10) throws IllegalArgumentException\n!tiles(n: 11,");
    }
    for limit in ["2*3*4", "2 times the width"] {
        check("", &sheet(limit), "!tiles(n: 3,\n!tiles(n: 235,");
    }
}

#[test]
fn the_usual_first_year_exercises_are_read() {
    for (sheet, wanted) in [
        (
            "`static boolean isLeap(int year)` finds leap years. A year is leap if it is divisible by 4, except years divisible by 100, unless they are divisible by 400.",
            "isLeap(1900) returns false\nisLeap(2000) returns true\nisLeap(29) returns false",
        ),
        (
            "`static char grade(int score)`\n\n- 70 and above is an A\n- Anything below 70 is a B",
            "grade(70) returns 'A'\ngrade(69) returns 'B'",
        ),
        (
            "`static int post(int kg)`\n\nUp to 2 kg costs 5. Over 2 kg and up to 9 kg costs 8. Anything heavier costs 20.",
            "post(2) returns 5\npost(3) returns 8\npost(10) returns 20",
        ),
        (
            "`static double pay(int hours, double rate)`\n\nHours over 40 are paid at 1.5 times the rate.",
            "pay(hours: 40, rate: 100.0) returns 4000.0\npay(hours: 41, rate: 100.0) returns 4150.0",
        ),
        (
            "`public Task(int balance)`\n\n`public void take(int amount)` subtracts the amount from the balance. It throws an IllegalStateException if the amount is more than the balance.\n\n`public int getBalance()`",
            "new Task(10), then take(3), then getBalance() returns 7\nnew Task(10), then take(10), then getBalance() returns 0",
        ),
    ] {
        check("", sheet, wanted);
    }
}

#[test]
fn examples_in_other_words_are_read_as_beliefs_and_descriptions_are_not() {
    check(
        "",
        "`static int prize(int ticket)`\n\n1. Ticket 300 wins 20.\n2. Ticket 45 wins 2.",
        "prize(300) returns 20\nprize(45) returns 2",
    );
    check(
        "",
        "`static boolean isKey(String word)`\n\n\"for\" / yes\n\"fro\" / no",
        "isKey(\"for\") returns true\nisKey(\"fro\") returns false",
    );
    check(
        "",
        "`static String name(int n)`\n\n`name(1)` is \"one\". A good answer fits in 15 lines, and you might like to try a `switch`.",
        "!name(15) returns \"",
    );
}

#[test]
fn values_in_order_are_an_example_only_if_the_words_lead_to_a_result() {
    check(
        "",
        "`static int cheapest(int[] prices)`\n\nGiven 152, 147, 160 the answer is 1. Given 158, 155, 151, 149 it is 3.",
        "cheapest([152, 147, 160]) returns 1\ncheapest([158, 155, 151, 149]) returns 3",
    );
    check(
        "",
        "`static int prize(int ticket)`\n\n`prize(1)` is 2.\n\nRoom 4 seats 30. Room 5 seats 60.",
        "!prize(4)\n!prize(5)",
    );
    check(
        "",
        "`static double fee(double amount, boolean accountHolder)`\n\nIllustration (a): 100.00, no account. Fee 3.00.",
        "fee(amount: 100.00, accountHolder: false) returns 3.00",
    );
}

#[test]
fn a_program_that_is_declared_by_its_main_is_planned() {
    check(
        "public static void main(String[] a) { Scanner in = new Scanner(System.in); while (in.nextInt() != -1) System.out.println(1); }",
        "Write `public static void main(String[] args)` to add numbers up.\n\nFor the input 4, 5, -1:\n\n```\nTotal: 9\n```",
        "typing 4, 5, -1 prints \"Total: 9\"",
    );
}

#[test]
fn a_sentence_is_not_stretched_beyond_what_it_says() {
    check(
        "",
        "`static String keep(String text, String letters)`\n\n`letters` come in any order. `keep(\"abc\", \"ca\")` is \"ac\".",
        "!keep(text: \"ca\"",
    );
    check(
        "",
        "`public Task()`\n\n`public void up()`\n\n`public int level()`\n\nOn a new dial, `up()` makes `level()` 7.",
        "!level() returns 7\n!new Task(), then level() returns 7",
    );
    check("", "`static int best(int[] bids)`\n\nWith nobody at all, return -1.", "!best([3, 1, 2]) returns -1");
    check(
        "",
        "`static int refund(int lateMinutes)`\n\nA delay of under two hours earns 0. Otherwise the refund is 40.",
        "refund(119) returns 0\nrefund(120) returns 40",
    );
}

#[test]
fn an_exception_or_a_description_gives_no_verdict() {
    check(
        "",
        "`static boolean maySail(int hours, boolean licensed)`\n\nThe hours must be 20 or more; however, for a licensed sailor 10 is enough.",
        "maySail(hours: 19, licensed: false) returns false\n!maySail(hours: 19, licensed: true) returns false",
    );
    check(
        "",
        "`static boolean isBusy(int hour)`\n\nThe hour is always a whole number from 0 to 23. `isBusy(9)` is true.",
        "!isBusy(24) returns false",
    );
    check(
        "",
        "`static String past(String verb)`\n\n`past(\"walk\")` is \"walked\". This will also produce \"goed\" and \"eated\".",
        "!past(\"eated\")\n!past(\"goed\")",
    );
}
