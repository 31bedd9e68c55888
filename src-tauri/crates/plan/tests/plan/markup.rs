//! What HTML and Markdown keep apart from plain text.

use crate::{done, homework, readings};
use hunch_plan::{Plan, SheetSource};

pub const FARE: &str = "static int fare(int age) { return 0; }";

pub fn plan_of(sheet: impl AsRef<[u8]>) -> Plan {
    let homework = homework(FARE);
    let path = homework.project.root.join("sheet");
    std::fs::write(&path, sheet).unwrap();
    done(homework.make(SheetSource::File { path }))
}

pub fn quotes(plan: &Plan) -> Vec<String> {
    plan.requirements.iter().map(|requirement| requirement.text.clone()).collect()
}

/// HTML, which Markdown may also hold, and how it is read.
const IN_BOTH: [(&str, &str); 11] = [
    ("&minus;5 or &#8209;6", "-5 or -6"),
    ("2<sup>n+1</sup> or 2<sup>3<b>1</b></sup> or 3<sup>rd</sup>", "2^(n+1) or 2^31 or 3rd"),
    ("101<sub>2</sub> or x<sub>1</sub>", "101_2 or x1"),
    ("<del>9</del><ins>7</ins><span hidden>8</span>", "7"),
    ("x <font face='Symbol'>£</font> 4", "x ≤ 4"),
    ("10<span style='vertical-align: super'>3</span>", "10^3"),
    (
        "<math><mfrac><mrow><mi>a</mi><mo>−</mo><mn>1</mn></mrow><msqrt><mn>2</mn></msqrt></mfrac></math>",
        "(a - 1) / sqrt(2)",
    ),
    ("<math><semantics><msup><mn>2</mn><mn>8</mn></msup><annotation>2^8</annotation></semantics></math>", "2^8"),
    (r"$\frac{n}{2} \times 10^{3} \le \sqrt{x_1}$ or \(-4\)", "n / 2 * 10^3 ≤ sqrt(x1) or -4"),
    ("$5-$10, or $3 and $4", "$5-$10, or $3 and $4"),
    (r"<img class='equation_image' alt='\frac{1}{x+1}'> or <q>no</q>", "1 / (x + 1) or \"no\""),
];

#[track_caller]
fn check(opening: &str, between: &str, more: &[(&str, &str)]) {
    let (sheet, wanted): (Vec<_>, Vec<_>) = IN_BOTH
        .iter()
        .chain(more)
        .map(|(markup, text)| (format!("It returns {markup} here."), format!("It returns {text} here.")))
        .unzip();
    assert_eq!(quotes(&plan_of(format!("{opening}{between}{}", sheet.join(between)))), wanted);
}

#[test]
fn a_page_is_read_as_it_looks() {
    let more = [
        ("<code>2<sup>4</sup></code>", "`2^4`"),
        ("<input value='-3'> or <select><option>1<option selected>2</select>", "-3 or 2"),
        ("<math><mn>7</mn></math><span aria-hidden='true'>7</span>", "7"),
        ("<img src='a.png'>1", "\u{fffd}1"),
    ];
    check("<html><pre>static int fare(int age)</pre>", "<p>", &more);
}

#[test]
fn markdown_is_read_as_it_looks() {
    let more = [
        ("~~9~~ 8", "8"),
        ("\"Hello, <name>\" if a<b and c>d", "\"Hello, <name>\" if a<b and c>d"),
        ("1<br>2 or `$x^2$`", "1 2 or `$x^2$`"),
    ];
    check("# Fares\n\n`static int fare(int age)`", "\n\n", &more);
}

#[test]
fn merged_and_nested_cells_keep_their_columns() {
    let table = "<table><tr><td>Examples<td><table><tr><th colspan=2>Fares<tr><th>age<th>fare\
                 <tr><td>&minus;3<td rowspan=2>0<tr><td>4<tr><td>30<td>8</table></table>";
    for opening in ["<html><pre>static int fare(int age)</pre>", "# Fares\n\n`static int fare(int age)`\n\n"] {
        let mut found = readings(&plan_of(format!("{opening}{table}")));
        found.sort();
        assert_eq!(found, ["fare(-3) returns 0", "fare(30) returns 8", "fare(4) returns 0"]);
    }
}
