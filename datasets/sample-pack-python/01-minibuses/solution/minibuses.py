def buses_needed(people, seats=16):
    """Return how many buses it takes to give everyone a seat."""
    if people <= 0:
        return 0
    buses = people // seats
    if people % seats > 0:
        buses += 1
    return buses
