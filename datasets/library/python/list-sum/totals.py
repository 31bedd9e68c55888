def total(values: list[int]) -> int:
    """Add up the values."""
    result = 0
    for value in values:
        result += value
    return result
