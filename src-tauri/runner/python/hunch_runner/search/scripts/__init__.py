"""Sequences of calls and typed lines: their form, and how they are made up and changed."""
