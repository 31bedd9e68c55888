class Tank:
    """A tank that holds up to `capacity` litres."""

    def __init__(self, capacity):
        # Write your code here.
        self.level = 0

    def fill(self, litres):
        """Add water, and return how many litres overflowed."""
        # Write your code here.
        return 0

    def draw(self, litres):
        """Take water out if there is enough, and say whether there was."""
        # Write your code here.
        return False
