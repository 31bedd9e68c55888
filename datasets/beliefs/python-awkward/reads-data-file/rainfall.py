def days_over(limit):
    days = 0
    with open("rain.txt") as f:
        for line in f:
            if int(line) > limit:
                days += 1
    return days
