"""Reads student code, and never runs it."""
