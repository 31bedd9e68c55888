def gcd(a: int, b: int) -> int:
    """Return the largest number that divides both a and b."""
    if a < 0 or b < 0:
        raise ValueError("The numbers must not be negative")
    while b != 0:
        a, b = b, a % b
    return a
