def longest_streak(counts, goal):
    """Return the most days in a row with at least `goal` steps."""
    # Write your code here.
    return 0
