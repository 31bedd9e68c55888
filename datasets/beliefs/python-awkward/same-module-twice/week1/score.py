def points(wins):
    return wins * 2
