from .rules import MAX_BOOKS, FINE_PER_DAY, LOAN_DAYS


class LimitReached(Exception):
    pass


def fine(days_kept):
    return max(0, days_kept - LOAN_DAYS) * FINE_PER_DAY


class Member:
    def __init__(self, name):
        self.name = name
        self.books = []

    def borrow(self, title):
        if len(self.books) >= MAX_BOOKS:
            raise LimitReached(self.name + " has too many books")
        self.books.append(title)

    def give_back(self, title):
        self.books.remove(title)
