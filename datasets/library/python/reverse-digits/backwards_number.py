def reverse_digits(number: int) -> int:
    """Return the number with its digits in reverse order."""
    if number < 0:
        return -reverse_digits(-number)
    result = 0
    while number > 0:
        result = result * 10 + number % 10
        number //= 10
    return result
