def is_sorted(numbers: list[int]) -> bool:
    """Tell whether no number is smaller than the one before it."""
    for index in range(1, len(numbers)):
        if numbers[index] < numbers[index - 1]:
            return False
    return True
