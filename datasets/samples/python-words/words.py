def initials(name):
    """Take the first letter of each word, in capitals."""
    letters = ""
    for word in name.split():
        letters += word[0].upper()
    return letters


def count_vowels(text):
    """Count the letters a, e, i, o and u."""
    count = 0
    for letter in text:
        if letter in "aeiou":
            count += 1
    return count


def shout(text):
    """Put the text in capitals, and end it with an exclamation mark."""
    if text.endswith("!"):
        return text.upper()
    return text.upper() + "!"
