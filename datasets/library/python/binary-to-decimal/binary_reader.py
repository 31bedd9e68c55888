def to_decimal(bits: str) -> int:
    """Read a string of ones and zeros as a number."""
    if bits == "":
        raise ValueError("There are no digits")
    number = 0
    for bit in bits:
        if bit not in "01":
            raise ValueError(f"{bit} is not a binary digit")
        number = number * 2 + int(bit)
    return number
