def fine(days_late):
    """Return the fine for a book that is this many days late."""
    # Write your code here.
    return 0
