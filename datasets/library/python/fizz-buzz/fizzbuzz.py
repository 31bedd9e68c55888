def fizz_buzz(number: int) -> str:
    """Return Fizz for multiples of 3, Buzz for multiples of 5, both for both, or else the number."""
    if number % 15 == 0:
        return "FizzBuzz"
    if number % 3 == 0:
        return "Fizz"
    if number % 5 == 0:
        return "Buzz"
    return str(number)
