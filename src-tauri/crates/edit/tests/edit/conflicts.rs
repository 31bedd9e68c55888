use hunch_edit::{conflict, merge};
use hunch_fixture::project;
use hunch_workspace::history::LineKind;

/// Each letter is a line.
fn merged(base: Option<&str>, mine: &str, theirs: &str) -> (String, Vec<usize>) {
    let lines = |letters: &str| letters.chars().map(|letter| format!("{letter}\n")).collect::<String>();
    let both = merge(base.map(lines).as_deref(), &lines(mine), &lines(theirs));
    (both.text.replace('\n', ""), both.overlaps)
}

#[test]
fn changes_in_different_places_are_both_made_and_in_one_place_both_are_kept() {
    for (base, mine, theirs, text, overlaps) in [
        (Some("abcd"), "Abcd", "abcD", "AbcD", vec![]),
        (Some("abcd"), "aBcd", "abCd", "aBCd", vec![]),
        (Some("abcd"), "acd", "abcde", "acde", vec![]),
        (Some("abcd"), "aXcd", "aXcd", "aXcd", vec![]),
        (Some("abcd"), "aMcd", "aTcd", "aTMcd", vec![2]),
        (Some("abcd"), "abcdM", "abcdT", "abcdTM", vec![5]),
        (Some("abcd"), "ad", "aTcd", "aTcd", vec![2]),
        (None, "aMc", "acT", "aMcT", vec![2, 4]),
    ] {
        assert_eq!(merged(base, mine, theirs), (text.into(), overlaps), "{mine} and {theirs}");
    }
}

#[test]
fn no_line_that_either_wrote_is_lost() {
    let mut random = fastrand::Rng::with_seed(17);
    for _ in 0..2000 {
        let base: String = (0..random.usize(..8)).map(|_| random.char('a'..='d')).collect();
        let [mine, theirs] = ['A'..='E', 'V'..='Z'].map(|fresh| {
            let mut text = base.clone();
            for _ in 0..random.usize(..4) {
                let at = random.usize(..=text.len());
                let put: String = (0..random.usize(..3)).map(|_| random.char(fresh.clone())).collect();
                text.replace_range(at..random.usize(at..=text.len().min(at + 2)), &put);
            }
            text
        });
        assert_eq!(merged(Some(&base), &mine, &base), (mine.clone(), vec![]));
        assert_eq!(merged(Some(&base), &base, &theirs), (theirs.clone(), vec![]));
        for known in [Some(&*base), None] {
            let (both, _) = merged(known, &mine, &theirs);
            for (side, fresh) in [(&mine, 'A'..='E'), (&theirs, 'V'..='Z')] {
                let written = |text: &str| text.chars().filter(|it| fresh.contains(it)).collect::<String>();
                assert_eq!(written(&both), written(side), "{base}: {mine} and {theirs}");
            }
        }
    }
}

#[test]
fn a_conflict_shows_whose_each_line_is_and_writes_nothing() {
    let fixture = project(&[("notes.txt", "one\r\ntwo\r\ntheirs\r\n")]);
    let found = conflict(fixture.project(), "notes.txt", Some("one\ntwo\n"), "mine\none\ntwo\n").unwrap();
    let only = |kind| found.lines.iter().filter(|line| line.kind == kind).map(|line| &*line.text).collect::<Vec<_>>();
    assert_eq!((only(LineKind::Goes), only(LineKind::Returns)), (vec!["theirs"], vec!["mine"]));
    assert_eq!(found.both.text, "mine\none\ntwo\ntheirs\n");
    assert_eq!(fixture.read("notes.txt"), "one\r\ntwo\r\ntheirs\r\n");
}
