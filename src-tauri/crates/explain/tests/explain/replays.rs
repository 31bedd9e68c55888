use crate::support::{explain, explain_in, last_moment, listed};
use hunch_explain::{Replays, replay_card, replay_program};
use hunch_fixture::{class, job, project};
use hunch_language::{ObjectKind, StepKind};
use hunch_workspace::HELD_BACK;

const SUM: &str = "static int sum(int n) {
    int sum = 0;
    for (int i = 1; i <= n; i++) {
        sum += twice(i);
        System.out.println(sum);
    }
    return sum;
}
static int twice(int x) { return 2 * x; }";

#[test]
fn each_step_has_its_line_its_stack_and_what_changed() {
    let explanation = explain(SUM, "sum(2) == 6");
    let replay = explanation.replay();
    let lines: Vec<_> = replay.steps.iter().map(|step| step.line).collect();
    assert_eq!(lines, [2, 3, 4, 5, 10, 10, 5, 6, 4, 5, 10, 10, 5, 6, 4, 8]);
    assert!(!replay.failed && replay.gap.is_none() && replay.notes.is_empty());
    assert_eq!((replay.steps[4].kind, replay.steps[5].kind), (StepKind::Call, StepKind::Return));

    let inside = explanation.moment(5).unwrap();
    assert_eq!(
        inside.frames.iter().map(|frame| (&*frame.name, frame.line)).collect::<Vec<_>>(),
        [("A.twice", 10), ("A.sum", 5)]
    );
    assert_eq!(listed(&inside.frames[0].variables), "x=1 *returns=2");
    let after = explanation.moment(6).unwrap();
    assert_eq!((&*listed(&after.frames[0].variables), &*after.caption), ("n=2 *sum=2 i=1", "`sum` became `2`."));
    assert_eq!((after.output, explanation.moment(7).unwrap().output), (0, 1));
    assert_eq!(listed(&last_moment(&explanation).frames[0].variables), "n=2 sum=6 *returns=6");
    assert!(explanation.moment(lines.len()).is_err());
}

#[test]
fn a_loop_is_a_table_with_a_row_for_each_round() {
    let explanation = explain(SUM, "sum(3) == 12");
    let table = explanation.rounds(5).unwrap().unwrap();
    assert_eq!((table.line, table.columns.join(" ")), (4, "sum i".into()));
    let rows = table
        .rows
        .iter()
        .map(|row| format!("{}: {} {} {}", row.round, row.cells[0].text, row.cells[1].text, row.printed.trim()));
    assert_eq!(rows.collect::<Vec<_>>(), ["1: 2 1 2", "2: 6 2 6", "3: 12 3 12"]);
    assert!(explanation.rounds(1).unwrap().is_none());
}

#[test]
fn a_variable_lasts_as_long_as_the_block_that_declares_it() {
    let members = "static int f(int n) { int fee; if (n > 0) { int extra = 1; fee = n + extra; } else { fee = 0; } n++; return 0; }";
    assert_eq!(listed(&last_moment(&explain(members, "f(1) == 0")).frames[0].variables), "n=2 fee=2 *returns=0");
}

#[test]
fn arrays_lists_maps_and_objects_keep_their_identity() {
    let explanation = explain(
        "static int made; int size = 1;
        static int go() {
            int[] a = {3, 1}; int[] same = a; Arrays.sort(same);
            List<A> list = new ArrayList<>(); list.add(new A()); list.get(0).size = 7; made++;
            Map<String, int[]> map = new HashMap<>(); map.put(\"k\", a);
            Set<String> set = new TreeSet<>(List.of(\"x\", \"y\")); Iterator<String> each = set.iterator(); each.next(); each.remove();
            return 0;
        }",
        "go() == 0",
    );
    let moment = last_moment(&explanation);
    let object = |name: &str| {
        let id = moment.frames[0].variables.iter().find(|slot| slot.name == name).unwrap().value.object;
        moment.objects.iter().find(|object| Some(object.id) == id).unwrap()
    };
    assert_eq!((object("a").id, &*listed(&object("a").slots)), (object("same").id, "0=1 1=3"));
    assert_eq!((object("map").kind, object("map").slots[0].value.object), (ObjectKind::Map, Some(object("a").id)));
    assert_eq!(explanation.in_words(&moment.frames[0].variables[2].value, moment.step), "[A(size = 7)]");
    assert_eq!((&*listed(&object("set").slots), &*listed(&moment.statics)), ("=\"y\"", "A.made=1"));
    assert_eq!(listed(&explanation.moment(1).unwrap().objects[0].slots), "*0=3 *1=1");
}

#[test]
fn a_program_is_replayed_with_what_was_typed_and_writes_nothing() {
    let fixture = class(
        "public static void main(String[] args) throws Exception {
            Scanner in = new Scanner(System.in);
            java.nio.file.Files.writeString(java.nio.file.Path.of(\"out.txt\"), \"x\");
            System.out.println(args[0] + 12 / in.nextInt());
        }",
    );
    let run = |typed: &[String]| replay_program(&fixture.target(), &["is ".into()], typed, &job()).unwrap();
    let replay = run(&["4".into()]).replay();
    assert_eq!(replay.output.iter().map(|piece| piece.text.trim()).collect::<Vec<_>>(), ["4", "is 3"]);
    assert!(!replay.failed && !fixture.path("out.txt").exists());

    let crashed = run(&["0".into()]);
    assert_eq!(crashed.replay().summary, "The program crashed with `ArithmeticException: / by zero`.");
    assert_eq!(crashed.suspects(&[], &job()).unwrap().suspects[0].line, 5);
    assert_eq!(run(&[]).replay().summary, "The replay ends where the program wanted more than was typed.");
}

#[test]
fn most_of_the_language_runs_the_same_when_it_is_recorded() {
    let fixture = project(&[("Sink.java", include_str!("Sink.java"))]);
    let (target, mut plain) = (fixture.target(), String::new());
    let print = &mut |event| {
        if let hunch_language::ProgramEvent::Piece(piece) = event {
            plain += &piece.text;
        }
    };
    target.language.console(&target.code, ("Sink", &[]), &Default::default(), &job(), &mut |_| true, print).unwrap();
    let explanation = replay_program(&target, &[], &[], &job()).unwrap();
    let replay = explanation.replay();
    assert!(plain.trim_end().ends_with("thread"), "{plain}");
    assert_eq!(replay.output.iter().map(|piece| &*piece.text).collect::<String>(), plain);
    assert!(replay.notes.iter().any(|note| note.contains("one thread")));
    for step in 0..replay.steps.len() {
        explanation.rounds(step).unwrap();
        let moment = explanation.moment(step).unwrap();
        for origin in moment.frames[0].variables.iter().filter(|slot| slot.changed).filter_map(|slot| slot.origin) {
            assert!(!explanation.why(&hunch_explain::About::Value { origin }).unwrap().links.is_empty());
        }
    }
}

#[test]
fn a_timed_attempt_holds_replays_back() {
    let fixture = class("static int f() { return 1; } public static void main(String[] args) {}");
    let (card, mut target) = (fixture.card(fixture.case("f() == 2")), fixture.target());
    target.lesson.held_back = true;
    assert_eq!(replay_card(&target, &card, &job()).err().unwrap().to_string(), HELD_BACK);
    assert_eq!(replay_program(&target, &[], &[], &job()).err().unwrap().to_string(), HELD_BACK);
}

#[test]
fn only_the_latest_replay_is_kept() {
    let (fixture, replays) = (class("static int f() { return 1; }"), Replays::default());
    let [first, second] = ["f() == 1", "f() == 2"].map(|claim| replays.keep(explain_in(&fixture, claim)).id);
    assert!(replays.get(first).is_err() && replays.get(second).unwrap().replay().failed);
}
