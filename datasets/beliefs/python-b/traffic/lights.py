from enum import Enum

class Light(Enum):
    RED = "red"
    GREEN = "green"
    AMBER = "amber"

def next_light(light):
    if light == Light.RED:
        return Light.GREEN
    elif light == Light.GREEN:
        return Light.AMBER
    else:
        return Light.RED

def seconds(light, rush_hour=False):
    match light:
        case Light.RED:
            return 30
        case Light.GREEN:
            return 45 if rush_hour else 25
        case Light.AMBER:
            return 4

def can_go(light):
    return light != Light.RED
