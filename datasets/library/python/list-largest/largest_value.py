def largest(values: list[int]) -> int:
    """Return the largest of the values."""
    biggest = values[0]
    for value in values:
        if value > biggest:
            biggest = value
    return biggest
