//! What student code can learn of the computer that it runs on. Every secret here is one that the test planted.

use crate::Answer;
use crate::support::{Desk, HUNCH};
use hunch_system::Folders;
use std::collections::BTreeMap;

/// The outcome of each body as a test, in a project that lies loose in `folder` of the home folder.
fn outcomes(desk: &Desk, folder: &str, bodies: &[(&str, String)]) -> BTreeMap<String, String> {
    let method = |(name, body): &(&str, String)| {
        format!("@org.junit.jupiter.api.Test void {name}() throws Exception {{ {body} }}\n")
    };
    let imports = "import java.io.*; import java.nio.file.*; import java.util.*;
        import static org.junit.jupiter.api.Assertions.*;";
    let file = format!("{folder}/PayTest.java");
    desk.write(&file, format!("{imports} class PayTest {{\n{}}}", bodies.iter().map(method).collect::<String>()));
    let mut command = desk.command(HUNCH);
    command.env("HOME", desk.path("")).env("HUNCH_CACHE", Folders::from_env().unwrap().cache);
    let json = Answer::of(command.env("MARKING_KEY", "planted").args(["run", &file])).exits(1);
    assert!(!json.to_string().contains("planted"), "{json:#}");
    let outcome = |test: &serde_json::Value| {
        let name = crate::text(&test["name"]).trim_start_matches("PayTest.");
        (name.to_owned(), format!("{} {}", crate::text(&test["outcome"]), test["detail"]))
    };
    json["tests"].as_array().unwrap().iter().map(outcome).collect()
}

#[test]
fn loose_code_reads_the_files_that_it_names_and_nothing_else() {
    let desk = Desk::with(&[]);
    for folder in [".", "Downloads"] {
        for secret in ["diary.txt", ".token", "Letters/bank.txt"] {
            desk.write(&format!("{folder}/{secret}"), "planted");
        }
        desk.write(&format!("{folder}/staff.csv"), "Ann");
        let diary = desk.path(&format!("{folder}/diary.txt"));
        let shows = |path: &str| format!("fail(Files.readString(Path.of({path})));");
        let allowed = [
            ("named", r#"assertEquals("Ann", Files.readString(Path.of("staff.csv")));"#.to_owned()),
            ("listing", r#"assertEquals(List.of("staff.csv"), List.of(new File(".").list()));"#.into()),
            ("environment", r#"assertNull(System.getenv("MARKING_KEY")); assertNull(System.getenv("HOME"));"#.into()),
            ("user", r#"assertEquals("student", System.getProperty("user.name"));"#.into()),
        ];
        let refused = [
            ("unnamed", shows(r#""dia".concat("ry.txt")"#)),
            ("absolute", shows(&format!("{diary:?}"))),
            ("hidden", shows(r#"".token""#)),
            ("subfolder", shows(r#""Letters/bank.txt""#)),
            ("wholeFolder", format!("fail(Arrays.toString(new File({:?}).list()));", diary.parent().unwrap())),
        ];
        let past_the_guard = format!(
            "var source = new org.xml.sax.InputSource(); source.setSystemId({diary:?});
             javax.xml.parsers.DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(source);"
        );
        let outcomes = outcomes(&desk, folder, &[&allowed[..], &refused, &[("kernel", past_the_guard)]].concat());
        for (name, _) in allowed {
            assert!(outcomes[name].starts_with("passed"), "{name}: {outcomes:#?}");
        }
        for (name, _) in refused {
            let outcome = &outcomes[name];
            assert!(outcome.starts_with("stopped") && outcome.contains("not part of your project"), "{outcomes:#?}");
        }
        if cfg!(target_os = "linux") {
            assert!(outcomes["kernel"].contains("Permission denied"), "this needs Landlock: {outcomes:#?}");
        }
    }
}
