"""How much memory the worker holds, and a ceiling for one allocation that is too quick to be noticed."""

import os
import sys

# What a run may add.
MOST = 256 << 20
DETAIL = "256 MB"
_CEILING = 1 << 30

if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    class _Counters(ctypes.Structure):
        """PROCESS_MEMORY_COUNTERS."""

        _fields_ = [
            ("size", wintypes.DWORD),
            ("faults", wintypes.DWORD),
            ("working_sets_and_pools", ctypes.c_size_t * 6),
            ("committed", ctypes.c_size_t),
            ("most_committed", ctypes.c_size_t),
        ]

    _memory_of = ctypes.WinDLL("kernel32").K32GetProcessMemoryInfo
    _THIS_PROCESS = wintypes.HANDLE(-1)

    def used() -> int:
        counters = _Counters(ctypes.sizeof(_Counters))
        _memory_of(_THIS_PROCESS, ctypes.byref(counters), counters.size)
        return int(counters.committed)

    def set_ceiling() -> None:
        """Hunch has set it, with a job object."""

else:
    import resource
    from contextlib import suppress
    from os import pread

    _PAGE = resource.getpagesize()
    _STATM = os.open("/proc/self/statm", os.O_RDONLY) if os.path.exists("/proc/self/statm") else None

    def used() -> int:
        if _STATM is not None:
            return int(pread(_STATM, 100, 0).split()[1]) * _PAGE
        # Elsewhere only the peak is known.
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)

    def set_ceiling() -> None:
        for kind, most in ((resource.RLIMIT_DATA, _CEILING), (resource.RLIMIT_CORE, 0)):
            # The system may have a lower one already, or none that can be set.
            with suppress(ValueError, OSError):
                resource.setrlimit(kind, (most, most))
