def is_armstrong(number: int) -> bool:
    """Tell whether a number is the sum of its digits, each raised to the number of digits."""
    if number < 0:
        return False
    digits = str(number)
    return number == sum(int(digit) ** len(digits) for digit in digits)
