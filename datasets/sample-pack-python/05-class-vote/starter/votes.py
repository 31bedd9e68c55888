def tally(votes):
    """Return a dictionary with the number of votes for each name."""
    # Write your code here.
    return {}


def winner(votes):
    """Return the name with the most votes, or None if there is no such name."""
    # Write your code here.
    return ""
