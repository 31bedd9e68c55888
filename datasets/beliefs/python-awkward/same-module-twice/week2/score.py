# changed it so a win is worth three now
def points(wins):
    return wins * 3
