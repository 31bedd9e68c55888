def fine(days_late):
    """Return the fine for a book that is this many days late."""
    if days_late < 0:
        raise ValueError("The days must not be negative")
    if days_late <= 8:
        return days_late * 0.2
    return min(7 * 0.2 + (days_late - 7) * 0.5, 10)
