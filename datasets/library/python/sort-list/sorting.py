def sort(values: list[int]) -> list[int]:
    """Return the values from the smallest to the largest."""
    ordered = list(values)
    for end in range(len(ordered) - 1, 0, -1):
        for index in range(end):
            if ordered[index] > ordered[index + 1]:
                ordered[index], ordered[index + 1] = ordered[index + 1], ordered[index]
    return ordered
