FARE = 2.5


class BusCard:
    """A card that holds credit for bus rides."""

    def __init__(self, credit):
        self.credit = credit

    def top_up(self, amount):
        if amount <= 0:
            raise ValueError("The amount must be positive")
        self.credit += amount

    def ride(self):
        """Pay for one ride, if there is enough credit."""
        if self.credit < FARE:
            return False
        self.credit -= FARE
        return True
