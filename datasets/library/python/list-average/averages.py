def average(values: list[int]) -> float:
    """Return the mean of the values."""
    if not values:
        raise ValueError("There are no values")
    return sum(values) / len(values)
