def second_largest(numbers: list[int]) -> int:
    """Return the largest value that is below the maximum."""
    different = sorted(set(numbers))
    if len(different) < 2:
        raise ValueError("There must be two different values")
    return different[-2]
