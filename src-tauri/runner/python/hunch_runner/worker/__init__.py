"""Runs student code where it can do no harm. See docs/containment.md."""
