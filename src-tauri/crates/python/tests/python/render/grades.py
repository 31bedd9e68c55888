import enum
import random

tickets = 0


class Colour(enum.Enum):
    RED = 1
    GREEN = 2


class Point:
    def __init__(self, x, y):
        self.x = x
        self.y = y

    def move(self, by):
        self.x += by

    def __secret(self):
        return self.x + self.y

    def __str__(self):
        return f"({self.x}, {self.y})"


def average(grades):
    return sum(grades) / len(grades)


def echo(value):
    return value


def show(value):
    print(value)


def thirds(amount):
    return {"each": (amount / 3, 2 * amount / 3)}


def evens(limit):
    if limit < 0:
        raise ValueError("negative")
    yield from range(0, limit, 2)


def label(name, sign="-", *rest, end="!", **more):
    return f"{name}:{sign}:{rest}{end}{more}"


def load(result, pytest=0, list=0):
    return result + pytest + list


def test_score(expected, capsys):
    return expected + capsys


def grades(grades):
    return grades * 2


def apply(change, value):
    return change(value)


def next_colour(colour: Colour) -> Colour:
    return Colour.GREEN if colour is Colour.RED else Colour.RED


def points(count):
    return [Point(at, at) for at in range(count)]


def flip(items):
    items.reverse()
    return items


def ticket():
    global tickets
    tickets += 1
    return tickets


def roll():
    return random.randint(1, 6)
