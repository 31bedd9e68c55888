"""Small mistakes, made as edits of the source. Nothing here runs the code."""
