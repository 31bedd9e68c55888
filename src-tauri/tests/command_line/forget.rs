//! A marker is planted in the code and the beliefs, and looked for in every folder that Hunch writes.

use crate::support::{Desk, HUNCH};
use crate::{Answer, hunch, text};
use std::fs;

const MARKER: &str = "zq7marker";
const BADGE: &str = "public class Badge {
  static String label(int age) {
    return age < 12 ? \"zq7marker\" : \"adult\";
  }
}";
const OTHER: &str = "public class Other { static int twice(int n) { return 2 * n; /* kw3other */ } }";

#[test]
fn nothing_is_left_of_a_forgotten_project_but_its_code_and_tests() {
    let sheet = "`label(5)` returns \"zq7marker\". `label(30)` returns \"adult\".";
    let desk = Desk::with(&[("Badge.java", BADGE), ("sheet.md", sheet)]).with_own_cache();
    desk.write("../other/Other.java", OTHER);
    for mode in [
        &["check", "../other/Other.java", "twice(2) is 4"][..],
        &["check", "Badge.java", "label(3) returns \"zq7marker\""],
        &["discover", "Badge.java", "--reveal", "--keep"],
        &["guess", "Badge.java", "label(4) returns \"zq7marker\""],
        &["bugs", "Badge.java"],
        &["plan", "Badge.java", "sheet.md", "--accept"],
        &["similar", "Badge.java"],
        &["run", ".", "--changed"],
    ] {
        hunch(&desk, mode).exits(0);
    }
    // The library now has an older version of the entry too.
    hunch(&desk, &["check", "Badge.java", "label(2) returns \"zq7marker\""]).exits(0);
    assert_eq!(hunch(&desk, &["library", "list"]).exits(0)["total"], 2);
    let (before, tests) = (desk.holding(MARKER), desk.read("test/BadgeTest.java"));
    for place in ["cache/suites", "cache/discovery", "data/library/store", ".hunch/history", ".hunch/plan"] {
        assert!(before.iter().any(|file| file.contains(place)), "{place}: {before:#?}");
    }

    let asked = hunch(&desk, &["forget", "."]).exits(3);
    assert!(asked["forgotten"] == false && text(&asked["projects"][0]).ends_with("homework"), "{asked:#}");
    assert_eq!(desk.holding(MARKER), before);

    Answer::of(desk.command(HUNCH).env("HUNCH_LIBRARY", "off").args(["forget", ".", "--yes"])).exits(0);
    assert_eq!(desk.holding(MARKER), ["homework/Badge.java", "homework/sheet.md", "homework/test/BadgeTest.java"]);
    assert_eq!(desk.holding("homework"), [""; 0]);
    // The model keeps prompts as tokens, which no search for words would find.
    assert!(!desk.path("../cache/prompts").exists());
    assert_eq!((desk.read("Badge.java"), desk.read("test/BadgeTest.java")), (BADGE.into(), tests));
    assert!(!desk.path(".hunch").exists() && desk.path("../other/.hunch/cards").exists());
    assert_eq!(hunch(&desk, &["library", "list"]).exits(0)["total"], 1);

    desk.write("../data/window/storage", "kw3other");
    hunch(&desk, &["forget", "--all", "--yes"]).exits(0);
    assert_eq!(desk.holding("kw3other"), ["other/Other.java"]);
    assert!(!desk.path("../other/.hunch").exists() && desk.path("../other/test/OtherTest.java").exists());
    hunch(&desk, &["forget", "nowhere", "--yes"]).refuses("does not exist");
    hunch(&desk, &["forget", "--yes"]).refuses("PATH");
}

#[test]
fn a_deleted_project_is_forgotten_at_the_next_start_but_not_one_on_an_unplugged_stick() {
    let desk = Desk::with(&[]).with_own_cache();
    desk.write("../gone/Badge.java", BADGE);
    hunch(&desk, &["check", "../gone/Badge.java", "label(3) returns \"zq7marker\""]).exits(0);
    hunch(&desk, &["run", "../gone", "--changed"]).exits(0);
    fs::remove_dir_all(desk.path("../gone")).unwrap();
    assert!(desk.holding(MARKER).len() > 1);

    // The drive is mounted for this one command.
    let script = r#"mkdir stick && mount -t tmpfs tmpfs stick && mkdir stick/work && echo "$1" > stick/work/Other.java || exit 9
        shift; exec "$@""#;
    let mut command = desk.command("unshare");
    command.args(["--user", "--map-root-user", "--mount", "sh", "-c", script, "sh", OTHER, HUNCH]);
    Answer::of(command.args(["check", "stick/work/Other.java", "twice(2) is 4"])).exits(0);
    assert_eq!(desk.holding(MARKER), [""; 0]);
    assert_eq!(hunch(&desk, &["library", "list"]).exits(0)["total"], 1);
    let asked = hunch(&desk, &["forget", "--all"]).exits(3);
    assert!(asked["stays"].to_string().contains("not plugged in"), "{asked:#}");
}
