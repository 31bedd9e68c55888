import hashlib
import json

import pytest
from driving import Worker, card, cards, code_of


def files_in(folder):
    return {path.relative_to(folder).as_posix(): path.read_text() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def project(tmp_path):
    for name, text in {"rain.txt": "3 12", "data/a.csv": "a,b", ".git/config": "", "work.py": "stale"}.items():
        (tmp_path / "project" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "project" / name).write_text(text)
    (tmp_path / "private.txt").write_text("private")
    before = files_in(tmp_path / "project")
    yield tmp_path / "project"
    assert files_in(tmp_path / "project") == before


def test_code_reads_the_project_and_changes_only_its_own_copy(worker, project):
    test = """
        import glob, os, pathlib, shutil, sqlite3
        assert os.path.getsize("rain.txt") == 4 and not os.path.exists("new.txt")
        assert (pathlib.Path(work.__file__).parent / "rain.txt").read_text() == "3 12"
        assert [pathlib.Path(name).read_text() for name in glob.glob("data/*")] == ["a,b"]
        assert open("work.py").read() == "fresh = 1"
        shutil.copy("rain.txt", "new.txt"); os.remove("rain.txt"); shutil.rmtree("data")
        assert not os.path.exists("rain.txt") and not os.path.exists("data/a.csv")
        work.left_open = [open("new.txt", "a"), sqlite3.connect("db")]
    """
    for result in cards(worker, {"work.py": "fresh = 1"}, [test, test], project=project):
        assert (result["status"], result["assertion"], result["thrown"]) == ("passed", None, None)
        assert {"rain.txt", "data/", "data/a.csv"} <= set(result["filesRead"])
        assert result["filesWritten"] == ["data", "db", "new.txt", "rain.txt"]
    assert files_in(worker.home / "files") == {}


def test_the_working_folder_may_lie_beneath_the_root(worker, project):
    files = {"data/work.py": "import shared\ndef f(): return open('a.csv').read()", "shared.py": ""}
    [result] = cards(worker, files, ["assert work.f() == 'a,b'"], project=project / "data")
    assert (result["status"], result["filesRead"]) == ("passed", ["a.csv"])


def test_files_outside_the_project_are_refused(worker, project):
    private, own = str(project.parent / "private.txt"), str(project / "rain.txt")
    uses = [(private, "r"), ("../private.txt", "r"), (own, "w"), ("../new.txt", "w"), (".git/config", "r")]
    for name, mode in uses:
        assert card(worker, f"open({name!r}, {mode!r})", "pass", project=project)["stop"]["detail"] == name
    assert card(worker, f"open({own!r})", "pass", project=project)["filesRead"] == ["rain.txt"]
    assert card(worker, f"open({private + 'x'!r})", "pass", project=project)["thrown"]["class"] == "FileNotFoundError"


def test_loose_code_sees_only_the_files_that_it_names(project, tmp_path):
    worker = Worker(tmp_path / "workers", "--loose")
    tests = ["import os\nassert sorted(os.listdir()) [-2:] == ['rain.txt', 'work.py']", "open('da' + 'ta/a.csv')"]
    listed, refused = cards(worker, {"work.py": ""}, tests, project=project, dataFiles=["rain.txt"])
    worker.close()
    assert (listed["status"], refused["stop"]["reason"]) == ("passed", "data")


def test_the_console_talks_and_leaves_its_files_with_a_journal(worker, project, tmp_path):
    source = "import sys\nname = input('Name? ')\nfile = open('rain.txt', 'a')\nfile.write(name)\nsys.exit(sys.argv[1])"
    (journal := tmp_path / "journal").touch()

    def answer(event):
        if "waiting" in event:
            worker.send({"op": "type", "line": "Zoë"})

    request = {"class": "2-diary.py", "args": ["bye"], "journal": str(journal)}
    events, done = worker.ask("console", answer, code=code_of({"2-diary.py": source}, project), **request)
    shown = [tuple(event["piece"].values())[:2] if "piece" in event else "waiting" for event in events]
    assert shown == [("out", "Name? "), "waiting", ("typed", "Zoë"), ("err", "bye\n")]
    assert (done["exitStatus"], done["thrown"], done["stop"]) == (1, None, None)
    assert files_in(worker.home / "files") == {"rain.txt": "3 12Zoë"}
    copy = {"file": "rain.txt", "kind": "copy", "fingerprint": hashlib.sha256(b"3 12").hexdigest()[:20]}
    assert json.loads(journal.read_text().splitlines()[-1]) == copy
