def word_frequencies(sentence: str) -> dict[str, int]:
    """Count how often each word occurs, ignoring case."""
    counts = {}
    for word in sentence.lower().split():
        counts[word] = counts.get(word, 0) + 1
    return counts
