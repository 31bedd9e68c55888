//! No lost work: earlier versions, drafts, and what a kill leaves.

use hunch_fixture::{Fixture, project};
use hunch_workspace::files::{self, Saved};
use hunch_workspace::history::{self, Cause, LineKind};
use hunch_workspace::traces::{self, Draft};
use std::fs;

const CODE: &str = "class A {\n  int one() { return 1; }\n}\n";

fn save(fixture: &Fixture, text: &str) {
    let stamp = files::open(fixture.project(), "A.java").unwrap().stamp;
    assert_ne!(files::save(fixture.project(), "A.java", text, Some(&stamp)).unwrap(), Saved::Conflict);
}

/// The id and cause of each, the newest first.
fn versions(fixture: &Fixture, file: &str) -> Vec<(String, Cause)> {
    let all = history::all(fixture.project()).into_iter().filter(|it| it.file == file);
    all.flat_map(|it| it.versions).map(|version| (version.id, version.cause)).collect()
}

#[test]
fn a_version_comes_back_byte_for_byte_after_a_rename_and_that_can_be_undone() {
    let latin = b"// Zo\xeb r\xe9pond tr\xe8s vite\r\nclass A {}\r\n";
    let fixture = project(&[("A.java", latin)]);
    save(&fixture, "x");
    save(&fixture, "x");
    files::rename(fixture.project(), "A.java", "B.java").unwrap();
    let [(id, Cause::Edit)] = &versions(&fixture, "B.java")[..] else { panic!("not one version") };
    let lines = history::version(fixture.project(), "B.java", Some(id)).unwrap().lines;
    assert_eq!(
        lines.iter().map(|it| it.kind).collect::<Vec<_>>(),
        [LineKind::Goes, LineKind::Returns, LineKind::Returns]
    );
    assert_eq!(lines[2].text, "class A {}");

    history::restore(fixture.project(), "B.java", id).unwrap();
    assert_eq!(fs::read(fixture.path("B.java")).unwrap(), latin);
    history::restore(fixture.project(), "B.java", &versions(&fixture, "B.java")[0].0).unwrap();
    assert_eq!(fixture.read("B.java"), "x");
    assert!(history::restore(fixture.project(), "B.java", "../../lock").is_err());
}

#[test]
fn a_burst_of_saves_pushes_out_neither_the_first_version_nor_one_that_was_wiped() {
    let fixture = project(&[("A.java", CODE)]);
    let good = CODE.repeat(10);
    (1..=30).for_each(|length| save(&fixture, &good[..length]));
    save(&fixture, &good);
    (1..=250).for_each(|length| save(&fixture, &"x".repeat(length)));
    let kept = fs::read_dir(fixture.path(".hunch/history/A.java.versions")).unwrap();
    let kept: Vec<_> = kept.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    assert_eq!(kept.len(), 100);
    assert!([CODE, &good, &"x".repeat(249)].iter().all(|text| kept.iter().any(|it| it == text)));
}

#[test]
fn a_deleted_binary_file_comes_back_and_one_that_cannot_be_kept_is_not_replaced() {
    let fixture = project(&[("A.java", CODE.as_bytes()), ("data/scores.bin", &[0, 159, 146, 0, 255][..])]);
    let project = fixture.project();
    history::delete(project, "data/scores.bin", Cause::Run).unwrap();
    assert!(!history::all(project)[0].exists);
    history::restore(project, "data/scores.bin", &versions(&fixture, "data/scores.bin")[0].0).unwrap();
    assert_eq!(fs::read(fixture.path("data/scores.bin")).unwrap(), [0, 159, 146, 0, 255]);

    fs::File::create(fixture.path("huge.log")).unwrap().set_len(33 << 20).unwrap();
    assert!(history::write(project, "huge.log", b"", Cause::Run).unwrap_err().to_string().contains("32 MB"));
    assert_eq!(fs::metadata(fixture.path("huge.log")).unwrap().len(), 33 << 20);
    for outside in ["../escaped.txt", ".hunch/cards/A.java.json"] {
        assert!(history::write(project, outside, b"", Cause::Run).is_err(), "{outside}");
    }
}

#[test]
fn another_programs_version_is_kept_and_so_is_the_draft_of_a_file_that_has_gone() {
    let fixture = project(&[("A.java", CODE)]);
    files::save(fixture.project(), "A.java", "mine", None).unwrap();
    let draft = Draft { file: "A.java".into(), field: "code".into(), text: Some("typed".into()), stamp: None };
    traces::keep_draft(&fixture.workspace.folders, &fixture.project().root, &draft).unwrap();
    assert_eq!(traces::drafts(&fixture.workspace.folders, fixture.project()), [draft]);

    fs::remove_file(fixture.path("A.java")).unwrap();
    assert_eq!(traces::drafts(&fixture.workspace.folders, fixture.project()), []);
    let [(id, Cause::Unsaved), (_, Cause::Conflict)] = &versions(&fixture, "A.java")[..] else { panic!("not kept") };
    history::restore(fixture.project(), "A.java", id).unwrap();
    assert_eq!(fixture.read("A.java"), "typed");
}

#[test]
fn opening_a_project_sweeps_up_after_kills() {
    let left = [".hunch-a1B2c3", "test/shop/.hunch-Zz9Yy8", ".hunch/cards/.hunch-000aaa", "src/.hunch-b2C3d4"];
    let files: Vec<_> = ["src/A.java"].iter().chain(&left).map(|name| (*name, CODE)).collect();
    let fixture = project(&files);
    traces::enter(&fixture.workspace.folders, fixture.project());
    assert_eq!(left.map(|name| fixture.path(name).exists()), [false; 4]);
}
