"""The types of code that has no annotations."""
