from dataclasses import dataclass
from enum import Enum

class Suit(Enum):
    HEARTS = 1
    DIAMONDS = 2
    CLUBS = 3
    SPADES = 4

@dataclass
class Card:
    rank: str
    suit: Suit

    def points(self):
        if self.rank in ("J", "Q", "K"):
            return 10
        if self.rank == "A":
            return 11
        return int(self.rank)

    def is_red(self):
        return self.suit == Suit.HEARTS or Suit.DIAMONDS == self.suit

def hand_total(cards):
    # aces are meant to drop to 1 if you go over 21
    return sum(c.points() for c in cards)
