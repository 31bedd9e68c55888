use crate::{Tree, jvm};
use hunch_java::Service;
use hunch_system::Job;

/// Statements in a static method, and words that their explanation must hold.
const IN_A_METHOD: [(&str, &str); 31] = [
    ("int a = 1", "semicolon"),
    ("int a = (1;", "expected `)`"),
    ("total = 1;", "variable called `total`"),
    ("Scanner s;", "import java.util.Scanner;"),
    ("string s;", "capital S"),
    ("\"a\".lenght();", "method called `lenght()`"),
    ("system.out.println();", "cannot find `system`"),
    ("int a = \"1\";", "needs `int` here, but this is `String`"),
    ("int a = 1.5;", "write `(int)`"),
    ("int a; if (a = 1) {}", "use `==`"),
    ("return 1;", "cannot return a value"),
    ("int a; a++;", "`a` may have no value"),
    ("int a; int a;", "already a variable called `a`"),
    ("own();", "`own()` belongs to an object"),
    ("run(1, \"a\");", "`run` takes no values, but here it is given `(int, String)`"),
    ("Math.abs(\"a\");", "No version"),
    ("Thread.sleep(1);", "throws InterruptedException"),
    ("int a = \"1\" * 2;", "`*` does not work between `String` and `int`"),
    ("int a = 1; a.length();", "plain `int`"),
    ("String s = “a”;", "curly quote"),
    ("String s = \"a;", "no closing"),
    ("char c = 'ab';", "exactly one character"),
    ("return; int a;", "never run"),
    ("if (true); {} else {}", "has no `if`"),
    ("int a = 1; a + 1;", "does nothing"),
    ("{", "ends too early"),
    ("long a = 9999999999;", "put `L`"),
    ("char c = \"a\"[0];", "only on arrays"),
    ("java.util.List<int> a;", "such as `Integer`"),
    ("final int a = 1; a = 2;", "`final`"),
    ("System.out.println(run());", "gives no value"),
];

const WHOLE_FILES: [(&str, &str); 8] = [
    ("public class B {}", "called B.java"),
    ("class A { int f() {} }", "needs a `return`"),
    ("class A { f() {} }", "needs a return type"),
    ("class A { void f(); }", "no body"),
    ("class A implements Runnable {} ", "the method `run()`"),
    ("class A { int a = new B().b; } class B { private int b; }", "`b` is not public"),
    ("class A {} }", "one `}` too many"),
    ("class A { } void f() {}", "one `}` too many"),
];

#[test]
fn common_errors_are_put_in_plain_words() {
    let service = Service::new(&jvm());
    let wrapped = IN_A_METHOD
        .map(|(code, words)| (format!("class A {{ void own() {{}} static void run() {{\n{code}\n}} }}"), words));
    let mut unclear = Vec::new();
    for (source, words) in wrapped.into_iter().chain(WHOLE_FILES.map(|(source, words)| (source.into(), words))) {
        let unit = Tree::of(&[("A.java", &source)]).open("").unit("A.java").unwrap();
        let problem = service.compile(&unit, &Job::quiet()).unwrap().unwrap_err().0.remove(0);
        if !problem.message.contains(words) {
            unclear.push((words, problem));
        }
    }
    assert!(unclear.is_empty(), "{unclear:#?}");
}
