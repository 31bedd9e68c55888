def average(marks):
    """Work out the mean of a list of marks."""
    return sum(marks) / len(marks)


def band(mark):
    """A distinction starts at 70, a merit at 60 and a pass at 40."""
    if mark >= 70:
        return "Distinction"
    elif mark > 60:
        return "Merit"
    elif mark >= 40:
        return "Pass"
    else:
        return "Fail"


def after_late_penalty(mark, days_late=1):
    """Take off 5 marks for each day late, but never go below zero."""
    reduced = mark - 5 * days_late
    if reduced < 0:
        return 0
    return reduced


def lowest(marks):
    """Return the lowest of the marks."""
    smallest = marks[0]
    for mark in marks:
        if mark < smallest:
            smallest = mark
    print(smallest)
