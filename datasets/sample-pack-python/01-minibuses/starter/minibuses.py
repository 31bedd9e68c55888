def buses_needed(people, seats=16):
    """Return how many buses it takes to give everyone a seat."""
    # Write your code here.
    return 0
