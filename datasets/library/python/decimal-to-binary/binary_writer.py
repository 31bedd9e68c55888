def to_binary(number: int) -> str:
    """Write a number in base two."""
    if number < 0:
        raise ValueError("The number must not be negative")
    bits = ""
    while number > 0:
        bits = str(number % 2) + bits
        number //= 2
    return bits or "0"
