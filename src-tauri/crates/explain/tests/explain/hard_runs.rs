use crate::support::{explain, last_moment, listed, told};
use hunch_explain::{About, Explanation};
use hunch_language::StepKind;

#[track_caller]
fn assert_keeps_both_ends(explanation: &Explanation) {
    let replay = explanation.replay();
    assert!(replay.steps.len() <= 2000 && replay.notes.is_empty(), "{} {:?}", replay.steps.len(), replay.notes);
    assert!(replay.gap.is_some_and(|gap| gap.before >= 100 && replay.steps.len() - gap.before >= 100));
    assert_eq!(replay.steps[0].kind, StepKind::Call);
}

#[test]
fn cycles_are_drawn_and_none_of_the_students_methods_is_called() {
    let explanation = explain(
        "static int calls; A next;
        public String toString() { calls++; return \"a\"; }
        public boolean equals(Object other) { calls++; return true; }
        public int hashCode() { calls++; return 1; }
        static class Own extends AbstractList<A> { public A get(int at) { calls++; return null; } public int size() { calls++; return 1; } }
        static int go() {
            A a = new A(); a.next = new A(); a.next.next = a;
            List<Object> list = new ArrayList<>(); list.add(a); list.add(list);
            Map<A, A> map = new IdentityHashMap<>(); map.put(a, a);
            List<A> own = new Own(), wrapped = Collections.unmodifiableList(own);
            return calls;
        }",
        "go() == 0",
    );
    let (replay, moment) = (explanation.replay(), last_moment(&explanation));
    assert!(!replay.failed && replay.notes.is_empty(), "{replay:?}");
    assert_eq!(moment.caption, "`A.go` returned `0`.");
    let next =
        |id| moment.objects.iter().find(|object| Some(object.id) == id).unwrap().slots.last().unwrap().value.object;
    let [a, list] = [0, 1].map(|at| moment.frames[0].variables[at].value.object);
    assert!(next(a) != a && next(next(a)) == a && next(list) == list);
}

#[test]
fn a_million_rounds_keep_their_start_and_their_end() {
    let explanation = explain(
        "static long go() {\nlong sum = 0;\nfor (int i = 0; i < 1000000; i++) sum += i;\nreturn sum;\n}",
        "go() == 1",
    );
    assert_keeps_both_ends(&explanation);
    assert_eq!(listed(&last_moment(&explanation).frames[0].variables), "sum=499999500000 *returns=499999500000");
    let rows = explanation.rounds(3).unwrap().unwrap().rows;
    assert_eq!((rows[0].round, rows.last().unwrap().round), (1, 1_000_000));
    let chain = explanation.why(&About::Result).unwrap();
    assert!(
        told(&chain).contains("the loop ended after 1000000 rounds") && chain.notes[0].contains("left out"),
        "{chain:?}"
    );
    let ending = chain.links.iter().find(|link| link.text.contains("the loop ended")).unwrap();
    assert_eq!(ending.kind, hunch_explain::LinkKind::Ended);
}

#[test]
fn the_recorder_keeps_no_object_alive_and_shows_old_ones_as_they_ended() {
    let explanation = explain(
        "static int go() { int[] early = {1};
            for (int i = 0; i < 5000; i++) { byte[] big = new byte[100000]; big[0] = 1; early[0] += i == 2500 ? 1 : 0; }
            return early[0]; }",
        "go() == 2",
    );
    assert_keeps_both_ends(&explanation);
    assert_eq!(listed(&last_moment(&explanation).objects[0].slots), "0=2");
}

#[test]
fn deep_recursion_replays_whether_it_ends_or_overflows() {
    let members = "static int down(int n) {\nif (n == 0) return 0;\nreturn 1 + down(n - 1);\n}";
    let deep = explain(members, "down(5000) == 5000");
    assert_keeps_both_ends(&deep);
    assert_eq!(last_moment(&deep).caption, "`A.down` returned `5000`.");

    let endless = explain(members, "down(-1) == 0");
    assert_keeps_both_ends(&endless);
    let (moment, chain) = (last_moment(&endless), endless.why(&About::Result).unwrap());
    assert!(moment.frames.len() == 20 && moment.frames_left_out > 5000);
    assert_eq!(chain.question, "Why did it throw StackOverflowError?");
    assert!(told(&chain).contains("3: `n == 0` was `false`"), "{}", told(&chain));
}

#[test]
fn an_endless_loop_replays_and_shows_what_kept_it_going() {
    let explanation =
        explain("static int go(int n) {\nwhile (n != 0) {\nif (n > 1) {\nn -= 2;\n}\n}\nreturn n;\n}", "go(3) == 0");
    assert_keeps_both_ends(&explanation);
    let chain = explanation.why(&About::Result).unwrap();
    assert_eq!(chain.question, "Why did it keep going?");
    assert!(told(&chain).contains("4: `n > 1` was `false`, so line 5 did not run. [n = 1]"), "{}", told(&chain));
}
