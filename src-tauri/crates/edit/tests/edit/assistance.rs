//! The compiler's help with text that is not saved.

use hunch_fixture::{JAVA, job, project};
use hunch_language::{Definition, NameKind};

#[test]
fn unsaved_text_is_checked_completed_followed_and_formatted() {
    let fixture =
        project(&[("A.java", "class A {}"), ("Till.java", "class Till {\n  int add(int coins) { return 0; }\n}")]);
    let unit = |text: &str| fixture.project().unit_with("A.java", text.into()).unwrap();
    let text = "class A { String s = \"😀\"; int n = new Till().add(\"x\"); }";
    let offset = text[..text.find("add").unwrap()].encode_utf16().count() as u32;

    assert!(JAVA.problems(&unit(text), &job()).unwrap()[0].message.contains("String"));
    assert_eq!(JAVA.problems(&unit("class A { Till till; }"), &job()).unwrap(), []);
    let offered = JAVA.completions(&unit(text), offset, &job()).unwrap();
    let own: Vec<_> =
        offered.iter().filter(|it| !it.is_universal).map(|it| (&*it.name, it.kind, &*it.parameters)).collect();
    assert_eq!(own, [("add", NameKind::Method, "(int coins)")]);
    assert_eq!(
        JAVA.definition(&unit(&text.replace("\"x\"", "1")), offset, &job()).unwrap(),
        Some(Definition::Source { file: "Till.java".into(), line: 2, column: 7 })
    );
    assert_eq!(JAVA.definition(&unit(text), 0, &job()).unwrap(), None);
    assert_eq!(JAVA.formatted(&unit("class A{int n;}"), 4, &job()).unwrap().unwrap(), "class A {\n    int n;\n}\n");
    assert_eq!(JAVA.formatted(&unit("class A{\nint n}"), 4, &job()).unwrap().unwrap_err().first().line, 2);
    assert_eq!(fixture.read("A.java"), "class A {}");
}
