use crate::{Tree, assert_refused};
use hunch_java::{JavaProject, Layout};
use hunch_language::Sources;
use hunch_language::paths::{canonical, slashed};

const SHOP: &str = "package shop; class Till {}";

/// The first file is the one opened. `expected` is its root, layout, test folder, JUnit and Java.
#[track_caller]
fn check(files: &[(&str, &str)], expected: &str) {
    let tree = Tree::of(files);
    let project = tree.open(files[0].0);
    let file = project.relative(&tree.path(files[0].0)).unwrap();
    let tests = project.test_folder(&file, &project.unit(&file).unwrap().sources[0].package);
    let dialect = project.dialect_of(&file);
    let root = slashed(project.root.strip_prefix(tree.path("")).unwrap()).unwrap();
    let junit = if dialect.junit4 { 4 } else { 5 };
    assert_eq!(format!("/{root} {:?} {tests} junit{junit} java{}", project.layout, dialect.java), expected);
}

fn pom(group: &str, artifact: &str, version: &str) -> String {
    format!(
        "<project xmlns='http://maven.apache.org/POM/4.0.0'>
           <properties><jdk>17</jdk><maven.compiler.source>${{jdk}}</maven.compiler.source></properties>
           <dependencies><dependency>
             <groupId>{group}</groupId><artifactId>{artifact}</artifactId><version>{version}</version>
           </dependency></dependencies>
         </project>"
    )
}

#[test]
fn loose_files() {
    check(&[("a/Till.java", "class Till {}")], "/a Loose test junit5 java25");
    check(&[("a/shop/Till.java", SHOP)], "/a Loose test/shop junit5 java25");
    check(&[("a/copied/Till.java", SHOP)], "/a/copied Loose test junit5 java25");
    check(&[("a/src/shop/Till.java", SHOP)], "/a Loose test/shop junit5 java25");
    check(&[("a/week1/Till.java", "class Till {}"), ("a/.hunch/x", "")], "/a Loose test/week1 junit5 java25");
}

#[test]
fn an_unrelated_parent_is_not_the_project() {
    let above = [("notes/java/Till.java", "class Till {}"), (".git/HEAD", ""), ("pom.xml", "<project/>")];
    check(&above, "/notes/java Loose test junit5 java25");
    let checkout = [("b/Till.java", "class Till {}"), ("b/.git/HEAD", ""), (".hunch/x", "")];
    check(&checkout, "/b Loose test junit5 java25");
}

#[test]
fn maven() {
    let with = |pom: &str, expected| check(&[("a/src/main/java/shop/Till.java", SHOP), ("a/pom.xml", pom)], expected);
    with(&pom("org.junit.jupiter", "junit-jupiter", "5.10.0"), "/a Maven src/test/java/shop junit5 java17");
    with(&pom("junit", "junit", "4.11"), "/a Maven src/test/java/shop junit4 java17");
    with(&pom("junit", "junit", "3.8.1"), "/a Maven test/shop junit5 java17");
    with("<project><unfinished", "/a Maven test/shop junit5 java8");
}

#[test]
fn a_maven_module_inherits_from_its_parent() {
    let child = "<project><parent><artifactId>junit</artifactId></parent></project>";
    let parent = pom("junit", "junit", "4.13.2");
    let files = [("m/src/main/java/shop/Till.java", SHOP), ("m/pom.xml", child), ("pom.xml", &parent)];
    check(&files, "/m Maven src/test/java/shop junit4 java17");
}

#[test]
fn gradle() {
    let file = ("app/src/main/java/shop/Till.java", SHOP);
    let script = "dependencies {\n  testImplementation(libs.junit.jupiter)\n}\n\
                  java { toolchain { languageVersion = JavaLanguageVersion.of(21) } }";
    let catalogue = "[versions]\njunit-jupiter = \"5.11.1\"\n[libraries]\n\
                     junit-jupiter = { module = \"org.junit.jupiter:junit-jupiter\", version.ref = \"junit-jupiter\" }";
    let files = [file, ("app/build.gradle.kts", script), ("gradle/libs.versions.toml", catalogue)];
    check(&files, "/app Gradle src/test/java/shop junit5 java21");
    let script = "sourceCompatibility = 1.8\ndependencies { testImplementation 'junit:junit:4.12' }";
    check(&[file, ("app/build.gradle", script)], "/app Gradle src/test/java/shop junit4 java8");
    check(
        &[file, ("app/build.gradle", "// testImplementation 'junit:junit:4.12'")],
        "/app Gradle test/shop junit5 java17",
    );
}

#[test]
fn editors() {
    check(
        &[("a/shop/Till.java", SHOP), ("a/package.bluej", ""), ("a/shop/package.bluej", "")],
        "/a BlueJ test/shop junit5 java11",
    );
    let eclipse = "<classpath><classpathentry kind='src' path='code'/><classpathentry kind='src' path='tests'/>
        <classpathentry kind='con' path='org.eclipse.jdt.launching.JRE_CONTAINER/x/JavaSE-1.8'/>
        <classpathentry kind='con' path='org.eclipse.jdt.junit.JUNIT_CONTAINER/4'/></classpath>";
    check(&[("a/code/shop/Till.java", SHOP), ("a/.classpath", eclipse)], "/a Eclipse tests/shop junit4 java8");
    let all_is_source = "<classpath><classpathentry kind='src' path=''/></classpath>";
    check(&[("a/shop/Till.java", SHOP), ("a/.classpath", all_is_source)], "/a Eclipse hunch-tests/shop junit5 java25");
    let intellij = "<module><component LANGUAGE_LEVEL='JDK_21'>
        <sourceFolder url='file://$MODULE_DIR$/src' isTestSource='false'/>
        <sourceFolder url='file://$MODULE_DIR$/checks' isTestSource='true'/>
        <CLASSES><root url='jar://$MAVEN_REPOSITORY$/org/junit/jupiter/junit-jupiter/5.8.1/junit-jupiter-5.8.1.jar!/'/>
        </CLASSES></component></module>";
    check(&[("a/src/shop/Till.java", SHOP), ("a/a.iml", intellij)], "/a IntelliJ checks/shop junit5 java21");
}

/// The jars of `file`, by their paths in the tree.
fn jars(tree: &Tree, file: &str) -> Vec<String> {
    let project = tree.open(file);
    let jars = project.classpath(&project.relative(&tree.path(file)).unwrap()).into_iter();
    let inside = |jar: std::path::PathBuf| canonical(&jar).unwrap().strip_prefix(tree.path("")).unwrap().to_owned();
    jars.map(|jar| slashed(&inside(jar)).unwrap()).collect()
}

#[test]
fn netbeans_gets_tests_that_ant_can_run() {
    let with = |libraries: &str, script: &str, expected: &str| {
        let properties = format!(
            "# src.dir=old\njavac.source=11\nsource.root=code\nsrc.dir=${{source.root}}/java\ntest.more.dir=more\n\
             test.src.dir = checks\njavac.test.classpath=\\\r\n    ${{javac.classpath}}:\\\r\n    {libraries}\n"
        );
        let files = [
            ("a/code/java/shop/Till.java", SHOP),
            ("a/nbproject/project.properties", &properties),
            ("a/build.xml", script),
        ];
        check(&files, &format!("/a NetBeans {expected} java11"));
    };
    let (four, five) = ("${libs.junit_4.classpath}:${libs.hamcrest.classpath}", "${libs.junit_5.classpath}");
    with(four, "", "checks/shop junit4");
    with("lib/junit-4.13.2.jar", "", "checks/shop junit4");
    with(&format!("{five}:{four}"), "", "checks/shop junit4");
    with(&format!("{five}:{four}"), "<junitlauncher/>", "checks/shop junit5");
    with(five, "", "checks/shop junit5");
    with("${libs.junit.classpath}", "", "test/code/java/shop junit4");
    let bare = [
        ("a/src/shop/Till.java", SHOP),
        ("a/nbproject/project.properties", "javac.source=1.8\na=${a}${a}\nsource.encoding=${a}"),
    ];
    check(&bare, "/a NetBeans hunch-tests/shop junit4 java8");
}

#[test]
fn netbeans_names_an_encoding_and_libraries() {
    let properties = "source.encoding=ISO-8859-2\n\
        file.reference.near.jar=..\\\\m\\u00e1s\\\\near.jar\nfile.reference.far.jar=C:\\\\Users\\\\Ann\\\\far.jar\n\
        file.reference.own.jar=elsewhere.jar\n\
        javac.classpath=${file.reference.near.jar}:${file.reference.far.jar};${file.reference.own.jar}:${libs.Draw.classpath}";
    let tree = Tree::of(&[
        ("a/nbproject/project.properties", properties),
        ("a/nbproject/private/private.properties", "file.reference.own.jar=mine/own.jar"),
        ("a/nbproject/project.xml", "<project><definitions>..\\shared\\nblibraries.properties</definitions></project>"),
        ("shared/nblibraries.properties", "libs.Draw.classpath=\\\n    ${base}/draw.jar"),
        ("a/build/generated-sources/Made.java", ""),
    ]);
    let wanted = ["más/near.jar", "a/dist/lib/far.jar", "a/mine/own.jar", "shared/draw.jar"];
    wanted.iter().chain(&["a/mine/unlisted.jar"]).for_each(|jar| tree.put(jar, ""));
    tree.put("a/src/Till.java", b"class Till { char c = '\xb3'; }");
    assert_eq!(jars(&tree, "a/src/Till.java"), wanted);
    assert_eq!(tree.open("a").files().unwrap(), ["src/Till.java"]);
    assert!(tree.open("a").read("src/Till.java").unwrap().text.contains('ł'));
}

#[test]
fn vs_code_names_its_folders() {
    let settings = r#"{ // Where the "code" is
        "title": "a \"//\" and a /* stay",
        "java.project.sourcePaths": ["./app\\code", "common", /* ours */ "app/tests/", "../outside", ],
        "java.project.outputPath": "made/classes",
    }"#;
    let mut files = vec![("a/app/code/shop/Till.java", SHOP), ("a/.vscode/settings.json", settings)];
    check(&files, "/a VsCode test/app/code/shop junit5 java25");
    files.push(("a/lib/a/b/c/d/junit-4.13.2.jar", ""));
    check(&files, "/a VsCode app/tests/shop junit4 java25");
    for other in [r#"{"editor.tabSize": 2}"#, r#"{"java.project.sourcePaths": ["src" /* "#] {
        check(
            &[("a/src/shop/Till.java", SHOP), ("a/.vscode/settings.json", other)],
            "/a Loose test/shop junit5 java25",
        );
    }

    files.extend([("a/app/code/Main.java", "class Main { Coin coin; }"), ("a/made/classes/Main.java", "")]);
    files.extend(["a/app/old/Coin.java", "a/common/Coin.java"].map(|file| (file, "class Coin {}")));
    let tree = Tree::of(&files);
    assert!(tree.open("a").files().unwrap().iter().all(|file| !file.starts_with("made")));
    assert_eq!(tree.open("a").unit("app/code/Main.java").unwrap().sources[1].path, "common/Coin.java");
}

#[test]
fn vs_code_names_libraries_by_pattern() {
    let all = ["a/lib/new.jar", "a/lib/old.jar", "a/jars[1]/x/deep.jar", "a/jars[1]/top.jar", "shared/one.jar"];
    let tree = Tree::of(&all.map(|jar| (jar, "")));
    tree.put("a/src/Till.java", "class Till {}");
    let with = |libraries: &str| {
        tree.put("a/.vscode/settings.json", format!(r#"{{"java.project.referencedLibraries": {libraries}}}"#));
        jars(&tree, "a/src/Till.java")
    };
    assert_eq!(with(r#"["jars[1]/*.jar", "..\\shared\\one.jar"]"#), [all[3], all[4], all[0], all[1]]);
    assert_eq!(with(r#"{"include": ["**/*.jar"], "exclude": ["lib/old.jar", "**/t?p.jar"]}"#), [all[2], all[0]]);
    let absolute = serde_json::to_string(&[tree.path("shared/**")]).unwrap();
    assert_eq!(with(&absolute)[0], all[4]);
}

#[test]
fn classes_of_one_name_never_share_a_test_folder() {
    let files = ["Till.java", "src/Till.java", "week1/Till.java", "week2/Till.java"];
    let tree = Tree::of(&files.map(|file| (file, "class Till {}")));
    let project = tree.open("");
    assert_eq!(files.map(|file| project.test_folder(file, "")), ["test", "test/src", "test/week1", "test/week2"]);
}

#[test]
fn lists_sources_but_not_build_output() {
    let files = ["src/build/B.java", "src/a.JAVA", "out/C.java", ".git/D.java", "__MACOSX/E.java", "src/._F.java"];
    let tree = Tree::of(&files.map(|file| (file, "")));
    assert_eq!(tree.open("").files().unwrap(), ["src/a.JAVA", "src/build/B.java"]);
}

#[test]
fn creates_and_renames_only_inside_and_never_over_a_file() {
    let tree = Tree::of(&[("a/shop/Till.java", SHOP)]);
    let project = tree.open("a");
    assert_eq!(project.create("shop/Basket").unwrap(), "shop/Basket.java");
    assert!(project.read("shop/Basket.java").unwrap().text.starts_with("package shop;\n\npublic class Basket {"));
    assert_refused(project.create("shop/Till.java"), "already a file");
    assert_refused(project.create("my class"), "cannot be the name");
    assert_refused(project.create("../Out.java"), "not a file inside");
    assert_refused(project.rename("shop/Basket.java", "shop/Till"), "already a file");
    assert_refused(project.write("../Out.java", ""), "not a file inside");
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(tree.path(""), tree.path("a/link")).unwrap();
        assert_refused(project.rename("shop/Basket.java", "link/Out"), "outside the project");
    }
    project.rename("shop/Basket.java", "Bag").unwrap();
    assert_eq!(project.files().unwrap(), ["Bag.java", "shop/Till.java"]);
}

#[test]
fn the_root_can_be_chosen() {
    let tree = Tree::of(&[("a/b/Till.java", SHOP), ("c/pom.xml", "")]);
    let open = |root| JavaProject::open(&tree.path("a/b/Till.java"), Some(&tree.path(root)));
    assert_eq!(open("a").map(|project| (project.root, project.layout)).unwrap(), (tree.path("a"), Layout::Loose));
    assert_refused(open("c"), "is not inside");
}
