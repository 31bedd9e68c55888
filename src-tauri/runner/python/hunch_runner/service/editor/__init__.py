"""Answers for the editor, about text that need not be whole."""
