def count_words(sentence: str) -> int:
    """Count the words, which have spaces between them."""
    return len(sentence.split())
