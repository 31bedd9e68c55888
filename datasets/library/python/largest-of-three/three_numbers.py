def largest(first: int, second: int, third: int) -> int:
    """Return the largest of three numbers."""
    if first >= second and first >= third:
        return first
    if second >= third:
        return second
    return third
