def encode(text: str) -> str:
    """Replace each run of a character with the character and the length of the run."""
    encoded = ""
    start = 0
    for end in range(1, len(text) + 1):
        if end == len(text) or text[end] != text[start]:
            encoded += text[start] + str(end - start)
            start = end
    return encoded
