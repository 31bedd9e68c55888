use crate::{ENGINE, done, homework, reading};
use hunch_engine::{Answer, Focus, Outcome, Reply};
use hunch_plan::{Decision, Plan, PlanCard, SheetSource, Standing};
use hunch_system::Job;

const SHEET: &str = "`static int fee(int age)`\n\nThe fee is 7. Under 18 pays half. Over 64 is free.\n\n`static int twice(int n)`\n\n`twice(2)` returns 4.";

fn card<'a>(plan: &'a Plan, start: &str) -> &'a PlanCard {
    plan.cards.iter().find(|card| reading(card).starts_with(start)).unwrap_or_else(|| panic!("{start} in {plan:#?}"))
}

#[test]
fn a_test_that_the_code_contradicts_fails_until_the_code_is_fixed() {
    let (homework, job) =
        (homework("static int fee(int age) { return age < 18 ? 3 : age >= 64 ? 0 : 7; }"), Job::quiet());
    let (planner, plan) = (homework.planner(), homework.plan(SHEET));
    assert_eq!(plan.missing, ["twice(int n)"]);
    planner.decide(&plan.cards.iter().map(|card| card.id.clone()).collect::<Vec<_>>(), Decision::Accepted).unwrap();
    let plan = done(planner.generate(&job));

    let broken = card(&plan, "fee(64)").result.clone().unwrap();
    assert_eq!(
        (broken.verdict.outcome, broken.quote.as_deref(), broken.can_take_actual),
        (Outcome::Failed, Some("The fee is 7."), false)
    );
    assert!(ENGINE.take_actual(&homework.project, "Task.java", &broken.id, &job).is_err());
    assert!(card(&plan, "fee(17)").result.is_none());
    let standing = |plan: &Plan, text| plan.requirements.iter().find(|it| it.text.starts_with(text)).unwrap().standing;
    assert_eq!(
        ["The fee", "Over 64", "`twice"].map(|text| standing(&plan, text)),
        [Standing::Broken, Standing::Met, Standing::Untested]
    );

    homework.write(
        "static int fee(int age) { return age < 18 ? 3 : age > 64 ? 0 : 7; } static int twice(int n) { return 2 * n; }",
    );
    let plan = done(planner.generate(&job));
    assert!(
        plan.missing.is_empty() && ["The fee", "`twice"].iter().all(|text| standing(&plan, text) == Standing::Met),
        "{plan:#?}"
    );
}

#[test]
fn the_students_answers_and_cards_survive_a_new_plan() {
    let (homework, job) = (homework("static int fee(int age) { return 0; }"), Job::quiet());
    let (planner, plan) = (homework.planner(), homework.plan(SHEET));
    let asking = card(&plan, "fee(17)");
    assert!(planner.answer(&asking.id, "three-ish", &job).unwrap_err().to_string().contains("whole number"));
    done(planner.answer(&asking.id, "4", &job));
    planner.decide(&[card(&plan, "fee(65)").id.clone()], Decision::Dropped).unwrap();
    done(planner.add(
        "same with 16",
        &Focus { card: Some(asking.id.clone()), lines: None },
        vec![Answer::Text { text: "4".into() }],
        &job,
    ));

    let plan = homework.plan(SHEET);
    for (start, decision) in [
        ("fee(17) returns 4", Decision::Accepted),
        ("fee(16) returns 4", Decision::Accepted),
        ("fee(65)", Decision::Dropped),
    ] {
        assert_eq!(card(&plan, start).decision, decision);
    }
}

#[test]
fn cards_come_before_the_end_and_a_cancel_keeps_them() {
    let (homework, job, mut first) = (homework(""), Job::quiet(), None);
    let mut on = |plan: Plan| {
        first.get_or_insert(plan);
        job.cancel();
    };
    let reply = homework.planner().make(&SheetSource::Text { text: SHEET.into() }, None, &mut on, &job).unwrap();
    let first = first.unwrap();
    assert!(matches!(reply, Reply::Cancelled) && !first.complete && !first.cards.is_empty());
    assert_eq!(homework.planner().plan().unwrap().unwrap().cards.len(), first.cards.len());
}
