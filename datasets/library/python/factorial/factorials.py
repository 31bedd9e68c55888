def factorial(n: int) -> int:
    """Multiply the whole numbers from 1 to n."""
    if n < 0:
        raise ValueError("n must not be negative")
    product = 1
    for factor in range(2, n + 1):
        product *= factor
    return product
