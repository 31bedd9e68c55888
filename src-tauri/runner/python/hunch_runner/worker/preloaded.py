"""What plain pytest has imported before it meets a student's file, which therefore cannot shadow it."""

import sys

import pytest  # noqa: F401

BY_PYTEST = frozenset(sys.modules)
