import copy
from enum import Enum, IntEnum, StrEnum, auto, unique


def tried(*actions):
    for action in actions:
        try:
            print(action())
        except Exception as error:
            print(type(error).__name__)


class Colour(Enum):
    RED = auto()
    GREEN = 5
    BLUE = auto()
    CRIMSON = 1

    def other(self):
        return Colour.BLUE if self is Colour.RED else Colour.RED


class Player(IntEnum):
    NOBODY = 0
    X = 1
    O = -1


class Cell(str, Enum):
    EMPTY = "."
    FULL = "#"


class Step(Enum):
    UP = (0, 1)

    def __init__(self, dx, dy):
        self.dy = dy


class Word(StrEnum):
    WIN = auto()


red = Colour.RED
print(red, repr(red), red.name, Colour.BLUE.value, list(Colour), len(Colour), Colour(5), Colour["CRIMSON"], red.other())
print(red == 1, red in Colour, {red: 2}[Colour(1)], f"{red:>12}|{red}", list(Colour.__members__), copy.deepcopy([red]))
print(Player.X, repr(Player.O), Player.X + 1, -Player.X, Player(-Player.X) is Player.O, "ab"[Player.X], f"{Player.X:03}")
print(bool(Player.NOBODY), bool(red), sorted(Player), Player.X == 1, {1: "a"}[Player.X], int(Player.O), [0] * Player.X)
print(list(range(Player.X)), abs(Player.O), sum(Player), max(Player.X, 0), isinstance(Player.X, int), Player.X * 0.5)
print(Cell.FULL == "#", Cell("."), "".join(Cell), Cell.FULL + "!", Cell.FULL in "#.", len(Cell.FULL), Cell.FULL.upper())
print(1 if Cell.FULL == "#" else 0, Step.UP.dy, Word.WIN, list(Enum("Size", "S M")), list(reversed(Colour)), Colour)
tried(lambda: Colour(9), lambda: Colour["X"], lambda: Colour.PINK, lambda: red < red, lambda: red + 1, lambda: unique(Colour))
