use crate::{Tree, assert_refused};
use encoding_rs::{EUC_KR, Encoding, GBK, MACINTOSH, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};

fn class_saying(words: &str) -> String {
    format!("class A {{\n  String s = \"{words}\";\n}}\n")
}

#[test]
fn any_text_comes_back_as_the_same_bytes() {
    let tree = Tree::of(&[("package.bluej", "project.charset=windows-1252")]);
    let project = tree.open("");
    let mut random = fastrand::Rng::with_seed(3);
    for _ in 0..300 {
        let form = random.usize(..4);
        let letters: Vec<char> = if form == 3 { "ab é" } else { "ab é€я你😀" }.chars().collect();
        let ends = [&["\n"][..], &["\r\n"], &["\r"], &["\n", "\r\n", "\r"]][random.usize(..4)];
        let mut text = String::new();
        let mut saved =
            String::from(if form == 1 || form == 2 || form == 0 && random.bool() { "\u{feff}" } else { "" });
        for _ in 0..random.usize(1..5) {
            let words: String = (0..random.usize(..3)).map(|_| letters[random.usize(..letters.len())]).collect();
            let line = format!("int value; // {words}");
            text += &format!("{line}\n");
            saved += &format!("{line}{}", ends[random.usize(..ends.len())]);
        }
        saved += ["", "\u{1a}", "\0\0\0", "\u{1a}\0"][random.usize(..4)];
        let bytes: Vec<u8> = match form {
            0 => saved.bytes().collect(),
            1 => saved.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            2 => saved.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            _ => WINDOWS_1252.encode(&saved).0.into(),
        };
        tree.put("A.java", &bytes);
        let read = project.read("A.java").unwrap();
        assert_eq!(read.text, text, "{saved:?} in form {form}");
        assert_eq!(project.write("A.java", &text).unwrap(), read.stamp, "{saved:?} in form {form}");
    }
}

#[test]
fn recognises_legacy_code_pages_on_a_western_computer() {
    let samples: [(&Encoding, &str); 7] = [
        (WINDOWS_1252, "Atenção"),
        (WINDOWS_1252, "it’s “fine” – 5 €"),
        (WINDOWS_1252, "café"),
        (WINDOWS_1252, "£5 at 20°"),
        (WINDOWS_1251, "Введите число"),
        (EUC_KR, "합격입니다"),
        (GBK, "请输入一个整数"),
    ];
    for (encoding, words) in samples {
        let tree = Tree::of(&[]);
        tree.put("A.java", encoding.encode(&class_saying(words)).0);
        let read = tree.open("").read("A.java").unwrap();
        assert_eq!((read.text, read.is_encoding_guessed), (class_saying(words), true));
        assert!(tree.open("").dialect_of("A.java").ascii);
    }
}

#[test]
fn the_projects_own_setting_beats_a_guess() {
    let pom = "<project><properties><project.build.sourceEncoding>Cp1250</project.build.sourceEncoding></properties></project>";
    for settings in [
        &[("package.bluej", "project.charset=windows-1250\r\n")][..],
        &[("pom.xml", pom)],
        &[(".classpath", ""), (".settings/org.eclipse.core.resources.prefs", "encoding/<project>=Cp1250")],
    ] {
        let tree = Tree::of(settings);
        tree.put("A.java", WINDOWS_1250.encode(&class_saying("č")).0);
        let read = tree.open("").read("A.java").unwrap();
        assert_eq!((read.text, read.is_encoding_guessed), (class_saying("č"), false));
    }
}

#[test]
fn whatever_the_guess_an_edit_loses_nothing() {
    let mut random = fastrand::Rng::with_seed(8);
    let mut comments = vec![[&b"Jos\xe9 "[..], "café".as_bytes()].concat(), MACINTOSH.encode("crème").0.into()];
    comments.extend((0..300).map(|_| (0..random.usize(1..12)).map(|_| random.u8(0x60..)).collect()));
    let tree = Tree::of(&[]);
    let (project, mut saved) = (tree.open(""), 0);
    for comment in comments {
        let with = |class: &str| [b"// ", &comment[..], b"\n", class.as_bytes()].concat();
        tree.put("A.java", with("class A {}"));
        let read = project.read("A.java").unwrap();
        let edited = read.text.replace("class A", "class B");
        // Big5 has characters that can be read and not written, and then saving is refused.
        let is_saved = project.write("A.java", &edited).is_ok();
        let (encoding, bytes) =
            (Encoding::for_label(read.encoding.as_bytes()).unwrap(), std::fs::read(tree.path("A.java")).unwrap());
        assert_eq!(encoding.decode(&bytes).0, if is_saved { edited } else { read.text }, "{comment:x?}");
        assert!(!encoding.is_single_byte() || bytes == with("class B {}"), "{comment:x?}");
        saved += usize::from(is_saved);
    }
    assert!(saved > 280, "only {saved} were saved");
}

#[test]
fn bytes_that_belie_their_mark_and_utf16_with_no_mark_are_refused() {
    let tree = Tree::of(&[]);
    tree.put("A.java", b"\xef\xbb\xbf// Jos\xe9\nclass A {}");
    tree.put("B.java", "class B {}".encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert_refused(tree.open("").read("A.java"), "save it as UTF-8");
    assert_refused(tree.open("").read("B.java"), "saved as UTF-8");
}

#[test]
fn an_edit_leaves_other_line_ends_alone() {
    let tree = Tree::of(&[("A.java", "a\nb\r\nc\r\nd\n\r\n")]);
    assert_eq!(tree.open("").read("A.java").unwrap().line_ends, "mixed");
    tree.open("").write("A.java", "a\nb\nnew\nc\nd\n\n").unwrap();
    assert_eq!(std::fs::read(tree.path("A.java")).unwrap(), b"a\nb\r\nnew\r\nc\r\nd\n\r\n");
}

#[test]
fn refuses_to_lose_a_character() {
    let tree = Tree::of(&[]);
    tree.put("A.java", b"// caf\xe9");
    assert_refused(tree.open("").write("A.java", "// café → π"), "windows-1252, cannot hold \"→\", \"π\"");
    assert_eq!(std::fs::read(tree.path("A.java")).unwrap(), b"// caf\xe9");
}

#[test]
fn one_nul_does_not_make_a_file_binary() {
    let tree = Tree::of(&[("A.java", &class_saying("tea\0"))]);
    assert_eq!(tree.open("").read("A.java").unwrap().text, class_saying("tea\0"));
}
