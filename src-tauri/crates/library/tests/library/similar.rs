use crate::{library, workspace};
use hunch_library::Similar;
use hunch_system::Job;
use hunch_workspace::Reply;

fn similar(members: &str) -> Vec<Similar> {
    similar_to("Task.java", &format!("public class Task {{ {members} }}"))
}

fn similar_to(file: &str, code: &str) -> Vec<Similar> {
    let (data, work) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let workspace = workspace(work.path(), file, code);
    match library(data.path()).similar(&workspace, file, &Job::quiet()).unwrap() {
        Reply::Done { value } => value,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_known_problem_is_found_under_any_names_with_what_its_tests_try() {
    let found = similar("static int f(int p, int q) { return q == 0 ? Math.abs(p) : f(q, p % q); }");
    assert!(found[0].title.to_lowercase().contains("common divisor"), "{found:?}");
    assert!(
        found[0].tests >= 3 && found[0].coverage.line > 0.5 && found[0].untested.contains(&"zero".into()),
        "{found:?}"
    );
}

#[test]
fn each_textbook_method_of_a_file_is_found_even_with_a_bug_at_the_edge() {
    let found = similar(
        "static boolean check(int v) { int k = 2; while (k < v && v % k != 0) k++; return k >= v; }
         static int f(int v) { return v < 2 ? v : f(v - 2) + f(v - 1); }
         static int doIt(String v) { return v.length() - v.replaceAll(\"[aeiou]\", \"\").length(); }
         static int m(int[] v, int n) { return n == 0 ? 0 : v[n - 1] + m(v, n - 1); }",
    );
    let mut titles: Vec<_> = found.iter().map(|it| it.title.as_str()).collect();
    titles.sort();
    assert_eq!(titles, ["Counting vowels", "Fibonacci number", "Prime number", "Sum of an array"]);
}

#[test]
fn python_is_matched_only_with_python_problems_and_needs_no_annotations() {
    let found = similar_to("task.py", "def f(v, start=0):\n    return v[0] + f(v[1:]) if v else start\n");
    assert_eq!(found.iter().map(|it| it.title.as_str()).collect::<Vec<_>>(), ["Sum of a list"]);
}

#[test]
fn printing_the_answer_along_the_way_is_no_match() {
    let found = similar("static void f(int v) { for (int k = 0; k < 300; k++) System.out.println(k); }");
    assert!(found.is_empty(), "{found:?}");
}

#[test]
fn a_program_that_only_looks_like_others_matches_nothing() {
    assert!(similar("static int fencePosts(int metres, int gap) { int posts = 1; while (metres > 0) { metres -= gap + 1; posts += 2; } return posts; }").is_empty());
}
