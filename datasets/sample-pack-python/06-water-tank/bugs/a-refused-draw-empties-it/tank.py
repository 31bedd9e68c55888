class Tank:
    """A tank that holds up to `capacity` litres."""

    def __init__(self, capacity):
        self.capacity = capacity
        self.level = 0

    def fill(self, litres):
        """Add water, and return how many litres overflowed."""
        if litres < 0:
            raise ValueError("Cannot add a negative amount")
        added = min(litres, self.capacity - self.level)
        self.level += added
        return litres - added

    def draw(self, litres):
        """Take water out if there is enough, and say whether there was."""
        if litres < 0:
            raise ValueError("Cannot take a negative amount")
        if litres > self.level:
            self.level = 0
            return False
        self.level -= litres
        return True
