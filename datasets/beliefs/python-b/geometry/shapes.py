import math
from dataclasses import dataclass


@dataclass
class Point:
    x: float
    y: float

    def distance_to(self, other):
        return math.sqrt((self.x - other.x)**2 + (self.y - other.y)**2)


def midpoint(a, b):
    return Point((a.x + b.x) / 2, (a.y + b.y) / 2)


def circle_area(radius):
    if radius < 0:
        raise ValueError("radius can't be negative")
    return math.pi * radius ** 2


def rect_perimeter(w, h):
    return 2 * w + h
