//! Starting from the sheet.

use crate::{card, done, homework, job, pasted, planner};
use hunch_plan::{Decision, classes_to_create, create_classes};
use hunch_workspace::Outcome;

#[test]
fn an_empty_folder_gets_the_sheets_classes_and_their_cards_wait() {
    let sheet = pasted(
        "# Tanks\n\nWrite the class `Tank` with `public Tank(int size)` and `public int fill(List<Integer> jugs)`.\n\n\
         ```java\nTank t = new Tank(5);\nt.fill(List.of(9)); // throws IllegalStateException\n```\n\n\
         In `Units.java`, write `int toLitres(int pints)`.",
    );
    let (fixture, job) = (hunch_fixture::project(&[("notes.txt", "")]), job());
    let (workspace, project) = (&fixture.workspace, &fixture.workspace.project);
    let offered = classes_to_create(project, &sheet, &job).unwrap();
    assert!(project.files().unwrap().is_empty());
    assert_eq!(create_classes(project, &sheet, &job).unwrap(), offered);
    assert_eq!(project.files().unwrap(), ["Tank.java", "Units.java"]);
    assert!(project.read("Units.java").unwrap().text.contains("public static int toLitres(int pints) {"));
    assert_eq!(create_classes(project, &sheet, &job).unwrap(), []);

    let planner = planner(workspace, "Tank.java");
    let id = done(planner.make(&sheet, None, &mut |_| {}, &job)).cards[0].id.clone();
    planner.decide(&[id], Decision::Accepted).unwrap();
    let plan = done(planner.generate(&job));
    assert!(
        card(&plan, "new Tank(5), then fill([9]) throws").waiting && workspace.cards("Tank.java").unwrap().is_empty()
    );
}

#[test]
fn a_missing_method_is_added_empty_and_its_card_runs_once_it_is_written() {
    let (homework, job) = (homework("static int one() { return 1; }"), job());
    let plan = homework.plan("In the class Task, write `static int twice(int n)`.\n\n`twice(2)` returns 4.");
    let planner = homework.planner();
    assert_eq!(plan.missing, ["twice(int n)"]);
    planner.decide(&[card(&plan, "twice(2)").id.clone()], Decision::Accepted).unwrap();
    planner.write_missing().unwrap();
    let plan = done(planner.generate(&job));
    assert!(plan.missing.is_empty() && card(&plan, "twice(2)").waiting);
    assert!(homework.project.read("Task.java").unwrap().text.contains("return 1;"));

    homework.write("static int twice(int n) { return 2 * n; }");
    let plan = done(planner.generate(&job));
    assert_eq!(card(&plan, "twice(2)").result.as_ref().unwrap().verdict.outcome, Outcome::Passed);
}
