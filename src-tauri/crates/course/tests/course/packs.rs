use crate::{RIGHT, TITLE, code, languages, school, tests};
use hunch_course::{Markup, Pack, build};
use hunch_system::Job;
use std::io::{Cursor, Read, Write};
use std::path::Path;
use zip::write::SimpleFileOptions;

fn refusal(bytes: &[u8]) -> String {
    let school = school();
    std::fs::write(school.path("bad.hunchpack"), bytes).unwrap();
    Pack::open(&school.path("bad.hunchpack"), &languages()).err().expect("it was accepted").to_string()
}

/// A sound pack with one file added or replaced.
fn tampered(name: &str, change: impl Fn(&[u8]) -> Vec<u8>) -> Vec<u8> {
    let mut old = zip::ZipArchive::new(Cursor::new(school().pack().to_bytes().unwrap())).unwrap();
    let (mut new, mut before) = (zip::ZipWriter::new(Cursor::new(Vec::new())), Vec::new());
    for at in 0..old.len() {
        let mut entry = old.by_index(at).unwrap();
        if entry.name().unwrap() == name {
            entry.read_to_end(&mut before).unwrap();
        } else {
            new.raw_copy_file(entry).unwrap();
        }
    }
    new.start_file(name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
    new.write_all(&change(&before)).unwrap();
    new.finish().unwrap().into_inner()
}

#[test]
fn the_sample_pack_verifies_and_is_what_hunch_carries() {
    let (school, folder) = (school(), Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../datasets/sample-pack"));
    let built = build(&languages(), &folder, Some(&school.path("sample.hunchpack")), &Job::quiet()).unwrap();
    assert_eq!((built.exercises, built.warnings), (10, vec![]));
    assert!(std::fs::read(built.path).unwrap() == Pack::sample("Java", &languages()).unwrap().to_bytes().unwrap());
}

#[test]
fn a_build_lists_every_problem_and_writes_nothing() {
    let school = school();
    school.write("week/twice/bugs/harmless/Twice.java", code("return n <= 0 ? 0 : 2 * n;"));
    school.write("week/wrong/brief.md", "Wrong");
    school.write("week/wrong/solution/Twice.java", code(RIGHT));
    school.write("week/wrong/tests/WrongTest.java", tests("WrongTest", &[(1, 3)]));
    school.write("week/broken/brief.md", "Broken");
    school.write("week/broken/solution/Twice.java", code("return"));
    let error = build(&languages(), &school.path("week"), None, &Job::quiet()).unwrap_err().to_string();
    let wanted = [
        "broken: the solution does not compile",
        "twice: every test passes on bugs/harmless",
        "wrong: the test case0 does not pass",
    ];
    assert!(
        error.lines().count() == 3 && error.lines().zip(wanted).all(|(line, start)| line.starts_with(start)),
        "{error}"
    );
    assert!(!school.path("week.hunchpack").exists());
}

#[test]
fn a_pack_that_is_not_sound_is_refused_with_the_cause() {
    let whole = school().pack().to_bytes().unwrap();
    let newer = |json: &[u8]| String::from_utf8_lossy(json).replace("\"format\": 1", "\"format\": 3").into_bytes();
    let other_id = |json: &[u8]| String::from_utf8_lossy(json).replace("\"week\"", "\"../week\"").into_bytes();
    for (bytes, cause) in [
        (whole[..whole.len() / 2].to_vec(), "cut short"),
        (tampered("pack.json", newer), "Update Hunch"),
        (tampered("pack.json", other_id), "will not do"),
        (tampered("twice/brief.md", |_| b"Changed".to_vec()), "not those that it was built with"),
        (tampered("twice/../../out.txt", |_| vec![1]), "leads out of its folder"),
        (tampered("..\\out.txt", |_| vec![1]), "leads out of its folder"),
        (tampered("/tmp/out.txt", |_| vec![1]), "leads out of its folder"),
        (tampered("C:/out.txt", |_| vec![1]), "would not work on every computer"),
        (tampered("twice/starter/big.txt", |_| vec![0; 51 << 20]), "limit of 50 MB"),
    ] {
        assert!(refusal(&bytes).contains(cause), "{cause}: {}", refusal(&bytes));
    }
}

#[test]
fn a_damaged_pack_is_refused_or_reads_the_same() {
    let (school, mut random, mut refused) = (school(), fastrand::Rng::with_seed(3), 0);
    let whole = school.pack().to_bytes().unwrap();
    for _ in 0..200 {
        let mut bytes = whole.clone();
        bytes[random.usize(..whole.len())] ^= random.u8(1..);
        std::fs::write(school.path("bad.hunchpack"), bytes).unwrap();
        match Pack::open(&school.path("bad.hunchpack"), &languages()) {
            Ok(pack) => assert!(pack.to_bytes().unwrap() == whole),
            Err(_) => refused += 1,
        }
    }
    assert!(refused > 100);
}

#[test]
fn html_in_a_brief_stays_text_however_deep() {
    assert_eq!(Markup::parse(&format!("# {TITLE}"))[0].text(), TITLE);
    assert_eq!(Markup::parse(&format!("{}deep", "> ".repeat(5000)))[0].text(), "deep");
}
