def is_palindrome(word: str) -> bool:
    """Tell whether a word reads the same backwards."""
    return word == word[::-1]
