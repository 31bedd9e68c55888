def power(base: int, exponent: int) -> int:
    """Raise a base to an exponent that is not negative."""
    result = 1
    for _ in range(exponent):
        result *= base
    return result
