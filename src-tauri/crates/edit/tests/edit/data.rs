use crate::refuses;
use hunch_edit::document::{data_files, open, save};
use hunch_fixture::project;
use hunch_workspace::files::Saved;
use hunch_workspace::history;
use std::fs;

fn utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn a_data_file_keeps_its_encoding_and_its_line_ends() {
    for (before, after) in [
        (b"Caf\xe9 cr\xe8me;1\r\n".to_vec(), b"Caf\xe9 cr\xe8me;1\r\nZo\xe9;2\r\n".to_vec()),
        ("\u{feff}Café crème;1\r\n".into(), "\u{feff}Café crème;1\r\nZoé;2\r\n".into()),
        (utf16("\u{feff}Café crème;1\r\n"), utf16("\u{feff}Café crème;1\r\nZoé;2\r\n")),
        ("Café crème;1\r".into(), "Café crème;1\rZoé;2\r".into()),
    ] {
        let fixture = project(&[("menu.csv", &before)]);
        let (project, on_disk) = (fixture.project(), || fs::read(fixture.path("menu.csv")).unwrap());
        let view = open(project, "menu.csv").unwrap();
        assert_eq!(view.text, "Café crème;1\n");
        save(project, "menu.csv", "Café crème;1\nZoé;2\n", Some(&view.stamp)).unwrap();
        assert_eq!(on_disk(), after);
        assert_eq!(save(project, "menu.csv", "late", Some(&view.stamp)).unwrap(), Saved::Conflict);

        let restore_newest =
            || history::restore(project, "menu.csv", &history::all(project)[0].versions[0].id).unwrap();
        restore_newest();
        assert_eq!(on_disk(), before);
        history::keep_unsaved(project, "menu.csv", "Café crème;1\nZoé;2\n").unwrap();
        restore_newest();
        assert_eq!(on_disk(), after);
    }
}

#[test]
fn what_cannot_be_edited_is_listed_explained_and_left_alone() {
    let huge = b"1,2,3\n".repeat(400_000);
    let files: [(&str, &[u8]); 6] = [
        ("A.java", b"class A {}"),
        ("A.class", b"\xca\xfe"),
        (".secret", b"x"),
        ("in/huge.csv", &huge),
        ("logo.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"),
        ("old.txt", b"Caf\xe9 cr\xe8me"),
    ];
    let fixture = project(&files);
    let project = fixture.project();
    assert_eq!(data_files(project).unwrap(), ["logo.png", "old.txt", "in/huge.csv"]);
    for (file, words) in [("logo.png", "not plain text"), ("in/huge.csv", "limit of 2 MB")] {
        let view = open(project, file).unwrap();
        assert!(view.refusal.unwrap().contains(words));
        assert_eq!(save(project, file, "", Some(&view.stamp)).unwrap(), Saved::Conflict);
    }
    refuses(save(project, "old.txt", "é ✓", None), "cannot hold \"✓\"");
    refuses(save(project, "old.txt", &"x".repeat(3 << 20), None), "limit of 2 MB");
    for outside in ["../other.txt", ".secret", ".hunch/lock", ""] {
        refuses(open(project, outside), "not one of this project's data files");
        refuses(save(project, outside, "x", None), "not one of this project's data files");
    }
    files.iter().for_each(|(file, bytes)| assert_eq!(fs::read(fixture.path(file)).unwrap(), *bytes));
}
