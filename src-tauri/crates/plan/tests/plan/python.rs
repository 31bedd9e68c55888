//! Sheets for Python, whose signatures have no types.

use crate::{asked, card, done, job, pasted, planner, readings};
use hunch_language::{Language, Project};
use hunch_plan::{Decision, Guides, Planner, create_classes};
use hunch_python::Python;
use hunch_system::Folders;
use hunch_workspace::{Outcome, Workspace};
use std::sync::Arc;

const GRADES: &str = "# Grades\n\nPut your work in `grades.py`.\n\n\
    Write a function `average(marks)` that returns the mean.\n\n>>> average([70, 75])\n72.5\n\n\
    Write `binary(n)`, which returns a string.\n\n```python\nassert binary(2) == '10'\nprint(binary(6))  # 110\n```\n\n\
    Write `show(n)`, which prints it.\n\n```\n>>> show(3)\n3\n```\n";

const TANK: &str = "Write a class Tank.\n\n- fill(litres) adds water.\n- level() returns how much there is.\n\n\
    t = Tank()\nt.fill(2)\nprint(t.level())  # 2\nfor i in range(3):\n    t.fill(1)\nprint(t.level())  # 5\n";

#[test]
fn a_sheet_gets_its_starters_and_its_examples_keep_apart_what_python_does() {
    let (folder, folders, job) = (tempfile::tempdir().unwrap(), Folders::from_env().unwrap(), job());
    let python: Arc<dyn Language> = Arc::new(Python::new(&folders));
    let workspace = Workspace::new(Project::open(&python, folder.path(), Some(folder.path())).unwrap(), &folders);
    let [grades, tank] = [(GRADES, "grades.py"), (TANK, "tank.py")].map(|(sheet, file)| {
        assert_eq!(create_classes(&workspace.project, &pasted(sheet), &job).unwrap()[0].file, file);
        done(planner(&workspace, file).make(&pasted(sheet), None, &mut |_| {}, &job))
    });
    let wanted = ["average([70, 75]) returns 72.5", "binary(2) returns \"10\"", "binary(6) returns \"110\""];
    assert_eq!(readings(&grades)[..3], wanted);
    assert!(readings(&grades)[3].starts_with("show(3) prints"), "{:?}", readings(&grades));
    assert!(asked(&grades).iter().all(|it| !it.starts_with("average") || it.starts_with("average([")));
    // No example can repeat the loop, so the last result settles nothing.
    assert_eq!(readings(&tank), ["Tank(), then fill(2), then level() returns 2"]);

    workspace.project.write("grades.py", "def average(marks):\n    print(sum(marks) / len(marks))\n").unwrap();
    let planner = Planner { guides: Guides { code: false, ..Guides::ALL }, ..planner(&workspace, "grades.py") };
    let plan = done(planner.make(&pasted(GRADES), None, &mut |_| {}, &job));
    assert_eq!(plan.missing, ["binary(n)", "show(n)"]);
    let question = plan.cards.iter().find(|it| it.is_open() && it.reading_text().starts_with("average")).unwrap();
    done(planner.answer(&question.id, "raises KeyError", &job));
    planner.decide(&[card(&plan, wanted[0]).id.clone()], Decision::Accepted).unwrap();
    let plan = done(planner.generate(&job));
    let verdict = &card(&plan, wanted[0]).result.as_ref().unwrap().verdict;
    assert_eq!((verdict.outcome, &*verdict.summary), (Outcome::Failed, "It printed 72.5 but returned None"));
    assert!(readings(&plan).iter().any(|it| it.ends_with("raises KeyError")));
}
