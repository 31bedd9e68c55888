def to_days(weeks):
    days = weeks \
        * 7
    return days
