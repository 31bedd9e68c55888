def average(marks):
    """Work out the mean of a list of marks."""
    return sum(marks) / len(marks)


def band(mark):
    """Distinction from 70, merit from 60, pass from 40."""
    if mark >= 70:
        return "Distinction"
    elif mark > 60:
        return "Merit"
    elif mark >= 40:
        return "Pass"
    else:
        return "Fail"


def after_late_penalty(mark, days_late=1):
    """Take off 5 marks a day, but never go below zero."""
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
