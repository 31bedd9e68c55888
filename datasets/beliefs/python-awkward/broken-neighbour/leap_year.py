def days_in(year):
    if year % 4 == 0 and year % 100 != 0 or year % 400 == 0:
        return 366
    return 365
