def user_name(full_name):
    """Return the user name for a student's full name."""
    words = full_name.lower().split(" ")
    if not words:
        raise ValueError("The name is empty")
    if len(words) == 1:
        return words[0][:8]
    return (words[0][0] + words[-1])[:8]
