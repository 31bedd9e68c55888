def tally(votes):
    """Return a dictionary with the number of votes for each name."""
    counts = {}
    for vote in votes:
        name = vote
        counts[name] = counts.get(name, 0) + 1
    return counts


def winner(votes):
    """Return the name with the most votes, or None if there is no such name."""
    counts = tally(votes)
    leaders = [name for name in counts if counts[name] == max(counts.values())]
    if len(leaders) != 1:
        return None
    return leaders[0]
