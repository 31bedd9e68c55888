use crate::{Tree, assert_refused};
use hunch_java::JavaProject;
use hunch_language::Sources;

/// The unit of the first file. `?` marks an optional source.
#[track_caller]
fn check(files: &[(&str, &str)], expected: &str) {
    assert_eq!(summary(&Tree::of(files).open(""), files[0].0), expected);
}

fn summary(project: &JavaProject, file: &str) -> String {
    let unit = project.unit(file).unwrap();
    let marked = |path: &String| format!("{path}{}", if unit.optional.contains(path) { "?" } else { "" });
    unit.sources.iter().map(|source| marked(&source.path)).collect::<Vec<_>>().join(" ")
}

#[test]
fn follows_names_in_code_but_not_in_comments_or_text() {
    let a = "class A { B b; char q = '\"'; /* D */ String s = \"D\\\"D\" + \"\"\"\n D \"D\" \"\"\"; // D\n}";
    let files =
        [("A.java", a), ("B.java", "class B { C c; }"), ("Many.java", "record C() {}"), ("D.java", "class D {}")];
    check(&files, "A.java B.java Many.java");
}

#[test]
fn the_nearest_class_of_a_name_wins() {
    let files = [
        ("w2/Main.java", "class Main { Score s; }"),
        ("w1/Score.java", "class Score {}"),
        ("w2/Score.java", "class Score {}"),
    ];
    check(&files, "w2/Main.java w2/Score.java");
}

#[test]
fn another_folders_class_does_not_replace_the_jdks() {
    let stack = ("w1/Stack.java", "class Stack {}");
    check(&[("w2/Main.java", "import java.util.*; class Main { Stack s; }"), stack], "w2/Main.java");
    check(&[("w1/Main.java", "import java.util.*; class Main { Stack s; }"), stack], "w1/Main.java w1/Stack.java");
}

#[test]
fn other_packages_count_only_when_named() {
    let main = ("a/Main.java", "package a; import b.*; class Main { Till t; }");
    let files = [main, ("b/Till.java", "package b; class Till {}"), ("c/Till.java", "package c; class Till {}")];
    check(&[&files[..], &[("module-info.java", "module Till {}")]].concat(), "a/Main.java b/Till.java");
}

#[test]
fn subclasses_are_optional() {
    let files = [
        ("w1/Pet.java", "interface Pet {}"),
        ("w1/Dog.java", "class Dog implements Pet { Bone b; }"),
        ("w1/Bone.java", "class Bone {}"),
        ("w1/Pug.java", "class Pug extends Dog {}"),
        ("w1/Home.java", "class Home<T extends Pet> {}"),
        ("w2/Pet.java", "interface Pet {}"),
        ("w2/Cat.java", "class Cat implements Pet {}"),
    ];
    check(&files, "w1/Pet.java w1/Dog.java? w1/Bone.java w1/Pug.java?");
}

#[test]
fn an_edit_to_a_neighbour_is_noticed() {
    let tree = Tree::of(&[("A.java", "class A { B b; }"), ("B.java", "class B {}"), ("C.java", "class C {}")]);
    let project = tree.open("");
    assert_eq!(summary(&project, "A.java"), "A.java B.java");
    tree.put("B.java", "class B { C c; }");
    assert_eq!(summary(&project, "A.java"), "A.java B.java C.java");
}

#[test]
fn finds_jars() {
    let eclipse = "<classpath><classpathentry kind='lib' path='extra/c.jar'/></classpath>";
    let jars = ["extra/c.jar", "lib/a.jar", "+libs/b.jar"];
    let tree = Tree::of(&[("src/A.java", "class A {}"), (".classpath", eclipse), ("lib/a-sources.jar", "")]);
    jars.iter().for_each(|jar| tree.put(jar, ""));
    assert_eq!(tree.open("").unit("src/A.java").unwrap().libraries, jars.map(|jar| tree.path(jar)));
}

#[test]
fn each_exercise_finds_its_own_data() {
    let reads = |path: &str| format!("class A {{ String file = \"{path}\"; }}");
    let tree =
        Tree::of(&[("w1/A.java", &reads("rain.txt")), ("w2/A.java", &reads("w1/rain.txt")), ("w1/rain.txt", "")]);
    let project = tree.open("");
    let code = |file| project.place(&project.unit(file).unwrap()).unwrap();
    assert_eq!((code("w1/A.java").project, code("w1/A.java").data_files), (tree.path("w1"), vec!["rain.txt".into()]));
    assert_eq!(code("w2/A.java").data_files, ["w1/rain.txt"]);
}

#[test]
fn finds_the_tests_of_a_file() {
    let tree = Tree::of(&[
        ("w1/Score.java", "class Score {}"),
        ("w2/Score.java", "class Score {}"),
        ("test/w2/ScoreTest.java", "import org.junit.Test; public class ScoreTest { Score s; @Test void t() {} }"),
        ("test/Base.java", "import org.junit.Test; abstract class Base { @Test void t() {} }"),
        ("p/Checks.java", "package p; class Checks { @org.junit.jupiter.api.Test void t() {} }"),
        ("Test.java", "class Test { public static void main(String[] args) {} }"),
    ]);
    let project = tree.open("");
    let classes = |file| project.own_tests(file).unwrap().into_iter().map(|test| test.class).collect::<Vec<_>>();
    assert_eq!(classes(None), ["p.Checks", "ScoreTest"]);
    assert_eq!(classes(Some("w2/Score.java")), ["ScoreTest"]);
    assert!(classes(Some("w1/Score.java")).is_empty());
}

#[test]
fn refuses_what_is_not_java() {
    let tree = Tree::of(&[("A.class", ""), ("A.java.txt", ""), ("notes.txt", ""), ("Empty.java", "// to do\n")]);
    tree.put("Zip.java", b"PK\x03\x04\x14\0\0\0\x08\x01 and so on");
    tree.put("Big.java", " ".repeat((1 << 20) + 1));
    let open = |file| JavaProject::open(&tree.path(file), None);
    assert_refused(open("A.class"), "compiled code");
    assert_refused(open("A.java.txt"), "Rename it to A.java");
    assert_refused(open("notes.txt"), "not a Java file");
    assert_refused(open("Zip.java"), "other than text");
    assert_refused(open("Big.java"), "1 MB");
    assert_refused(open("Absent.java"), "does not exist");
    assert_refused(open("Empty.java").unwrap().unit("Empty.java"), "no code in it");
}
