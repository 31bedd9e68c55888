def classify(a: int, b: int, c: int) -> str:
    """Name the type of the triangle with these three sides."""
    if a + b <= c or a + c <= b or b + c <= a:
        raise ValueError("These sides make no triangle")
    if a == b == c:
        return "equilateral"
    if a == b or b == c or a == c:
        return "isosceles"
    return "scalene"
