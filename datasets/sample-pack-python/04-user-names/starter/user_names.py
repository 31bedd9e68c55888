def user_name(full_name):
    """Return the user name for a student's full name."""
    # Write your code here.
    return ""
