def reverse(values: list[int]) -> list[int]:
    """Return the values in reverse order."""
    backwards = []
    for value in values:
        backwards.insert(0, value)
    return backwards
