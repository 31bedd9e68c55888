def count_vowels(text: str) -> int:
    """Count the vowels in a text, in either case."""
    count = 0
    for letter in text.lower():
        if letter in "aeiou":
            count += 1
    return count
