use hunch_explain::replay_card;
use hunch_fixture::{job, project};
use hunch_workspace::Outcome::{Failed, Passed};

#[test]
fn the_faulty_line_of_another_file_comes_first_and_no_hint_gives_the_fix() {
    let till = "public class Till {
    static int total(int price, int count) {
        int sum = price * count;
        int off = Offers.discount(count);
        return sum - off;
    }
}";
    let offers = "class Offers {
    static int discount(int count) {
        if (count > 10) {
            return 5;
        }
        return 0;
    }
}";
    let fixture = project(&[("Till.java", till), ("Offers.java", offers)]);
    let cards = fixture.says(&[
        ("total(2, 10) == 15", Failed, ""),
        ("total(2, 9) == 18", Passed, ""),
        ("total(1, 11) == 6", Passed, ""),
    ]);
    let board = format!("{:?}", fixture.board());
    let found = replay_card(&fixture.target(), &cards[0], &job()).unwrap().suspects(&cards, &job()).unwrap();
    let first = &found.suspects[0];
    assert_eq!((&*first.file, first.line), ("Offers.java", 3), "{found:?}");
    assert!(first.why.starts_with("`count > 10` was `false`, so line 4 did not run."), "{}", first.why);
    assert!(
        found.hints[0].contains("`Offers.discount`")
            && !found.hints[0].contains("line")
            && found.hints[1].contains("line 3")
    );
    assert!(!format!("{found:?}").contains(">=") && found.faults.is_empty());
    assert_eq!(format!("{:?}", fixture.board()), board);

    let passing = replay_card(&fixture.target(), &cards[1], &job()).unwrap();
    assert!(passing.suspects(&cards, &job()).unwrap().suspects.is_empty());
}
