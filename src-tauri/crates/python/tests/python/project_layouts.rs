use crate::tree::{Tree, assert_refused, python};
use hunch_language::paths::slashed;
use hunch_language::{Private, Sources, Syntax};
use hunch_python::{PythonProject, is_standard};

/// Opens the first file, and shows the root, the layout, the module's name and where its tests go.
#[track_caller]
fn check(files: &[(&str, &str)], expected: &str) {
    let tree = Tree::of(files);
    let project = tree.open(files[0].0);
    let file = project.relative(&tree.path(files[0].0)).unwrap();
    let root = slashed(project.root().strip_prefix(tree.path("")).unwrap()).unwrap();
    let (name, tests) =
        (project.outline(&file, files[0].1).classes.remove(0).name, project.test_files(&file, &Private::default()));
    assert_eq!(format!("/{root}, {}, {name}, {}", project.layout(), tests[0]), expected);
}

#[test]
fn a_project_begins_where_its_editor_or_its_imports_say() {
    check(&[("a/lab 3.py", "")], "/a, Loose files, lab_3, tests/test_lab_3.py");
    check(&[("a/w1/main.py", ""), ("a/w2/main.py", ""), ("a/.idea/x", "")], "/a, PyCharm, main, tests/test_w1_main.py");
    check(
        &[("a/w1/ex.py", ""), ("a/.vscode/x", ""), ("a/w1/test/test_x.py", "")],
        "/a, VS Code, ex, w1/test/test_ex.py",
    );
    check(&[("a/shop/cart.py", ""), ("a/shop/__init__.py", "")], "/a, Loose files, shop.cart, tests/test_cart.py");
    check(&[("a/Week 1/ex.py", ""), ("a/Week 1/__init__.py", "")], "/a/Week 1, Loose files, ex, tests/test_ex.py");
    check(
        &[("a/src/shop/__init__.py", ""), ("a/tests/__init__.py", "")],
        "/a, Loose files, shop, tests/hunch/test_shop.py",
    );
    check(
        &[("a/src/shop/cart.py", "from . import item"), ("a/pyproject.toml", "")],
        "/a, pyproject.toml, shop.cart, tests/test_cart.py",
    );
    check(
        &[("a/shop/cart.py", "from shop.item import Item"), ("a/shop/item.py", "")],
        "/a, Loose files, shop.cart, tests/test_cart.py",
    );
    check(&[("a/w1/ex.py", "import common"), ("a/common.py", "")], "/a, Loose files, ex, tests/test_ex.py");
    check(&[("a/w1/ex.py", "import random"), ("a/random.py", "")], "/a/w1, Loose files, ex, tests/test_ex.py");
    check(&[("a/tests/check.py", ""), ("a/ex.py", "")], "/a, Loose files, check, tests/test_check.py");
    check(
        &[("a/ex.py", ""), ("a/test_ex.py", ""), ("a/env/pyvenv.cfg", "")],
        "/a, Python project, ex, tests/test_ex_2.py",
    );
}

#[test]
fn a_nearer_mark_never_hides_the_cards_of_either_language() {
    let marked = [("a/tools/ex.py", ""), ("a/tools/requirements.txt", "")];
    check(&marked, "/a/tools, Python project, ex, tests/test_ex.py");
    let expected = "/a, Loose files, ex, tools/tests/test_ex.py";
    check(&[&marked[..], &[("a/.hunch/cards/tools/Main.java.json", "")]].concat(), expected);
    check(&[&marked[..], &[("a/.hunch/cards/tools/ex.py.json", ""), ("a/tools/.hunch/lock", "")]].concat(), expected);
}

#[test]
fn environments_caches_and_builds_are_neither_code_nor_data() {
    let tree = Tree::of(&[("b.PY", ""), ("build/lib/b.py", ""), ("pyproject.toml", ""), ("words.txt", "")]);
    for left in
        ["__pycache__/b.pyc", ".venv/lib/python3.12/site-packages/x.py", "tests/hunch_helpers.py", "b.egg-info/x"]
    {
        tree.put(left, "");
    }
    ["mine/pyvenv.cfg", "mine/Lib/x.py", ".venv/pyvenv.cfg"].iter().for_each(|file| tree.put(file, ""));
    let project = tree.open("");
    assert_eq!(project.files().unwrap(), ["b.PY"]);
    assert_eq!(project.data_files("").unwrap(), ["pyproject.toml", "words.txt"]);
    assert_eq!(project.libraries("b.PY"), [tree.path(".venv/lib/python3.12/site-packages")]);
}

#[test]
fn a_loose_file_gets_only_the_data_that_it_names() {
    let make = |ending| tempfile::Builder::new().suffix(ending).tempfile().unwrap();
    let (code, named, _other) = (make("x.py"), make("x.txt"), make("x.txt"));
    let [code, named] = [code, named].map(|file| {
        let name = format!("hunch{}", file.path().file_name().unwrap().display());
        let path = tempfile::TempPath::try_from_path(std::env::temp_dir().join(&name)).unwrap();
        std::fs::write(&path, "").map(|()| (path, name)).unwrap()
    });
    std::fs::write(&code.0, format!("open('{}')", named.1)).unwrap();
    let project = PythonProject::open(&code.0, None).unwrap();
    assert!(project.is_loose());
    assert_eq!(project.place(&project.unit(&code.1).unwrap()).unwrap().data_files, [named.1.as_str()]);
}

#[test]
fn files_are_read_as_python_reads_them_and_saved_as_they_were_unless_python_would_refuse_that() {
    let tree = Tree::of(&[]);
    let utf16: Vec<_> = "\u{feff}x = 'é'\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let saved: [(&[u8], &str); 7] = [
        (b"\xef\xbb\xbfx = '\xc3\xa9'\r\n", "é"),
        (&utf16, "é"),
        (b"# caf\xe9 cr\xe8me, d\xe9j\xe0\r\nx = '\xe9'\r\n", "é"),
        (b"#!/usr/bin/python\n# -*- coding: cp1251 -*-\nx = '\xe9'\n", "й"),
        (b"# vim: set fileencoding=iso8859_7 :\nx = '\xe9'\n", "ι"),
        (b"# coding: latin-1\nx = '\xc3\xa9'\n", "Ã©"),
        (b"y = 1\n# coding: latin-1\nx = '\xc3\xa9'\n", "é"),
    ];
    for (bytes, letter) in saved {
        tree.put("a.py", bytes);
        let project = tree.open("a.py");
        let read = project.read("a.py").unwrap();
        assert!(read.text.ends_with(&format!("x = '{letter}'\n")), "{}", read.text);
        let is_refused = bytes == utf16 || bytes.starts_with(b"# caf");
        assert_eq!(python().why_unreadable(bytes).is_some(), is_refused, "{}", read.text);
        project.write("a.py", &read.text).unwrap();
        assert_eq!(std::fs::read(tree.path("a.py")).unwrap(), if is_refused { read.text.as_bytes() } else { bytes });
    }
    tree.open("a.py").write("a.py", "# coding: cp1252\n'é'").unwrap();
    assert!(std::fs::read(tree.path("a.py")).unwrap().ends_with(b"'\xe9'"));
}

#[test]
fn what_cannot_be_opened_or_made_is_refused_with_the_cause() {
    let tree = Tree::of(&[("a.py.txt", ""), ("a.pyc", ""), ("b.py", ""), ("big.py", &"#".repeat(1 << 21))]);
    for (file, words) in [("a.py.txt", "Rename it to a.py"), ("a.pyc", "compiled code"), ("big.py", "1 MB")] {
        assert_refused(PythonProject::open(&tree.path(file), None), words);
    }
    let project = tree.open("b.py");
    for (name, words) in
        [("b", "already"), ("../c", "not a file inside"), ("ab:c", "cannot be"), ("", "cannot be"), ("pytest", "hide")]
    {
        assert_refused(project.create(name), words);
    }
    assert_eq!(project.create(" week 1\\lab 3").unwrap(), "week 1/lab 3.py");
    assert_eq!(project.rename("b.py", "c.PY").unwrap(), "c.py");
    assert!(tree.path("c.py").exists() && !tree.path("b.py").exists());
}

#[test]
fn the_list_of_standard_modules_is_the_interpreters() {
    let mut command = python().interpreter().unwrap().command();
    let names = command.args(["-c", "import sys; print(*sys.stdlib_module_names)"]).output().unwrap().stdout;
    let names = String::from_utf8(names).unwrap();
    let unknown: Vec<_> =
        names.split_whitespace().filter(|name| !name.starts_with('_') && !is_standard(name)).collect();
    assert!(names.contains("random") && unknown.is_empty() && !is_standard("grades"), "{unknown:?}");
}
