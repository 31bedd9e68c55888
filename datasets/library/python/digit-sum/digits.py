def sum_of_digits(number: int) -> int:
    """Add up the digits of a number."""
    number = abs(number)
    total = 0
    while number > 0:
        total += number % 10
        number //= 10
    return total
