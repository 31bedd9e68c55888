def encrypt(message: str, shift: int) -> str:
    """Move each letter along the alphabet by the shift, and keep everything else."""
    secret = ""
    for character in message:
        if character.isascii() and character.isalpha():
            start = ord("A") if character.isupper() else ord("a")
            character = chr(start + (ord(character) - start + shift) % 26)
        secret += character
    return secret
