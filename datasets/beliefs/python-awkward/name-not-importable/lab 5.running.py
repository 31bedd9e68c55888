def metres(laps):
    return laps * 400
