def factorial(n):
    """Multiply the whole numbers from 1 to n."""
    if n < 0:
        raise ValueError("n must not be negative")
    result = 1
    for factor in range(2, n + 1):
        result = result * factor
    return result
