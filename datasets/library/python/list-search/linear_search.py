def index_of(values: list[int], target: int) -> int:
    """Return the index of the target, or -1 if it is not there."""
    for index, value in enumerate(values):
        if value == target:
            return index
    return -1
