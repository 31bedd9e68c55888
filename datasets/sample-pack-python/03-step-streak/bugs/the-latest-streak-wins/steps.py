def longest_streak(counts, goal):
    """Return the most days in a row with at least `goal` steps."""
    best = 0
    streak = 0
    for count in counts:
        if count >= goal:
            streak += 1
            best = streak
        else:
            streak = 0
    return best
