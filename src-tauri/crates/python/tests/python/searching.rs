//! The search's Cases as real tests, and a hunt that outlives its worker.

use crate::tree::{Tree, python};
use hunch_case::Style;
use hunch_language::{
    Claim, Compiled, Finding, Goal, Private, Renderer, Runner, Searcher, Sources, Status, Suite, Test,
};
use hunch_python::Python;
use hunch_system::Job;
use std::time::Duration;

fn compile(python: &Python, tree: &Tree) -> Compiled {
    let project = tree.open("");
    let unit = project.unit("work.py").unwrap();
    let place = project.place(&unit).unwrap();
    python.compile(unit, place, Private::default(), &Job::quiet()).unwrap().unwrap()
}

/// The changes that no test noticed.
fn survivors(python: &Python, code: &Compiled, suite: &Suite) -> Vec<String> {
    let bugs = python.plant(&code.unit, None, None, &Job::quiet()).unwrap().bugs;
    let mut tried = Vec::new();
    python.try_bugs(suite, &Vec::from_iter(&bugs), &Job::quiet(), &mut |bug| tried.push(bug)).unwrap();
    assert!(tried.iter().map(|bug| &bug.id).eq(bugs.iter().map(|bug| &bug.id)));
    bugs.into_iter().zip(tried).filter(|(_, tried)| tried.caught_by.is_none()).map(|(bug, _)| bug.change).collect()
}

#[test]
fn every_card_passes_as_a_test_and_together_they_catch_every_bug() {
    let work = "\
def cheapest(prices, *, most=50):
    return min((name, price) for name, price in prices.items() if price < most)
size = float(input('Size? '))
print('Large' if size > 2.5 else 'Small')
";
    let (python, tree, job) = (python(), Tree::of(&[("work.py", work)]), &Job::quiet());
    let code = compile(&python, &tree);
    let (bugs, mut tests) = (python.plant(&code.unit, None, None, job).unwrap().bugs, Vec::new());
    let mut keep = |finding| {
        let Finding::Cards(cards) = finding else { panic!("a witness") };
        for card in cards {
            let name = format!("test_{}", tests.len());
            tests.push(python.render(Claim::Case(&card.case), &name, &code, &Style::default(), None));
        }
    };
    python.explore(&code, &bugs, Goal::Cards(&[]), job, &mut keep).unwrap();
    let (suite, _) = python.compile_cards(&code, &Vec::from_iter(&tests), job).unwrap();
    let results = python.run_apart(&suite, job, &mut |_| {}).unwrap();
    assert_eq!(Vec::from_iter(results.iter().map(|result| result.status)), vec![Status::Passed; tests.len()]);
    assert_eq!(survivors(&python, &code, &suite), [""; 0]);
}

#[test]
fn a_bug_that_takes_its_worker_down_is_caught_and_the_hunt_goes_on() {
    let work = "import itertools\ndef count(n):\n    return len(set(itertools.islice(itertools.repeat(n), n and 9_000_000_000_000)))\n";
    let (python, tree) = (python(), Tree::of(&[("work.py", work)]));
    let code = compile(&python, &tree);
    let source = "def test_none():\n    assert work.count(0) == 0\n".into();
    let test = Test { name: "test_none".into(), source, imports: ["import work".into()].into(), ..Test::default() };
    let (suite, _) = python.compile_cards(&code, &[&test], &Job::quiet()).unwrap();
    let survivors = survivors(&python, &code, &Suite { timeout: Duration::from_millis(300), ..suite });
    assert_eq!(survivors, ["it returns `0` instead", "`9_000_000_000_000` became `9000000000001`"]);
}
