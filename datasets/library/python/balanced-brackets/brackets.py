def is_balanced(expression: str) -> bool:
    """Tell whether every round bracket is closed, and none is closed before it is opened."""
    depth = 0
    for character in expression:
        if character == "(":
            depth += 1
        elif character == ")":
            depth -= 1
            if depth < 0:
                return False
    return depth == 0
