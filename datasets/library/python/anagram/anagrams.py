def are_anagrams(first: str, second: str) -> bool:
    """Tell whether two words have the same letters, ignoring case."""
    return sorted(first.lower()) == sorted(second.lower())
