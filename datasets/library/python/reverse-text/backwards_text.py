def reverse(text: str) -> str:
    """Return the text backwards."""
    backwards = ""
    for character in text:
        backwards = character + backwards
    return backwards
