def primes_up_to(limit: int) -> list[int]:
    """List the primes up to and including the limit."""
    primes = []
    for number in range(2, limit + 1):
        if all(number % prime != 0 for prime in primes):
            primes.append(number)
    return primes
