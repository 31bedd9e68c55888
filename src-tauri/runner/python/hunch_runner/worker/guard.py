"""The audit hook, which Python calls before anything that reaches outside it."""

import os
import sys
from collections.abc import Callable
from threading import active_count
from typing import Any

from hunch_runner.worker import now, watch
from hunch_runner.worker.file_guard import Use, use_file
from hunch_runner.worker.run import Run
from hunch_runner.worker.stacks import called_by_guest, is_importing_package, is_ours, is_standard, outwards

type Rule = Callable[[Run, str, tuple[Any, ...]], None]

MOST_THREADS = 64
_OWN_THREADS = 3


def install() -> None:
    rules = _RULES

    def hook(event: str, args: tuple[Any, ...]) -> None:
        if event in rules:
            if event == "exec":
                watch.adopt(args[0])
            elif run := now.run:
                rules[event](run, event, args)

    sys.addaudithook(hook)


def _modules() -> list[str]:
    """Those of the calls under way."""
    return [str(frame.f_globals.get("__name__")) for frame in outwards(sys._getframe())]


def _refuse(run: Run, reason: str, detail: str) -> None:
    # As it loads, matplotlib asks another program for fonts, and can do without.
    if is_importing_package(sys._getframe()):
        raise PermissionError(13, f"Hunch does not let code use {detail}")
    run.halt(reason, detail)


def _process(run: Run, event: str, _: tuple[Any, ...]) -> None:
    is_pool = any(name.startswith("multiprocessing.") for name in _modules())
    _refuse(run, "process", "multiprocessing" if is_pool else event)


def _network(run: Run, event: str, args: tuple[Any, ...]) -> None:
    # Windows makes the pair of sockets that asyncio needs by connecting to itself.
    if any(frame.f_code.co_name == "_fallback_socketpair" for frame in outwards(sys._getframe())):
        return
    if any(name.startswith("multiprocessing.") for name in _modules()):
        _process(run, event, args)
    _refuse(run, "network", event)


def _native(run: Run, *_: object) -> None:
    """Packages such as numpy use ctypes as they load."""
    between = called_by_guest(sys._getframe())
    if between is not None and all(is_standard(file) or is_ours(file) for file in between):
        run.halt("native", "ctypes")


def _thread(run: Run, *_: object) -> None:
    if active_count() > MOST_THREADS + _OWN_THREADS:
        run.halt("threads", f"{MOST_THREADS} threads")
    run.check()


def _link(run: Run, _: str, args: tuple[Any, ...]) -> None:
    if "_pytest.pathlib" in _modules():
        raise PermissionError
    run.halt("file", os.fsdecode(args[1]))


def _open(_: Run, __: str, args: tuple[Any, ...]) -> None:
    path, _mode, flags = args
    writes = flags & (os.O_WRONLY | os.O_RDWR | os.O_CREAT)
    use_file(path, Use.REPLACE if flags & os.O_TRUNC else Use.CHANGE if writes else Use.READ)


def _database(_: Run, __: str, args: tuple[Any, ...]) -> None:
    name = os.fsdecode(args[0])
    name = name.removeprefix("file:").partition("?")[0] if name.startswith("file:") else name
    if name != ":memory:":
        use_file(name, Use.CHANGE)


def _files(*uses: Use, folder_at: int | None = None) -> Rule:
    """A path that starts from an open folder lies in one that has been judged already."""

    def rule(_: Run, __: str, args: tuple[Any, ...]) -> None:
        if folder_at is None or args[folder_at] in (None, -1):
            for path, use in zip(args, uses, strict=False):
                use_file(path, use)

    return rule


def _make_folder(run: Run, event: str, args: tuple[Any, ...]) -> None:
    # One that is there already is not changed, wherever it is.
    if args[2] in (None, -1) and not os.path.isdir(args[0]):
        use_file(args[0], Use.CHANGE)


_PROCESSES = """subprocess.Popen os.system os.exec os.fork os.forkpty os.posix_spawn os.spawn os.startfile os.kill
    os.killpg _winapi.CreateProcess _winapi.OpenProcess _winapi.CreateNamedPipe _posixsubprocess.fork_exec
    webbrowser.open sys.remote_exec"""
_NETWORK = """socket.connect socket.bind socket.sendto socket.sendmsg socket.getaddrinfo socket.gethostbyname
    socket.gethostbyaddr socket.getnameinfo syslog.syslog"""
_NATIVE = """ctypes.dlopen ctypes.dlsym ctypes.dlsym/handle ctypes.call_function ctypes.cdata ctypes.string_at
    ctypes.wstring_at ctypes.memoryview_at ctypes.PyObj_FromPtr"""
_REGISTRY = "winreg.CreateKey winreg.DeleteKey winreg.DeleteValue winreg.SetValue winreg.LoadKey winreg.SaveKey"

_RULES: dict[str, Rule] = {
    "exec": lambda *_: None,
    **dict.fromkeys(_PROCESSES.split(), _process),
    **dict.fromkeys(_NETWORK.split(), _network),
    **dict.fromkeys(_NATIVE.split(), _native),
    **dict.fromkeys(_REGISTRY.split(), lambda run, *_: run.halt("file", "the Windows registry")),
    **dict.fromkeys(("_thread.start_new_thread", "_thread.start_joinable_thread"), _thread),
    **dict.fromkeys(("os.symlink", "os.link", "_winapi.CreateJunction"), _link),
    **dict.fromkeys(("os.listdir", "os.scandir"), _files(Use.LIST)),
    **dict.fromkeys(("os.chmod", "os.chown", "os.utime"), _files(Use.CHANGE, folder_at=-1)),
    **dict.fromkeys(("os.rmdir", "shutil.rmtree"), _files(Use.MOVE, folder_at=1)),
    "open": _open,
    "sqlite3.connect": _database,
    "os.chdir": _files(Use.LOOK),
    "os.truncate": _files(Use.CHANGE),
    "os.mkdir": _make_folder,
    "os.remove": _files(Use.CHANGE, folder_at=1),
    "os.rename": _files(Use.MOVE, Use.MOVE, folder_at=2),
    "_winapi.CopyFile2": _files(Use.READ, Use.REPLACE),
    "_winapi.CreateFile": _files(Use.CHANGE),
}
