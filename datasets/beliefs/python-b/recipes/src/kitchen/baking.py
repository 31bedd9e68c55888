from kitchen import units


def cups_to_grams(cups: float, ingredient: str = "flour") -> float:
    if ingredient not in units.GRAMS_PER_CUP:
        raise ValueError(f"I don't know {ingredient}")
    return cups * units.GRAMS_PER_CUP[ingredient]


def scale(factor, **ingredients):
    return {name: amount * factor for name, amount in ingredients.items()}


def oven_time(minutes):
    """hours and minutes"""
    return minutes // 60, minutes % 60


def trays_needed(cookies, per_tray=12):
    return round(cookies / per_tray)
