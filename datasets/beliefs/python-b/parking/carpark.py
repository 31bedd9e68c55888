def fee(hours, weekend=False):
    # first hour is free then 2.50 an hour, max 15
    if hours <= 1:
        return 0
    cost = (hours - 1) * 2.5
    if weekend:
        cost = cost / 2
    if cost > 15:
        cost = 15
    return cost

def spacesLeft(capacity, *rows):
    taken = 0
    for r in rows:
        taken += r
    return capacity - taken

def valid_plate(plate):
    return len(plate) == 7 and plate[:2].isalpha()
