def median(values: list[int]) -> float:
    """Return the middle value, or the point halfway between the two middle values."""
    if not values:
        raise ValueError("There are no values")
    ordered = sorted(values)
    middle = len(ordered) // 2
    if len(ordered) % 2 == 1:
        return ordered[middle]
    return (ordered[middle - 1] + ordered[middle]) / 2
