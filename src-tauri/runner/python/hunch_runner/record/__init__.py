"""Recording a run: hooks are put into the syntax trees of the code, and a recorder follows them."""
