def two_places(x):
    return round(x, 2)
