"""The programs that read and run a student's Python. See README.md."""
