//! Answering, and what a requirement's standing rests on.

use crate::{asked, card, done, homework, job, pasted, readings};
use hunch_plan::{Decision, Plan, Standing};
use hunch_read::Focus;
use hunch_system::Cancelled;
use hunch_workspace::{Course, Lesson, Outcome, Situation};
use std::sync::Arc;

const SHEET: &str = "`static int fee(int age)`\n\nThe fee is due up to the age of 64.\n\n`fee(30)` returns 23.";
const WRONG: &str = "static int fee(int age) { return age >= 64 ? 0 : 23; }";

fn standing<'a>(plan: &'a Plan, text: &str) -> (Standing, &'a str) {
    plan.requirements.iter().find(|it| it.text.starts_with(text)).map(|it| (it.standing, &*it.checked)).unwrap()
}

#[test]
fn an_answer_that_the_code_contradicts_fails_until_the_code_is_fixed() {
    let (homework, job) = (homework(WRONG), job());
    let (planner, plan) = (homework.planner(), homework.plan(SHEET));
    let question = card(&plan, "fee(64) returns ?");
    assert!(question.result.is_none() && standing(&plan, "The fee") == (Standing::Untested, "no case"));
    assert!(planner.answer(&question.id, "lots", &job).unwrap_err().to_string().contains("whole number"));
    done(planner.answer(&question.id, "2 * 9 + 5", &job));
    let plan = planner.try_answer(&question.id, &job).unwrap();
    let broken = card(&plan, "fee(64) returns 23 (2 * 9 + 5)").result.clone().unwrap();
    assert_eq!((broken.verdict.outcome, broken.can_take_actual), (Outcome::Failed, false));
    assert_eq!(standing(&plan, "The fee"), (Standing::Broken, "1 case fails"));
    assert_eq!(standing(&plan, "`fee(30)"), (Standing::Untested, "1 case is not checked yet"));

    homework.write(&WRONG.replace(">=", ">"));
    assert_eq!(standing(&planner.plan().unwrap().unwrap(), "The fee").0, Standing::Untested);
    assert_eq!(standing(&done(planner.generate(&job)), "The fee"), (Standing::Met, "1 case passes"));
}

#[test]
fn a_requirement_is_not_met_while_one_of_its_examples_is_unread() {
    let (homework, job) = (homework(WRONG), job());
    let plan = homework.plan("`fee(30)` returns 23, and `fee(70)` is on the house.");
    homework.planner().decide(&[card(&plan, "fee(30)").id.clone()], Decision::Accepted).unwrap();
    let plan = done(homework.planner().generate(&job));
    assert_eq!(standing(&plan, "`fee"), (Standing::Untested, "1 case passes, an example is unread"));
}

#[test]
fn the_students_answers_and_cards_survive_a_new_plan() {
    let (homework, job) = (homework(WRONG), job());
    let (planner, plan) = (homework.planner(), homework.plan(SHEET));
    let (answered, silent) = (card(&plan, "fee(64)"), card(&plan, "fee(63)"));
    done(planner.answer(&answered.id, "throws IllegalStateException", &job));
    planner.decide(std::slice::from_ref(&silent.id), Decision::Unsaid).unwrap();
    planner.decide(&[card(&plan, "fee(30)").id.clone()], Decision::Dropped).unwrap();
    done(planner.add("fee(16) returns 4", &Focus::default(), Vec::new(), &job));

    let plan = homework.plan(&format!("{SHEET} Good luck."));
    for (start, decision) in [
        ("fee(64) throws IllegalStateException", Decision::Accepted),
        ("fee(16) returns 4", Decision::Accepted),
        ("fee(63)", Decision::Unsaid),
        ("fee(30)", Decision::Dropped),
    ] {
        assert_eq!(card(&plan, start).decision, decision);
    }
    assert!(!asked(&plan).iter().any(|it| it.starts_with("fee(64)") || it.starts_with("fee(63)")));
}

#[test]
fn cancelling_at_any_stage_leaves_the_plan_as_it_was() {
    let homework = homework(WRONG);
    let before = asked(&homework.plan(SHEET));
    for stage in ["Compiling your code", "Reading the sheet", "Looking at your code", "Choosing the questions"] {
        let shared = std::sync::Arc::new(std::sync::OnceLock::<hunch_system::Job>::new());
        let seen = shared.clone();
        let job = shared.get_or_init(|| {
            hunch_system::Job::new(move |now| {
                seen.get().filter(|_| now.stage == stage).into_iter().for_each(|job| job.cancel())
            })
        });
        let ended = homework.planner().make(&pasted("`fee(1)` returns 2."), None, &mut |_| {}, job);
        assert!(ended.unwrap_err().is::<Cancelled>(), "{stage}");
        assert_eq!(asked(&homework.planner().plan().unwrap().unwrap()), before);
    }
}

#[test]
fn a_plan_that_rules_made_opens_whole_and_asks_what_was_never_accepted() {
    let homework = homework(WRONG);
    let mut stored: serde_json::Value = serde_json::from_str(include_str!("../stored/by-rules.json")).unwrap();
    (stored["cards"][2]["decision"], stored["cards"][5]["decision"]) = ("accepted".into(), "dropped".into());
    let folder = homework.project.root.join(".hunch/plan");
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join("Task.java.json"), stored.to_string()).unwrap();

    let plan = homework.planner().plan().unwrap().unwrap();
    assert_eq!(readings(&plan), ["fee(30) returns 7", "fee(18) returns 7"]);
    assert_eq!(asked(&plan), ["fee(17) returns ?", "fee(64) returns ?", "fee(65) returns ?"]);
    assert_eq!((card(&plan, "fee(81)").decision, plan.cards.len(), plan.requirements.len()), (Decision::Dropped, 6, 4));
    let plan = done(homework.planner().answer(&card(&plan, "fee(64)").id, "7", &job()));
    assert_eq!(card(&plan, "fee(64) returns 7").quote, "The fee is 7.");
}

#[test]
fn in_an_exercise_the_solution_tells_a_wrong_answer_from_wrong_code() {
    struct Solved(Lesson);
    impl Course for Solved {
        fn lesson(&self, _: &hunch_language::Project, _: &str) -> anyhow::Result<Lesson> {
            Ok(self.0.clone())
        }
    }
    let (solution, mut homework, job) = (homework(&WRONG.replace(">=", ">")), homework(WRONG), job());
    let lesson = Lesson { reference: Some(Arc::new(solution.0.target())), ..Lesson::default() };
    homework.0.workspace.course = Some(Arc::new(Solved(lesson)));
    let (planner, plan) = (homework.planner(), homework.plan(SHEET));
    let situation = |call: &str, answer: &str| {
        let id = &card(&plan, call).id;
        done(planner.answer(id, answer, &job));
        card(&planner.try_answer(id, &job).unwrap(), call).result.clone().unwrap().reference.unwrap().situation
    };
    assert_eq!(situation("fee(64)", "23"), Situation::CodeWrong);
    assert_eq!(situation("fee(63)", "0"), Situation::IdeaWrong);
}
