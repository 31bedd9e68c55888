"""What plain pytest has imported before it meets a student's file, which therefore cannot shadow it."""

import platform
import sys

import pytest  # noqa: F401

BY_PYTEST = frozenset(sys.modules)

if sys.platform == "win32":
    # When WMI is slow, `platform.system()` runs `ver`, and the guard would blame the student. Doctests call it.
    vars(platform)["_syscmd_ver"] = lambda *_: ("", "", "")
