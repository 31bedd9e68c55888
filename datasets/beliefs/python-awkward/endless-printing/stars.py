def print_stars(how_many):
    i = 0
    while i < how_many:
        print("*", end="")
    print()
