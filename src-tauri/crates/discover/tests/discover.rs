//! Discovery with the real JVM and no model.

use hunch_case::Case;
use hunch_discover::{CardState, Discovery, Game, GameCard, GuessOutcome, Guessed};
use hunch_fixture::{Fixture, class, done, job, project};
use hunch_model::{Models, Store};
use hunch_read::Interpreter;
use hunch_search::Search;
use hunch_workspace::{Outcome, Reply};

const GRADE: &str = "static char grade(int mark) {
  if (mark >= 90) return 'A';
  if (mark >= 50) return 'B';
  return 'F';
}";

fn discovery(code: &Fixture) -> Discovery<'_> {
    let folders = code.workspace.folders.clone();
    let models = Models::new(Store::new(folders.clone(), None), "no-host".into());
    let search = Search { models: models.clone(), folders };
    Discovery { workspace: &code.workspace, interpreter: Interpreter { models, memory: None }, search }
}

trait Play {
    fn game(&self) -> Game;
    fn guess(&self, case: Case) -> Guessed;
    fn revealed(&self, keep: bool) -> Game;
}

impl Play for Fixture {
    fn game(&self) -> Game {
        done(discovery(self).discover(&self.file, &mut |_| {}, &job()))
    }

    fn guess(&self, case: Case) -> Guessed {
        let answers = &mut std::iter::empty();
        discovery(self).guess_cases(self.target(), "a guess", vec![case], answers, &job()).unwrap().unwrap()
    }

    fn revealed(&self, keep: bool) -> Game {
        done(discovery(self).overview(&self.file, true, keep, &job()))
    }
}

fn readings(game: &Game) -> Vec<String> {
    let shown = game.cards.iter().filter_map(|card| card.card.as_ref());
    shown.map(|card| card.reading.iter().map(|part| part.text.as_str()).collect()).collect()
}

#[track_caller]
fn assert_has(game: &Game, wanted: &[&str]) {
    let readings = readings(game);
    for text in wanted {
        assert!(readings.iter().any(|reading| reading.contains(text)), "no {text} in {readings:#?}");
    }
}

#[test]
fn a_guess_uncovers_the_card_for_its_path_whatever_its_numbers() {
    let code = class(GRADE);
    let grade = |mark, letter| code.guess(code.steps().call("grade", &[mark]).is(letter));
    assert_eq!(code.game().total, 5);

    let wrong = grade("97", "B");
    assert_eq!((wrong.outcome, wrong.game.found), (GuessOutcome::Wrong, 0));
    assert!(wrong.message.contains("'A'"), "{}", wrong.message);

    let right = grade("97", "A");
    assert_eq!((right.outcome, right.game.found), (GuessOutcome::Found, 1));
    assert!(right.game.coverage.unwrap().branch < right.game.full_branch);
    assert_eq!(grade("1234", "A").outcome, GuessOutcome::AlreadyFound);
    assert_eq!(grade("90", "A").game.found, 2);
    assert_eq!(grade("50", "B").game.found, 4, "a boundary also uncovers the plain card of its path");
    assert_eq!(grade("-3", "F").game.found, 5);
    assert_eq!(discovery(&code).uncovered_cards(&code.target(), &job()).unwrap().len(), 5);
}

#[test]
fn hidden_cards_give_nothing_away_until_they_are_given_up() {
    let code = class(GRADE);
    let mut updates = Vec::new();
    let game = done(discovery(&code).discover(&code.file, &mut |game| updates.push(game), &job()));
    assert!(!updates.is_empty());
    assert!(!serde_json::to_string(&(&updates, &game)).unwrap().replace("grade(int mark)", "").contains("grade"));
    done(discovery(&code).discover(&code.file, &mut |_| panic!("searched again"), &job()));

    let id = &game.cards[0].id;
    assert!(discovery(&code).keep(&code.file, Some(id), &job()).is_err());
    let [first, _, _, hinted] = [(); 4].map(|()| done(discovery(&code).hint(&code.file, id, &job())));
    assert_eq!(first.cards[0].hints.len(), 1);
    let GameCard { hints, more_hints: false, card: None, .. } = &hinted.cards[0] else { panic!("{hinted:?}") };
    assert!(hints.len() == 2 && hints[0].contains("line") && hints[1].contains("`mark`"));
    assert!(
        hinted
            .cards
            .iter()
            .all(|card| card.method.as_ref().is_some_and(|method| method.ends_with(".grade(int mark)`")))
    );

    let given_up = done(discovery(&code).give_up(&code.file, id, &job()));
    assert_eq!((given_up.cards[0].state, given_up.found, readings(&given_up).len()), (CardState::Revealed, 0, 1));
    assert!(done(discovery(&code).keep(&code.file, None, &job())).cards[0].kept);
    assert!(readings(&done(discovery(&code).new_game(&code.file, &job()))).is_empty());
    assert_eq!(code.board().cards.len(), 1);
}

#[test]
fn a_right_guess_at_a_case_with_no_card_earns_one_bonus() {
    let code = class("static int length(String text) { return text.length(); }");
    let guess = || code.guess(code.steps().call("length", &["null"]).throws(None, None));
    let first = guess();
    assert_eq!((first.outcome, first.game.cards.last().unwrap().state), (GuessOutcome::Bonus, CardState::Bonus));
    assert_eq!(guess().outcome, GuessOutcome::AlreadyFound);
}

#[test]
fn what_still_holds_is_kept_when_the_code_changes() {
    let code = class(GRADE);
    code.guess(code.steps().call("grade", &["97"]).is("A"));
    code.guess(code.steps().call("grade", &["70"]).is("B"));
    code.edit("A.java", "return 'B';", "\n return 'C';");
    let changed = code.game();
    assert_eq!(changed.found, 1);
    assert!(changed.note.unwrap().contains("no longer true"));
    code.edit("A.java", "'C'", "'B'");
    assert_eq!(code.game().found, 2);
}

#[test]
fn cards_for_objects_and_programs_pass_outside_hunch() {
    let till = "import java.util.*; public class Till {
      private static int made; private int cents; private Offer offer;
      Till() { made++; }
      static int made() { return made; }
      void add(int price) { if (price < 0) throw new IllegalArgumentException(); cents += price; }
      void use(Offer offer) { this.offer = offer; }
      int total() { return offer == null ? cents : offer.apply(cents); }
      static void clear(int[] prices) { for (int i = 0; i < prices.length; i++) prices[i] = 0; }
      public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print(\"Code word? \");
        System.out.println(in.nextLine().equals(\"sesame\") ? \"Till open\" : \"Till locked\");
      }
    }";
    let code = project(&[
        ("Till.java", till),
        ("Offer.java", "interface Offer { int apply(int cents); }"),
        ("Half.java", "class Half implements Offer { public int apply(int cents) { return cents / 2; } }"),
    ]);
    let game = code.revealed(true);
    assert_has(&game, &["Half", "IllegalArgumentException", "sesame", "Till locked", "clear"]);
    assert_eq!(game.full_branch, 1.0);
    assert!(game.cards.iter().all(|card| card.card.as_ref().unwrap().verdict.outcome == Outcome::Passed));
    let outside = code.outside_hunch(25);
    assert!(outside.len() == game.total && outside.values().all(|&outcome| outcome == "passed"), "{outside:?}");
    assert_eq!(code.game().found, 0, "a look at the cards is no move in the game");
}

#[test]
fn a_regular_expression_is_met_without_a_model() {
    let code = class(r#"static int code(String text) { return text.matches("^(ID|no)-\\d{3}[A-Z]+$") ? 1 : 0; }"#);
    assert_has(&code.revealed(false), &["ID-111A"]);
}

#[test]
fn endless_loops_and_stack_overflows_are_cards_to_uncover() {
    let code = class(
        "static int gcd(int a, int b) { return b == 0 ? a : gcd(a % b, b); }
         static int steps(int n) { int count = 0; while (n != 0) { n -= n > 0 ? 2 : 0; count++; } return count; }",
    );
    let note = code.game().note.unwrap();
    assert!(note.contains("`gcd` overflows the stack") && note.contains("`steps` never finishes"), "{note}");

    let gcd = || code.steps().call("gcd", &["12", "18"]);
    assert_eq!(code.guess(gcd().is("6")).outcome, GuessOutcome::Wrong);
    assert_eq!(code.guess(gcd().throws(None, None)).outcome, GuessOutcome::Found);
    let endless = code.guess(code.steps().call("steps", &["7"]).is("4"));
    assert_eq!((endless.outcome, endless.game.found), (GuessOutcome::Found, 2));
    assert_eq!((endless.card.verdict.outcome, endless.card.verdict.line), (Outcome::Stopped, Some(3)));

    assert_has(&done(discovery(&code).keep(&code.file, None, &job())), &["StackOverflowError"]);
    let mut outside: Vec<_> = code.outside_hunch(25).into_values().collect();
    outside.sort();
    assert_eq!(outside, ["passed", "skipped"]);
}

#[test]
fn cards_show_what_identity_does_to_real_text() {
    let game = class("static boolean quits(String word) { return word == \"quit\"; }").revealed(false);
    assert!(
        !readings(&game).is_empty() && readings(&game).iter().all(|reading| reading.ends_with("false")),
        "{game:?}"
    );
}

#[test]
fn awkward_code_gets_a_partial_set_or_a_message() {
    let game = class(
        "static int one() { return 1; }
         static void launch() throws Exception { new ProcessBuilder(\"java\").start(); }
         static int roll() { return new Random().nextInt(6); }",
    )
    .revealed(false);
    assert!(!readings(&game).is_empty() && readings(&game).iter().all(|reading| reading.contains("one")));
    assert!(game.note.is_some_and(|note| note.contains("`launch`") && note.contains("`roll`")));

    let empty = project(&[("A.java", "interface A { int size(); }")]).game();
    assert!(empty.cards.is_empty() && empty.note.unwrap().contains("no method"));

    let broken = class("int oops() { return; }");
    assert!(matches!(discovery(&broken).discover("A.java", &mut |_| {}, &job()), Ok(Reply::CodeError { .. })));
}

#[test]
fn a_running_maximum_that_starts_at_the_lowest_int_gets_cards() {
    let members = "int top = Integer.MIN_VALUE;
        void see(int n) { if (n > top) top = n; }
        int top() { return top; }";
    assert_has(&class(members).revealed(false), &["see("]);
}
