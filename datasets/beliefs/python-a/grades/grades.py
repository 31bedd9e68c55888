# week 3 - functions

def average(marks):
    total = 0
    for m in marks:
        total = total + m
    return total / len(marks)

def letter(mark):
    if mark >= 90:
        return "A"
    elif mark > 80:
        return "B"
    elif mark >= 70:
        return "C"
    else:
        return "F"

def lowest_and_highest(marks):
    return min(marks), max(marks)
