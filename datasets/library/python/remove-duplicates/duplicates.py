def remove_duplicates(numbers: list[int]) -> list[int]:
    """Return the numbers in their order, keeping only the first of each."""
    kept = []
    for number in numbers:
        if number not in kept:
            kept.append(number)
    return kept
