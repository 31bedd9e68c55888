import socket
import sys

import pytest
from driving import card, cards

CALL = "result = work.f()\nassert result == 1"


def stop_of(result):
    assert result["status"] == "stopped", result
    return result["stop"]["reason"], result["stop"]["line"], result["stop"]["inLoop"]


@pytest.mark.parametrize(
    ("body", "stop"),
    [
        ("n = 1\n while n:\n  for i in range(9):\n   n += 1", ("time", 3, True)),
        ("while True:\n  try:\n   while True: pass\n  except:\n   pass", ("time", 4, True)),
        ("try:\n  while True: pass\n finally:\n  return 1", ("time", 3, True)),
        ("import time\n time.sleep(1000)", ("time", 3, False)),
        (
            "import statistics, itertools\n statistics.mean(itertools.count())",
            "time",
        ),
        ("while True:\n  try: print('*' * 50)\n  except BaseException: pass", ("output", 2, True)),
        ("import os\n try: os._exit(0)\n except: return 1", ("halt", 3, False)),
        ("import subprocess, sys\n subprocess.run([sys.executable, '-V'])", ("process", 3, False)),
        ("import os\n os.system('echo hello')", ("process", 3, False)),
        ("import multiprocessing\n multiprocessing.Pool(1)", ("process", 3, False)),
        ("import ctypes\n ctypes.CDLL(None)", "native"),
        (
            "import threading, time\n while True: threading.Thread(target=time.sleep, args=[9]).start()",
            ("threads", 3, True),
        ),
    ],
)
def test_a_runaway_is_stopped_and_the_worker_goes_on(worker, body, stop):
    card(worker, "", "pass")
    starts = worker.starts
    found = stop_of(card(worker, f"def f():\n {body}\n", CALL, ms=2000 if "Thread" in body or "Pool" in body else 150))
    assert (found[0] if isinstance(stop, str) else found) == stop
    assert card(worker, "def f(): return 1", CALL)["status"] == "passed"
    assert worker.starts == starts


@pytest.mark.skipif(sys.platform == "win32", reason="without signals these end the worker")
@pytest.mark.parametrize("body", ["return 9 ** 9 ** n", "import threading; threading.Event().wait()"])
def test_code_that_waits_or_computes_in_c_is_interrupted(worker, body):
    assert stop_of(card(worker, f"def f(n=9):\n {body}\n", CALL, ms=150)) == ("time", 2, False)


@pytest.mark.parametrize("body", ["pages = []\n while True: pages.append(b'x' * 10 ** 7)", "return [0] * 10 ** 11"])
def test_endless_allocation_is_a_stop(worker, body):
    assert stop_of(card(worker, f"def f():\n {body}\n", CALL))[0] == "memory"


def test_the_network_is_refused(worker):
    with socket.create_server(("127.0.0.1", 0)) as server:
        source = f"import socket\ndef f():\n socket.socket().connect({server.getsockname()})\n"
        assert stop_of(card(worker, source, CALL)) == ("network", 3, False)
        server.setblocking(False)
        pytest.raises(BlockingIOError, server.accept)


def test_harmless_look_alikes_are_allowed(worker):
    source = """
        import asyncio, os, tempfile, uuid
        async def one(): return 1
        def f():
            os.system("cls")
            with tempfile.TemporaryDirectory() as folder, open(os.path.join(folder, str(uuid.uuid4())), "w") as file:
                file.write("x")
            return asyncio.run(one())
    """
    assert card(worker, source, CALL)["status"] == "passed"


def test_deep_recursion_fails_with_a_short_trace(worker):
    result = card(worker, "def f():\n return f() + 1\n", CALL)
    thrown = result["thrown"]
    assert (result["status"], thrown["class"], thrown["file"], thrown["line"]) == (
        "failed",
        "RecursionError",
        "work.py",
        2,
    )
    assert "more times]" in thrown["trace"] and len(thrown["trace"]) < 400


def test_an_exit_fails_a_call_and_only_ends_a_program(worker):
    source = "import sys\ndef f():\n print('Too young')\n sys.exit(3)\n"
    watched = "with Screen(capsys) as screen:\n    work.f()\nscreen.assert_printed('Too young')"
    called, printed = cards(worker, {"work.py": source}, [CALL, watched])
    assert (called["status"], called["exitStatus"], called["thrown"]) == ("failed", 3, None)
    assert (printed["status"], printed["exitStatus"]) == ("passed", 3)


def test_a_thread_that_is_left_running_is_ended(worker):
    source = (
        "import threading\ndef spin():\n while True: pass\ndef f():\n threading.Thread(target=spin).start()\n return 1"
    )
    first, second = cards(worker, {"work.py": source}, [CALL, "import threading\nassert threading.active_count() == 3"])
    assert (first["status"], first["remarks"]["threadsUnfinished"], second["status"]) == ("passed", True, "passed")


def test_asking_for_ever_after_the_last_line_fails(worker):
    source = "def f():\n while True:\n  try: return int(input('n? '))\n  except: pass\n"
    for result in cards(worker, {"work.py": source}, [CALL, f"type_in(monkeypatch, 'x')\n{CALL}"]):
        assert (result["status"], result["inputRanOut"]) == ("failed", True)
        assert "kept asking" in result["assertion"]


def test_a_value_that_cannot_be_shown_does_not_change_the_verdict(worker):
    source = "class Odd:\n def __repr__(self):\n  while True: print('again')\n"
    result = card(worker, source, "result = work.Odd()\nassert result is not None")
    assert (result["status"], result["actual"]["kind"]) == ("passed", "other")


def test_recursion_that_python_allows_is_not_cut_short_by_watching_it(worker):
    assert card(worker, "def f(n=940):\n return f(n - 1) if n else 1\n", CALL)["status"] == "passed"
