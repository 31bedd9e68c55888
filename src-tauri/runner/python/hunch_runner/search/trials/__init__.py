"""Running a script on a traced copy of the code, or on one with a bug."""
